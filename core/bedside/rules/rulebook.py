"""A case's rules, checked and ranked: what the embedded engine runs, and what is exported as a bot."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bedside.case import NO_ANSWER, Case, CaseError, Problem, Rule, slots
from bedside.rules.concepts import Concepts, resolve
from bedside.rules.pattern import Group, PatternError, parse, terms
from bedside.rules.ranking import specificity
from bedside.rules.spelling import Speller
from bedside.rules.tokens import tokenize
from bedside.text import normalize, split_turn, words

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ParsedRule:
    source: Rule
    pattern: Group


@dataclass(frozen=True, slots=True)
class Rulebook:
    wordings: Mapping[Words, tuple[str, ...]]  # The labels of each exact wording. These rank above every pattern.
    rules: tuple[ParsedRule, ...]  # Best first.
    concepts: Concepts
    speller: Speller

    def read(self, text: str) -> list[Words]:
        """The sentences of a text, as the rules see them."""
        return [self.speller.correct(tokenize(part)) for part in split_turn(text)]

    def exact(self, sentences: list[Words]) -> list[str]:
        """The labels of the sentences that are exact wordings."""
        found = {sentence for sentence in sentences if sentence in self.wordings}
        in_order = filter(found.__contains__, self.wordings) if len(found) > 1 else found
        return [label for wording in in_order for label in self.wordings[wording]]


def compile_rules(case: Case) -> Rulebook:
    """Raises a CaseError that lists every bad pattern and unknown concept."""
    rules, concepts = _parsed(case)
    speller = Speller(_vocabulary(case, rules, concepts), _usage(case))

    def rank(rule: ParsedRule) -> tuple[bool, float, bool]:
        asks = case.questions[rule.source.label].asks
        return not asks, -round(specificity(rule.pattern, concepts), 6), not rule.source.own

    return Rulebook(_wordings(case, speller), tuple(sorted(rules, key=rank)), concepts, speller)


def check_rules(case: Case) -> None:
    """Raises as `compile_rules` does, in a small part of its time."""
    _parsed(case)


def _parsed(case: Case) -> tuple[list[ParsedRule], Concepts]:
    rules, problems = [], []
    concepts: dict[str, tuple[str, ...]] = {}
    for rule in case.rules:
        try:
            pattern = parse(rule.pattern)
            resolve(pattern, case.concepts, concepts)
            rules.append(ParsedRule(rule, pattern))
        except PatternError as error:
            problems.append(Problem(rule.origin, f"bad pattern for '{rule.label}': {error}"))
    if problems:
        raise CaseError(problems)
    return rules, concepts


def _usage(case: Case) -> Counter[str]:
    """How often the phrasings use each word."""
    usage: Counter[str] = Counter()
    for written, count in Counter(" ".join([phrasing.text for phrasing in case.phrasings]).split()).items():
        for word in words(normalize(written)):
            usage[word] += count
    return usage


def _vocabulary(case: Case, rules: list[ParsedRule], concepts: Concepts) -> Iterator[str]:
    """The words that the author surely meant. Phrasings are left out, since some are misspelt on purpose."""
    keys = {key for rule in rules for key in terms(rule.pattern)}.union(*concepts.values())
    whole = (key for key in keys if "~" not in key and "*" not in key)
    named = (*case.names, *(word for group in slots.slot_concepts(case.about).values() for word in group))
    yield from words(" ".join((*whole, *named)))


def _wordings(case: Case, speller: Speller) -> dict[Words, tuple[str, ...]]:
    wordings: dict[Words, tuple[str, ...]] = {}
    own = (phrasing for phrasing in case.phrasings if phrasing.own and phrasing.label != NO_ANSWER)
    # Where two questions share a wording, the one that is named so comes first.
    for phrasing in sorted(own, key=lambda p: (not case.questions[p.label].asks, p.text != p.label)):
        wording = speller.correct(tokenize(normalize(case.filled(phrasing))))
        if wording and phrasing.label not in wordings.get(wording, ()):
            wordings[wording] = (*wordings.get(wording, ()), phrasing.label)
    return wordings
