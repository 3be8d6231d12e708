"""Break things while students ask and retry, then check the store against what they were told.

Each scenario starts a store and two gateways on the loopback address, with the default deadlines. Clients ask without
pause, and retry under idempotency keys. The run fails if:

- a fault does not have the effect that docs/operator/monitoring.md gives, or whole answers do not return after it;
- an answer takes longer than all of a turn's deadlines together, or a 503 has no `Retry-After`;
- a turn is lost or stored twice, except in the two failovers that are there to show a loss.

A team's own ChatScript bot is not covered: a retry after a crash may advance that bot twice.

A scenario is a module with `FAULTS`, the names of its faults, and `run(bench, faults)`, which gives `Outcome`s.
"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from benchmarks.faults import crashes, failover, flood, full_disk, neighbour
from benchmarks.faults.bench import Bench, Plan
from harness.servers import run_back_ends

SCENARIOS = (crashes, flood, failover, full_disk, neighbour)
FAULTS = tuple(fault for scenario in SCENARIOS for fault in scenario.FAULTS)


async def run(plan: Plan, interviews: Sequence[Sequence[str]], folder: Path) -> dict[str, Any]:
    """The scenarios share one of each back end. Each starts its own store and gateways."""
    phases: dict[str, Any] = {}
    turns: Counter[str] = Counter()
    broken: Counter[str] = Counter()
    with run_back_ends(folder, cases="back_pain") as back_ends:
        bench = Bench(plan, interviews, folder, back_ends)
        for scenario in SCENARIOS:
            if faults := [fault for fault in plan.faults if fault in scenario.FAULTS]:
                for outcome in await scenario.run(bench, faults):
                    phases |= outcome.phases
                    turns.update(outcome.turns)
                    broken.update(outcome.broken)
    return {"phases": phases, "turns": dict(turns), "broken": dict(broken)}
