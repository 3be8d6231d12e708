"""Where each term of a set of patterns stands in a sentence. Found once, and then shared by every pattern."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from bedside_chatscript.concepts import Concepts
from bedside_chatscript.english import forms

Span = tuple[int, int]  # The first word's position, and the position after the last.


@dataclass(frozen=True, slots=True)
class Sentence:
    length: int
    spans: dict[str, list[Span]]  # By term key: leftmost first, then longest first.


@dataclass(frozen=True, slots=True)
class _Entry:
    rest: tuple[str, ...]  # The words after the first.
    literal: bool
    key: str


class Marker:
    def __init__(self, keys: Iterable[str], concepts: Concepts) -> None:
        self._by_first: defaultdict[str, list[_Entry]] = defaultdict(list)
        for key in dict.fromkeys(keys):
            for member in concepts.get(key, (key,)):
                first, *rest = member.removeprefix("'").split(" ")
                self._by_first[first].append(_Entry(tuple(rest), member.startswith("'"), key))
        self._prefixes = [first[:-1] for first in self._by_first if first.endswith("*")]
        self._starting = lru_cache(maxsize=4096)(self._entries)

    def mark(self, words: Sequence[str]) -> Sentence:
        spans: dict[str, list[Span]] = {}
        for start, word in enumerate(words):
            for entry in self._starting(word):
                end = start + 1 + len(entry.rest)
                if not entry.rest or (end <= len(words) and _continues(entry, words[start + 1 : end])):
                    spans.setdefault(entry.key, []).append((start, end))
        return Sentence(len(words), spans)

    def _entries(self, word: str) -> list[_Entry]:
        """What may start with this word, longest first."""
        firsts = [*forms(word), *(f"{prefix}*" for prefix in self._prefixes if word.startswith(prefix))]
        entries = (
            entry for first in firsts for entry in self._by_first.get(first, ()) if first == word or not entry.literal
        )
        return sorted(entries, key=lambda entry: -len(entry.rest))


def _continues(entry: _Entry, words: Sequence[str]) -> bool:
    for wanted, word in zip(entry.rest, words, strict=True):
        if wanted != word and (entry.literal or wanted not in forms(word)):
            return False
    return True
