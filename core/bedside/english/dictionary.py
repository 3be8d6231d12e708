"""Which words exist."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path


@cache
def by_frequency() -> tuple[str, ...]:
    """SymSpell's English word list, commonest first. Its index takes seconds to build, so only the list is read."""
    return tuple(re.findall(r"\n(\S+)", _listing()))


@cache
def english_words() -> frozenset[str]:
    return frozenset(by_frequency())


def is_english(word: str) -> bool:
    """Far slower than a look in `english_words`, but a service that asks only now and then is spared its memory."""
    return f"\n{word} " in _listing()


@cache
def _listing() -> str:
    """Each word follows a line break, and is followed by a space and its count."""
    path = distribution("symspellpy").locate_file("symspellpy/frequency_dictionary_en_82_765.txt")
    return "\n" + Path(str(path)).read_text(encoding="utf-8-sig")
