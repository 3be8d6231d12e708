"""Start-up time, memory, and whether a turn costs more as the data grows."""

import asyncio
import statistics
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import chain, cycle, islice
from pathlib import Path
from time import perf_counter

import psutil

from bedside.case.load import shipped_ids
from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import Change, open_store
from bedside_gateway.store.records import Conversation
from bedside_lab.progress import track
from benchmarks.load.drive import drive, milliseconds, script
from benchmarks.load.stacks import Stack, resident_mib
from harness.api import Api
from harness.processes import wait_until
from harness.servers import up

Interviews = Sequence[Sequence[str]]
STEPS = 10
SAMPLE = 100  # Turns at each end of the long conversation.
LONGEST = 1000


async def start_up(folder: Path, interviews: Interviews, starts: int) -> dict[str, object]:
    """Seconds from `bedside up` to its printing the address, and each process's memory once every patient was asked."""
    seconds = []
    for _ in range(starts):
        started = perf_counter()
        with up(folder) as supervisor:
            wait_until(lambda: "is ready" in supervisor.output or supervisor.child.poll(), "`bedside up`")
            seconds.append(round(perf_counter() - started, 2))
            await drive([supervisor.wait_ready().port], script(interviews), turns=200)
            async with Api(base_url=supervisor.url) as api:
                for case_id in shipped_ids():
                    interview = await api.begin(patient=case_id)
                    for question in interviews[0]:
                        await interview.ask(question)
            children = psutil.Process(supervisor.pid).children()
            memory = {"up": resident_mib(supervisor.pid)} | {c.cmdline()[-1]: resident_mib(c.pid) for c in children}
    return {"ready_s": statistics.median(seconds), "memory_mib": memory | {"total": round(sum(memory.values()), 1)}}


async def memory_over(stack: Stack, interviews: Interviews, turns: int) -> list[dict[str, float]]:
    """Each process's resident memory after every tenth of `turns`. Redis holds the turns, so it alone should grow."""
    bodies, samples = script(interviews), []
    for step in track(range(1, STEPS + 1), f"{turns:,} turns", STEPS):
        await drive(stack.ports, bodies, clients=32, turns=turns // STEPS)
        samples.append({"turns": step * (turns // STEPS), **stack.memory_mib()})
    return samples


async def long_conversation(stack: Stack, interviews: Interviews) -> dict[str, float]:
    """The p50 of the same questions at the start and at the end of conversations of the greatest length."""
    questions = list(islice(cycle(chain(*interviews)), LONGEST - SAMPLE))
    await drive(stack.ports, script([questions]), turns=SAMPLE)
    first, last = [], []
    for _ in range(5):
        latencies = await drive(stack.ports, script([questions + questions[:SAMPLE]]), turns=LONGEST)
        first += latencies[:SAMPLE]
        last += latencies[-SAMPLE:]
    return {"first_p50_ms": milliseconds(first, 50), "last_p50_ms": milliseconds(last, 50)}


async def large_store(stack: Stack, small: Stack, interviews: Interviews, count: int, turns: int) -> dict[str, float]:
    """The p50 of the same questions with a store of `count` conversations and with a small one, taking turns."""
    for each in (stack, small):
        await drive(each.ports, script(interviews), turns=turns)
    await drive(stack.ports, script([list(islice(cycle(interviews[0]), 4))]), turns=3)
    async with open_store(StoreSettings(redis_url=stack.processes["redis"].url, store_deadline=60)) as store:
        last = await store.last_number()
        records = await store.read_all(last)
        conversation = Conversation.decode(records.pop(Conversation.kind))
        rest = [Change(name, body) for name, body in records.items()]
        await store.skip_to(last + count)
        pages = range(last + 1, last + count + 1, 500)
        for first in track(pages, f"{count:,} conversations", len(pages)):
            copy = conversation.model_copy(update={"created": datetime.now(UTC)})
            nums = range(first, min(first + 500, last + count + 1))
            await asyncio.gather(*(store.write(num, [copy.change(num), *rest]) for num in nums))
    many, few = [], []
    for _ in range(10):
        many += await drive(stack.ports, script(interviews), turns=turns // 4)
        few += await drive(small.ports, script(interviews), turns=turns // 4)
    return {"conversations": count, "small_p50_ms": milliseconds(few, 50), "large_p50_ms": milliseconds(many, 50)}
