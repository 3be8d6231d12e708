"""A turn's answer with trouble attended to: predict, check, take the student's yes or no, and hint."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bedside.case import NO_ANSWER, Case
from bedside.dialogue import SURE, Answer, Memory, respond, say
from bedside.opinions import Reading
from bedside.subjects import bare_follow_up
from bedside.text import words
from bedside.trouble import wording
from bedside.trouble.features import (
    Observation,
    interview_features,
    observe,
    opinion_features,
    with_last_known,
    with_risk,
)
from bedside.trouble.models import Predictor
from bedside.trouble.state import Trouble, Verdict, Watch

MISSES_BEFORE_HINT = 2
MARK_FROM = 5  # Exchanges. Fewer say too little to mark an interview.
TROUBLED = 0.7  # Stage 2's chance, from which an interview is marked.
REFUSED = 1 / 3  # So it is with this share of `no answer`, which stalls a student even where each is right.


def attend(case: Case, predictor: Predictor | None, memory: Memory, query: str, readings: Sequence[Reading]) -> Answer:
    """As `respond`. A check changes what the patient says, and never the turn's labels."""
    watch, verdict = replace(memory.watch, pending=""), None
    checked = memory.watch.pending
    if checked in case.questions:
        verdict = wording.bare_verdict(query) or wording.opening_verdict(query)
    if verdict:
        answer, trouble = _settle(case, memory, checked, verdict, readings)
        watch = replace(watch, risks=with_last_known(watch.risks, verdict == "no"))
    else:
        answer, trouble = respond(case, memory, readings), Trouble()

    if predictor and trouble.asks and (seen := observation(case, predictor.trained, memory, query, answer)):
        features, tallies = observe(watch.tallies, seen)
        risk = predictor.models.turn.chance(features)
        watch = replace(watch, tallies=tallies, risks=with_risk(watch.risks, risk))
        doubtful = risk > predictor.models.check_above and case.about.checks and verdict != "yes"
        trouble = replace(trouble, risk=round(risk, 4), check=possible_check(case, answer) if doubtful else "")
        if trouble.check:
            answer = respond(case, memory, readings, trouble.check)

    missed = answer.label == NO_ANSWER
    misses = watch.misses + (missed or verdict == "no") if missed or trouble.check else 0
    troubled = misses >= MARK_FROM or _is_troubled(predictor, watch)
    trouble = replace(
        trouble,
        hint=wording.hint(query if trouble.asks else "") if missed and misses >= MISSES_BEFORE_HINT else "",
        troubled=troubled,
        first_troubled=troubled and not watch.ever_troubled,
    )
    pending = answer.label if trouble.check else ""
    watch = Watch(watch.tallies, watch.risks, pending, misses, troubled, troubled or watch.ever_troubled)
    return replace(answer, trouble=trouble, memory=replace(answer.memory, watch=watch))


def observation(case: Case, trained: frozenset[str], before: Memory, query: str, answer: Answer) -> Observation | None:
    """None where one system had no say, since the model has learnt only from turns that both interpreted."""
    reading, question = answer.reading, case.questions.get(answer.label)
    if not reading or not reading.scores or reading.matches is None or (question and question.key not in trained):
        return None
    matches = [case.root(label) for label in reading.matches]
    opinions = opinion_features(case.root(answer.label), answer.confidence, reading.scores, matches)
    opinions["bare follow-up"] = float(bare_follow_up(case, reading.text, before.subjects) is not None)
    opinions["share of the turn"] = min(len(reading.text.split()) / len(query.split()), 1.0)
    return Observation(query, answer.label, not question, answer.label in before.counts, answer.confidence, opinions)


def possible_check(case: Case, answer: Answer) -> str:
    """Empty for a remark, for `no answer`, and for a wording that the author wrote for this very question."""
    if not answer.reading or not (check := wording.check_wording(case, answer.label)):
        return ""
    return "" if tuple(words(answer.reading.text)) in _wordings(case, answer.label) else check


@lru_cache(maxsize=1024)
def _wordings(case: Case, label: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(words(case.filled(phrasing))) for phrasing in case.phrasings if phrasing.label == label)


def _settle(
    case: Case, memory: Memory, checked: str, verdict: Verdict, readings: Sequence[Reading]
) -> tuple[Answer, Trouble]:
    """The student has answered the check, and may have asked something in the same breath."""
    readings = [reading for reading in readings if not wording.bare_verdict(reading.text)]
    if verdict == "no":
        again = respond(case, memory, readings)
        if readings and checked not in again.labels:
            return again, Trouble(verdict=verdict)
        return replace(say(case, memory, [NO_ANSWER]), reply=wording.DECLINED), Trouble(verdict=verdict, asks=False)
    owed = say(case, memory, [checked])
    more = respond(case, owed.memory, readings)
    question = case.questions.get(more.label)
    if not question or not question.asks or more.confidence < SURE or checked in more.labels:
        return owed, Trouble(verdict=verdict, asks=False)
    return replace(more, labels=(checked, *more.labels), reply=f"{owed.reply} {more.reply}"), Trouble(verdict=verdict)


def _is_troubled(predictor: Predictor | None, watch: Watch) -> bool:
    if predictor is None or watch.tallies.turns < MARK_FROM:
        return watch.troubled
    model, stalled = predictor.models.interview, watch.tallies.refused >= REFUSED * watch.tallies.turns
    return stalled or (model is not None and model.chance(interview_features(watch.tallies, watch.risks)) >= TROUBLED)
