"""The third stage: answer one ask, by an author's reply where that fits what was asked, and else from the chart."""

from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bedside.case import Question
from bedside.chart import Chart
from bedside.dialogue.alike import content_of
from bedside.dialogue.complaint_details import character, complaint_detail, earlier_bout, factor
from bedside.dialogue.fit import fits, is_the_authors_to_answer, question_about, said_in, terms_are_incidental
from bedside.dialogue.follow_ups import carried_on, each_medicine
from bedside.dialogue.fragments import about_the_last, leans_on_the_last
from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.in_context import in_context
from bedside.dialogue.informant import answer_as_informant
from bedside.dialogue.misheard import about_the_last_term, about_the_site, is_misheard, proposal
from bedside.dialogue.reference import Reference, refer
from bedside.dialogue.speaker import NOT_UNDERSTOOD, Part, Person, Speaker
from bedside.dialogue.state import Memory
from bedside.dialogue.understand import Understood
from bedside.english.speech import said, split_lead
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.names import MOST_TYPOS
from bedside.vocabulary.terms import (
    ALLERGIES,
    CONDITIONS,
    DEATH,
    GENERAL,
    ILLNESSES,
    MEDICINES,
    OTHERS_SMOKE,
    PROBLEMS,
    are_related,
)

SLIPS = 2  # An unknown word that is this near to one of the case's is a typo.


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
    for about_the_complaint in (complaint_detail, earlier_bout, factor, character):
        if part := about_the_complaint(speaker, ask, question, reference):
            return part
    if reference.terms or (reference.complaint and ask.is_plain and "time" not in ask.clause.tags):
        return _unless_just_said(speaker, ask, _about_terms(speaker, ask, reference, question))
    if not (understood.is_sure or (speaker.several and not ask.is_item)) and (
        part := about_the_site(speaker, ask, question)
    ):
        return part
    part = _about_no_term(speaker, ask, reference, question)
    return part if part.answered else _in_place_of_no_answer(speaker, ask, question)


def _in_place_of_no_answer(speaker: Speaker, ask: Ask, question: Question | None) -> Part:
    if not ask.is_question and ask.clause.tags.covered(
        "announcing", "opinion"
    ):  # "I'll pass all this on to the doctor."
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


def _about_terms(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> Part:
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
    is_of_them_all = all(term.id == MEDICINES for term in reference.terms)
    if is_of_them_all and "missing doses" in ask.clause.tags and (question is None or question.role == "medicines"):
        return NOT_UNDERSTOOD  # The list of her medicines would read as those that she skips.
    if _is_not_known_of_a_relative(speaker, ask, reference, question):
        return _not_known(speaker, reference)
    if question and fits(speaker, question, ask, reference):
        return from_reply(speaker, question, ask, reference)
    if question and reference.terms and terms_are_incidental(speaker, question, ask, reference):
        return from_reply(speaker, question, ask, replace(reference, terms=()))
    if _is_about_others(ask, reference) and (contacts := speaker.case.with_role("contacts")):
        return replace(from_reply(speaker, contacts, ask, Reference((), None, None)), from_chart=True)
    if "wish" in ask.clause.tags:  # "Were you hoping for a scan?" is not whether she has had one.
        return NOT_UNDERSTOOD
    if other := question_about(speaker, ask, reference):
        return replace(from_reply(speaker, other, ask, reference), from_chart=True)
    terms = reference.terms or ((reference.complaint.term,) if reference.complaint else ())
    if not any(_is_closed(speaker.chart, term, reference.of) for term in terms):
        usable = question and question.role != "denial"
        return from_reply(speaker, question, ask, reference) if question and usable else NOT_UNDERSTOOD
    return from_chart(speaker, ask, replace(reference, terms=terms), question)


def _about_no_term(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> Part:
    chart = speaker.chart
    if _asks_after_a_relative(chart, ask, reference, question) and (conditions := chart.term(CONDITIONS)):
        return from_chart(speaker, ask, replace(reference, terms=(conditions,)), question)
    if (
        question is None
        or _names_something_unknown(chart, ask, question)
        or _is_off_topic(chart, ask, reference, question)
        or _is_about_nobody_named(chart, ask, reference, question)
        or is_misheard(speaker, ask, question)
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


def _is_not_known_of_a_relative(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> bool:
    """ "Does anyone in your family drink?" is answered neither by their illnesses nor by her own drinking."""
    chart, terms = speaker.chart, reference.terms
    if not (reference.of and terms) or any(term.id == DEATH or _is_closed(chart, term, reference.of) for term in terms):
        return False
    if question is None or question.role == "family":
        return question is None or set(ask.named_words).isdisjoint(content_of(question.replies[0]) - {reference.of.id})
    scope = chart.scopes.by_name[question.label]
    is_of_herself = scope.relative is None and scope.asks_whether and not scope.terms.isdisjoint(terms)
    return is_of_herself and not question.added and ask.is_plain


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


def _is_about_others(ask: Ask, reference: Reference) -> bool:
    """As "has anyone at work had a cough?" and "any contact with measles?" are."""
    tags = ask.clause.tags
    is_illness = all(term.kind in ("symptom", "condition") for term in reference.terms)
    others = tags.covered("other people", "contact") - ask.topics.name_places
    framing = tags.covered("frame") - tags.covered("contact")
    is_of_herself = tags.starts("her own view", ask.clause.first) and not tags.covered("contact", "towards someone")
    return is_illness and reference.of is None and bool(others - framing) and not is_of_herself


def _is_of_others_habits(speaker: Speaker, ask: Ask, reference: Reference, question: Question | None) -> bool:
    """ "Does anyone else at home drink?" must not get her own drinking, which is all that the chart holds."""
    tags = ask.clause.tags
    others = tags.covered("other people") - tags.covered("frame", "idiom") - ask.topics.name_places
    if not others or "second person" in tags or reference.of or speaker.case.informant:
        return False
    scope = speaker.chart.scopes.by_name[question.label] if question else None
    terms = reference.terms or (tuple(scope.terms) if scope and scope.asks_whether else ())
    are_habits = bool(terms) and all(term.kind == "habit" for term in terms)
    return are_habits and not any(term.is_a(OTHERS_SMOKE) for term in terms)


def _untold_agenda(speaker: Speaker) -> Question | None:
    """Asked whether there is anything else, she brings up a complaint that she has not yet had the chance to."""
    agenda = speaker.case.with_role("agenda")
    if agenda is None or agenda.label in speaker.memory.counts or split_lead(agenda.replies[0])[0] is False:
        return None
    return agenda


def _acknowledged(speaker: Speaker) -> Part:
    question = speaker.case.with_role("acknowledgement")
    return Part(question.label, speaker.reply_to(question), from_chart=True) if question else NOT_UNDERSTOOD


def _repeated(speaker: Speaker) -> Part:
    question = speaker.case.with_role("repeat")
    if question is None:
        return NOT_UNDERSTOOD
    words = speaker.memory.last_reply or speaker.case.about.greeting
    return Part(question.label, words, question=question.label, from_chart=True, is_informants=True)
