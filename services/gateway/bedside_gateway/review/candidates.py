"""The three labels that a reviewer is offered, one keystroke each."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from bedside.case import Case
from bedside.opinions import Reading
from bedside.text import normalize

OFFERED = 3


@dataclass(frozen=True, slots=True)
class Candidate:
    label: str
    reply: str


def opinions(reading: Reading | None) -> list[str]:
    """Each system's first choice, then the others."""
    by_rules = reading.matches or () if reading else ()
    by_classifier = reading.scores.labels if reading and reading.scores else ()
    return [*by_classifier[:1], *by_rules[:1], *by_classifier[1:], *by_rules[1:]]


def candidates(case: Case, question: str, ranked: Iterable[str]) -> list[Candidate]:
    """Where the systems gave fewer than three, the labels that are spelt most like the question fill up."""
    labels = [label for label in ranked if label in case.questions]
    if len(set(labels)) < OFFERED:
        labels += _spelt_like(question, list(case.questions))
    return [Candidate(label, case.questions[label].replies[0]) for label in list(dict.fromkeys(labels))[:OFFERED]]


def _spelt_like(question: str, labels: Sequence[str]) -> list[str]:
    nearest = process.extract(normalize(question)[-200:], labels, scorer=fuzz.token_sort_ratio, limit=OFFERED)
    return [label for label, _, _ in nearest]
