"""Asks that resemble a question whose reply would be beside the point, and what can be said in its place."""

from dataclasses import replace

from bedside.case import Question
from bedside.chart.details import detail_of
from bedside.dialogue.fit import said_in
from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import NOT_UNDERSTOOD, Part, Speaker
from bedside.english.speech import said
from bedside.english.text import normalize
from bedside.english.tokens import stems
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, PAIN, PROBLEMS


def proposal(speaker: Speaker, ask: Ask, matched: Question | None) -> Part | None:
    """ "Would you be willing to go to hospital?" does not ask whether she has been there."""
    if "proposal" not in ask.clause.tags or matched is None or matched.courtesy or matched.added or not matched.asks:
        return None
    if not {"willing", "accept", "quit", "ready"}.isdisjoint(stems(matched.label)):
        return None
    question = speaker.case.with_role("acknowledgement")
    return Part(question.label, said("undecided"), from_chart=True) if question else NOT_UNDERSTOOD


def is_mismatched(speaker: Speaker, ask: Ask, matched: Question) -> bool:
    """Of an ask that names no term."""
    own = speaker.chart.scopes.by_name[matched.label].ask
    if ask.detail == "place" and own.detail in ("since", "age"):  # "Where were you born?" and "when were you born".
        return True
    if (
        matched.role == "since"
        and ask.detail == "reason"
        and ask.topics.findings
        and "beginning" not in ask.clause.tags
    ):
        return True  # "How did you take his temperature?"
    if _is_a_stray_item(speaker, ask, matched):
        return True
    return _denies_what_was_not_asked(speaker, ask, matched)


def _is_a_stray_item(speaker: Speaker, ask: Ask, matched: Question) -> bool:
    """The "empty" of "do you feel sad, empty or hopeless?" is no term, and is not about her bladder."""
    if not ask.is_item or ask.topics.findings or "topic" in ask.clause.tags:
        return False
    scopes, rest = speaker.chart.scopes, set(ask.topics.rest)
    is_of_a_symptom = any(term.kind == "symptom" for term in scopes.by_name[matched.label].terms)
    is_in_its_name = not rest.isdisjoint(stems(matched.label))
    is_its_wording = scopes.wordings(matched.label).issuperset((*rest, *ask.named_words))
    return not is_its_wording or (is_of_a_symptom and not matched.added and not is_in_its_name)


def _denies_what_was_not_asked(speaker: Speaker, ask: Ask, matched: Question) -> bool:
    """ "Was it dark?" resembles "what color is the blood", whose default is "I haven't had any unusual bleeding"."""
    chart = speaker.chart
    scope = chart.scopes.by_name[matched.label]
    if not matched.inherited or scope.asks_whether or ask.topics.findings or ask.text == scope.name:
        return False
    denied = [each.term for each in said_in(chart, matched.replies[0]) if each.present is False]
    if not any(term.implies(about) for term in denied for about in scope.covered):
        return False
    last = chart.term(speaker.memory.term) if speaker.memory.term else None
    if any(chart.look_up(term).present or (last and last.implies(term)) for term in scope.covered):
        return False
    content = {*ask.topics.rest, *ask.named_words}
    return not content or "about a thing" in ask.clause.tags or not content <= chart.scopes.wordings(matched.label)


def about_the_last_term(speaker: Speaker, ask: Ask, matched: Question | None) -> Part:
    """ "Is it mixed in?" was not understood, but the fact just spoken of may hold the answer, or be a denial."""
    chart, memory = speaker.chart, speaker.memory
    last = chart.term(memory.term) if memory.term else None
    is_of_it = "pronoun" in ask.clause.tags and "second person" not in ask.clause.tags and not ask.topics.findings
    if last is None or last.id in GENERAL or memory.relative or speaker.several or ask.topics.unknown or not is_of_it:
        return NOT_UNDERSTOOD
    lookup, reference = chart.look_up(last), Reference((last,), None, None, is_follow_up=True)
    if lookup.present is False and last.kind == "symptom":
        return from_chart(speaker, replace(ask, form="open", detail="more", negative=False), reference, matched)
    told = [text for fact in lookup.facts for text in (fact.says, *(each.says for each in fact.details.values()))]
    known = set(stems(normalize(" ".join(told))))
    if lookup.present and ask.topics.rest and known.issuperset(ask.topics.rest):
        return from_chart(speaker, replace(ask, form="open", detail="more", negative=False), reference, matched)
    return NOT_UNDERSTOOD


def about_the_site(speaker: Speaker, ask: Ask, matched: Question | None) -> Part | None:
    """ "Is your skin very sensitive?" names no known symptom, but she can say what trouble she has there, if any."""
    chart, topics = speaker.chart, ask.topics
    if not topics.sites or ask.form == "open" or topics.relatives or "the complaint" in ask.clause.tags:
        return None
    is_felt = any(detail_of(named.term) == "character" for named in topics.qualities)  # "Any pressure in your belly?"
    base = chart.term(PAIN if is_felt else PROBLEMS)
    opens_so = ask.clause.tags.starts("asking after her body", ask.clause.first)
    if base is None or not (is_felt or opens_so or (matched and matched.role == "denial")):
        return None
    terms = tuple(chart.vocabulary.pair(base, named.term) for named in topics.sites)
    part = from_chart(speaker, replace(ask, form="open", negative=False), Reference(terms, None, None), matched)
    return replace(part, terms=(), question="")
