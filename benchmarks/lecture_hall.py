"""A lecture hall at one address interviews one patient, while an educator uses the console and publishes a change.

Run it from the repository's root, on an idle machine: python -m benchmarks.lecture_hall
"""

import argparse
import asyncio
from functools import partial
from pathlib import Path
from typing import Any

import redis

from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import Change, open_store
from bedside_gateway.store.records import KINDS
from bedside_lab.progress import track
from benchmarks.load import stacks
from benchmarks.load.endurance import Interviews
from benchmarks.load.hall import FINISHING, Educator, Log, Student, Timetable
from benchmarks.load.questions import default_corpus, read_interviews, spoken_interviews
from benchmarks.load.running import OUT, run_and_save
from harness.api import Api
from harness.servers import ADMIN, AS_SHIPPED

# Every limit and deadline is as it ships.
ONE_SPEAKER_IN = 4
ORIGINALS = 10  # Interviews that are really held. The rest of the stored ones are copies of them.


async def fill_store(stack: stacks.Stack, interviews: Interviews, count: int) -> None:
    originals = interviews[: min(ORIGINALS, count)]
    async with Api(base_url=stack.processes["gateway"].url) as api:
        for questions in originals:
            interview = await api.begin()
            for question in questions:
                await interview.ask(question)
            (await interview.post("finish/", FINISHING)).raise_for_status()
    async with open_store(StoreSettings(redis_url=stack.processes["redis"].url, store_deadline=60)) as store:
        stored = [await store.read_all(num) for num in range(1, len(originals) + 1)]
        read = [[(KINDS[name.split("/")[0]].decode(body), body) for name, body in each.items()] for each in stored]

        async def copy(num: int) -> None:
            await store.write(num, [Change(r.name, body, None, r.indexes(num)) for r, body in read[num % len(read)]])

        await store.skip_to(count)
        copies = range(len(originals) + 1, count + 1)
        for first in track(range(0, len(copies), 50), f"{count:,} stored interviews", len(copies[::50])):
            await asyncio.gather(*map(copy, copies[first : first + 50]))


async def hold_class(stack: stacks.Stack, typed: Interviews, students: int, timetable: Timetable) -> dict[str, Any]:
    gateway, log, spoken = stack.processes["gateway"], Log(), spoken_interviews(typed)
    visits = []
    for number in range(students):
        kind, interviews = ("typed turn", typed) if number % ONE_SPEAKER_IN else ("spoken turn", spoken)
        visits.append(Student(gateway.port, log, timetable, number).attend(interviews[number % len(interviews)], kind))
    async with Api(base_url=gateway.url, headers=ADMIN) as client, asyncio.TaskGroup() as group:
        educator = Educator(client, log, timetable)
        browsing = group.create_task(educator.browse())
        await asyncio.gather(educator.publish(), *visits)
        browsing.cancel()
    return log.figures()


async def measure(options: argparse.Namespace, folder: Path) -> dict[str, Any]:
    interviews = read_interviews(options.corpus)
    timetable = Timetable(options.length, options.spread, options.pause, options.pdf_share)
    result: dict[str, Any] = {"students": options.students, "timetable": timetable}
    for count in options.stored:
        with stacks.bedside(folder / str(count), AS_SHIPPED) as stack:
            await fill_store(stack, interviews, count)
            with redis.from_url(stack.processes["redis"].url) as client:
                redis_mib = round(client.info("memory")["used_memory"] / 2**20)
            figures = await hold_class(stack, interviews, options.students, timetable)
            result[f"{count} stored"] = figures | {"redis_mib_before": redis_mib, "memory_mib": stack.memory_mib()}
    return result


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    add = parser.add_argument
    add("--students", type=int, default=500, help=f"one in {ONE_SPEAKER_IN} speaks, and the others type")
    add("--stored", type=int, nargs="+", default=[500, 5000], help="finished interviews in the store, for each run")
    add("--length", type=float, default=75, help="seconds for which each student asks")
    add("--spread", type=float, default=45, help="seconds over which they arrive, and so also finish")
    add("--pause", type=float, default=8, help="the median seconds from a reply to the next question")
    add("--pdf-share", type=float, default=0.2, help="the share of students who download their report")
    add("--corpus", type=Path, default=default_corpus(), help="the typed questions")
    add("--out", type=Path, default=OUT / "lecture_hall.json", help="the file for the figures")
    options = parser.parse_args()
    run_and_save(partial(measure, options), options.out)


if __name__ == "__main__":
    main()
