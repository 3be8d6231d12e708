"""Kill or freeze one process at a time. Only that one is started again, as an orchestrator would."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import partial

from benchmarks.faults.bench import BACK_END_DEADLINE, Bench
from benchmarks.faults.trial import Outcome, refusals, streak
from benchmarks.load.students import NO_CONNECTION, Attempt
from harness.processes import Process
from harness.servers import TARGETS, Redis

FAULTS = (
    *(f"kill {name}" for name in (*TARGETS, "redis", "gateway")),
    *(f"freeze {name}" for name in (*TARGETS, "redis")),
)


async def run(bench: Bench, faults: Sequence[str]) -> list[Outcome]:
    with Redis(bench.new_folder()) as redis:
        async with bench.trial({"redis_url": redis.wait_ready().url}) as trial:
            processes = {**bench.back_ends, "redis": redis, "gateway": trial.gateways[0]}
            for fault in faults:
                action, name = fault.split()
                await trial.suffer(fault, _outage(action, processes[name]), partial(_shows, name))
    return [trial.outcome]


@asynccontextmanager
async def _outage(action: str, process: Process) -> AsyncIterator[None]:
    strike, mend = (process.kill, process.start) if action == "kill" else (process.freeze, process.thaw)
    strike()
    yield
    mend()
    await asyncio.to_thread(process.wait_ready)


def _shows(name: str, attempts: Sequence[Attempt]) -> bool:
    """Without a back end, turns are answered, say so, and no longer wait for it. Other faults get a prompt refusal."""
    if name in TARGETS:
        return streak(lambda attempt: name in attempt.degraded and attempt.seconds < BACK_END_DEADLINE, attempts)
    if name == "gateway":
        return any(attempt.status == NO_CONNECTION for attempt in attempts)
    return refusals(attempts)
