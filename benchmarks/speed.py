"""Latency and throughput of Bedside on Redis, beside the paper's design and the floor that our transport sets.

Run it from the repository's root, on an idle machine: python -m benchmarks.speed
"""

import argparse
import os
import statistics
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from time import perf_counter, process_time
from typing import Any

from bedside_lab.progress import track
from benchmarks.load import endurance, stacks
from benchmarks.load.drive import drive, milliseconds, script
from benchmarks.load.endurance import Interviews
from benchmarks.load.questions import default_corpus, read_interviews
from benchmarks.load.running import OUT, run_and_save

SYSTEMS = {"bedside": stacks.bedside, "baseline": stacks.baseline, "floor": stacks.floor}
CLIENTS = 32
WARM_UP = 64


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    rates: list[float] = field(default_factory=list)
    loaded_turns: int = 0
    cpu: Counter[str] = field(default_factory=Counter)

    async def add_round(self, stack: stacks.Stack, interviews: Interviews, turns: int, seconds: float) -> None:
        self.latencies += await drive(stack.ports, script(interviews), turns=turns)
        bodies = script(interviews)
        self.cpu.subtract(stack.cpu_seconds() | {"client": process_time()})
        started = perf_counter()
        answered = len(await drive(stack.ports, bodies, clients=CLIENTS, seconds=seconds))
        self.rates.append(round(answered / (perf_counter() - started), 1))
        self.cpu.update(stack.cpu_seconds() | {"client": process_time()})
        self.loaded_turns += answered

    def figures(self) -> dict[str, Any]:
        return {
            "p50_ms": milliseconds(self.latencies, 50),
            "p99_ms": milliseconds(self.latencies, 99),
            "turns_per_s": statistics.median(self.rates),
            "turns_per_s_by_round": self.rates,
            "cpu_ms_per_turn": {name: round(1000 * spent / self.loaded_turns, 3) for name, spent in self.cpu.items()},
        }


async def compare(options: argparse.Namespace, interviews: Interviews, folder: Path) -> dict[str, Any]:
    """The systems take turns, round by round and on the same questions, so that a slow minute falls on all of them."""
    with ExitStack() as running:
        started = {name: running.enter_context(SYSTEMS[name](folder / name)) for name in options.systems}
        tallies = {name: Tally() for name in started}
        for stack in started.values():
            await drive(stack.ports, script(interviews), clients=4, turns=WARM_UP)
        for number in track(range(options.rounds), "Rounds", options.rounds):
            first = number * len(interviews) // options.rounds
            for name, stack in started.items():
                rotated = [*interviews[first:], *interviews[:first]]
                await tallies[name].add_round(stack, rotated, options.turns, options.seconds)
        return {name: tallies[name].figures() | {"memory_mib": stack.memory_mib()} for name, stack in started.items()}


def ratios(result: dict[str, Any]) -> dict[str, float]:
    return {
        f"{figure}_to_{other}": round(result["bedside"][figure] / result[other][figure], 3)
        for other in ("baseline", "floor")
        for figure in ("turns_per_s", "p50_ms")
        if other in result and "bedside" in result
    }


async def measure(options: argparse.Namespace, folder: Path) -> dict[str, Any]:
    interviews = read_interviews(options.corpus)
    result = await compare(options, interviews, folder)
    result["ratios"] = ratios(result)
    if options.start_up:
        result["start_up"] = await endurance.start_up(folder / "up", interviews, options.rounds)
    if options.memory:
        with stacks.bedside(folder / "memory") as stack:
            result["memory_mib"] = await endurance.memory_over(stack, interviews, options.memory)
    if options.scale:
        with stacks.bedside(folder / "scale") as stack, stacks.bedside(folder / "small") as small:
            result["long_conversation"] = await endurance.long_conversation(stack, interviews)
            result["large_store"] = await endurance.large_store(stack, small, interviews, options.scale, options.turns)
    method = {name: getattr(options, name) for name in ("rounds", "turns", "seconds")}
    return result | {"method": method | {"corpus": options.corpus.name, "clients": CLIENTS, "cores": os.cpu_count()}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add, extra = parser.add_argument, partial(parser.add_argument, type=int, nargs="?", const=100_000, metavar="N")
    add("--systems", nargs="*", choices=SYSTEMS, default=list(SYSTEMS), help="default: all three")
    add("--corpus", type=Path, default=default_corpus(), help="the questions; default: the real ones, where present")
    add("--rounds", type=int, default=3, help="default: 3")
    add("--turns", type=int, default=400, help="turns by one client in each round; default: 400")
    add("--seconds", type=float, default=5, help=f"seconds of {CLIENTS} clients in each round; default: 5")
    add("--start-up", action="store_true", help="also time `bedside up`, and give each of its processes' memory")
    extra("--memory", help="also follow memory over N turns; default: 100,000")
    extra("--scale", help="also time turns in a 1,000-turn conversation and among N conversations; default: 100,000")
    add("--out", type=Path, default=OUT / "latest.json")
    options = parser.parse_args()
    run_and_save(partial(measure, options), options.out)


if __name__ == "__main__":
    main()
