"""Watch students through a fault, and note what they saw."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from bedside_gateway.store import Store
from bedside_lab.progress import console
from benchmarks.load.drive import milliseconds
from benchmarks.load.students import NO_CONNECTION, OVERDUE, Attempt, Students
from harness.processes import PATIENCE
from harness.servers import Web

STREAK = 20
_STATUSES = {NO_CONNECTION: "no connection", OVERDUE: "overdue"}

Effect = Callable[[Sequence[Attempt]], bool]  # Whether the attempts since a fault began show it.


@dataclass
class Outcome:
    phases: dict[str, dict[str, Any]] = field(default_factory=dict)  # Figures, by fault.
    turns: dict[str, int] = field(default_factory=dict)
    broken: dict[str, int] = field(default_factory=dict)  # Any count above zero fails the run.


class Trial:
    def __init__(self, students: Students, gateways: Sequence[Web], hold: float) -> None:
        self.students, self.gateways, self._hold = students, gateways, hold
        self.outcome = Outcome()

    async def calm(self) -> dict[str, Any]:
        first, started = len(self.students.attempts), perf_counter()
        await asyncio.sleep(self._hold)
        await self.recovered()
        return figures_of(self.students.attempts[first:], perf_counter() - started)

    async def suffer(self, name: str, fault: AbstractAsyncContextManager[object], effect: Effect) -> dict[str, Any]:
        """Entering `fault` strikes, and leaving it mends. The figures, which are returned, go into the outcome."""
        console.print(name)
        attempts = self.students.attempts
        first = len(attempts)
        async with fault:
            struck = perf_counter()
            await self.until(effect, first, f"'{name}' to have its proper effect")
            effect_s = perf_counter() - struck
            await asyncio.sleep(self._hold)
            figures = figures_of(attempts[first:], perf_counter() - struck)
            mended = perf_counter()
        await self.recovered()
        figures |= {"effect_s": round(effect_s, 2), "recovery_s": round(perf_counter() - mended, 2)}
        self.outcome.phases[name] = figures
        return figures

    async def recovered(self) -> None:
        for gateway in self.gateways:
            await asyncio.to_thread(gateway.wait_ready)
        await self.until(whole_answers, len(self.students.attempts), "whole answers")

    async def until(self, holds: Effect, first: int, what: str) -> None:
        give_up = perf_counter() + PATIENCE
        while not holds(self.students.attempts[first:]):
            if perf_counter() > give_up:
                raise TimeoutError(f"waited {PATIENCE} s for {what}")
            await asyncio.sleep(0.05)

    async def audit(self, store: Store) -> None:
        attempts, turns = self.students.attempts, await self.students.audit(store)
        self.outcome.broken |= {
            "lost": turns.pop("lost"),
            "doubled": turns.pop("doubled"),
            "conversations_lost": sum(attempt.status == 404 for attempt in attempts),
            "overdue": sum(attempt.status == OVERDUE for attempt in attempts),
            "refused_without_retry_after": sum(a.status == 503 and not a.retry_after for a in attempts),
        }
        self.outcome.turns = turns


def streak(good: Callable[[Attempt], bool], attempts: Sequence[Attempt]) -> bool:
    return len(attempts) >= STREAK and all(map(good, attempts[-STREAK:]))


def whole_answers(attempts: Sequence[Attempt]) -> bool:
    return streak(lambda attempt: attempt.status == 201 and not attempt.degraded, attempts)


def refusals(attempts: Sequence[Attempt]) -> bool:
    return any(attempt.status == 503 for attempt in attempts)


def figures_of(attempts: Sequence[Attempt], seconds: float) -> dict[str, Any]:
    answered = [attempt.seconds for attempt in attempts if attempt.status == 201]
    return {
        "statuses": dict(Counter(_STATUSES.get(attempt.status, str(attempt.status)) for attempt in attempts)),
        "degraded": sum(bool(attempt.degraded) for attempt in attempts),
        "asked_per_s": round(len(attempts) / seconds, 1),
        "answered_per_s": round(len(answered) / seconds, 1),
        "answered_p50_ms": milliseconds(answered, 50) if answered else None,
        "slowest_ms": milliseconds([attempt.seconds for attempt in attempts], 100),
    }
