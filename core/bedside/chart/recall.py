"""Find an author's sentence by its words, for what no term and no question of the case holds: "do you play golf?"."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from bedside.case import Case
from bedside.chart.build import chart_of
from bedside.english.clauses import Clause
from bedside.english.dictionary import by_frequency
from bedside.english.quantities import quantities
from bedside.english.speech import split_lead, spoken_sentences
from bedside.english.text import normalize
from bedside.english.tokens import stem
from bedside.memo import memoized
from bedside.vocabulary import Term, Vocabulary, library_vocabulary
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, PROBLEMS
from bedside.vocabulary.topics import Named, Topics, find_topics

SHORTEST = 2  # Words of content. "Twice." means nothing without its question.
COMMON = 7000  # So many of the commonest words tell nothing by themselves.
MOST_TERMS_OF_A_WORD = 3
SPREAD = 3  # The most words from one word of a name to another.
_POINTING = ("That", "Those", "They", "Then", "But", "So")  # A sentence that opens so leans on another.
_FRAME = frozenset({"i", "be", "have", "in", "on", "to", "at", "with", "when", "not", "no", "for", "feel", "get"})


@dataclass(frozen=True, slots=True)
class Key:
    """A word or a name that an ask is about."""

    stems: frozenset[str]
    term: Term | None = None  # Where the words are a name.


@dataclass(frozen=True, slots=True, eq=False)
class Passage:
    """One of her sentences."""

    text: str
    label: str  # The question whose reply it is in. Empty for a fact's.
    stems: frozenset[str]  # Of its words of content.
    stated: frozenset[Term]  # The terms that the chart's reader finds in it.
    hinted: frozenset[Term]  # Those that it may speak of in other words.
    context: frozenset[str]  # The stems of its question, and those that are alike.
    unread: tuple[str, ...]  # The stems that are part of no term.
    sites: frozenset[Term]  # Those that are part of no term.
    relative: Term | None
    is_of_a_relative: bool  # It opens with one.
    has_negation: bool  # Before a name. The "not" of "my heel has not healed" denies no heel.
    details: frozenset[str]  # Those that it may give, such as "since".


class Passages:
    """All that the author gave her to say, by its words and its terms."""

    def __init__(self, vocabulary: Vocabulary, texts: Iterable[tuple[str, str]]) -> None:
        self._by_stem: dict[str, list[Passage]] = {}
        self._by_term: dict[str, list[Passage]] = {}
        self._by_text: dict[str, Passage] = {}
        labels: dict[str, str] = {}
        for label, text in texts:
            for sentence in _standing_alone(spoken_sentences(split_lead(text)[1])):
                labels.setdefault(sentence, label)
        for sentence, label in labels.items():
            self._add(vocabulary, sentence, label)

    def having(self, keys: Sequence[Key]) -> dict[Passage, set[Key]]:
        """Each that has any of the keys, with those that it has."""
        found: dict[Passage, set[Key]] = {}
        for key in keys:
            first, *others = (self._by_stem.get(word, []) for word in sorted(key.stems))
            by_words = [each for each in first if all(each in other for other in others)]
            for passage in (*by_words, *(self.naming(key.term) if key.term else ())):
                found.setdefault(passage, set()).add(key)
        return found

    def naming(self, term: Term) -> Sequence[Passage]:
        """Also those that name a narrower term."""
        return self._by_term.get(term.id, ())

    def saying(self, text: str) -> Passage | None:
        return self._by_text.get(text)

    def _add(self, vocabulary: Vocabulary, sentence: str, label: str) -> None:
        clause = Clause.of(normalize(sentence))
        topics, stems = find_topics(vocabulary, clause), content_stems(clause)
        if len(stems) < SHORTEST and not sentence.startswith("I"):
            return
        passage = Passage(
            text=sentence,
            label=label,
            stems=stems,
            stated=frozenset(named.term for named in topics.findings),
            hinted=frozenset((*_spread_out(vocabulary, clause), *_by_a_rare_word(vocabulary, clause, topics))),
            context=_context(label),
            unread=topics.rest,
            sites=frozenset(named.term for named in topics.sites),
            relative=topics.relative,
            is_of_a_relative=any(named.start <= clause.first + 2 for named in topics.relatives),
            has_negation=_denies_a_name(clause, topics),
            details=frozenset(details_in(clause, topics)),
        )
        self._by_text[sentence] = passage
        named = (each.term for each in vocabulary.find(clause.tokens) if each.use == "name")
        terms = {*passage.stated, *named}
        terms |= {term.site for term in terms if term.site}
        ids = {each for term in terms for each in (term.id, *term.implied)}
        for term_id in ids | {term.id for term in passage.hinted}:
            self._by_term.setdefault(term_id, []).append(passage)
        for word in with_alike(token.stem for token in clause.tokens):
            self._by_stem.setdefault(word, []).append(passage)


@memoized(maxsize=1)
def passages_of(case: Case) -> Passages:
    """Of the case as it is given, so that one without its secrets gives none away."""
    return Passages(chart_of(case).vocabulary, _texts(case))


def keys_of(vocabulary: Vocabulary, ask: Ask) -> list[Key]:
    tokens = ask.clause.tokens
    content = set(_content_places(ask.clause))
    keys = []
    for mention in vocabulary.find(tokens):
        places = set(range(mention.start, mention.end)) - ask.clause.tags.structural
        has_content = not content.isdisjoint(places)
        content -= places
        if has_content and mention.term.id not in (PROBLEMS, *GENERAL):
            is_meant = mention.use == "name" or any(named.term == mention.term for named in ask.topics.findings)
            stems = frozenset(tokens[at].stem for at in places)
            keys.append(Key(stems, mention.term if is_meant else None))
    keys += [Key(frozenset({tokens[at].stem})) for at in sorted(content)]
    if ask.detail == "since" and tokens[-1].stem == "last":  # "How long does it last?"
        keys.append(Key(frozenset({"last"})))
    return list(dict.fromkeys(keys))


def content_stems(clause: Clause) -> frozenset[str]:
    return frozenset(clause.tokens[at].stem for at in _content_places(clause))


def _content_places(clause: Clause) -> Iterator[int]:
    structural = clause.tags.structural
    return (at for at, token in enumerate(clause.tokens) if at not in structural and not _is_empty(token.stem))


def _spread_out(vocabulary: Vocabulary, clause: Clause) -> Iterator[Term]:
    """ "She was born five weeks early" has the name "born early"."""
    stems = [token.stem for token in clause.tokens]
    for at in _content_places(clause):
        near = stems[max(at - SPREAD, 0) : at + SPREAD + 1]
        found = vocabulary.scattered(set(near), {stems[at]})
        if found and "," not in near and len(found[1] - _FRAME - _empty()) > 1:
            yield found[0]


def _by_a_rare_word(vocabulary: Vocabulary, clause: Clause, topics: Topics) -> Iterator[Term]:
    """ "I had polyps taken out of my nose" has the telling word of "nasal polyps". "He swallows fine" has none."""
    functions = {clause.tokens[each.start].stem for each in vocabulary.find(clause.tokens) if each.use == "function"}
    return (term for word in topics.rest if word not in functions for term in _terms_by_rare_word().get(word, ()))


@cache
def _terms_by_rare_word() -> Mapping[str, set[Term]]:
    common = frozenset(by_frequency()[:COMMON])
    found: dict[str, set[Term]] = {}
    for name, term in library_vocabulary().written_names:
        if term.kind in ("symptom", "condition", "procedure", "habit"):
            for word in (word for word in name.split() if word not in common and stem(word) not in common):
                found.setdefault(stem(word), set()).add(term)
    return {word: terms for word, terms in found.items() if len(terms) <= MOST_TERMS_OF_A_WORD}


def details_in(clause: Clause, topics: Topics) -> Iterator[str]:
    tags, units = clause.tags, {quantity.unit for quantity in quantities(clause.tokens)}
    words = {token.stem for token in clause.tokens}
    holds = {
        "since": "days" in units or "a time" in tags,
        "age": "age" in words or "count" in units,
        "frequency": "a frequency" in tags or "a rate" in tags or bool(words & {"time", "episode", "twice"}),
        "dose": bool(units - {"days"}),
        "reason": "cause" in tags or "premise" in tags,
        "place": bool(topics.sites) or any(named.term.site for named in topics.findings),
        "treatment": any(named.term.kind in ("drug", "procedure") for named in topics.findings),
        "occasion": "circumstance" in tags,
        "illness": bool(topics.rest)
        and not topics.has_negation
        and any(_has(clause, each) for each in topics.relatives),
        "more": True,
    }
    return (name for name, is_so in holds.items() if is_so)


def _denies_a_name(clause: Clause, topics: Topics) -> bool:
    last = max((named.start for named in (*topics.findings, *topics.sites)), default=len(clause.tokens))
    return topics.has_negation and min(clause.tags.covered("negation")) < last


@lru_cache(maxsize=1024)
def _context(label: str) -> frozenset[str]:
    return with_alike(content_stems(Clause.of(label)))


def _has(clause: Clause, relative: Named) -> bool:
    verb, after = clause.between(relative.end, relative.end + 1), clause.between(relative.end + 1, relative.end + 2)
    return verb in ("has", "had") and not after.endswith("ed") and after not in ("been", "found")


def with_alike(stems: Iterable[str]) -> frozenset[str]:
    return frozenset(each for word in stems for each in _alike().get(word, (word,)))


def _texts(case: Case) -> Iterator[tuple[str, str]]:
    for question in case.questions.values():
        if question.asks and not question.inherited:
            yield from ((question.label, reply) for reply in question.replies)
    for fact in chart_of(case).facts:
        if fact.source == "facts":
            yield fact.label, fact.says


def _standing_alone(sentences: Sequence[str]) -> Iterator[str]:
    """ "It was just milk" needs the sentence before it. A question of hers tells nothing."""
    for before, sentence in zip(("", *sentences), sentences, strict=False):
        first = sentence.partition(" ")[0].partition("'")[0]
        if not sentence.endswith("?") and (before or first not in _POINTING):
            yield f"{before} {sentence}".strip() if first in ("It", *_POINTING) else sentence


def _is_empty(word: str) -> bool:
    return word in _empty() or not word[0].isalpha()


@cache
def _words() -> Mapping[str, Any]:
    content: dict[str, Any] = yaml.load(Path(__file__).with_name("everyday.yaml").read_bytes(), yaml.CBaseLoader)
    return content


@cache
def _empty() -> frozenset[str]:
    return frozenset(map(stem, _words()["empty"]))


@cache
def _alike() -> Mapping[str, frozenset[str]]:
    alike: dict[str, frozenset[str]] = {}
    for line in _words()["alike"]:
        stems = frozenset(map(stem, line))
        alike |= {word: alike.get(word, frozenset()) | stems for word in stems}
    return alike
