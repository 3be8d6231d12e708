"""An author's sentence that holds an ask's words comes before a default, a closed world's "no" and "I don't follow"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bedside.case import Case
from bedside.chart import Chart, Fact
from bedside.chart.everyday import content_stems, with_alike
from bedside.chart.recall import Key, Passage, details_in, keys_of, passages_of
from bedside.chart.scopes import SHARED_ROLES
from bedside.dialogue.answer import answer_ask
from bedside.dialogue.by_clues import by_a_clue, near_the_terms
from bedside.dialogue.naming import with_its_question
from bedside.dialogue.runner_up import answer_by_the_runner_up, as_the_author_wrote_it, with_the_authors_question
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.state import Memory
from bedside.dialogue.understand import Understood
from bedside.english.clauses import Clause
from bedside.english.speech import split_lead, spoken_sentences, without_repeats
from bedside.english.text import normalize
from bedside.english.tokens import stems
from bedside.memo import memoized
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import ALLERGIES, GENERAL, are_related
from bedside.vocabulary.topics import find_topics

DETAILS = ("since", "age", "frequency", "dose", "reason")
LONG_CASE = 70  # Questions that its author answered.
RARE = 2  # One word alone tells only if it is in no more sentences than this.
NEW_WORDS = 2  # A sentence with fewer adds nothing to what she has just said.
_DOUBT = re.compile(r"(?:^[^.]*\? )?I'm not sure[^.,]*\.$")  # With the question that she may say back first.


def answer_or_recall(speaker: Speaker, understood: Understood) -> Part:
    """A recalled sentence has no "Yes" or "No" before it, since only its words are known to fit."""
    understood = with_the_authors_question(speaker, understood)
    before, ask = speaker.memory, understood.ask
    part = answer_ask(speaker, understood)
    if not _may_recall(speaker, understood, part):
        return part
    is_unsure = _DOUBT.search(part.words) is not None
    tells_nothing_new = is_unsure or (bool(part.words) and part.words[-20:] in before.last_reply)
    if tells_nothing_new and not ask.topics.findings and (rest := _rest_of_the_reply(speaker, before)):
        return replace(part, words=rest, from_chart=True)
    if whole := as_the_author_wrote_it(speaker, before, understood, part):
        return whole
    is_the_authors = _rests_on_the_author(speaker, part) and not (is_unsure and not _DOUBT.sub("", part.words))
    if _has_telling_words(understood, part):
        if not part.terms and (passage := _about_the_last_term(speaker, before, ask, part)):
            return _in_its_place(speaker, before, part, passage)
        if is_the_authors and not is_unsure:
            return _with_more(speaker, before, understood, part) or part
        if not is_the_authors and (passage := _in_place_of(speaker, ask, part)):
            return _in_its_place(speaker, before, part, passage)
    if is_the_authors and not is_unsure:
        return part
    if not part.follows_on and (authors := answer_by_the_runner_up(speaker, before, understood, part)):
        return authors
    if passage := by_a_clue(speaker, ask, part):
        return replace(part, words=_spoken(speaker, passage), absent=(), from_chart=True)
    if not part.answered and (passage := _better_than_nothing(speaker, ask)):
        return _in_its_place(speaker, before, part, passage)
    if not (is_unsure and _has_telling_words(understood, part)):
        return part
    if is_the_authors:
        return _with_more(speaker, before, understood, part) or part
    passage = _with_the_detail(speaker, ask, part)
    return _in_its_place(speaker, before, part, passage) if passage else part


def _with_more(speaker: Speaker, before: Memory, understood: Understood, part: Part) -> Part | None:
    """The author's answer, with a sentence for the words of the ask that it leaves out."""
    ask, is_unsure = understood.ask, _DOUBT.search(part.words) is not None
    names_only_a_site = bool(ask.topics.sites) and not (ask.topics.findings or ask.topics.rest)
    is_whole = ask.is_plain or not (is_unsure or speaker.chart.is_drafted or names_only_a_site)
    if is_whole or not (passage := _adding_to(speaker, ask, part, is_unsure)):
        return None
    if not (part.terms or understood.is_sure):
        return _in_its_place(speaker, before, part, passage)
    words = _DOUBT.sub("", part.words).strip()
    return replace(part, words=without_repeats((words, passage.text)), from_chart=True)


def _in_its_place(speaker: Speaker, before: Memory, part: Part, passage: Passage) -> Part:
    label, words = _label(speaker, passage, part), _spoken(speaker, passage)
    if part.terms:  # The student has still asked about them.
        return replace(part, words=words, absent=(), from_chart=True, label=label)
    speaker.memory = before
    return Part(label, words, from_chart=True)


def _spoken(speaker: Speaker, passage: Passage) -> str:
    """ "About seven weeks ago" needs its question said back."""
    question = speaker.case.questions.get(passage.label)
    if question is None or speaker.several or not passage.is_a_fragment:
        return passage.text
    reply = question.replies[0]
    opens_it = spoken_sentences(reply)[0].endswith(passage.text[1:])
    return with_its_question(speaker.case, question, reply) if opens_it else passage.text


def _may_recall(speaker: Speaker, understood: Understood, part: Part) -> bool:
    question = speaker.case.questions.get(part.label)
    is_a_courtesy = question is not None and (question.courtesy or not question.asks) and understood.is_sure
    is_said_already = part.answered and not (part.words or part.absent)
    secrets = (fact for fact in speaker.chart.facts if fact.source == "guarded") if speaker.case.has_secrets else ()
    keeps_a_secret = any(fact.says in part.words for fact in secrets)
    asks_for_it = understood.ask.is_question and "exception" not in understood.ask.clause.tags
    return asks_for_it and not (is_a_courtesy or is_said_already or keeps_a_secret)


def _has_telling_words(understood: Understood, part: Part) -> bool:
    """Those of a follow-up, or of a question's own name, tell no more than her answer has already used."""
    is_put_as_written = understood.ask.text == part.label and not part.terms
    return not (is_put_as_written or part.follows_on)


def _about_the_last_term(speaker: Speaker, before: Memory, ask: Ask, part: Part) -> Passage | None:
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


def _label(speaker: Speaker, passage: Passage, part: Part) -> str:
    question, other = speaker.case.questions.get(part.label), speaker.case.with_role("other symptoms")
    if part.terms and question and question.role != "denial":
        return part.label
    return passage.label or (other.label if other else part.label)


def _rests_on_the_author(speaker: Speaker, part: Part) -> bool:
    question, chart = speaker.case.questions.get(part.question), speaker.chart
    if (part.told and not _is_a_denial(chart, part)) or part.is_informants or (question and not question.inherited):
        return True
    if any(fact.source != "default" for term in part.terms for fact in chart.look_up(term, part.of).facts):
        return True
    denied = _denied_by_the_author(chart)
    return any(term.implies(fact.term) and are_related(fact.of, part.of) for term in part.terms for fact in denied)


@memoized(maxsize=1)
def _denied_by_the_author(chart: Chart) -> Sequence[Fact]:
    return [fact for fact in chart.facts if fact.present is False and fact.source != "default"]


def _is_a_denial(chart: Chart, part: Part) -> bool:
    """Though she may add what she has instead."""
    return bool(part.terms) and all(chart.look_up(term, part.of).present is False for term in part.terms)


def _in_place_of(speaker: Speaker, ask: Ask, part: Part) -> Passage | None:
    chart = speaker.chart
    keys, is_unsure = _keys(chart, ask), _DOUBT.search(part.words) is not None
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


def _better_than_nothing(speaker: Speaker, ask: Ask) -> Passage | None:
    """In place of "I don't follow", half of the ask's words will do, if few of her sentences have one of them."""
    if not any(tag in ask.clause.tags for tag in ("second person", "pronoun", "effect")) or ask.topics.unknown:
        return None
    passages, keys = passages_of(speaker.case), _keys(speaker.chart, ask)
    rare = {key for key in keys if len(passages.having([key])) <= RARE}
    found = {each: had for each, had in passages.having(keys).items() if 2 * len(had) >= len(keys) and had & rare}
    return _best(found, ask)


def _rest_of_the_reply(speaker: Speaker, before: Memory) -> str:
    """ "Was it treated?" may be answered by the sentence after the one that she has just said."""
    last = speaker.chart.term(before.term) if before.term and not before.relative else None
    facts = speaker.chart.look_up(last).facts if last and last.id not in GENERAL else ()
    for question in filter(None, (speaker.case.questions.get(fact.label) for fact in facts if fact.present)):
        if question.inherited or question.role in SHARED_ROLES:
            continue
        sentences = spoken_sentences(split_lead(question.replies[0])[1])
        told = [at for at, sentence in enumerate(sentences) if sentence[1:] in before.last_reply]
        if told and (rest := sentences[told[-1] + 1 :]):
            return " ".join(rest)
    return ""


def _is_on_its_subject(speaker: Speaker, part: Part, had: set[Key]) -> bool:
    """ "I sleep fine" gives way to any sentence about her sleep."""
    if not speaker.chart.is_drafted:
        question = speaker.case.questions.get(part.question)
        has_a_default = question is not None and question.role not in SHARED_ROLES
        return has_a_default and any(key.term in part.terms for key in had)
    named = set(stems(part.label)) if part.answered and not _DOUBT.search(part.words) else set()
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


def _adding_to(speaker: Speaker, ask: Ask, part: Part, is_unsure: bool) -> Passage | None:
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
    return _best(found, ask) or (_with_the_detail(speaker, ask, part) if wants_more else None)


def _lacks_the_detail(chart: Chart, ask: Ask, part: Part) -> bool:
    clause = Clause.of(normalize(part.words))
    return ask.detail in DETAILS and ask.detail not in details_in(clause, find_topics(chart.vocabulary, clause))


def _with_the_detail(speaker: Speaker, ask: Ask, part: Part) -> Passage | None:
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
    return is_of_anyone or not passage.is_of_a_relative or not part.answered or bool(_DOUBT.search(part.words))


def _is_new(passage: Passage, part: Part, words: int) -> bool:
    return len(passage.stems - content_stems(Clause.of(normalize(part.words)))) >= words


def _best(found: dict[Passage, set[Key]], ask: Ask) -> Passage | None:
    """The one with most of the ask's words, and then with the detail that it wants, and then in those very words."""

    def fit(passage: Passage) -> tuple[int, bool, int, int]:
        had = found[passage]
        exact = sum(key.stems <= passage.stems for key in had)
        return len(had), ask.detail in passage.details, exact, len(passage.stems)

    return max(found, key=fit, default=None)


@memoized(maxsize=256)
def is_long(case: Case) -> bool:
    """Then some sentence has almost any word, and the author has answered most questions."""
    return sum(not question.inherited for question in case.questions.values()) > LONG_CASE


def answer_or_recall_exactly(speaker: Speaker, understood: Understood) -> Part:
    """For a long case: only in place of no answer, and only a sentence that has every word of the ask."""
    before, ask = speaker.memory, understood.ask
    part = answer_ask(speaker, understood)
    if part.answered or ask.negative or speaker.several or ask.is_item:
        return part
    if not (_may_recall(speaker, understood, part) and _has_telling_words(understood, part)):
        return part
    keys = _keys(speaker.chart, ask)
    found = {} if ask.topics.relatives else passages_of(speaker.case).having(keys)
    whole = {passage: had for passage, had in found.items() if len(had) == len(keys) and not passage.is_of_a_relative}
    is_telling = len(keys) > 1 or (len(found) <= RARE and all(keys[0].stems <= each.stems for each in whole))
    if not (is_telling and (passage := _best(whole, ask))):
        return part
    speaker.memory = before
    return Part(_label(speaker, passage, part), passage.text, from_chart=True)
