"""The classifier's CPU time on real questions: `python -m benchmarks.classifier_speed CORPUS`."""

import statistics
from pathlib import Path
from time import process_time

import typer

from bedside.case import load_case
from bedside.corpus import read_corpus
from bedside.text import split_turn
from bedside_lab.evaluation.patient import Patient


def main(corpus: Path, case: str = "back_pain") -> None:
    classify, times, consulted = Patient(load_case(case)).classifier.classify, [], 0
    for row in read_corpus(corpus):
        parts, started = split_turn(row.question), process_time()
        scores = [classify(part) for part in parts]
        times.append(1000 * (process_time() - started))
        consulted += any(each.familiarity for each in scores)
    print(f"A turn: median {statistics.median(times):.2f} ms, mean {statistics.mean(times):.2f} ms")
    print(f"The encoder is consulted in {consulted / len(times):.0%} of {len(times)} turns")


if __name__ == "__main__":
    typer.run(main)
