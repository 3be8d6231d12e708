"""Answer an ask that names terms: by an author's reply that is about them, or else from the chart."""

from dataclasses import replace

from bedside.case import Question
from bedside.chart import Chart
from bedside.dialogue.alike import content_of
from bedside.dialogue.fit import fits, question_about, terms_are_incidental
from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import NOT_UNDERSTOOD, Part, Person, Speaker
from bedside.english.speech import said
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import (
    CONDITIONS,
    DEATH,
    FAMILY,
    ILLNESSES,
    MEDICINES,
)


def about_terms(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> Part:
    treats_them_all = ask.detail == "treatment" and reference.is_follow_up and reference.terms[0].id == CONDITIONS
    medicines = speaker.chart.term(MEDICINES)
    if treats_them_all and medicines:  # "Any illnesses?" "What do you take for that?"
        ask = replace(ask, detail="")
        reference = Reference((medicines,), None, None)
        question = speaker.case.with_role("medicines")
    if "exception" in ask.clause.tags and [term.id for term in reference.terms] == [CONDITIONS] and not reference.of:
        question = speaker.case.with_role("conditions")  # "Apart from diabetes, anything else?"
    if _is_about_others(ask, reference) and reference.complaint and not reference.terms:
        question = None  # "Do they get headaches too?" is not about hers.
    is_an_echo = ask.is_plain and ask.is_leading and "recalling" in ask.clause.tags
    if is_an_echo and reference.complaint and not reference.terms:
        question = None  # "You said you have chest pain?" asks nothing more about it.
    is_of_them_all = all(term.id == MEDICINES for term in reference.terms)
    if is_of_them_all and "missing doses" in ask.clause.tags and (question is None or question.role == "medicines"):
        return NOT_UNDERSTOOD  # The list of her medicines would read as those that she skips.
    if "wish" in ask.clause.tags and not (question and (question.role == "ideas" or question.added)):
        return NOT_UNDERSTOOD  # "Were you hoping for a scan?" is not whether she has had one.
    if _is_not_known_of_a_relative(speaker, ask, reference, question):
        return _not_known(speaker, reference)
    if question and fits(speaker, question, ask, reference):
        return from_reply(speaker, question, ask, reference)
    if question and reference.terms and terms_are_incidental(speaker, question, ask, reference):
        return from_reply(speaker, question, ask, replace(reference, terms=()))
    if _is_about_others(ask, reference) and (contacts := speaker.case.with_role("contacts")):
        return replace(from_reply(speaker, contacts, ask, Reference((), None, None)), from_chart=True)
    if other := question_about(speaker, ask, reference):
        return replace(from_reply(speaker, other, ask, reference), from_chart=True)
    terms = reference.terms or ((reference.complaint.term,) if reference.complaint else ())
    if not any(_is_closed(speaker.chart, term, reference.of) for term in terms):
        usable = question and question.role != "denial"
        return from_reply(speaker, question, ask, reference) if question and usable else NOT_UNDERSTOOD
    return from_chart(speaker, ask, replace(reference, terms=terms), question)


def _is_not_known_of_a_relative(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> bool:
    """ "Does anyone in your family drink?" is answered neither by their illnesses nor by her own drinking."""
    chart, terms = speaker.chart, reference.terms
    if not (reference.of and terms):
        return False
    if _takes_a_symptom_for_granted(chart, ask, reference):
        return question is None or not question.added
    if any(term.id == DEATH or _is_closed(chart, term, reference.of) for term in terms):
        return False
    if question is None or question.role == "family":
        return question is None or set(ask.named_words).isdisjoint(content_of(question.replies[0]) - {reference.of.id})
    scope = chart.scopes.by_name[question.label]
    is_of_herself = scope.relative is None and scope.asks_whether and not scope.terms.isdisjoint(terms)
    return is_of_herself and not question.added and ask.is_plain


def _takes_a_symptom_for_granted(chart: Chart, ask: Ask, reference: Reference) -> bool:
    """ "What was your sister worried about?" does not ask whether worry runs in the family."""
    is_open = ask.form == "open" and not ask.is_plain and not reference.is_follow_up
    unknown = (term.kind == "symptom" and not chart.look_up(term, reference.of).facts for term in reference.terms)
    return is_open and reference.of is not None and reference.of.id != FAMILY and all(unknown)


def _not_known(speaker: Speaker, reference: Reference) -> Part:
    family = speaker.case.with_role("family")
    if family is None or reference.of is None:
        return NOT_UNDERSTOOD
    words = said("not sure of a relative", relative=reference.of.bare)
    return Part(family.label, words, terms=reference.terms, of=reference.of, from_chart=True)


def _is_closed(chart: Chart, term: Term, of: Person) -> bool:
    """Whether the chart can answer. Its silence does not mean that an uncle is alive, or doesn't smoke."""
    is_an_illness = term.kind in ILLNESSES and term.id != DEATH
    return bool(chart.look_up(term, of).facts) or is_an_illness or (of is None and term.id != DEATH)


def _is_about_others(ask: Ask, reference: Reference) -> bool:
    """As "has anyone at work had a cough?" and "any contact with measles?" are."""
    tags = ask.clause.tags
    is_illness = all(term.kind in ("symptom", "condition") for term in reference.terms)
    others = tags.covered("other people", "contact") - ask.topics.name_places
    framing = tags.covered("frame", "consulting", "idiom") - tags.covered("contact")
    is_of_herself = tags.starts("her own view", ask.clause.first) and not tags.covered("contact", "towards someone")
    return is_illness and reference.of is None and bool(others - framing) and not is_of_herself
