"""How the student asked: open and closed questions, empathy and repeats."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from bedside.case import NEGATIVE_SYMPTOMS, NO_ANSWER, Case, Question
from bedside.report.model import Exchange, Style
from bedside.text import normalize, words

# Before the history begins. Asking the patient's name is not beginning with a closed question.
COURTESIES = frozenset({"opening", "small talk", "conversation", "signposting"})
_INVITES = re.compile(r"\b(?:tell me (?:a little |a bit |some )?(?:more|about)|describe|walk me through)\b")


def describe_style(case: Case, exchanges: Sequence[Exchange]) -> Style:
    asked = [(e, q, _form(e, q)) for e in exchanges for q in _known(case, e.understood) if q.asks]
    history = ((e.query_num, form) for e, q, form in asked if form == "open" or q.topic.lower() not in COURTESIES)
    first_question, began_with = next(history, (None, None))
    forms = Counter(form for _, _, form in asked)
    return Style(
        open=forms["open"],
        closed=forms["closed"],
        began_with=began_with,
        first_question=first_question,
        empathy=tuple(e.query_num for e in exchanges if any(q.kind == "empathy" for q in _known(case, e.understood))),
        repeats=_repeats([(e, q) for e, q, _ in asked if not e.flagged]),
        misunderstood=tuple(e.query_num for e in exchanges if e.flagged or e.labels == (NO_ANSWER,)),
    )


def _known(case: Case, labels: Sequence[str]) -> list[Question]:
    """The case may have lost a question since it was asked."""
    return [case.questions[label] for label in labels if label in case.questions]


def _form(exchange: Exchange, question: Question) -> Literal["open", "closed"]:
    invited = len(exchange.labels) == 1 and _INVITES.search(normalize(exchange.query))
    return "open" if question.kind == "open" or invited else "closed"


def _repeats(asked: Sequence[tuple[Exchange, Question]]) -> tuple[int, ...]:
    """Asking "anything else?" again is no repeat while the patient has more to say."""
    counts: Counter[tuple[str, ...]] = Counter()
    turns = []
    for exchange, question in asked:
        many_questions = question.label == NEGATIVE_SYMPTOMS
        key = tuple(words(normalize(exchange.query))) if many_questions else (question.label,)
        counts[key] += 1
        if counts[key] > (1 if many_questions else len(question.replies)):
            turns.append(exchange.query_num)
    return tuple(dict.fromkeys(turns))
