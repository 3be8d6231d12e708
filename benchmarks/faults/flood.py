"""A crowd that wants ten times as many turns as the system can give."""

from collections.abc import Sequence

from benchmarks.faults.bench import Bench
from benchmarks.faults.trial import Outcome, refusals
from harness.servers import Redis

FAULTS = ("flood",)
LARGEST_CROWD = 8000


async def run(bench: Bench, faults: Sequence[str]) -> list[Outcome]:
    with Redis(bench.new_folder()) as redis:
        async with bench.trial({"redis_url": redis.wait_ready().url}) as trial:
            calm = trial.outcome.phases["calm"] = await trial.calm()
            crowd = bench.plan.crowd or min(round(10 * calm["answered_per_s"]), LARGEST_CROWD)
            figures = await trial.suffer("flood", trial.students.asking(crowd, 1), refusals)
            figures["crowd"] = crowd
    return [trial.outcome]
