"""Put every question of a corpus to a running gateway, conversation by conversation, and score the labels.

It exits with status 1 on an error, a fallback, or a label that differs from that in --predictions.
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from bedside.corpus import Example, conversations, from_cell, read_corpus, write_csv
from bedside.errors import BedsideError
from bedside.tables import read_table
from bedside_lab.progress import track
from benchmarks.load.questions import REAL
from benchmarks.load.running import OUT, run_and_save

CLIENTS = 4


async def replay(client: httpx.AsyncClient, case: str, examples: Sequence[Example]) -> list[dict[str, Any]]:
    """The gateway's answer to each example, in file order."""
    answers: list[dict[str, Any]] = [{} for _ in examples]

    async def interview(groups: Iterator[list[int]]) -> None:
        for group in groups:
            begun = (await client.post("/conversations/", json={"patient": case, "client": "replay"})).json()
            if begun["status"] != "ok":
                raise BedsideError(begun["detail"])
            path, secret = f"{begun['resource']}query/", {"Authorization": f"Bearer {begun['uuid']}"}
            for index in group:
                response = await client.post(path, json={"query": examples[index].question}, headers=secret)
                answers[index] = response.json()

    groups = conversations(examples)
    shared = track(groups, "Conversations", len(groups))
    await asyncio.gather(*(interview(shared) for _ in range(CLIENTS)))
    return answers


def score(examples: Sequence[Example], answers: Sequence[dict[str, Any]], expected: Sequence[str] | None) -> dict:
    labels = [answer.get("label") for answer in answers]
    right = sum(label == example.label for label, example in zip(labels, examples, strict=True))
    return {
        "questions": len(examples),
        "errors": labels.count(None),
        "degraded": sum(bool(answer.get("degraded")) for answer in answers),
        "accuracy": round(right / len(examples), 4),
        "unlike_predictions": None if expected is None else sum(a != b for a, b in zip(labels, expected, strict=True)),
    }


async def measure(options: argparse.Namespace, _: Path) -> dict[str, Any]:
    examples, expected = read_corpus(options.corpus), None
    if options.predictions:
        expected = [from_cell(row.cells["hybrid"]) for row in read_table(options.predictions, ("hybrid",))]
        if len(expected) != len(examples):
            raise BedsideError(f"{options.predictions} has {len(expected)} rows, and the corpus {len(examples)}")
    try:
        async with httpx.AsyncClient(base_url=options.url, timeout=60, trust_env=False) as client:
            answers = await replay(client, options.case, examples)
    except httpx.TransportError as error:
        raise BedsideError(f"cannot reach {options.url} ({error}): is `bedside up` running?") from None
    rows = ((e.question, e.label, a.get("label"), a.get("detail")) for e, a in zip(examples, answers, strict=True))
    write_csv(options.out.with_suffix(".csv"), ("question", "label", "hybrid", "error"), rows)
    return score(examples, answers, expected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--url", default="http://127.0.0.1:8000", help="it keeps these conversations like any others")
    parser.add_argument("--case", default="back_pain")
    parser.add_argument("--corpus", type=Path, default=REAL, help="default: $BEDSIDE_CORPORA/osu/dialogues.csv")
    parser.add_argument("--predictions", type=Path, help="what `bedside evaluate --predictions` wrote for the corpus")
    parser.add_argument("--out", type=Path, default=OUT / "replay.json", help="the labels go beside it, as CSV")
    options = parser.parse_args()
    result = run_and_save(partial(measure, options), options.out)
    sys.exit(any(result[name] for name in ("errors", "degraded", "unlike_predictions")))


if __name__ == "__main__":
    main()
