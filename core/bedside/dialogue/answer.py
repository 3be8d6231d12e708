"""The third stage: answer one ask, by an author's reply where that fits what was asked, and else from the chart."""

from dataclasses import replace

from bedside.case import Question
from bedside.chart import Chart
from bedside.dialogue.complaint_details import character, complaint_detail, earlier_bout, factor
from bedside.dialogue.fit import is_the_authors_to_answer, said_in
from bedside.dialogue.follow_ups import carried_on, each_medicine
from bedside.dialogue.fragments import about_the_last, leans_on_the_last
from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.in_context import in_context
from bedside.dialogue.informant import answer_as_informant
from bedside.dialogue.mismatches import about_the_last_term, about_the_site, proposal
from bedside.dialogue.reference import Reference, refer
from bedside.dialogue.speaker import NOT_UNDERSTOOD, Part, Speaker
from bedside.dialogue.state import Memory
from bedside.dialogue.understand import Understood
from bedside.dialogue.with_terms import about_terms
from bedside.dialogue.without_terms import about_no_term
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import ALLERGIES, GENERAL, OTHERS_SMOKE


def answer_ask(speaker: Speaker, understood: Understood) -> Part:
    before = speaker.memory
    part = _answer(speaker, understood)
    if before.term and before.term != speaker.memory.term and _leaves_the_topic_open(speaker, understood.ask, before):
        speaker.memory = replace(speaker.memory, term=before.term, relative=before.relative)
    return part


def _leaves_the_topic_open(speaker: Speaker, ask: Ask, before: Memory) -> bool:
    """After "any rash?" "Yes." "Is it itchy?" "No.", "since when?" is still about the rash. So it is after a list."""
    chart = speaker.chart
    earlier, now = chart.term(before.term), chart.term(speaker.memory.term)
    if not (earlier and now) or before.relative or speaker.memory.relative:
        return False
    is_beside_it = bool(speaker.said) or (earlier.kind == now.kind and leans_on_the_last(ask))
    return is_beside_it and chart.look_up(now).present is False and bool(chart.look_up(earlier).present)


def _answer(speaker: Speaker, understood: Understood) -> Part:
    ask, question = understood.ask, understood.question
    if ask.form == "declined":
        return _acknowledged(speaker)
    if ask.form == "repeat" or (question and question.role == "repeat"):
        return _repeated(speaker)
    if meant := in_context(speaker, ask):
        return meant
    if question and understood.is_remark:
        return Part(question.label, speaker.reply_to(question), question=question.label, emotion=question.emotion)
    if of_herself := answer_as_informant(speaker, understood):
        return of_herself
    if _only_mentions_terms(ask):
        return _acknowledged(speaker)
    if speaker.several and not understood.is_sure:
        question = None
    reference = refer(speaker.chart, speaker.memory, ask)
    if follow_up := proposal(speaker, ask, question) or carried_on(speaker, ask, question, reference):
        return follow_up
    if follow_up := each_medicine(speaker, ask, question) or about_the_last(speaker, understood, reference):
        return replace(follow_up, follows_on=True)
    if _is_of_others_habits(speaker, ask, reference, question):
        return NOT_UNDERSTOOD
    if question and is_the_authors_to_answer(speaker, understood, reference):
        return from_reply(speaker, question, ask, replace(reference, terms=()))
    if allergies := _allergies_meant(speaker.chart, ask, reference):
        return from_chart(speaker, replace(ask, form="open"), replace(reference, terms=allergies), None)
    for about_the_complaint in (earlier_bout, complaint_detail, factor, character):
        if part := about_the_complaint(speaker, ask, question, reference):
            return part
    asks_if_she_has_it = ask.is_plain and ("time" not in ask.clause.tags or question is None)
    if reference.terms or (reference.complaint and asks_if_she_has_it):
        return _unless_just_said(speaker, ask, about_terms(speaker, ask, reference, question))
    if not (understood.is_sure or (speaker.several and not ask.is_item)) and (
        part := about_the_site(speaker, ask, question)
    ):
        return part
    part = about_no_term(speaker, ask, reference, question)
    return part if part.answered else _in_place_of_no_answer(speaker, ask, question)


def _in_place_of_no_answer(speaker: Speaker, ask: Ask, question: Question | None) -> Part:
    # "I'll pass all this on to the doctor."
    if not ask.is_question and ask.clause.tags.covered("announcing", "opinion"):
        return _acknowledged(speaker)
    return about_the_site(speaker, ask, question) or about_the_last_term(speaker, ask, question)


def _allergies_meant(chart: Chart, ask: Ask, reference: Reference) -> tuple[Term, ...]:
    """ "Can you take aspirin?" asks whether she is allergic to it, so "No, I don't take it" would mislead."""
    allergies = chart.term(ALLERGIES)
    are_drugs = all(term.kind == "drug" and term.id not in GENERAL for term in reference.terms)
    if not (allergies and are_drugs and ask.is_plain and "ability to take" in ask.clause.tags and not reference.of):
        return ()
    return tuple(chart.vocabulary.pair(allergies, drug) for drug in reference.terms)


def _only_mentions_terms(ask: Ask) -> bool:
    """As "I'm going to ask about smoking next" and "I think it's a strain" do."""
    tags = ask.clause.tags
    return not ask.is_question and bool(ask.topics.findings) and ("putting off" in tags or "opinion" in tags)


def _unless_just_said(speaker: Speaker, ask: Ask, part: Part) -> Part:
    """In "any illnesses, like diabetes?", the list of her illnesses has already answered the second ask."""
    if not (speaker.said and ask.is_plain and part.terms) or any(term.id in GENERAL for term in part.terms):
        return part
    named = {
        (each.term, each.of)
        for words in speaker.said
        for each in said_in(speaker.chart, words)
        if each.present is not None
    }
    return replace(part, words="", absent=()) if all((term, part.of) in named for term in part.terms) else part


def _is_of_others_habits(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> bool:
    """ "Does anyone else at home drink?" must not get her own drinking, which is all that the chart holds."""
    tags = ask.clause.tags
    others = tags.covered("other people") - tags.covered("frame", "idiom") - ask.topics.name_places
    if not others or "second person" in tags or reference.of or speaker.case.informant:
        return False
    scope = speaker.chart.scopes.by_name[question.label] if question and question.role != "contacts" else None
    terms = reference.terms or (tuple(scope.terms) if scope and scope.asks_whether else ())
    are_habits = bool(terms) and all(term.kind == "habit" for term in terms)
    return are_habits and not any(term.is_a(OTHERS_SMOKE) for term in terms)


def _acknowledged(speaker: Speaker) -> Part:
    question = speaker.case.with_role("acknowledgement")
    return Part(question.label, speaker.reply_to(question), from_chart=True) if question else NOT_UNDERSTOOD


def _repeated(speaker: Speaker) -> Part:
    question = speaker.case.with_role("repeat")
    if question is None:
        return NOT_UNDERSTOOD
    words = speaker.memory.last_reply or speaker.case.about.greeting
    return Part(question.label, words, question=question.label, from_chart=True, is_informants=True)
