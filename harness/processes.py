"""Child processes on free loopback ports, which are always stopped."""

import os
import resource
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self, TypeVar

BEDSIDE = [sys.executable, str(Path(sys.executable).with_name("bedside"))]
PATIENCE = 120  # Seconds. Only a failure waits this long, so it allows for a very busy machine.

T = TypeVar("T")
_given: set[int] = set()
_WORKERS = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))


def free_port() -> int:
    """Never the same one twice, since a server may not have bound the last one yet. Nor one of another test worker."""
    while True:
        with socket.create_server(("127.0.0.1", 0)) as listener:
            port: int = listener.getsockname()[1]
        if port not in _given and port // 2 % _WORKERS == _WORKER:
            _given.add(port)
            return port


def listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(check: Callable[[], T | None], what: str = "the condition", patience: float = PATIENCE) -> T:
    """The first true value that `check` gives."""
    give_up = time.monotonic() + patience
    while not (value := check()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"waited {patience:g} s for {what}")
        time.sleep(0.05)
    return value


def environment(settings: Mapping[str, object]) -> dict[str, str]:
    """This process's variables, with `settings` in place of its own: `max_turns` gives BEDSIDE_MAX_TURNS.

    A name in capitals, such as OTEL_SERVICE_NAME, is used as it is.
    """
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("BEDSIDE_", "OTEL_"))}
    return inherited | {
        name if name.isupper() else f"BEDSIDE_{name.upper()}": str(value) for name, value in settings.items()
    }


def bedside(*arguments: object, stdin: str = "", **settings: object) -> subprocess.CompletedProcess[str]:
    """Run a command to its end."""
    command = [*BEDSIDE, *map(str, arguments)]
    return subprocess.run(
        command, input=stdin, env=environment(settings), capture_output=True, text=True, timeout=PATIENCE
    )


class Process:
    """A server on `port`, started at once. All that it prints goes to `log`. Leaving a `with` block stops it."""

    def __init__(
        self, command: Sequence[object], port: int, log: Path, variables: Mapping[str, str] | None = None
    ) -> None:
        self.command, self.port, self.log, self._variables = list(map(str, command)), port, log, variables
        self.start()

    @property
    def pid(self) -> int:
        return self.child.pid

    @property
    def address(self) -> str:
        return f"127.0.0.1:{self.port}"

    @property
    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def start(self) -> None:
        """Also starts it again, on the same port, once it has ended."""
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as log:
            self.child = subprocess.Popen(
                self.command, env=self._variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def wait_ready(self) -> Self:
        wait_until(lambda: self.child.poll() is not None or self._ready(), f"{self.log.stem} to start")
        if self.child.poll() is not None:
            raise RuntimeError(f"{self.log.stem} ended with status {self.child.returncode}:\n{self.output[-3000:]}")
        return self

    def kill(self) -> None:
        self.child.kill()
        self.child.wait()

    def freeze(self) -> None:
        self.child.send_signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self.child.send_signal(signal.SIGCONT)

    @contextmanager
    def unable_to_write(self) -> Iterator[None]:
        """Every write to a file fails, as over a quota. Linux only."""
        usual = resource.prlimit(self.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        try:
            yield
        finally:
            resource.prlimit(self.pid, resource.RLIMIT_FSIZE, usual)

    def stop(self) -> None:
        self.child.terminate()
        self.thaw()
        with suppress(subprocess.TimeoutExpired):
            self.child.wait(15)
        self.kill()

    def _ready(self) -> bool:
        return listening(self.port)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
