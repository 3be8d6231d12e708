"""Dialogues to learn from: each exchange's features as they were at run time, beside what really happened."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bedside.case import NO_ANSWER
from bedside.corpus import Example, conversations
from bedside.dialogue.checks import possible_check, said_back_instead
from bedside.dialogue.compose import draft_answers
from bedside.dialogue.signals import observation
from bedside.errors import TableError
from bedside.tables import Row
from bedside.text import normalize
from bedside.trouble.features import Features, Observation, observe, opinion_features
from bedside.trouble.state import Tallies
from bedside_lab.evaluation.outcomes import Outcome
from bedside_lab.evaluation.patient import Patient

PROBLEMATIC = 0.15  # An interview is, where more than this share of its turns was misunderstood.
TRANSCRIPT_COLUMNS = ("conversation", "user_text", "system_reply", "breakdown", "derived_outcome")

_REFUSAL = re.compile(r"\b(?:do ?n[o']?t|did ?n[o']?t|can ?n?[o']?t) (?:know|understand|get|answer)|\bnot sure\b")


@dataclass(frozen=True, slots=True)
class Truth:
    misunderstood: bool  # Its label is not the corpus's.
    answered: bool  # Not refused. If also misunderstood, it is a wrong answer.
    checkable: bool  # If it were doubtful she would check, and not just say the question back.


@dataclass(frozen=True, slots=True)
class Step:
    features: Features
    tallies: Tallies  # With this exchange in them.
    truth: Truth


@dataclass(frozen=True, slots=True)
class Dialogue:
    steps: tuple[Step, ...]
    problematic: bool
    fold: int = 0


def of_outcomes(outcomes: Sequence[Outcome], problematic: float) -> list[Dialogue]:
    """Of a hybrid that was cross-validated on a corpus. Each keeps its fold."""
    dialogues = []
    for group in conversations([outcome.example for outcome in outcomes]):
        steps = _steps(_seen_in([outcomes[index] for index in group]))
        dialogues.append(Dialogue(steps, _share(steps) > problematic, outcomes[group[0]].fold))
    return dialogues


def of_interviews(
    patient: Patient, groups: Iterable[Sequence[Example]], problematic: float = PROBLEMATIC
) -> list[Dialogue]:
    """Of a case's patient. A turn that stage 1 does not judge, such as one with no words, is left out."""
    every = (_steps(_seen_by(patient, group)) for group in groups)
    return [Dialogue(steps, _share(steps) > problematic) for steps in every if steps]


def of_transcripts(path: Path, rows: Sequence[Row]) -> list[Dialogue]:
    """Of another system, in DBDC3's columns and in file order. Only what was said gives features."""
    groups: dict[str, list[Row]] = {}
    for row in rows:
        for column, allowed in (("breakdown", ("0", "1")), ("derived_outcome", ("ok", "problematic"))):
            if row.cells[column].lower() not in allowed:
                raise TableError(f"{path}:{row.line}: {column} must be {' or '.join(allowed)}")
        groups.setdefault(row.cells["conversation"], []).append(row)
    return [
        Dialogue(_steps(_said_in(group)), group[0].cells["derived_outcome"].lower() == "problematic")
        for group in groups.values()
    ]


def _seen_in(outcomes: Sequence[Outcome]) -> Iterator[tuple[Observation, Truth]]:
    given = set()
    for outcome in outcomes:
        assert outcome.evidence
        label, confidence, refused = outcome.hybrid, outcome.confidence, outcome.hybrid == NO_ANSWER
        opinions = opinion_features(label, confidence, outcome.evidence.scores, outcome.evidence.matches)
        seen = Observation(outcome.example.question, label, refused, label in given, confidence, opinions)
        yield seen, Truth(label != outcome.label, not refused, not refused)
        given.add(label)


def _seen_by(patient: Patient, examples: Sequence[Example]) -> Iterator[tuple[Observation, Truth]]:
    case = patient.case
    for example, exchange in zip(examples, patient.interview(row.question for row in examples), strict=True):
        answer, named = exchange.answer, case.names.get(example.label, example.label)
        meant = named if named in case.questions else NO_ANSWER
        draft = draft_answers(case, exchange.before, exchange.utterance, exchange.readings)
        if seen := observation(case, patient.trained, exchange.before, example.question, draft):
            is_checkable = bool(possible_check(case, draft)) and said_back_instead(case, draft) is None
            yield seen, Truth(answer.label != meant, not seen.refused, is_checkable)


def _said_in(rows: Sequence[Row]) -> Iterator[tuple[Observation, Truth]]:
    replies = set()
    for row in rows:
        reply = normalize(row.cells["system_reply"])
        refused = not reply or bool(_REFUSAL.search(reply))
        seen = Observation(row.cells["user_text"], reply, refused, reply in replies)
        yield seen, Truth(row.cells["breakdown"] == "1", not refused, not refused)
        replies.add(reply)


def _steps(exchanges: Iterable[tuple[Observation, Truth]]) -> tuple[Step, ...]:
    tallies, steps = Tallies(), []
    for seen, truth in exchanges:
        features, tallies = observe(tallies, seen)
        steps.append(Step(features, tallies, truth))
    return tuple(steps)


def _share(steps: Sequence[Step]) -> float:
    return sum(step.truth.misunderstood for step in steps) / len(steps)
