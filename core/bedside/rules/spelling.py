"""Spelling correction, toward the words of one case. A word of English or of the vocabulary is never changed."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from math import log

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bedside.english.dictionary import by_frequency, english_words
from bedside.rules.english import forms, is_word
from bedside.vocabulary.load import library_words
from bedside.vocabulary.names import MOST_TYPOS

COMMON_WORDS = 1500  # So that a slip in an everyday word is not drawn to a medical one.
LONGEST = 28
TWO_SLIPS_FROM = 8  # Letters.

_SHORTHAND = {"u": "you", "ur": "your", "r": "are", "wat": "what", "pls": "please", "plz": "please", "abt": "about"}
_SHORT_WORDS = frozenset(
    {"a", "i", "am", "an", "at", "be", "do", "go", "if", "in", "is", "it", "me", "my", "of", "on", "or", "to", "up"}
)

# Costs, on the scale of the log of a word's count.
_LIKELY_SLIP, _OTHER_SLIP, _FIRST_LETTER, _LOST_SPACE = 0.0, 3.0, 3.0, 3.5


def load_dictionaries() -> None:
    """For a service to call as it starts, so that no turn waits for them."""
    english_words()
    library_words()
    forms("loaded")


class Speller:
    def __init__(self, vocabulary: Iterable[str], usage: Mapping[str, int]) -> None:
        """`vocabulary` is trusted. `usage` counts words, and may hold typos."""
        self._counts = Counter({word: count for word, count in usage.items() if is_word(word)})
        self._counts.update(dict.fromkeys(vocabulary, 3))
        self._counts.update(word for word in by_frequency()[:COMMON_WORDS] if len(word) > 2)
        self._targets: dict[int, list[str]] = {}  # By length.
        for word in filter(str.isalpha, self._counts):
            self._targets.setdefault(len(word), []).append(word)
        self._corrected = lru_cache(maxsize=4096)(self._correct)

    def correct(self, words: Sequence[str]) -> tuple[str, ...]:
        english = english_words()
        unknown = [word for word in words if word not in english and word not in self._counts]
        left_alone = set(unknown[:-MOST_TYPOS])
        return tuple(chain.from_iterable((word,) if word in left_alone else self._corrected(word) for word in words))

    def _correct(self, word: str) -> tuple[str, ...]:
        if word in _SHORTHAND:
            return (_SHORTHAND[word],)
        if not (2 < len(word) <= LONGEST and word.isalpha() and word.isascii()) or self._known(word):
            return (word,)
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        targets = [*chain(*(self._targets.get(len(word) + more, ()) for more in range(-slips, slips + 1)))]
        near = process.extract(word, targets, scorer=OSA.distance, score_cutoff=slips, limit=None)
        choices = [*self._one_slip(word, [target for target, distance, _ in near if distance == 1])]
        choices += [(min(map(self._weight, parts)) - _LOST_SPACE, parts) for parts in self._splits(word, 3)]
        if not choices:
            choices = [
                (self._weight(far), (far,)) for far, distance, _ in near if distance == 2 and far[:2] == word[:2]
            ]
        return max(choices, key=lambda choice: (len(choice[1]) < 3, choice))[1] if choices else (word,)

    def _known(self, word: str) -> bool:
        if word in self._counts or is_word(word) or word in library_words():
            return True
        # An ending on a word that only the case knows, as in "stds" or "vaping".
        return any(form in self._counts and not is_word(form) for form in forms(word))

    def _weight(self, word: str) -> float:
        return log(self._counts[word])

    def _one_slip(self, word: str, targets: list[str]) -> Iterator[tuple[float, tuple[str, ...]]]:
        for target in targets:
            swapped = sorted(target) == sorted(word)
            likely = swapped or len(target) > len(word) or set(target) == set(word)
            moved = target[0] != word[0] and not swapped
            # Three letters are more often an abbreviation than a slip.
            if len(word) > 3 or (likely and not moved):
                cost = (_LIKELY_SLIP if likely else _OTHER_SLIP) + (_FIRST_LETTER if moved else 0.0)
                yield self._weight(target) - cost, (target,)

    def _splits(self, word: str, most: int) -> Iterator[tuple[str, ...]]:
        """The ways to read it as words of the case, run together."""
        for cut in range(1, len(word)):
            head, tail = word[:cut], word[cut:]
            if self._stands_alone(head) and len(tail) > 1:
                if self._stands_alone(tail):
                    yield head, tail
                elif most > 2:
                    yield from ((head, *rest) for rest in self._splits(tail, most - 1))

    def _stands_alone(self, word: str) -> bool:
        return self._counts[word] > 1 and (len(word) > 2 or word in _SHORT_WORDS)
