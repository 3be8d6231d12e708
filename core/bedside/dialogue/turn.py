"""One turn of the dialogue, in its stages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bedside.case import NO_ANSWER, Case
from bedside.case.schema import Emotion
from bedside.chart import chart_of
from bedside.dialogue import check_wording as wording
from bedside.dialogue.checks import Checker, confirmed_answer, said_back_instead, verdict_on_check
from bedside.dialogue.compose import draft_answers, joined
from bedside.dialogue.examine import examine, may_examine
from bedside.dialogue.guarded import with_discretion
from bedside.dialogue.informant import in_her_voice
from bedside.dialogue.parsing import Utterance
from bedside.dialogue.speaker import Speaker
from bedside.dialogue.state import Answer, Memory
from bedside.dialogue.understand import SURE
from bedside.english.clauses import Clause
from bedside.english.speech import without_repeats
from bedside.english.yes_or_no import bare_verdict
from bedside.opinions import Reading, Source
from bedside.trouble.models import Predictor
from bedside.trouble.state import Verdict
from bedside.vocabulary.asks import read_ask


def take_turn(
    case: Case,
    memory: Memory,
    utterance: Utterance,
    readings: Sequence[Reading],
    predictor: Predictor | None = None,
    *,
    blind: bool = False,
) -> Answer:
    """The entry point. `readings` has the hybrid's reading of each of the utterance's asks.

    With no `predictor` she checks nothing. A `blind` turn has no hints either, which would tell a study's arms apart.
    """

    def history(before: Memory, asked: Utterance, read: Sequence[Reading]) -> Answer:
        return with_discretion(case, before, partial(_take_history, predictor, blind, asked, read))

    if may_examine(memory, utterance):
        return examine(case, memory, utterance, readings, history)
    return history(memory, utterance, readings)


def _take_history(
    predictor: Predictor | None,
    blind: bool,
    utterance: Utterance,
    readings: Sequence[Reading],
    case: Case,
    memory: Memory,
) -> Answer:
    if blind:
        return joined(case, draft_answers(case, memory, utterance, readings))
    checker = Checker(case, predictor, memory, utterance.query)
    if verdict := verdict_on_check(case, memory, utterance.query):
        answer, asks_more = _after_check(case, memory, verdict, utterance, readings)
        return checker.noted(answer, verdict=verdict, asks=asks_more)
    draft = draft_answers(case, memory, utterance, readings)
    risk = checker.risk(draft)
    check = checker.check(draft, risk)
    if check and (said_back := said_back_instead(case, draft)):
        draft, check = said_back, ""
    return checker.noted(joined(case, draft, check), risk=risk, check=check)


def respond(case: Case, memory: Memory, readings: Sequence[Reading], check: str = "") -> Answer:
    """The answer to readings alone, each taken as one ask. A `check` takes the place of the last reply."""
    vocabulary = chart_of(case).vocabulary
    asks = tuple(read_ask(vocabulary, Clause.of(reading.text)) for reading in readings)
    return joined(case, draft_answers(case, memory, Utterance("", asks), readings), check)


def say(case: Case, memory: Memory, labels: Sequence[str], check: str = "") -> Answer:
    """The patient's replies to these labels as they are written, each chosen by how often it was asked.

    A `check` takes the place of the last reply, which then does not count as given.
    """
    speaker = Speaker(case, memory)
    questions = [case.questions.get(label) for label in (labels[:-1] if check else labels)]
    replies = [speaker.reply_to(question) if question else speaker.fallback_reply() for question in questions]
    reply = in_her_voice(case, " ".join(dict.fromkeys(filter(None, (*replies, check)))), (check,))
    emotion: Emotion = next((question.emotion for question in reversed(questions) if question), "neutral")
    source: Source = "no answer" if labels[-1] == NO_ANSWER else "agreed"
    memory = replace(speaker.memory, previous=labels[-1], term="", relative="", last_reply=reply)
    return Answer(tuple(labels), (), reply, emotion, 1.0, source, None, memory)


def _after_check(
    case: Case, memory: Memory, verdict: Verdict, utterance: Utterance, readings: Sequence[Reading]
) -> tuple[Answer, bool]:
    """The student has said yes or no to a check. Also returns whether they asked something in the same breath."""
    checked = memory.watch.pending
    kept = [place for place, reading in enumerate(readings) if not bare_verdict(reading.text)]
    utterance = replace(utterance, asks=tuple(utterance.asks[place] for place in kept))
    readings = [readings[place] for place in kept]
    if verdict == "no":
        again = joined(case, draft_answers(case, memory, utterance, readings))
        if readings and checked not in again.labels:
            return again, True
        return replace(say(case, memory, [NO_ANSWER]), reply=wording.DECLINED), False
    owed = confirmed_answer(case, memory)
    more = joined(case, draft_answers(case, owed.memory, utterance, readings))
    question = case.questions.get(more.label)
    if not question or not question.asks or more.confidence < SURE or checked in more.labels:
        return owed, False
    reply = without_repeats((owed.reply, more.reply))
    memory = replace(more.memory, last_reply=reply)
    return replace(
        more, labels=(checked, *more.labels), reply=reply, memory=memory, asked=owed.asked + more.asked
    ), True
