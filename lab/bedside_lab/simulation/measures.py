"""The measures of Ai and Litman (2006), for each interview of a corpus."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import nan
from pathlib import Path

from bedside.case import NO_ANSWER, Case
from bedside.case.load import library_topics
from bedside.corpus import Example, conversations, from_cell, read_corpus
from bedside.english.yes_or_no import bare_verdict
from bedside.report import Exchange
from bedside.report.rubric import score_rubric, weighted_share
from bedside.tables import read_table
from bedside.text import normalize

TITLES: Mapping[str, str] = {
    "turns": "Turns",
    "student_words": "Student's words a turn",
    "patient_words": "Patient's words a turn",
    "word_ratio": "Patient's words to student's",
    "repeats": "Share of turns that repeat",
    "correct_rate": "Correct rate",
    "answered_rate": "Answered rate",
    "coverage": "Coverage",
}
OF_STUDENTS = ("turns", "student_words", "repeats", "coverage")  # The others also measure the patient.

_EMOTION_TAG = re.compile(r"\[ *[a-z]+\d *\]")


@dataclass(frozen=True, slots=True)
class Said:
    example: Example
    understood_as: str | None
    judged: bool  # Its label is the true one, which in a gateway's log it need not be.


Interview = Sequence[Said]


def read_interviews(path: Path, encoding: str | None = None) -> list[Interview]:
    rows, examples = read_table(path, ("conversation", "question", "label"), encoding), read_corpus(path, encoding)
    if {"source", "confidence"} <= rows[0].cells.keys():  # The console's export, in which a yes is a turn too.
        asked = [example for example in examples if not bare_verdict(example.question)] or examples
        said = [Said(example, example.label, judged=False) for example in asked]
    else:
        given = (normalize(from_cell(row.cells.get("understood_as", ""))) for row in rows)
        said = [Said(row, label or row.rule_label, judged=True) for row, label in zip(examples, given, strict=True)]
    return [[said[index] for index in group] for group in conversations([each.example for each in said])]


def measure(interview: Interview, case: Case | None, known: Collection[str]) -> dict[str, float]:
    """NaN where the corpus lacks the column. Coverage is of the case's rubric, or else of the `known` labels."""
    turns, labels = len(interview), Counter(said.example.label for said in interview)
    student = sum(len(said.example.question.split()) for said in interview)
    replies = [said.example.reply for said in interview if said.example.reply is not None]
    patient = sum(len(_EMOTION_TAG.sub(" ", reply).split()) for reply in replies) if replies else nan
    has_labels = interview[0].understood_as is not None
    right = sum(said.understood_as == said.example.label for said in interview)
    return {
        "turns": turns,
        "student_words": student / turns,
        "patient_words": patient / turns,
        "word_ratio": patient / max(student, 1),
        "repeats": sum(n - 1 for label, n in labels.items() if label not in _shared_labels()) / turns,
        "correct_rate": right / turns if has_labels and interview[0].judged else nan,
        "answered_rate": sum(said.understood_as != NO_ANSWER for said in interview) / turns if has_labels else nan,
        "coverage": _score(case, labels) if case else sum(label in known for label in labels) / max(len(known), 1),
    }


@cache
def _shared_labels() -> frozenset[str]:
    """Many different questions get each of these, so a second one is no repeat."""
    entries = (pair for document in library_topics() for pair in document.content.questions.items())
    return frozenset((NO_ANSWER, *(name for name, entry in entries if entry.role == "denial")))


def _score(case: Case, labels: Collection[str]) -> float:
    asked = Exchange(query_num=1, query="", labels=tuple(case.names.get(label, label) for label in labels))
    return weighted_share(item for section in score_rubric(case, [asked]) for item in section.items)
