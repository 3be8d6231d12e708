"""The store runs out of room: SQLite's disk, or Redis's memory. Turns must be refused, and readiness must fail."""

import asyncio
import errno
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, ExitStack, asynccontextmanager
from pathlib import Path

from benchmarks.faults.bench import Bench
from benchmarks.faults.trial import Outcome, Trial, streak
from benchmarks.load.students import Attempt
from harness.sentinel import command
from harness.servers import Redis, Web

FAULTS = ("full disk", "full redis")
LARGEST_DISK = 256 * 2**20  # A larger file system is probably in use for something else.


async def run(bench: Bench, faults: Sequence[str]) -> list[Outcome]:
    return [await (_full_disk if fault == "full disk" else _full_redis)(bench) for fault in faults]


async def _full_disk(bench: Bench) -> Outcome:
    small_disk = bench.plan.small_disk
    with tempfile.TemporaryDirectory(dir=small_disk or bench.folder) as folder:
        async with bench.trial({"data": Path(folder)}) as trial:
            await _suffer(trial, "full disk", _filled(small_disk) if small_disk else _over_quota(trial.gateways))
    return trial.outcome


async def _full_redis(bench: Bench) -> Outcome:
    with Redis(bench.new_folder()) as redis:
        async with bench.trial({"redis_url": redis.wait_ready().url}) as trial:
            await _suffer(trial, "full redis", _nearly_out_of_memory(redis))
    return trial.outcome


async def _suffer(trial: Trial, name: str, fault: AbstractAsyncContextManager[None]) -> None:
    @asynccontextmanager
    async def checking_readiness() -> AsyncIterator[None]:
        async with fault:
            yield
            answers = [await asyncio.to_thread(gateway.degraded) for gateway in trial.gateways]
            trial.outcome.broken["ready_while_full"] = sum(answer is not None for answer in answers)

    await trial.suffer(name, checking_readiness(), _only_refusals)


def _only_refusals(attempts: Sequence[Attempt]) -> bool:
    return streak(lambda attempt: attempt.status == 503, attempts)


@asynccontextmanager
async def _filled(disk: Path) -> AsyncIterator[None]:
    with tempfile.TemporaryFile(dir=disk, buffering=0) as filler:
        try:
            for _ in range(LARGEST_DISK // 2**16):
                filler.write(bytes(2**16))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
        yield


@asynccontextmanager
async def _over_quota(gateways: Sequence[Web]) -> AsyncIterator[None]:
    """Stands in for a full disk, since making a small file system needs root."""
    with ExitStack() as limits:
        for gateway in gateways:
            limits.enter_context(gateway.unable_to_write())
        yield


@asynccontextmanager
async def _nearly_out_of_memory(redis: Redis) -> AsyncIterator[None]:
    """The students' own turns use up the rest."""
    command(redis, "CONFIG", "SET", "maxmemory", command(redis, "INFO")["used_memory"] + 2**17)
    yield
    command(redis, "CONFIG", "SET", "maxmemory", 0)
