"""Asks that leave their subject to the conversation: after suicide, "ever tried before?" asks about attempts."""

from dataclasses import replace

from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.subjects import mentioned_in_reply
from bedside.english.grammar import Tags
from bedside.vocabulary.asks import Ask

WORDS = "in_context.yaml"


def in_context(speaker: Speaker, ask: Ask) -> Part | None:
    if not (ask.is_question and speaker.memory.previous) or ask.topics.relatives:
        return None
    tags = Tags(ask.clause.tokens, WORDS)
    content = set(range(len(ask.clause.tokens))) - ask.clause.tags.structural
    for tag in tags.spans:
        meant, _, subject = tag.partition(" after ")
        places = tags.covered(tag)
        names_nothing_else = content <= places and all(named.start in places for named in ask.topics.findings)
        if names_nothing_else and _was_just_spoken_of(speaker, subject) and (part := _answer(speaker, ask, meant)):
            return part
    return None


def _answer(speaker: Speaker, ask: Ask, meant: str) -> Part | None:
    """With no "Yes" or "No", since "was it protected?" is its term put the other way round."""
    case, telling = speaker.case, replace(ask, form="open", is_plain=False)
    if term := speaker.chart.term(meant):
        return from_chart(speaker, telling, Reference((term,), None, None), None)
    question = case.questions.get(case.names.get(meant, ""))
    if question is None:
        return None
    return replace(from_reply(speaker, question, telling, Reference((), None, None)), from_chart=True, follows_on=True)


def _was_just_spoken_of(speaker: Speaker, subject: str) -> bool:
    """`subject` is a question's name or a term's id. A question also stands for the terms that it is about."""
    chart, memory = speaker.chart, speaker.memory
    if subject == memory.previous:
        return True
    scope = chart.scopes.by_name.get(memory.previous)
    terms = [chart.term(memory.term)] if memory.term and not memory.relative else []
    if scope and not scope.relative:  # A question on bleeding also covers blood that is coughed up, if she has any.
        terms += [term for term in scope.covered if term in scope.terms or chart.look_up(term).present is not False]
    last = speaker.case.questions.get(memory.previous)
    subjects = {last.subject if last else "", *mentioned_in_reply(speaker.case, memory.last_reply)}
    terms += [fact.term for fact in chart.complaints if fact.subject in subjects and not memory.term]
    return any(term.is_a(subject) for term in terms if term)
