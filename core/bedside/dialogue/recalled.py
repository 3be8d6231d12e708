"""An author's sentence that holds an ask's words comes before a default, a closed world's "no" and "I don't follow"."""

from collections.abc import Sequence
from dataclasses import replace

from bedside.case import Case
from bedside.chart import Chart, Fact
from bedside.chart.recall import Passage
from bedside.chart.scopes import SHARED_ROLES
from bedside.dialogue.answer import answer_ask
from bedside.dialogue.by_clues import by_a_clue
from bedside.dialogue.by_words import (
    DETAILS,
    DOUBT,
    about_the_last_term,
    adding_to,
    better_than_nothing,
    in_place_of,
    with_every_word,
    with_the_detail,
)
from bedside.dialogue.naming import with_its_question
from bedside.dialogue.runner_up import (
    answer_by_a_shared_word,
    answer_by_the_runner_up,
    as_the_author_wrote_it,
    with_the_authors_question,
)
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.state import Memory
from bedside.dialogue.understand import Understood
from bedside.english.speech import split_lead, spoken_sentences, without_repeats
from bedside.memo import memoized
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, are_related

LONG_CASE = 70  # Questions that its author answered.


def answer_or_recall(speaker: Speaker, understood: Understood) -> Part:
    """A recalled sentence has no "Yes" or "No" before it, since only its words are known to fit."""
    understood = with_the_authors_question(speaker, understood)
    before, ask = speaker.memory, understood.ask
    part = answer_ask(speaker, understood)
    if not _may_recall(speaker, understood, part):
        return part
    if better := _going_on(speaker, before, ask, part) or as_the_author_wrote_it(speaker, before, understood, part):
        return better
    is_unsure = DOUBT.search(part.words) is not None
    is_the_authors = _rests_on_the_author(speaker, part) and not (is_unsure and not DOUBT.sub("", part.words))
    has_words = _has_telling_words(understood, part)
    if has_words and not part.terms and (passage := about_the_last_term(speaker, before, ask, part)):
        return _in_its_place(speaker, before, part, passage)
    if has_words and not is_the_authors and (passage := in_place_of(speaker, ask, part)):
        return _in_its_place(speaker, before, part, passage)
    if (is_unsure or not is_the_authors) and (better := _by_likeness(speaker, before, understood, part)):
        return better
    is_vague = _is_only_of_wider_terms(speaker, part)
    if is_vague and (better := answer_by_the_runner_up(speaker, before, understood, part)):
        return better
    if has_words and is_the_authors:
        return _with_more(speaker, before, understood, part) or part
    if has_words and is_unsure and (passage := with_the_detail(speaker, ask, part)):
        return _in_its_place(speaker, before, part, passage)
    return part


def _by_likeness(speaker: Speaker, before: Memory, understood: Understood, part: Part) -> Part | None:
    """Where no sentence has enough of the ask's words. The surest way comes first."""
    if not part.follows_on and (authors := answer_by_the_runner_up(speaker, before, understood, part)):
        return authors
    if passage := by_a_clue(speaker, understood, part):
        return replace(part, words=_spoken(speaker, passage), absent=(), from_chart=True)
    if part.answered:
        return None
    if passage := better_than_nothing(speaker, understood.ask):
        return _in_its_place(speaker, before, part, passage)
    return answer_by_a_shared_word(speaker, before, understood.ask, part)


def _going_on(speaker: Speaker, before: Memory, ask: Ask, part: Part) -> Part | None:
    """A follow-up that would get "I'm not sure", or her last words again, also gets the rest of their reply."""
    is_a_follow_up = not ask.topics.findings and (part.follows_on or any(each.id == before.term for each in part.terms))
    is_a_repeat = any(each in before.last_reply for each in spoken_sentences(part.words)[-1:])
    tells_nothing_new = is_a_repeat or (DOUBT.search(part.words) is not None and ask.detail not in DETAILS)
    if is_a_follow_up and tells_nothing_new and (rest := _rest_of_the_reply(speaker, before)):
        return replace(part, words=without_repeats((DOUBT.sub("", part.words).strip(), rest)), from_chart=True)
    return None


def _with_more(speaker: Speaker, before: Memory, understood: Understood, part: Part) -> Part | None:
    """The author's answer, with a sentence for the words of the ask that it leaves out."""
    ask, is_unsure = understood.ask, DOUBT.search(part.words) is not None
    names_only_a_site = bool(ask.topics.sites) and not (ask.topics.findings or ask.topics.rest)
    is_whole = ask.is_plain or not (is_unsure or speaker.chart.is_drafted or names_only_a_site)
    if is_whole or not (passage := adding_to(speaker, ask, part, is_unsure)):
        return None
    if not (part.terms or understood.is_sure):
        return _in_its_place(speaker, before, part, passage)
    words = DOUBT.sub("", part.words).strip()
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


def _is_only_of_wider_terms(speaker: Speaker, part: Part) -> bool:
    """ "I can't sleep" does not tell whether she wakes early."""
    facts = [(term, fact) for term in part.terms for fact in speaker.chart.look_up(term, part.of).facts]
    return bool(facts) and not part.follows_on and not any(fact.term.implies(term) for term, fact in facts)


def _is_a_denial(chart: Chart, part: Part) -> bool:
    """Though she may add what she has instead."""
    return bool(part.terms) and all(chart.look_up(term, part.of).present is False for term in part.terms)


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
    passage = with_every_word(speaker, ask)
    if passage is None:
        return part
    speaker.memory = before
    return Part(_label(speaker, passage, part), passage.text, from_chart=True)
