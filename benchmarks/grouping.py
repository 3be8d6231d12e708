"""How well unanswered questions are grouped, and what embedding them costs the classifier's turns.

python -m benchmarks.grouping [--show]
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from collections.abc import Sequence
from itertools import combinations, count
from pathlib import Path

import grpc

from bedside.case import Case, load_case
from bedside.tables import read_table
from bedside.v1.classifier_pb2 import ClassifyRequest
from bedside.v1.classifier_pb2_grpc import ClassifierStub
from bedside.v1.text_pb2 import Text
from bedside_gateway.review import meanings
from harness.servers import run_back_ends

LABELS = Path(__file__).with_name("labels") / "unanswered.csv"
CASE = "back_pain"
ROUNDS, CALLS = 5, 100


def pair_scores(groups: Sequence[Sequence[int]], subjects: Sequence[str]) -> tuple[float, float]:
    """Of the pairs that were joined, the share on one subject; and of the pairs on one subject, the share joined."""
    joined = [subjects[one] == subjects[other] for group in groups for one, other in combinations(group, 2)]
    return statistics.fmean(joined), sum(joined) / sum(one == other for one, other in combinations(subjects, 2))


async def print_quality(classifier: ClassifierStub, case: Case, show: bool) -> None:
    rows = [row.cells for row in read_table(LABELS, ("split", "subject", "question"))]
    for split in ("dev", "held-out"):
        questions = [row["question"] for row in rows if row["split"] == split]
        texts = meanings.subjects(questions)
        subjects = [row["subject"] for row in rows if row["split"] == split]
        vectors = await meanings.embed(classifier, case, texts)
        if vectors is None:
            raise SystemExit("the classifier gave no vectors")
        for method, groups in (("meaning", meanings.group(texts, vectors)), ("words", meanings.group(texts, None))):
            precision, recall = pair_scores(groups, subjects)
            counts = f"{len(texts)} questions, {len(set(subjects))} subjects, {len(groups)} groups"
            print(f"{split}, by {method}: {counts}, pair precision {precision:.0%}, recall {recall:.0%}")
            if show and method == "meaning":
                print(*(f"    {' | '.join(questions[index] for index in group)}" for group in groups), sep="\n")


async def print_cost(classifier: ClassifierStub, case: Case) -> None:
    async def turn_times() -> list[float]:
        seconds = []
        for _ in range(CALLS):
            started = time.perf_counter()
            await classifier.Classify(ClassifyRequest(texts=[Text(case_id=CASE, text="where is the pain")]))
            seconds.append(time.perf_counter() - started)
            await asyncio.sleep(0.01)
        return seconds

    numbers = count()  # No text comes twice, so none is remembered.

    async def keep_embedding() -> None:
        while True:
            await meanings.embed(classifier, case, [f"do you own {next(numbers)} parrots" for _ in range(64)])

    alone: list[float] = []
    beside: list[float] = []
    for _ in range(ROUNDS):
        alone += await turn_times()
        embedding = asyncio.create_task(keep_embedding())
        beside += await turn_times()
        embedding.cancel()
    for name, place in (("median", 9), ("95th percentile", 18)):
        before, during = (1000 * statistics.quantiles(times, n=20)[place] for times in (alone, beside))
        print(f"Classify, {name}: {before:.1f} ms alone, {during:.1f} ms beside Embed ({during / before:.2f} times)")


async def measure(address: str, show: bool) -> None:
    case = load_case(CASE)
    async with grpc.aio.insecure_channel(address) as channel:
        await print_quality(ClassifierStub(channel), case, show)
        await print_cost(ClassifierStub(channel), case)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--show", action="store_true", help="print the groups")
    show = parser.parse_args().show
    with tempfile.TemporaryDirectory() as folder, run_back_ends(Path(folder), ["cnn"]) as running:
        asyncio.run(measure(running["cnn"].address, show))


if __name__ == "__main__":
    main()
