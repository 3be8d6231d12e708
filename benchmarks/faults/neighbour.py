"""A hostile neighbour, at another loopback address, while one student asks each gateway at a steady pace."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from time import perf_counter
from typing import Any

from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import open_store
from benchmarks.faults.bench import Bench
from benchmarks.faults.nuisances import NUISANCES, Neighbour
from benchmarks.faults.trial import Outcome, Trial
from benchmarks.load.drive import milliseconds
from benchmarks.load.students import Attempt
from harness.servers import Redis

FAULTS = tuple(f"neighbour {nuisance} {store}" for store in ("sqlite", "redis") for nuisance in NUISANCES)
MOST_SLOWDOWN = 3  # Of the turns' 90th percentile.
# Up to their limits, these are requests like any student's, and take their share of the gateway.
MAY_SLOW = ("guesses", "storage")
ROUNDS = 3  # Calm and hostile spells take turns, so that other work on the machine falls on both alike.
QUOTA_MIB = 20  # Small enough for the neighbour to reach on an idle machine. The students stay under it.


async def run(bench: Bench, faults: Sequence[str]) -> list[Outcome]:
    bench = replace(bench, plan=replace(bench.plan, students=2, interval=0.04))
    outcomes = []
    if on_sqlite := [fault for fault in faults if fault.endswith("sqlite")]:
        outcomes.append(await _on_store(bench, {"data": bench.new_folder()}, on_sqlite))
    if on_redis := [fault for fault in faults if fault.endswith("redis")]:
        with Redis(bench.new_folder()) as redis:
            outcomes.append(await _on_store(bench, {"redis_url": redis.wait_ready().url}, on_redis))
    return outcomes


async def _on_store(bench: Bench, store: dict[str, Any], faults: Sequence[str]) -> Outcome:
    async with (
        bench.trial(store, mib_per_address=QUOTA_MIB) as trial,
        open_store(StoreSettings(**store)) as opened,
    ):
        for fault in faults:
            neighbour = Neighbour(trial.gateways, opened)
            await _suffer(trial, fault, neighbour, bench.plan.hold)
            await neighbour.clear_up()  # Or the audit would take its turns for ones that were stored twice.
    return trial.outcome


async def _suffer(trial: Trial, fault: str, neighbour: Neighbour, hold: float) -> None:
    name = fault.split()[1]
    nuisance = await NUISANCES[name](neighbour)
    untouched = await _spell(trial, hold)
    calm: list[Attempt] = []
    hostile: list[Attempt] = []
    for _ in range(ROUNDS if hold else 1):
        async with neighbour.repeating(nuisance):
            hostile += await _spell(trial, hold)
        calm += await _spell(trial, hold / 2)
    refused = sum(attempt.status != 201 for attempt in hostile)
    # The lower, since work that went on after its client had left would slow the calm spells too, and hide itself.
    calm_p90, hostile_p90 = min(_p90(untouched), _p90(calm)), _p90(hostile)
    trial.outcome.phases[fault] = {
        "turns": len(hostile),
        "calm_p90_ms": calm_p90,
        "hostile_p90_ms": hostile_p90,
        "slowdown": round(hostile_p90 / calm_p90, 2),
        "neighbour_got": dict(neighbour.statuses),
    }
    broken = trial.outcome.broken
    broken["refused_for_a_neighbour"] = broken.get("refused_for_a_neighbour", 0) + refused
    slowed = name not in MAY_SLOW and hostile_p90 > MOST_SLOWDOWN * calm_p90
    broken["slowed_by_a_neighbour"] = broken.get("slowed_by_a_neighbour", 0) + slowed


def _p90(attempts: Sequence[Attempt]) -> float:
    return milliseconds([attempt.seconds for attempt in attempts], 90)


async def _spell(trial: Trial, seconds: float) -> list[Attempt]:
    first, started = len(trial.students.attempts), perf_counter()
    await asyncio.sleep(seconds)
    await trial.until(lambda attempts: len(attempts) >= 20, first, "the students' turns")
    return [attempt for attempt in trial.students.attempts[first:] if attempt.started >= started]
