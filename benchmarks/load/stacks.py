"""The three systems that are compared, each as running processes with a Redis of its own."""

import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

from harness.processes import Process, environment, free_port
from harness.servers import TARGETS, UNHURRIED, Redis, Web, run_back_ends, serve_gateway

# All the load comes from one address. Its limits are raised, not turned off, so that their cost is measured.
SETTINGS = {"rate_limit": 10**9, "conversations_per_address": 10**9, "mib_per_address": 10**6, **UNHURRIED}
WORKERS = 2


@dataclass(frozen=True)
class Stack:
    processes: Mapping[str, Process]

    @property
    def ports(self) -> list[int]:
        return [process.port for process in self.processes.values() if isinstance(process, Web)]

    def cpu_seconds(self) -> dict[str, float]:
        return {name: sum(psutil.Process(process.pid).cpu_times()[:2]) for name, process in self.processes.items()}

    def memory_mib(self) -> dict[str, float]:
        return {name: resident_mib(process.pid) for name, process in self.processes.items()}


def resident_mib(pid: int) -> float:
    return round(psutil.Process(pid).memory_info().rss / 2**20, 1)


@contextmanager
def bedside(folder: Path, settings: Mapping[str, object] = SETTINGS) -> Iterator[Stack]:
    with run_back_ends(folder) as back_ends, _behind_a_gateway(folder, back_ends, settings) as stack:
        yield stack


@contextmanager
def floor(folder: Path) -> Iterator[Stack]:
    with ExitStack() as running:
        back_ends = {name: running.enter_context(_module(Process, folder, ["constant", name])) for name in TARGETS}
        yield running.enter_context(_behind_a_gateway(folder, back_ends, SETTINGS))


@contextmanager
def baseline(folder: Path) -> Iterator[Stack]:
    """Each worker has a port, so that the clients are shared between them exactly."""
    with Redis(folder) as redis, ExitStack() as running:
        settings = {"redis_url": redis.wait_ready().url, "cases": "back_pain", **SETTINGS}
        workers = [running.enter_context(_module(Web, folder, ["baseline"], **settings)) for _ in range(WORKERS)]
        yield Stack({f"worker {n}": worker.wait_ready() for n, worker in enumerate(workers, 1)} | {"redis": redis})


@contextmanager
def _behind_a_gateway(
    folder: Path, back_ends: Mapping[str, Process], settings: Mapping[str, object]
) -> Iterator[Stack]:
    with (
        Redis(folder) as redis,
        serve_gateway(folder, back_ends, redis_url=redis.wait_ready().url, **settings) as gateway,
    ):
        yield Stack({"gateway": gateway.wait_ready(), **back_ends, "redis": redis})


def _module(kind: type[Process], folder: Path, arguments: list[str], **settings: object) -> Process:
    port, name = free_port(), arguments[0]
    command = [sys.executable, "-m", f"benchmarks.load.{name}", *arguments[1:]]
    return kind(command, port, folder / f"{name}-{port}.log", environment({"port": port, **settings}))
