"""How soon a published case is served, and what a turn then costs: python -m benchmarks.versions

Two gateways, two classifiers, a bridge and a chooser, on Redis. The publisher is a third gateway, in this process.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

import psutil

from bedside.case import Case, load_case
from bedside.chart import chart_of
from bedside_gateway.interview.gateway import Gateway
from harness.api import Api, Interview, open_api
from harness.processes import PATIENCE, Process
from harness.servers import UNHURRIED, Redis, Web, run_back_ends, serve, serve_gateway, targets
from harness.versions import llama_files, publish

QUESTIONS = ("Where is the pain?", "Do you smoke?", "Any cough or fever?", "What makes it worse?", "Any kazoos?")
ROUNDS = 10


async def seconds_to_publish(gateway: Gateway, case: Case, edit: int, processes: Sequence[Process]) -> float:
    """From the call until every process has logged that it holds the version. The edit adds a question."""
    files = {**case.files, "pets.yaml": llama_files(f"Only {edit}.")["pets.yaml"]}
    began = time.perf_counter()
    version = await publish(gateway, files, case.id)
    async with asyncio.timeout(PATIENCE):
        while not all(version in process.output for process in processes):
            await asyncio.sleep(0.02)
    return time.perf_counter() - began


async def cpu_of_turns(interview: Interview, turns: int, processes: Sequence[Process]) -> float:
    def spent() -> float:
        return sum(sum(psutil.Process(process.pid).cpu_times()[:2]) for process in processes)

    before = spent()
    for number in range(turns):
        if degraded := (await interview.ask(QUESTIONS[number % len(QUESTIONS)]))["degraded"]:
            raise RuntimeError(f"a turn did without {degraded}")
    return spent() - before


async def measure(author: Gateway, gateway: Web, processes: Sequence[Process], publications: int, turns: int) -> None:
    [case] = author.cases.values()
    chart_of(case)  # The vocabulary loads, as it has in a gateway that is serving.
    async with Api(base_url=gateway.url) as api:
        interviews = {"the folder's version": await api.begin()}
        seconds = [await seconds_to_publish(author, case, 0, processes)]
        interviews["an earlier published version"] = await api.begin()
        seconds += [await seconds_to_publish(author, case, edit, processes) for edit in range(1, publications)]
        interviews["the current published version"] = await api.begin()
        print(f"Served everywhere: median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s")

        spent = dict.fromkeys(interviews, 0.0)
        for interview in interviews.values():
            await cpu_of_turns(interview, 2 * len(QUESTIONS), processes)
        for _ in range(ROUNDS):  # In rotation, so that a change in the machine's load falls on all alike.
            for name, interview in interviews.items():
                spent[name] += await cpu_of_turns(interview, turns // ROUNDS, processes)
        for name, total in spent.items():
            print(f"CPU for a turn with {name}: {1000 * total / (turns // ROUNDS * ROUNDS):.2f} ms")


async def run(case: Case, publications: int, turns: int) -> None:
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
        redis = running.enter_context(Redis(folder)).wait_ready()
        second = running.enter_context(serve("cnn", folder, cases=case.id))
        back_ends = running.enter_context(run_back_ends(folder, cases=case.id))
        classifiers = f"ipv4:{back_ends['cnn'].address},{second.wait_ready().address}"
        settings = {"redis_url": redis.url, "cnn_target": classifiers, "max_turns": turns + 100, "rate_limit": 0}
        gateways = [running.enter_context(serve_gateway(folder, back_ends, cases=case.id, **settings)) for _ in "ab"]
        processes = [*(gateway.wait_ready() for gateway in gateways), second, *back_ends.values()]
        async with open_api({case.id: case}, **UNHURRIED | targets(back_ends) | settings) as author:
            await author.wait_degraded()
            await measure(author.gateway, gateways[0], processes, publications, turns)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--case", default="chest_pain")
    parser.add_argument("--publications", type=int, default=10)
    parser.add_argument("--turns", type=int, default=400, help="with each version")
    arguments = parser.parse_args()
    asyncio.run(run(load_case(arguments.case), arguments.publications, arguments.turns))
