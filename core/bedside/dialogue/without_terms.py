"""Answer an ask that names no term, by the hybrid's question unless its reply would be beside the point."""

from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bedside.case import Question
from bedside.chart import Chart
from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.mismatches import is_mismatched
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import NOT_UNDERSTOOD, Part, Speaker
from bedside.english.speech import said, split_lead
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.names import MOST_TYPOS
from bedside.vocabulary.terms import (
    CONDITIONS,
    PROBLEMS,
    are_related,
)

SLIPS = 2  # An unknown word that is this near to one of the case's is a typo.


def about_no_term(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> Part:
    chart = speaker.chart
    if _asks_after_a_relative(chart, ask, reference, question) and (conditions := chart.term(CONDITIONS)):
        return from_chart(speaker, ask, replace(reference, terms=(conditions,)), question)
    if (
        question is None
        or _names_something_unknown(chart, ask, question)
        or _is_off_topic(chart, ask, reference, question)
        or _is_about_nobody_named(chart, ask, reference, question)
        or is_mismatched(speaker, ask, question)
    ):
        return NOT_UNDERSTOOD
    if question.role == "denial" or _is_contradicted_default(speaker, question):
        return _by_the_nearest_question(speaker, ask, question)
    # "What can't you do now?" and "what do you mean by not feeling yourself?" are not turned round by their "not".
    keeps_its_sense = "inability" in ask.clause.tags or "clarifying" in ask.clause.tags
    is_a_negative_question = ask.negative and ask.form == "open" and not keeps_its_sense
    if is_a_negative_question and not speaker.chart.scopes.by_name[question.label].ask.negative:
        return Part(question.label, said("not sure"), from_chart=True)  # "What doesn't help?" is not "what helps?".
    if question.role == "closing" and (agenda := _untold_agenda(speaker)):
        return replace(from_reply(speaker, agenda, ask, reference), label=question.label, from_chart=True)
    return from_reply(speaker, question, ask, reference)


def _by_the_nearest_question(speaker: Speaker, ask: Ask, question: Question) -> Part:
    """The ask has no known term, so the terms of the question that it most resembles are answered by name."""
    scope = speaker.chart.scopes.nearest(question.label, ask) if ask.topics.rest or ask.topics.sites else None
    if scope is None or not scope.covered:
        return NOT_UNDERSTOOD
    terms = sorted(scope.terms or scope.covered, key=lambda term: term.id)
    problems = speaker.chart.term(PROBLEMS)
    if problems and ask.topics.sites and not ask.topics.rest and not any(term.site for term in terms):
        terms = [speaker.chart.vocabulary.pair(problems, each.term) for each in ask.topics.sites]  # "Wrists or ankles?"
    return replace(from_chart(speaker, ask, Reference(tuple(terms), None, scope.relative), question), from_chart=False)


def _is_contradicted_default(speaker: Speaker, question: Question) -> bool:
    scope = speaker.chart.scopes.by_name[question.label]
    if not (question.inherited and question.label in speaker.case.covers):
        return False
    return any(speaker.chart.look_up(term, scope.relative).present for term in scope.covered)


def _names_something_unknown(chart: Chart, ask: Ask, question: Question) -> bool:
    """ "How much zorvex do you take?" must not get the dose of the medicine that she does take."""
    rest = ask.topics.rest
    if not ask.is_question or chart.scopes.words.issuperset(rest):
        return False
    about_a_medicine = any(fact.subject == question.subject and fact.term.kind == "drug" for fact in chart.facts)
    if (about_a_medicine and "pronoun" not in ask.clause.tags) or (
        len(ask.topics.unknown) == len(rest) and not (ask.topics.findings or ask.topics.relatives)
    ):
        strange = [word for word in rest if word not in chart.scopes.words]
    else:
        return False
    strange = strange[-MOST_TYPOS:]
    typos = [w for w in strange if process.extractOne(w, chart.scopes.words, scorer=OSA.distance, score_cutoff=SLIPS)]
    return len(strange) > len(typos)


def _asks_after_a_relative(chart: Chart, ask: Ask, reference: Reference, question: Question | None) -> bool:
    """ "Is he well?", where the hybrid found no question about him, and the chart holds his illnesses."""
    conditions = chart.term(CONDITIONS)
    if not (reference.of and conditions and "healthy" in ask.clause.tags and not ask.topics.rest):
        return False
    is_about_him = question is not None and are_related(chart.scopes.by_name[question.label].relative, reference.of)
    return not is_about_him and bool(chart.look_up(conditions, reference.of).present)


def _is_off_topic(chart: Chart, ask: Ask, reference: Reference, question: Question) -> bool:
    """ "Have you spent three days in bed?" is about her, so "About three weeks ago" would only seem to answer it."""
    tags = ask.clause.tags
    wants_another_time = ask.detail == "since" and question.role == "since" and "last time" in tags
    if not (ask.form in ("yes or no", "either or") or wants_another_time) or "second person" not in tags:
        return False
    if reference.complaint or "the complaint" in tags or "effect" in tags:
        return False
    if not ask.topics.rest or all(question.subject != fact.subject for fact in chart.complaints):
        return False
    content = {*ask.topics.rest, *ask.named_words}
    is_known = 2 * len(content & chart.scopes.wordings(question.label)) > len(content)
    if wants_another_time:  # "When did you last pass urine?"
        return not content <= chart.scopes.wordings(question.label)
    return not is_known and not ask.topics.unknown


def _is_about_nobody_named(chart: Chart, ask: Ask, reference: Reference, question: Question) -> bool:
    """In "what did they give you that time?", "they" are not her grandparents unless those were just spoken of."""
    has_they = any(token.word == "they" for token in ask.clause.tokens)
    has_they = has_they and ("second person" in ask.clause.tags or ask.detail == "treatment")
    return has_they and reference.of is None and chart.scopes.by_name[question.label].relative is not None


def _untold_agenda(speaker: Speaker) -> Question | None:
    """Asked whether there is anything else, she brings up a complaint that she has not yet had the chance to."""
    agenda = speaker.case.with_role("agenda")
    if agenda is None or agenda.label in speaker.memory.counts or split_lead(agenda.replies[0])[0] is False:
        return None
    return agenda
