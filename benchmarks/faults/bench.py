"""What a scenario is given: the plan, the running back ends, and a way to put gateways and students on its store."""

import tempfile
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bedside_gateway.settings import GatewaySettings, StoreSettings
from bedside_gateway.store import open_store
from benchmarks.faults.trial import Trial
from benchmarks.load.students import Students
from harness.processes import PATIENCE, Process
from harness.servers import AS_SHIPPED, serve_gateway

BACK_END_DEADLINE, STORE_DEADLINE, MAX_IN_FLIGHT = (
    GatewaySettings.model_fields[name].default for name in ("back_end_deadline", "store_deadline", "max_in_flight")
)
# A turn waits for a place, reads, asks two systems at once, asks the chooser and writes. One second is for HTTP.
TURN_DEADLINE = 2 * STORE_DEADLINE + 4 * BACK_END_DEADLINE + 1


@dataclass(frozen=True)
class Plan:
    faults: Sequence[str]
    students: int = 32
    interval: float = 0  # The least seconds between a student's questions.
    hold: float = 5  # The least seconds that a fault lasts.
    max_in_flight: int = MAX_IN_FLIGHT
    crowd: int | None = None  # Students in the flood, who each ask once a second. Default: ten times the capacity.
    down_after: float = 3  # Seconds of silence after which the Sentinels replace a primary, as in deploy/k8s.
    small_disk: Path | None = None  # A folder on a file system that may be filled.


@dataclass(frozen=True)
class Bench:
    plan: Plan
    interviews: Sequence[Sequence[str]]
    folder: Path
    back_ends: Mapping[str, Process]

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    @asynccontextmanager
    async def trial(self, store: Mapping[str, Any], **settings: object) -> AsyncIterator[Trial]:
        """Students asking two gateways, which have the default deadlines. On leaving, the store is audited.

        `store` holds `redis_url` or `data`. `settings` are further ones for the gateways.
        """
        usual = {"cases": "back_pain", "max_in_flight": self.plan.max_in_flight, "rate_limit": 0}
        chosen = {**AS_SHIPPED, **usual, **store, **settings}
        with ExitStack() as running:
            gateways = [running.enter_context(serve_gateway(self.folder, self.back_ends, **chosen)) for _ in range(2)]
            students = Students([gateway.wait_ready().port for gateway in gateways], self.interviews, TURN_DEADLINE)
            trial = Trial(students, gateways, self.plan.hold)
            async with students.asking(self.plan.students, self.plan.interval):
                await trial.recovered()
                yield trial
        async with open_store(StoreSettings(store_deadline=PATIENCE, **store)) as opened:
            await trial.audit(opened)
