"""Make a student's text safe to send to a ChatScript server, which reads some text as commands."""

import re
import unicodedata

from bedside.text import normalize

MAX_CHARACTERS = 2000
MAX_SENTENCES = 20  # The server drops what follows its 50th, and the question stands at the end.

# What is left out covers `:commands`, `[out-of-band data]`, `#!` comments, NULs, and `csuser_erase` by its underscore.
_NOT_TEXT = re.compile(r"[^a-z0-9'.,?!-]+")
_SENTENCE = re.compile(r"[^.?!]+[.?!]*")
# At the very start, "cheat retry" and its kin are commands too.
_UNSAFE_START = re.compile(r"^(?:[^a-z0-9]|cheat (?=retry|rever|cs info))+")


def plain_text(text: str) -> str:
    """Lower-case ASCII words and sentence punctuation. Empty if there are no words: sent so, it asks for a greeting."""
    decomposed = unicodedata.normalize("NFKD", normalize(text))
    unaccented = "".join(character for character in decomposed if not unicodedata.combining(character))
    sentences = _SENTENCE.findall(_NOT_TEXT.sub(" ", unaccented.lower())[-MAX_CHARACTERS:])
    return _UNSAFE_START.sub("", "".join(sentences[-MAX_SENTENCES:])).strip()
