"""Words compared with no dictionary. Every service loads cases, and most have no other need of one."""

import re
from functools import lru_cache

from bedside.english.data import read_words
from bedside.english.text import normalize

_SMALL = frozenset(read_words("people.yaml")["small words"])
_WORD = re.compile(r"\w+")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|ed|es|s|e|y)$")


def rough_stems(text: str) -> frozenset[str]:
    """Of all but its small words."""
    return frozenset(map(_rough_stem, set(_WORD.findall(normalize(text))) - _SMALL))


def rough_key(text: str) -> str:
    """The same for texts that have the same `rough_stems`, and far smaller to keep."""
    return " ".join(sorted(rough_stems(text)))


@lru_cache(maxsize=4096)
def _rough_stem(word: str) -> str:
    return _ENDING.sub("", word)
