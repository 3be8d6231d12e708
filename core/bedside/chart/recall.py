"""Find an author's sentence by its words, for what no term and no question of the case holds: "do you play golf?"."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bedside.case import Case
from bedside.chart.build import chart_of
from bedside.chart.clues import clued
from bedside.chart.everyday import content_places, content_stems, with_alike
from bedside.chart.hints import hinted_terms
from bedside.english.clauses import Clause, split_statements
from bedside.english.quantities import quantities
from bedside.english.speech import capitalized, split_lead, spoken_sentences
from bedside.english.text import normalize
from bedside.english.tokens import stem
from bedside.memo import memoized
from bedside.vocabulary import Term, Vocabulary
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, PAIN, PROBLEMS
from bedside.vocabulary.topics import Named, Topics, find_topics

SHORTEST = 2  # Words of content. "Twice." means nothing without its question.
_SUBJECTS = ("i", "me", "we", "he", "she", "it", "they", "there")
_REPORTING = frozenset(map(stem, ("says", "said", "thinks", "thought", "noticed", "remarked", "commented", "reckons")))
_POINTING = ("That", "Those", "They", "Then", "But", "So")  # A sentence that opens so leans on another.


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
    clued: frozenset[str]  # The ids of terms, and the names of questions, to which it has a clue.
    context: frozenset[str]  # The stems of its question, and those that are alike.
    unread: tuple[str, ...]  # The stems that are part of no term.
    sites: frozenset[Term]  # Those that are part of no term.
    relative: Term | None
    is_of_a_relative: bool  # It opens with one.
    is_a_fragment: bool  # It has no subject of its own.
    has_negation: bool  # Before a name. The "not" of "my heel has not healed" denies no heel.
    details: frozenset[str]  # Those that it may give, such as "since".

    def hints_at(self, term: Term) -> bool:
        return term in self.hinted or any(each.kind == "symptom" and each.implies(term) for each in self.hinted)


class Passages:
    """All that the author gave her to say, by its words and its terms."""

    def __init__(self, vocabulary: Vocabulary, texts: Iterable[tuple[str, str]]) -> None:
        self._by_stem: dict[str, list[Passage]] = {}
        self._by_term: dict[str, list[Passage]] = {}
        self._by_text: dict[str, Passage] = {}
        self._by_clue: dict[str, list[Passage]] = {}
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
        named = self._by_term.get(term.id, ())
        if not (term.base and term.site):
            return named
        at_its_site = self._by_term.get(term.site.id, ())  # A swollen calf is a swollen leg.
        return list(dict.fromkeys((*named, *(each for each in at_its_site if each.hints_at(term)))))

    def with_a_clue_to(self, name: str) -> Sequence[Passage]:
        """`name` is a question's, or a term's id. A clue to a narrower symptom is one to the wider too."""
        return self._by_clue.get(name, ())

    def of_relatives(self) -> Iterator[Passage]:
        return (each for each in self._by_text.values() if each.relative)

    def ending(self, reply: str) -> Passage | None:
        """The one that is the whole reply, but for a question that she says back first."""
        return self._by_text.get(reply.rpartition("? ")[2])

    def _add(self, vocabulary: Vocabulary, sentence: str, label: str) -> None:
        clause, question = Clause.of(normalize(sentence)), Clause.of(label)
        topics, stems = find_topics(vocabulary, clause), content_stems(clause)
        passage = Passage(
            text=sentence,
            label=label,
            stems=stems,
            stated=frozenset(named.term for named in topics.findings),
            hinted=hinted_terms(vocabulary, clause, topics, question),
            clued=frozenset((*clued("terms", clause, question), *clued("questions", clause, question))),
            context=_context(label),
            unread=topics.rest,
            sites=frozenset(named.term for named in topics.sites),
            relative=topics.relative,
            is_of_a_relative=any(_is_its_subject(clause, named) for named in topics.relatives),
            is_a_fragment=_is_a_fragment(clause, topics),
            has_negation=_denies_a_name(clause, topics),
            details=frozenset(details_in(clause, topics)),
        )
        self._by_text[sentence] = passage
        clued_terms = filter(None, map(vocabulary.get, passage.clued))
        for name in passage.clued.union(*(term.implied - GENERAL - {PAIN} for term in clued_terms)):
            self._by_clue.setdefault(name, []).append(passage)
        is_a_whole_clause = bool(stems) and len(clause.tokens) > SHORTEST  # "Steam did nothing."
        if len(stems) >= SHORTEST or is_a_whole_clause or sentence.startswith("I"):
            self._index(vocabulary, passage, clause)

    def _index(self, vocabulary: Vocabulary, passage: Passage, clause: Clause) -> None:
        named = (each.term for each in vocabulary.find(clause.tokens) if each.use == "name")
        terms = {*passage.stated, *named}
        symptoms = [term for term in passage.hinted if term.kind == "symptom"]
        terms |= {term.site for term in terms if term.site}
        ids = {each for term in terms for each in (term.id, *term.implied)}
        ids |= {each for term in symptoms for each in term.implied - GENERAL - {PAIN}}
        ids |= {each for term in symptoms if term.site for each in (term.site.id, *term.site.implied)}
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
    content = set(content_places(ask.clause))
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


def _is_its_subject(clause: Clause, relative: Named) -> bool:
    """ "My husband says that my skin is darker" is about her."""
    later = [token.stem for token in clause.tokens[relative.end :]]
    reports_on_her = not _REPORTING.isdisjoint(later[:3]) and not {"i", "my", "me"}.isdisjoint(later)
    return relative.start <= clause.first + 2 and not reports_on_her


def _is_a_fragment(clause: Clause, topics: Topics) -> bool:
    first = split_statements(clause)[0]
    has_a_subject = any(token.word in _SUBJECTS for token in first.tokens)
    is_of_a_relative = any(named.start <= clause.first + 2 for named in topics.relatives)
    return not (has_a_subject or is_of_a_relative or "auxiliary" in first.tags)


def _denies_a_name(clause: Clause, topics: Topics) -> bool:
    last = max((named.start for named in (*topics.findings, *topics.sites)), default=len(clause.tokens))
    return topics.has_negation and min(clause.tags.covered("negation")) < last


@lru_cache(maxsize=1024)
def _context(label: str) -> frozenset[str]:
    return with_alike(content_stems(Clause.of(label)))


def _has(clause: Clause, relative: Named) -> bool:
    verb, after = clause.between(relative.end, relative.end + 1), clause.between(relative.end + 1, relative.end + 2)
    is_a_participle = after.endswith("ed") or after in ("been", "found")
    return verb in ("has", "had", "takes", "took", "died", "gets") and not is_a_participle


def _texts(case: Case) -> Iterator[tuple[str, str]]:
    for question in case.questions.values():
        if question.asks and not question.inherited:
            yield from ((question.label, reply) for reply in question.replies)
    for fact in chart_of(case).facts:
        if fact.source == "facts":
            yield fact.label, fact.says


def _standing_alone(sentences: Sequence[str]) -> Iterator[str]:
    """ "It was just milk" needs the sentence before it. A question of hers tells nothing."""
    if sentences and sentences[0].startswith("But "):  # It followed a "No".
        sentences = [capitalized(sentences[0].removeprefix("But ")), *sentences[1:]]
    for before, sentence in zip(("", *sentences), sentences, strict=False):
        first = sentence.partition(" ")[0].partition("'")[0]
        if not sentence.endswith("?") and (before or first not in _POINTING):
            yield f"{before} {sentence}".strip() if first in ("It", *_POINTING) else sentence
