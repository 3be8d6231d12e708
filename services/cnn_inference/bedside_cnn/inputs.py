"""From text to what the graphs read. Training uses the same functions."""

import re
from collections.abc import Callable

from tokenizers import Tokenizer

from bedside.case import Case
from bedside.text import normalize

MAX_TOKENS = 64
MAX_CHARACTERS = 240
ALPHABET = 130  # Padding, ASCII, any other byte, and the edge of the text.
MAIN_COMPLAINT = "main pain"

_EDGE = b"\x81"
_NOT_ASCII = bytes(min(byte, 0x80) for byte in range(256))


def word_ids(tokenizer: Tokenizer, text: str) -> list[int]:
    """Of a long text the end is kept."""
    ids: list[int] = tokenizer.encode(text).ids
    return ids if len(ids) <= MAX_TOKENS else [ids[0], *ids[1 - MAX_TOKENS :]]


def character_ids(text: str) -> bytes:
    return _EDGE + text.encode()[-MAX_CHARACTERS:].translate(_NOT_ASCII) + _EDGE


def generaliser(case: Case) -> Callable[[str], str]:
    """Rewrites each name of the case's main complaint to one phrase, so that one model serves any complaint."""
    main = case.about.complaints[0]
    names = {normalize(name) for name in (main.name, main.full_name, *main.called) if name} - {"pain"}
    choices = "|".join(map(re.escape, sorted(names | {MAIN_COMPLAINT}, key=lambda name: (-len(name), name))))
    finder = re.compile(rf"\b(?:{choices})s?\b")
    return lambda text: finder.sub(MAIN_COMPLAINT, text)
