"""Three Sentinels replace a Redis primary that has two replicas. Each fault has servers of its own."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from time import perf_counter

from benchmarks.faults.bench import Bench
from benchmarks.faults.trial import Outcome, whole_answers
from benchmarks.load.students import Attempt
from harness.processes import wait_until
from harness.sentinel import NAME, SentinelGroup, command, cut_off_replicas

LAG = 1  # Seconds for which the primary goes on without its replicas, before it is killed.


@asynccontextmanager
async def _killed(group: SentinelGroup) -> AsyncIterator[None]:
    """On loopback the replicas are never behind by themselves, and so even a careless client would lose nothing."""
    primary = group.primary()
    cut_off_replicas(primary)
    await asyncio.sleep(LAG)
    primary.kill()
    yield
    await asyncio.to_thread(group.rejoin, primary)


@asynccontextmanager
async def _frozen(group: SentinelGroup) -> AsyncIterator[None]:
    """It wakes believing that it is still the primary, with gateways' writes waiting on its connections."""
    primary = group.primary()
    primary.freeze()
    yield
    primary.thaw()


@asynccontextmanager
async def _replaced_while_alive(group: SentinelGroup) -> AsyncIterator[None]:
    primary = group.primary()
    command(group.sentinels[0], "SENTINEL", "FAILOVER", NAME)
    yield
    await asyncio.to_thread(wait_until, lambda: command(primary, "INFO")["role"] == "slave", "its demotion")


@dataclass(frozen=True)
class Failover:
    strike: Callable[[SentinelGroup], AbstractAsyncContextManager[None]]
    wait_replicas: int
    may_lose: bool = False  # Its losses are then figures, and do not fail the run.


FAILOVERS = {
    "failover kill wait=1": Failover(_killed, 1),
    "failover freeze wait=1": Failover(_frozen, 1),
    "failover command wait=2": Failover(_replaced_while_alive, 2),
    "failover kill wait=0": Failover(_killed, 0, may_lose=True),
    "failover command wait=1": Failover(_replaced_while_alive, 1, may_lose=True),
}
FAULTS = tuple(FAILOVERS)


async def run(bench: Bench, faults: Sequence[str]) -> list[Outcome]:
    return [await _fail_over(bench, fault, FAILOVERS[fault]) for fault in faults]


async def _fail_over(bench: Bench, fault: str, failover: Failover) -> Outcome:
    with SentinelGroup(bench.new_folder(), bench.plan.down_after) as group:
        async with bench.trial({"redis_url": group.url}, redis_wait_replicas=failover.wait_replicas) as trial:
            figures = await trial.suffer(fault, failover.strike(group), _TurnsOnNewPrimary(group))
    outcome = trial.outcome
    if failover.may_lose:
        # A turn of another student may take a lost one's number, which the audit calls doubled.
        figures |= {name: outcome.broken.pop(name) for name in ("lost", "doubled", "conversations_lost")}
        figures["acknowledged"] = outcome.turns["acknowledged"]
        outcome.turns = {}
    return outcome


class _TurnsOnNewPrimary:
    """The effect of a failover: the Sentinels name another primary, and whole answers follow."""

    def __init__(self, group: SentinelGroup) -> None:
        self._group, self._old = group, group.primary()
        self._switched: float | None = None

    def __call__(self, attempts: Sequence[Attempt]) -> bool:
        if self._switched is None:
            if self._group.primary() is not self._old:
                self._switched = perf_counter()
            return False
        return whole_answers([attempt for attempt in attempts if attempt.started > self._switched])
