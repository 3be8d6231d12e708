"""Find the sentence of the author's that has an ask's words."""

import re
from collections.abc import Sequence

from bedside.chart import Chart
from bedside.chart.everyday import content_stems, with_alike
from bedside.chart.recall import Key, Passage, details_in, keys_of, passages_of
from bedside.chart.scopes import SHARED_ROLES
from bedside.dialogue.by_clues import near_the_terms
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.state import Memory
from bedside.english.clauses import Clause
from bedside.english.text import normalize
from bedside.english.tokens import stems
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import ALLERGIES, GENERAL, are_related
from bedside.vocabulary.topics import find_topics

DETAILS = ("since", "age", "frequency", "dose", "reason")
RARE = 2  # One word alone tells only if it is in no more sentences than this.
NEW_WORDS = 2  # A sentence with fewer adds nothing to what she has just said.
DOUBT = re.compile(r"(?:^[^.]*\? )?I'm not sure[^.,]*\.$")  # With the question that she may say back first.


def about_the_last_term(speaker: Speaker, before: Memory, ask: Ask, part: Part) -> Passage | None:
    """ "Did it help?", after a drug, is answered by a sentence about that drug and about help."""
    chart = speaker.chart
    last = chart.term(before.term) if before.term and not before.relative else None
    is_of_it = ("pronoun" in ask.clause.tags or "person" in ask.clause.tags) and not ask.topics.findings
    if last is None or last.kind != "drug" or not is_of_it or not (keys := keys_of(chart.vocabulary, ask)):
        return None
    passages, known = passages_of(speaker.case), with_alike(stems(normalize(part.words)))
    if all(key.stems <= known for key in keys):
        return None
    own = (each for each in passages.naming(last) if not each.is_of_a_relative)
    return next((each for each in own if all(key.stems <= with_alike(each.stems) | each.context for key in keys)), None)


def in_place_of(speaker: Speaker, ask: Ask, part: Part) -> Passage | None:
    chart = speaker.chart
    keys, is_unsure = _keys(chart, ask), DOUBT.search(part.words) is not None
    denied = [term for term in part.terms if not chart.complaint(term)]
    if any(term.is_a(ALLERGIES) for term in denied):
        return None  # To have taken a drug is no allergy.
    if denied and not ask.topics.findings:  # A follow-up must not deny what she has just recalled.
        return passages_of(speaker.case).ending(speaker.memory.last_reply) if ask.detail else None
    denied = [term for term in denied if term.id not in GENERAL]
    found = {
        passage: had
        for passage, had in passages_of(speaker.case).having(keys).items()
        if _is_enough(chart, had, keys) or _is_on_its_subject(speaker, part, had)
        if _is_of_the_right_person(ask, passage, part)
        if is_unsure or all(_may_tell_of(chart, term, passage, had, keys) for term in denied)
    }
    if found or not denied:
        return _best(found, ask)
    return near_the_terms(speaker, denied, part.of)


def better_than_nothing(speaker: Speaker, ask: Ask) -> Passage | None:
    """In place of "I don't follow", half of the ask's words will do, if few of her sentences have one of them."""
    if not any(tag in ask.clause.tags for tag in ("second person", "pronoun", "effect")) or ask.topics.unknown:
        return None
    passages, keys = passages_of(speaker.case), _keys(speaker.chart, ask)
    rare = {key for key in keys if len(passages.having([key])) <= RARE}
    found = {each: had for each, had in passages.having(keys).items() if 2 * len(had) >= len(keys) and had & rare}
    return _best(found, ask)


def _is_on_its_subject(speaker: Speaker, part: Part, had: set[Key]) -> bool:
    """ "I sleep fine" gives way to any sentence about her sleep."""
    if not speaker.chart.is_drafted:
        question = speaker.case.questions.get(part.question)
        has_a_default = question is not None and question.role not in SHARED_ROLES
        return has_a_default and any(key.term in part.terms for key in had)
    named = set(stems(part.label)) if part.answered and not DOUBT.search(part.words) else set()
    own = (key for key in had if not (key.term and key.term.kind in ("site", "relative", "quality")))
    return any(key.term in part.terms or key.stems <= named for key in own)


def _may_tell_of(chart: Chart, term: Term, passage: Passage, had: set[Key], keys: Sequence[Key]) -> bool:
    """Whether a sentence speaks of a term in words that the chart's reader missed."""
    if any(key not in had for key in keys if key.term):
        return False
    if passage.hints_at(term) and not any(each.implies(term) for each in passage.stated) and not passage.has_negation:
        return True
    if any(each.implies(term) or (term.base and each.site and each.is_a(term.base)) for each in passage.stated):
        return False  # Then the chart's "no" stands: it is her father's, or the pain is somewhere else.
    if all(key.term and key.term.kind == "site" for key in had):
        return term.kind == "procedure"
    if chart.is_drafted:  # No author has checked its denials, so any sentence that may bear on one comes first.
        return True
    # A cold sweat is no cold, and "walking the dog helps" tells of no trouble walking.
    words = {word for key in had for word in key.stems}
    is_telling = len(words) > 1 or (term.kind == "habit" and not words.isdisjoint(with_alike(passage.unread)))
    return is_telling and not passage.has_negation


def adding_to(speaker: Speaker, ask: Ask, part: Part, is_unsure: bool) -> Passage | None:
    """For the words of an ask that her answer leaves out."""
    chart = speaker.chart
    keys, known = _keys(chart, ask), with_alike(stems(normalize(part.words)))
    missed = {
        key for key in keys if not (key.stems <= known or key.term in part.terms or _is_her_complaint(chart, key))
    }
    found = {
        passage: had
        for passage, had in (passages_of(speaker.case).having(keys) if missed else {}).items()
        if not missed.isdisjoint(had) and _is_of_the_right_person(ask, passage, part) and _is_new(passage, part, 1)
        if (len(had) == len(keys) or len(had) > 1) and _is_enough(chart, had, keys)
    }
    # A draft's facts are shorter than its sentences.
    wants_more = is_unsure or (chart.is_drafted and (bool(missed) or _lacks_the_detail(chart, ask, part)))
    return _best(found, ask) or (with_the_detail(speaker, ask, part) if wants_more else None)


def _lacks_the_detail(chart: Chart, ask: Ask, part: Part) -> bool:
    clause = Clause.of(normalize(part.words))
    return ask.detail in DETAILS and ask.detail not in details_in(clause, find_topics(chart.vocabulary, clause))


def with_the_detail(speaker: Speaker, ask: Ask, part: Part) -> Passage | None:
    """Another sentence about the term may say where, why or since when."""
    terms = part.terms or [named.term for named in ask.topics.findings]
    terms = terms or [fact.term for fact in speaker.chart.facts if fact.name in part.told]
    if not ask.detail and any(map(speaker.chart.complaint, terms)):
        return None  # Too many sentences are about it.
    about = (passage for term in terms if term.id not in GENERAL for passage in passages_of(speaker.case).naming(term))
    fitting = (
        each
        for each in about
        if (ask.detail or "more") in each.details and _is_new(each, part, NEW_WORDS) and not each.has_negation
        if are_related(each.relative if each.is_of_a_relative else None, part.of)
    )
    return max(fitting, key=lambda passage: len(passage.stems), default=None)


def _keys(chart: Chart, ask: Ask) -> list[Key]:
    """Her complaint's name does not tell one of her sentences from another."""
    keys = keys_of(chart.vocabulary, ask)
    return [key for key in keys if not _is_her_complaint(chart, key)] or keys


def _is_her_complaint(chart: Chart, key: Key) -> bool:
    return key.term is not None and chart.complaint(key.term) is not None


def _is_enough(chart: Chart, had: set[Key], keys: Sequence[Key]) -> bool:
    """Most of the ask's words. In a draft, also the one of two that no question of the case has."""
    if len(had) == 1 and not chart.is_drafted:  # "Any time off work?" has one word of "it worked".
        [key] = had
        is_a_finding = key.term is not None and key.term.kind not in ("site", "relative", "quality")
        return len(keys) == 1 and (is_a_finding or chart.scopes.words.isdisjoint(key.stems))
    if 2 * len(had) != len(keys):
        return 2 * len(had) > len(keys)
    return (len(had) > 1 and chart.is_drafted) or any(
        not key.term and chart.scopes.words.isdisjoint(key.stems) for key in had
    )


def _is_of_the_right_person(ask: Ask, passage: Passage, part: Part) -> bool:
    asked = part.of or ask.topics.relative
    if asked and (part.terms or passage.is_of_a_relative):
        return passage.relative is not None and are_related(passage.relative, asked)
    is_of_anyone = asked is not None or "other people" in ask.clause.tags or "who" in ask.clause.text.split()
    return is_of_anyone or not passage.is_of_a_relative or not part.answered or bool(DOUBT.search(part.words))


def _is_new(passage: Passage, part: Part, words: int) -> bool:
    return len(passage.stems - content_stems(Clause.of(normalize(part.words)))) >= words


def _best(found: dict[Passage, set[Key]], ask: Ask) -> Passage | None:
    """The one with most of the ask's words, and then with the detail that it wants, and then in those very words."""

    def fit(passage: Passage) -> tuple[int, bool, int, int]:
        had = found[passage]
        exact = sum(key.stems <= passage.stems for key in had)
        return len(had), ask.detail in passage.details, exact, len(passage.stems)

    return max(found, key=fit, default=None)


def with_every_word(speaker: Speaker, ask: Ask) -> Passage | None:
    keys = _keys(speaker.chart, ask)
    found = {} if ask.topics.relatives else passages_of(speaker.case).having(keys)
    whole = {passage: had for passage, had in found.items() if len(had) == len(keys) and not passage.is_of_a_relative}
    is_telling = len(keys) > 1 or (len(found) <= RARE and all(keys[0].stems <= each.stems for each in whole))
    return _best(whole, ask) if is_telling else None
