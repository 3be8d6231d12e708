"""Kill, freeze and flood the services while students ask and retry, then check the store against what they were told.

Run it from the repository's root: python -m benchmarks.faults. It exits with status 1 if a promise was broken.
"""

import argparse
import asyncio
import resource
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any

from bedside_gateway.settings import GatewaySettings, StoreSettings
from bedside_gateway.store import open_store
from bedside_lab.progress import console
from benchmarks.load.drive import milliseconds
from benchmarks.load.questions import default_corpus, read_interviews
from benchmarks.load.running import OUT, run_and_save
from benchmarks.load.students import NO_CONNECTION, OVERDUE, Attempt, Students
from tests.support.processes import PATIENCE, Process
from tests.support.servers import TARGETS, Redis, Web, run_back_ends, serve_gateway

BACK_END_DEADLINE, STORE_DEADLINE, MAX_IN_FLIGHT = (
    GatewaySettings.model_fields[name].default for name in ("back_end_deadline", "store_deadline", "max_in_flight")
)
# A turn waits for a place, reads, asks two systems at once, asks the chooser and writes. One second is for HTTP.
TURN_DEADLINE = 2 * STORE_DEADLINE + 4 * BACK_END_DEADLINE + 1
STREAK = 20
LARGEST_CROWD = 8000
FAULTS = (
    *(f"kill {name}" for name in (*TARGETS, "redis", "gateway")),
    *(f"freeze {name}" for name in (*TARGETS, "redis")),
    "flood",
)
_STATUSES = {NO_CONNECTION: "no connection", OVERDUE: "overdue"}


@dataclass(frozen=True)
class Plan:
    faults: Sequence[str] = FAULTS
    students: int = 32
    interval: float = 0  # The least seconds between a student's questions.
    hold: float = 5  # The least seconds that a fault lasts.
    max_in_flight: int = MAX_IN_FLIGHT
    crowd: int | None = None  # Students in the flood, who each ask once a second. Default: ten times the capacity.


class Trial:
    """Only a killed process is started again, as an orchestrator would. The rest must recover by themselves."""

    def __init__(self, plan: Plan, processes: Mapping[str, Process], students: Students) -> None:
        self._plan, self._processes, self._students = plan, processes, students
        self.crowd = 0  # Set by `calm`, which measures the capacity.

    async def calm(self) -> dict[str, Any]:
        await self._recovered()
        first, started = len(self._students.attempts), perf_counter()
        await asyncio.sleep(self._plan.hold)
        await self._recovered()
        figures = _figures(self._students.attempts[first:], perf_counter() - started)
        self.crowd = self._plan.crowd or min(round(10 * figures["answered_per_s"]), LARGEST_CROWD)
        return figures

    async def suffer(self, fault: str) -> dict[str, Any]:
        attempts, (action, _, name) = self._students.attempts, fault.partition(" ")
        first = len(attempts)
        async with self._outage(action, self._processes[name]) if name else self._students.asking(self.crowd, 1):
            struck = perf_counter()
            await self._until(partial(_shows, name), first, f"'{fault}' to have its proper effect")
            effect = perf_counter() - struck
            await asyncio.sleep(self._plan.hold)
            figures = _figures(attempts[first:], perf_counter() - struck)
            mended = perf_counter()
        await self._recovered()
        return figures | {"effect_s": round(effect, 2), "recovery_s": round(perf_counter() - mended, 2)}

    @asynccontextmanager
    async def _outage(self, action: str, process: Process) -> AsyncIterator[None]:
        strike, mend = (process.kill, process.start) if action == "kill" else (process.freeze, process.thaw)
        strike()
        yield
        mend()

    async def _recovered(self) -> None:
        for process in self._processes.values():
            await asyncio.to_thread(process.wait_ready)
        whole = partial(_streak, lambda attempt: attempt.status == 201 and not attempt.degraded)
        await self._until(whole, len(self._students.attempts), "whole answers")

    async def _until(self, holds: Callable[[Sequence[Attempt]], bool], first: int, what: str) -> None:
        give_up = perf_counter() + PATIENCE
        while not holds(self._students.attempts[first:]):
            if perf_counter() > give_up:
                raise TimeoutError(f"waited {PATIENCE} s for {what}")
            await asyncio.sleep(0.05)


def _shows(name: str, attempts: Sequence[Attempt]) -> bool:
    """Without a back end, turns are answered, say so, and no longer wait for it. Other faults get a prompt refusal."""
    if name in TARGETS:
        return _streak(lambda attempt: name in attempt.degraded and attempt.seconds < BACK_END_DEADLINE, attempts)
    return any(attempt.status == (NO_CONNECTION if name == "gateway" else 503) for attempt in attempts)


def _streak(good: Callable[[Attempt], bool], attempts: Sequence[Attempt]) -> bool:
    return len(attempts) >= STREAK and all(map(good, attempts[-STREAK:]))


def _figures(attempts: Sequence[Attempt], seconds: float) -> dict[str, Any]:
    answered = [attempt.seconds for attempt in attempts if attempt.status == 201]
    return {
        "statuses": dict(Counter(_STATUSES.get(attempt.status, str(attempt.status)) for attempt in attempts)),
        "degraded": sum(bool(attempt.degraded) for attempt in attempts),
        "asked_per_s": round(len(attempts) / seconds, 1),
        "answered_per_s": round(len(answered) / seconds, 1),
        "answered_p50_ms": milliseconds(answered, 50) if answered else None,
        "slowest_ms": milliseconds([attempt.seconds for attempt in attempts], 100),
    }


async def run(plan: Plan, interviews: Sequence[Sequence[str]], folder: Path) -> dict[str, Any]:
    """Two gateways, one of each back end and Redis, with the default deadlines."""
    with ExitStack() as running:
        redis = running.enter_context(Redis(folder)).wait_ready()
        back_ends = running.enter_context(run_back_ends(folder, cases="back_pain"))
        settings = {"redis_url": redis.url, "cases": "back_pain", "max_in_flight": plan.max_in_flight, "rate_limit": 0}
        settings |= {"back_end_deadline": BACK_END_DEADLINE, "store_deadline": STORE_DEADLINE}
        gateways: list[Web] = [running.enter_context(serve_gateway(folder, back_ends, **settings)) for _ in range(2)]
        students = Students([gateway.wait_ready().port for gateway in gateways], interviews, TURN_DEADLINE)
        trial = Trial(plan, {"redis": redis, **back_ends, "gateway": gateways[0], "other": gateways[1]}, students)
        async with students.asking(plan.students, plan.interval):
            phases = {"calm": await trial.calm()}
            for fault in plan.faults:
                console.print(fault)
                phases[fault] = await trial.suffer(fault)
        async with open_store(StoreSettings(redis_url=redis.url, store_deadline=PATIENCE)) as store:
            turns = await students.audit(store)
    broken = {
        "lost": turns.pop("lost"),
        "doubled": turns.pop("doubled"),
        "overdue": sum(attempt.status == OVERDUE for attempt in students.attempts),
        "refused_without_retry_after": sum(a.status == 503 and not a.retry_after for a in students.attempts),
    }
    return {"phases": phases, "crowd": trial.crowd, "turns": turns, "broken": broken}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", nargs="+", choices=FAULTS, default=FAULTS, metavar="FAULT", help=", ".join(FAULTS))
    parser.add_argument("--hold", type=float, default=Plan.hold, help="seconds that each fault lasts; default: 5")
    parser.add_argument("--out", type=Path, default=OUT / "faults.json")
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(2 * LARGEST_CROWD, most_files), most_files))
    plan = Plan(options.faults, hold=options.hold)
    result = run_and_save(partial(run, plan, read_interviews(default_corpus())), options.out)
    sys.exit(any(result["broken"].values()))


if __name__ == "__main__":
    main()
