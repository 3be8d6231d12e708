"""Accuracy of chest_pain and headache on doctors' questions from MTS-Dialog and PriMock57.

The files in labels/ hold references and labels only; the text is rebuilt from $BEDSIDE_CORPORA.
labels/README.md gives the rule by which questions were kept, and how they were labelled.
"""

import argparse
import os
import re
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bedside.case import NO_ANSWER, load_case
from bedside.errors import BedsideError
from bedside.tables import read_table
from bedside_lab.evaluation.patient import Patient

CASES = ("chest_pain", "headache")
CORPORA = ("mts_dialog", "primock57")
LABELS = Path(__file__).parent / "labels"
MIN_WORDS = 3

# Not the product's own splitter: the references must still hold when that one changes.
_SENTENCE_END = re.compile(r"(?<=[.?!])(?<!\bMr\.)(?<!\bMs\.)(?<!\bMrs\.)(?<!\bDr\.)\s+")


@dataclass(frozen=True, slots=True)
class Reference:
    corpus: str
    row: int  # The line of turns.csv on which the turn starts.
    sentence: int  # Within the turn, from 1.


def doctors_questions(corpora: Path) -> dict[Reference, str]:
    return {
        Reference(corpus, row.line, number): sentence
        for corpus in CORPORA
        for row in read_table(corpora / corpus / "turns.csv", ("speaker", "text"))
        if row.cells["speaker"] == "doctor"
        for number, sentence in enumerate(_SENTENCE_END.split(row.cells["text"]), start=1)
        if sentence.endswith("?") and len(sentence.split()) >= MIN_WORDS
    }


def draw(questions: dict[Reference, str], case_id: str) -> list[Reference]:
    """The order in which the questions were read for this case."""
    order = list(questions)
    Random(case_id).shuffle(order)
    return order


def score(case_id: str, questions: dict[Reference, str]) -> Counter[str]:
    """Each question is asked alone, as the first of a conversation."""
    case = load_case(case_id)
    patient = Patient(case)
    tally: Counter[str] = Counter()
    for row in read_table(LABELS / f"{case_id}.csv", ("corpus", "row", "sentence", "label", "also")):
        cells = row.cells
        reference = Reference(cells["corpus"], int(cells["row"]), int(cells["sentence"]))
        if reference not in questions:
            raise BedsideError(f"{reference} is not a doctor's question: this is another copy of the corpus")
        names = [cells["label"], *filter(None, cells["also"].split("|"))]
        if unknown := [name for name in names if name not in case.names]:
            raise BedsideError(f"labels/{case_id}.csv:{row.line}: the case has no question '{unknown[0]}'")
        right = [case.names[name] for name in names]
        label = patient.ask(questions[reference]).label
        declined = label == NO_ANSWER and label not in right
        tally.update(total=1, first=int(label == right[0]), any=int(label in right), declined=int(declined))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--draw", type=int, metavar="N", help="list the first N questions of each case's order instead")
    options = parser.parse_args()
    corpora = Path(os.environ.get("BEDSIDE_CORPORA", Path(__file__).resolve().parents[2] / "shared" / "data"))
    if not corpora.is_dir():
        print(f"skipped: the public corpora are not in {corpora}: set BEDSIDE_CORPORA")
        return
    try:
        questions = doctors_questions(corpora)
        for case_id in CASES:
            if options.draw:
                for drawn in draw(questions, case_id)[: options.draw]:
                    print(case_id, drawn.corpus, drawn.row, drawn.sentence, questions[drawn], sep="\t")
                continue
            tally = score(case_id, questions)
            share = {name: f"{count / tally['total']:.1%}" for name, count in tally.items()}
            print(
                f"{case_id}: {tally['total']} questions, {share['any']} right "
                f"({share['first']} counting only the first thing asked), {share['declined']} wrongly declined"
            )
    except BedsideError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
