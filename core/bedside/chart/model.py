"""Facts, and what the chart holds about a term."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Literal

from bedside.case import Origin
from bedside.chart.scopes import Scopes
from bedside.english.quantities import Quantity
from bedside.english.tokens import stems
from bedside.memo import Memo
from bedside.vocabulary import Term, Vocabulary, library_vocabulary
from bedside.vocabulary.terms import ALLERGIES, GENERAL, PAIN, PROBLEMS, are_related

Source = Literal["facts", "complaints", "medicines", "findings", "reply", "default", "guarded"]

_LIKE_PAIN = ("tenderness", "cramps", "burning")
_VAGUE = frozenset({"loss", "problem", "trouble", "change", "pain", "when", "with", "feel", "that", "than", "usual"})


@dataclass(frozen=True, slots=True)
class Detail:
    """Such as since when, or where."""

    says: str
    terms: tuple[Term, ...] = ()  # Qualities or sites.
    denied: tuple[Term, ...] = ()
    quantities: tuple[Quantity, ...] = ()
    question: str = ""  # Whose reply it came from. Empty where it is written among the facts.


@dataclass(frozen=True, slots=True, eq=False)
class Fact:
    term: Term
    of: Term | None  # A relative, or None for the patient.
    present: bool | None  # None where a reply speaks of the term without a clear yes or no.
    says: str  # It can stand alone: it names its subject, and opens with no "Yes" or "No,".
    source: Source
    origin: Origin | None
    label: str = ""  # The question whose reply it came from.
    subject: str = ""  # For a complaint or a listed medicine, its name as the subject of questions.
    past: bool = False
    details: Mapping[str, Detail] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return term_of(self.term, self.of)


@dataclass(frozen=True, slots=True)
class Lookup:
    """What the chart holds about one term of one person."""

    present: bool | None  # None where she can say something about it, but not yes or no.
    facts: tuple[Fact, ...]  # What she says. Empty where she denies it by name.
    near: tuple[Fact, ...] = ()  # What she has instead.


@dataclass(frozen=True, eq=False)
class Chart:
    facts: tuple[Fact, ...]
    complaints: tuple[Fact, ...]  # The main one first.
    vocabulary: Vocabulary  # The library's, and the case's own terms.
    scopes: Scopes
    complaint_names: Mapping[Term, Fact]  # Also the terms that a complaint is `called`.
    complaint_words: Mapping[str, Fact]  # By the ids of the terms among a complaint's `words`, alone or with its site.
    denials: Mapping[str, str] = field(default_factory=dict)  # By a term's or a site's id: "I don't have a prostate."
    is_drafted: bool = False  # Rules placed its facts, and may have put one under a neighbour of its term.
    memo: Memo = field(default_factory=Memo, init=False, repr=False)

    def term(self, term_id: str) -> Term | None:
        """Also a pair that the vocabulary does not list, such as "elbow pain", if she has it."""
        return self.vocabulary.get(term_id) or next((f.term for f in self.facts if f.term.id == term_id), None)

    def complaint(self, term: Term) -> Fact | None:
        """The complaint that a term names. "The pain" is the first that is a pain."""
        if term.id == PAIN:
            return next((fact for fact in self.complaints if fact.term.is_a(PAIN)), None)
        if term.base == PROBLEMS and term.site:
            return next((fact for fact in self.complaints if fact.term.site == term.site), None)
        return self.complaint_names.get(term)

    def look_up(self, term: Term, of: Term | None = None) -> Lookup:
        """A history is a closed world: a term that no fact implies, and that is no narrower form of one, is false."""
        own = self._about(of)
        may_imply = self.facts if term.base else self._under.get(term.id, ())
        within = [fact for fact in may_imply if _is_within(fact.of, of) and fact.term.implies(term)]
        exact = [fact for fact in within if fact.term == term]
        if true := [fact for fact in within if fact.present]:
            in_her_words = [fact for fact in exact if fact.present and fact.source != "findings"]
            return Lookup(True, _most_exact(in_her_words or true))
        if guarded := [fact for fact in own if fact.source == "guarded" and _bears_on(fact.term, term)]:
            return Lookup(None, tuple(guarded[:1]))
        if denied := [fact for fact in exact if fact.present is False and fact.of == of]:
            return Lookup(False, tuple(fact for fact in denied if fact.says) or self._suited_denial(term, of))
        if spoken := [fact for fact in within if fact.present is None and term.id not in GENERAL]:
            return Lookup(None, tuple(spoken))
        others = tuple(fact for fact in may_imply if of and fact.of and fact.present and fact.term.implies(term))
        # "Stroke in the family" among the findings says nothing of her father, once a reply has said whose it was.
        is_placed = any(fact.source != "findings" for fact in others)
        if wider := tuple(fact for fact in self._wider(term, of) if not (is_placed and fact.source == "findings")):
            return Lookup(None, wider)
        if suited := self._suited_denial(term, of):
            return Lookup(False, suited)
        if term.kind == "habit" and of is None and (at_home := self._illness_nearby(term)):
            return Lookup(None, at_home)
        near = [fact for fact in own if fact.present and not term.near.isdisjoint((fact.term.id,))]
        if term.kind == "drug" and term.id not in GENERAL:  # Not taking a drug, she says if she is allergic to it.
            near += [f for f in own if f.present and f.term.is_a(ALLERGIES) and f.term.site == term]
        if self.is_drafted and (doubts := near or self._unclassified(term, own)):
            return Lookup(None, tuple(doubts))
        return Lookup(False, (), tuple(near) or _most_exact(others))

    def _unclassified(self, term: Term, facts: Sequence[Fact]) -> list[Fact]:
        """With a drug of no known class she cannot deny a biologic, nor with a stent any heart operation."""
        library = library_vocabulary()
        if term.kind == "symptom":
            return [fact for fact in facts if fact.present and _may_be(fact.term, term)]
        if term.kind not in ("drug", "procedure", "condition") or term.id in GENERAL:
            return []
        alike = [fact for fact in facts if fact.present and fact.term.kind == term.kind and fact.term.id not in GENERAL]
        if term.kind == "procedure" and term.site and term.id in _classes():
            return [fact for fact in alike if not fact.term.site or are_related(fact.term.site, term.site)]
        unknown = (fact for fact in alike if term.kind == "drug" or library.get(fact.term.id) is None)
        return [fact for fact in unknown if fact.term.implied <= GENERAL and term.id in _classes()]

    def _illness_nearby(self, exposure: Term) -> tuple[Fact, ...]:
        """She cannot deny contact with tuberculosis if her brother had it."""
        ill = (fact for fact in self.facts if fact.of and fact.present and fact.term.kind == "condition")
        return tuple(fact for fact in ill if fact.term.id in exposure.near)

    def _about(self, person: Term | None) -> Sequence[Fact]:
        return [fact for fact in self.facts if _is_within(fact.of, person)] if person else self._her_own

    @cached_property
    def _her_own(self) -> Sequence[Fact]:
        return [fact for fact in self.facts if fact.of is None]

    @cached_property
    def _under(self) -> Mapping[str, Sequence[Fact]]:
        """The facts about each term or a narrower one. Only a pair, such as "leg pain", is implied by any other."""
        facts: dict[str, list[Fact]] = {}
        for fact in self.facts:
            for term_id in fact.term.implied | {fact.term.id}:
                facts.setdefault(term_id, []).append(fact)
        return facts

    def _suited_denial(self, term: Term, of: Term | None) -> tuple[Fact, ...]:
        """Of a term that someone of her age and sex cannot have."""
        ids = () if of else (term.id, *sorted(term.implied), term.site.id if term.site else "")
        words = next((self.denials[each] for each in ids if each in self.denials), "")
        return (Fact(term, None, False, words, "default", None),) if words else ()

    def _wider(self, term: Term, of: Term | None) -> tuple[Fact, ...]:
        """With only "a cough" in the chart, she cannot deny a dry cough. With "a wet cough" there too, she can."""
        true = [fact for fact in self.facts if fact.present and _is_within(of, fact.of)]
        wider = [fact for fact in true if term.implies(fact.term) and fact.term.id not in GENERAL]
        narrowed = {
            fact.term for fact in wider for other in true if other is not fact and other.term.implies(fact.term)
        }
        return tuple(fact for fact in wider if fact.term not in narrowed or fact in self.complaints)


def _may_be(hers: Term, asked: Term) -> bool:
    """As a tender knee may be a painful one, and "maroon stools", which the library lacks, blood in the stool."""
    is_there = hers.site is not None and asked.site is not None and are_related(hers.site, asked.site)
    if library_vocabulary().get(hers.id) or hers.base:
        return is_there and asked.is_a(PAIN) and any(map(hers.is_a, _LIKE_PAIN))
    return hers.kind == "symptom" and (is_there or not (_words_of(hers) - _VAGUE).isdisjoint(_words_of(asked)))


def _words_of(term: Term) -> frozenset[str]:
    return frozenset(word for word in stems(term.id) if len(word) > 3)


@cache
def _classes() -> frozenset[str]:
    """The ids of the library's terms that have others under them."""
    return frozenset(each for term in library_vocabulary().terms.values() for each in term.implied)


def _bears_on(secret: Term, term: Term) -> bool:
    return secret.implies(term) or term.implies(secret)


def _most_exact(facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """Less each that another implies: "my mother had a stroke" leaves no need for "there's stroke in my family"."""

    def is_implied(fact: Fact) -> bool:
        others = (other for other in facts if other is not fact and fact.source != "facts")
        return any(other.term.implies(fact.term) and _is_within(other.of, fact.of) for other in others)

    return tuple(fact for fact in facts if not is_implied(fact)) or tuple(facts)


def term_of(term: Term, of: Term | None) -> str:
    """How a term of one person is written in a stored turn, and in a rubric."""
    return f"{term.id} in {of.id}" if of else term.id


def _is_within(person: Term | None, group: Term | None) -> bool:
    return person is group if person is None or group is None else person.is_a(group.id)
