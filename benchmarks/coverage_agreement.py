"""How well the rubric items that Bedside credits agree with those that a corpus's true labels would earn."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from bedside.case import DEFAULT_CASE, NO_ANSWER, Case, load_case
from bedside.corpus import Example, conversations, read_corpus
from bedside.dialogue import Answer, Memory, respond
from bedside.errors import BedsideError
from bedside.report import Exchange, Report, build_report
from bedside.report.repeats import asks_again
from bedside_lab.evaluation.patient import Patient

TARGET = 0.92
RESAMPLES = 2000


def replay(patient: Patient, examples: Sequence[Example]) -> list[Answer]:
    """With no checks, since a recorded student cannot say yes to one."""
    answers, memory = [], Memory()
    for example in examples:
        answers.append(respond(patient.case, memory, patient.read(example.question, memory.previous)))
        memory = answers[-1].memory
    return answers


def report_on(case: Case, turns: Sequence[Sequence[str]]) -> Report:
    return build_report(case, [Exchange(query_num=n, query="", labels=tuple(said)) for n, said in enumerate(turns, 1)])


def tally(ours: Sequence[bool], true: Sequence[bool]) -> tuple[int, int, int]:
    return sum(a and b for a, b in zip(ours, true, strict=True)), sum(ours), sum(true)


def show(name: str, tallies: Sequence[tuple[int, int, int]]) -> float:
    """The interval resamples whole interviews."""
    counts = np.array(tallies)
    both, ours, true = counts.sum(axis=0)
    drawn = counts[np.random.default_rng(0).integers(len(counts), size=(RESAMPLES, len(counts)))].sum(axis=1)
    low, high = np.percentile(2 * drawn[:, 0] / np.maximum(drawn[:, 1] + drawn[:, 2], 1), [2.5, 97.5])
    f1 = float(2 * both / max(ours + true, 1))
    precision, recall = both / max(ours, 1), both / max(true, 1)
    print(f"{name}: F1 {f1:.3f} ({low:.3f} to {high:.3f}), precision {precision:.3f}, recall {recall:.3f}")
    return f1


def measure(case: Case, examples: Sequence[Example]) -> float:
    patient, items, repeats, errors = Patient(case), [], [], []
    for rows in conversations(examples):
        interview = [examples[row] for row in rows]
        answers = replay(patient, interview)
        truth = [case.names.get(example.label, example.label) for example in interview]
        ours, true = report_on(case, [(*a.credited, *a.labels) for a in answers]), report_on(case, [[t] for t in truth])
        items.append(tally([item.covered for item in ours.items], [item.covered for item in true.items]))
        errors.append(ours.score - true.score)
        later = range(1, len(interview))
        counted = [
            asks_again(interview[i - 1].question, answers[i - 1].label, interview[i].question, answers[i].label)
            for i in later
        ]
        repeats.append(tally(counted, [truth[i - 1] == truth[i] != NO_ANSWER for i in later]))
    print(f"{len(items)} interviews, {sum(len(section.items) for section in case.rubric)} rubric items")
    f1 = show("Item coverage", items)
    distance, bias = 100 * fmean(map(abs, errors)), 100 * fmean(errors)
    print(f"Score: {distance:.1f} points from the true one on average, bias {bias:+.1f}")
    show("Repeated queries, as a study counts them", repeats)
    return f1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="Interviews with true labels, such as osu/dialogues.csv.")
    parser.add_argument("--case", default=DEFAULT_CASE)
    arguments = parser.parse_args()
    try:
        f1 = measure(load_case(arguments.case), read_corpus(arguments.corpus))
    except BedsideError as error:
        sys.exit(f"error: {error}")
    if f1 < TARGET:
        sys.exit(f"item coverage is below the target of {TARGET}")


if __name__ == "__main__":
    main()
