"""One normal form for a student's text."""

import re
import unicodedata

_QUOTES = str.maketrans("‘’ʼ`´“”", "'''''\"\"")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")


def normalize(text: str) -> str:
    """Lower case, straight quotes, single spaces, and no control or direction characters."""
    if not text.isascii() or "`" in text:
        text = unicodedata.normalize("NFKC", text.translate(_QUOTES))
    text = text.lower()
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " for c in text if unicodedata.category(c) != "Cf")
    return " ".join(text.split())


def words(text: str) -> list[str]:
    """The words of normalised text."""
    return _WORD.findall(text)
