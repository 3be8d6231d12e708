"""The default engine, which runs a case's rules in this process."""

from functools import cached_property

from bedside.case import Case
from bedside.opinions import Matches
from bedside.rules.index import PatternIndex
from bedside.rules.rulebook import ParsedRule, Rulebook, Words, check_rules, compile_rules


class EmbeddedEngine:
    def __init__(self, case: Case) -> None:
        """Raises a CaseError that lists every bad pattern and unknown concept.

        The rules are compiled for the first text, so a case that nobody uses takes no memory for them.
        """
        check_rules(case)
        self._case = case

    @cached_property
    def rulebook(self) -> Rulebook:
        return compile_rules(self._case)

    @cached_property
    def _index(self) -> PatternIndex:
        return PatternIndex([rule.pattern for rule in self.rulebook.rules], self.rulebook.concepts)

    def match(self, text: str) -> Matches:
        """The label of every rule that matches a sentence of the text, best first."""
        sentences = self.rulebook.read(text)
        exact = self.rulebook.exact(sentences)
        return (*exact, *(rule.source.label for rule in self._matching(sentences)))

    def explain(self, text: str) -> list[ParsedRule]:
        """The patterns that match, best first, with the file and line of each."""
        return self._matching(self.rulebook.read(text))

    def _matching(self, sentences: list[Words]) -> list[ParsedRule]:
        numbers = {number for words in sentences for number in self._index.matching(words)}
        return [self.rulebook.rules[number] for number in sorted(numbers)]
