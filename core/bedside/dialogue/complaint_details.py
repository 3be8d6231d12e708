"""Asks whose form shows what they want to know of a complaint. These get that reply, whatever the hybrid chose."""

from dataclasses import replace

from bedside.case import Question
from bedside.case.schema import Role
from bedside.chart import Chart, Fact
from bedside.chart.details import detail_of
from bedside.dialogue.from_chart import from_chart
from bedside.dialogue.from_reply import from_reply
from bedside.dialogue.reference import Reference, is_bare
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.subjects import mentioned_in_reply
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, PAIN

_ROLES: dict[str, Role] = {"since": "since", "place": "site"}
_DIRECTIONS = {"worsening": "worse", "easing": "better"}


def complaint_detail(speaker: Speaker, ask: Ask, matched: Question | None, reference: Reference) -> Part | None:
    """As for "how long have you been breathless?", which resembles "how long were you unconscious"."""
    if ask.detail not in _ROLES or not is_bare(ask) or reference.of or reference.is_follow_up or ask.negative:
        return None
    chart = speaker.chart
    complaint = _complaint_meant(chart, reference)
    if complaint is None:
        return _where_it_hurts(speaker, ask, matched, reference)
    if matched and _asks_the_same(chart, matched, ask, complaint):
        return None
    questions = (speaker.case.questions.get(name) for name in speaker.case.roles.get(_ROLES[ask.detail], ()))
    question = next((each for each in questions if each and each.subject == complaint.subject), None)
    if question is None:
        return None
    return replace(from_reply(speaker, question, ask, Reference((), complaint, None)), from_chart=True)


def character(speaker: Speaker, ask: Ask, matched: Question | None, reference: Reference) -> Part | None:
    """ "Does it feel like an elephant on your chest?" asks what it is like, though no question has an elephant."""
    tags = ask.clause.tags
    # The library's default for "what are the palpitations like" says only that she has none.
    has_a_reply = matched is not None and matched.role != "denial" and not (matched.inherited and not matched.subject)
    if has_a_reply or reference.terms or speaker.memory.term:
        return None
    names_one = any(detail_of(named.term) == "character" for named in ask.topics.qualities)
    is_of_it = tags.starts("about a thing", ask.clause.first) or reference.complaint is not None
    if not ("likeness" in tags or (names_one and is_of_it)):
        return None
    subject = _complaint_in_hand(speaker, reference)
    questions = (speaker.case.questions.get(name) for name in speaker.case.roles.get("character", ()))
    question = next((each for each in questions if each and each.subject == subject and each.kind == "open"), None)
    return replace(from_reply(speaker, question, ask, reference), from_chart=True) if question else None


def _complaint_in_hand(speaker: Speaker, reference: Reference) -> str:
    """The subject of the one named, or else last spoken of, or else the main one."""
    complaints = [fact.subject for fact in speaker.chart.complaints]
    named = [reference.complaint.subject] if reference.complaint else []
    return next((each for each in (*named, *speaker.memory.subjects, *complaints) if each in complaints), "")


def earlier_bout(speaker: Speaker, ask: Ask, matched: Question | None, reference: Reference) -> Part | None:
    """ "Were you short of breath before this?" must not get the "Yes" of "are you short of breath"."""
    scopes, complaint = speaker.chart.scopes, reference.complaint
    ends_so = any(end == len(ask.clause.tokens) for _, end in ask.clause.tags.of("before now"))
    usual = {end for _, end in ask.clause.tags.of("usual bout")}
    is_of_her_usual = bool(ask.detail) and any(named.start in usual for named in ask.topics.findings)
    is_of_her_usual |= ask.detail == "age"  # "How old were you when you first got headaches?"
    if not (complaint and (ask.is_plain or is_of_her_usual)) or reference.terms:
        return None
    is_astray = matched is None or not _is_about(speaker.chart, matched, complaint)
    if not (ends_so or is_of_her_usual or (is_astray and "other times" in ask.clause.tags)):
        return None
    of_earlier = (scope for scope in scopes.by_name.values() if "before now" in scope.ask.clause.tags)
    labels = (each.label for each in of_earlier if complaint.subject in mentioned_in_reply(speaker.case, each.name))
    about_it = (each for each in speaker.case.questions.values() if each.subject == complaint.subject)
    question = next((each for each in about_it if "before now" in scopes.by_name[each.label].ask.clause.tags), None)
    question = question or speaker.case.questions.get(next(labels, ""))  # It may fall under another.
    if question is None or question is matched:
        return None
    return replace(from_reply(speaker, question, ask, reference), from_chart=True)


def factor(speaker: Speaker, ask: Ask, matched: Question | None, reference: Reference) -> Part | None:
    """ "Is it worse in cold weather?" asks what makes it worse, and is no small talk."""
    tags = ask.clause.tags
    direction = next((word for tag, word in _DIRECTIONS.items() if tag in tags), "")
    is_of_it = reference.complaint or ("the complaint" in tags and not speaker.memory.term)
    others = (named for named in ask.topics.findings if named.term in reference.terms)
    are_triggers = not reference.is_follow_up and all(tags.starts("trigger", named.start) for named in others)
    if not (direction and is_of_it) or (reference.terms and not are_triggers) or reference.of:
        return None
    if ask.negative and ask.form == "open":
        return None
    if (
        reference.terms
        and matched
        and matched.role != "factors"
        and all(matched.subject != fact.subject for fact in speaker.chart.complaints)
    ):
        matched = None  # "Is it worse when you drink alcohol?" is not "do you drink?".
    is_of_a_fact = matched is not None and _is_about_something_named(speaker, ask, matched)
    if matched and (
        matched.added or (is_of_a_fact and matched.role != "pattern" and not _is_opposite(speaker, ask, matched))
    ):
        return None
    subject = _complaint_in_hand(speaker, reference)
    questions = (speaker.case.questions.get(name) for name in speaker.case.roles.get("factors", ()))
    question = next((q for q in questions if q and q.subject == subject and q.label.endswith(direction)), None)
    reference = replace(reference, terms=())
    return replace(from_reply(speaker, question, ask, reference), from_chart=True) if question else None


def _is_about_something_named(speaker: Speaker, ask: Ask, matched: Question) -> bool:
    """A complaint need not be named. A medicine must be, in the ask or in her last reply."""
    fact = next((fact for fact in speaker.chart.facts if fact.subject and fact.subject == matched.subject), None)
    if fact is None or fact.term.kind != "drug":
        return fact is not None
    return bool(ask.topics.findings) or matched.subject in mentioned_in_reply(speaker.case, speaker.memory.last_reply)


def _is_opposite(speaker: Speaker, ask: Ask, matched: Question) -> bool:
    """ "Does it stop when you rest?" resembles "do you have pain at rest?", whose "No" would mean the opposite."""
    asks_if_she_has_it = speaker.chart.scopes.by_name[matched.label].ask.clause.tags.starts("having", 0)
    return "easing" in ask.clause.tags and (asks_if_she_has_it or matched.role == "severity")


def _complaint_meant(chart: Chart, reference: Reference) -> Fact | None:
    """Also by a wider name, such as "bleeding" for vaginal bleeding, if she has nothing else of that name."""
    if len(reference.terms) != 1:
        return None if reference.terms else reference.complaint
    [term] = reference.terms
    if reference.complaint or term.id in GENERAL:
        return None
    hers = [fact for fact in chart.facts if fact.present and not fact.of and fact.term.implies(term)]
    complaint = next((fact for fact in hers if fact in chart.complaints), None)
    return complaint if complaint and all(complaint.term.implies(fact.term) for fact in hers) else None


def _asks_the_same(chart: Chart, matched: Question, ask: Ask, complaint: Fact) -> bool:
    """ "How long does the dizziness last" is another question than when it began, and the hybrid tells them apart."""
    scope = chart.scopes.by_name[matched.label]
    opens_alike = scope.ask.detail in (ask.detail, "occasion") or matched.role == "spreads to"
    return _is_about(chart, matched, complaint) and (opens_alike or "last" in ask.clause.text.split())


def _is_about(chart: Chart, question: Question, complaint: Fact) -> bool:
    covered = chart.scopes.by_name[question.label].covered
    return question.subject == complaint.subject or any(complaint.term.implies(term) for term in covered)


def _where_it_hurts(speaker: Speaker, ask: Ask, matched: Question | None, reference: Reference) -> Part | None:
    """Where no complaint is a pain, "where does it hurt?" is about any pain that she has."""
    is_of_a_pain = [term.id for term in reference.terms] == [PAIN]
    if not (is_of_a_pain and ask.detail == "place" and speaker.chart.look_up(reference.terms[0]).present):
        return None
    return from_chart(speaker, replace(ask, detail=""), reference, matched)
