"""Redis, single services and `bedside up`, as real processes. Keyword arguments are BEDSIDE_* settings."""

import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.request import urlopen

import redis

from bedside_gateway.settings import GatewaySettings
from harness.processes import BEDSIDE, Process, environment, free_port

ADMIN_KEY = "test-admin-key"
ADMIN = {"Authorization": f"Bearer {ADMIN_KEY}"}
TARGETS = {"cnn": "cnn_target", "chatscript": "bridge_target", "chooser": "chooser_target"}
# So that a busy machine does not turn a test's turn into a fallback, or keep a console page waiting.
UNHURRIED = {"back_end_deadline": 30, "store_deadline": 30, "worker_niceness": 0}
AS_SHIPPED = {name: GatewaySettings.model_fields[name].default for name in UNHURRIED}


class Redis(Process):
    """Set up as in a deployment: every write reaches the disk before it is acknowledged."""

    _starts = 0

    def __init__(self, folder: Path, *options: object) -> None:
        if not (program := shutil.which("redis-server")):
            raise RuntimeError("redis-server is not installed: run scripts/install-programs")
        port = free_port()
        durable = ["--appendonly", "yes", "--appendfsync", "always", "--save", "", "--maxmemory-policy", "noeviction"]
        command = [program, "--bind", "127.0.0.1", "--port", port, "--dir", folder, *durable, *options]
        super().__init__(command, port, folder / "redis.log")

    @property
    def url(self) -> str:
        return f"redis://{self.address}"

    def empty(self) -> None:
        with redis.Redis(port=self.port, host="127.0.0.1") as client:
            client.flushall()

    def start(self) -> None:
        self._starts += 1
        super().start()

    def _ready(self) -> bool:
        return self.output.count("Ready to accept connections") >= self._starts


class Web(Process):
    """A process that serves the HTTP API. It is ready once it has reached all the back ends but those `without`."""

    without: Sequence[str] = ()

    @property
    def url(self) -> str:
        return f"http://{self.address}"

    def degraded(self) -> list[str] | None:
        """None while it cannot answer turns."""
        try:
            with urlopen(f"{self.url}/readyz", timeout=5) as response:
                return list(json.load(response)["degraded"])
        except OSError:
            return None

    def _ready(self) -> bool:
        return self.degraded() == list(self.without)


def serve(service: str, folder: Path, **settings: object) -> Process:
    """`bedside serve` for a back end."""
    port = free_port()
    variables = environment({"port": port, **settings})
    return Process([*BEDSIDE, "serve", service], port, folder / f"{service}-{port}.log", variables)


def serve_gateway(folder: Path, back_ends: Mapping[str, Process], **settings: object) -> Web:
    """`bedside serve gateway`, by default on SQLite in `folder`/data."""
    port = free_port()
    defaults = {"port": port, "data": folder / "data", "admin_key": ADMIN_KEY, **UNHURRIED, **targets(back_ends)}
    gateway = Web(
        [*BEDSIDE, "serve", "gateway"], port, folder / f"gateway-{port}.log", environment(defaults | settings)
    )
    gateway.without = [name for name in TARGETS if name not in back_ends and TARGETS[name] not in settings]
    return gateway


def up(folder: Path, *arguments: object, **settings: object) -> Web:
    """`bedside up`, with its data in `folder`/data."""
    port = free_port()
    command = [*BEDSIDE, "up", "--port", port, "--data", folder / "data", *arguments]
    return Web(command, port, folder / f"up-{port}.log", environment(UNHURRIED | settings))


def targets(back_ends: Mapping[str, Process]) -> dict[str, str]:
    """The gateway's settings for these back ends. One that is left out gets a port on which nothing listens."""
    return {
        setting: back_ends[name].address if name in back_ends else f"127.0.0.1:{free_port()}"
        for name, setting in TARGETS.items()
    }


@contextmanager
def run_back_ends(
    folder: Path, names: Sequence[str] = tuple(TARGETS), **settings: object
) -> Iterator[dict[str, Process]]:
    """Started side by side, and ready."""
    with ExitStack() as running:
        started = {name: running.enter_context(serve(name, folder, **settings)) for name in names}
        yield {name: process.wait_ready() for name, process in started.items()}
