"""ChatScript's pattern language, parsed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

from bedside.errors import BedsideError
from bedside.text import normalize
from bedside_chatscript.tokens import tokenize

MAX_DEPTH = 8
MAX_LENGTH = 2000
MAX_GAP = 30

Bracket = Literal["(", "[", "{", "<<"]
CLOSING = {"(": ")", "[": "]", "{": "}", "<<": ">>"}

_TOKEN = re.compile(r"""'?"[^"]*"|<<|>>|[()\[\]{}<>!"]|[^\s()\[\]{}<>"]+""")
_GAP = re.compile(r"\*(~?)([0-9]{1,9})")
_WORD = re.compile(r"[^\W_][\w'./-]*")


class PatternError(BedsideError):
    """A pattern cannot be read."""


@dataclass(frozen=True, slots=True)
class Term:
    """Something to find in a sentence: `word`, `several words`, `~concept` or `prefix*`. With `'` first, as typed."""

    key: str


@dataclass(frozen=True, slots=True)
class Gap:
    """`*` is any number of words, `*~n` is up to n, and `*n` is exactly n."""

    words: int | None
    exact: bool = False


@dataclass(frozen=True, slots=True)
class Edge:
    start: bool


@dataclass(frozen=True, slots=True)
class Not:
    item: "Term | Group"


@dataclass(frozen=True, slots=True)
class Group:
    bracket: Bracket
    items: tuple["Node", ...]


Node = Term | Gap | Edge | Not | Group


@lru_cache(maxsize=8192)  # Cases share the library's patterns.
def parse(pattern: str) -> Group:
    """The outer round brackets may be left out."""
    if len(pattern) > MAX_LENGTH:
        raise PatternError(f"longer than {MAX_LENGTH} characters: move its words into a concept")
    items = _items(iter(_TOKEN.findall(normalize(pattern))), None, 0)
    if not items:
        raise PatternError("it is empty")
    only = items[0]
    return only if len(items) == 1 and isinstance(only, Group) and only.bracket == "(" else Group("(", items)


def terms(node: Node) -> Iterator[str]:
    """The key of every term, negated or not."""
    if isinstance(node, Term):
        yield node.key
    elif isinstance(node, Not):
        yield from terms(node.item)
    elif isinstance(node, Group):
        for item in node.items:
            yield from terms(item)


def phrase_key(text: str) -> str:
    """A phrase is split into words just as a sentence is, so that "don't know" and "x-ray" can match."""
    return " ".join(tokenize(text))


def _items(tokens: Iterator[str], opened: str | None, depth: int) -> tuple[Node, ...]:
    items: list[Node] = []
    for token in tokens:
        if opened and token == CLOSING[opened]:
            return tuple(items)
        items.append(_node(token, tokens, depth))
    if opened:
        raise PatternError(f"{opened} is never closed")
    return tuple(items)


def _node(token: str, tokens: Iterator[str], depth: int) -> Node:
    if depth > MAX_DEPTH:
        raise PatternError("nested too deeply")
    if token.startswith("_"):  # It captures what matched, for a reply to quote. Replies here quote nothing.
        token = token[1:] or next(tokens, "_")
    if token in CLOSING:
        return _group(cast(Bracket, token), _items(tokens, token, depth + 1))
    if token in CLOSING.values():
        raise PatternError(f"{token} closes nothing")
    if token == "!":
        following = next(tokens, ")")
        item = None if following in CLOSING.values() else _node(following, tokens, depth + 1)
        if not isinstance(item, Term | Group):
            raise PatternError("! needs a word, a concept or a bracket after it")
        return Not(item)
    if token in ("<", ">"):
        return Edge(token == "<")
    return _gap(token) if token.startswith("*") else _term(token)


def _group(bracket: Bracket, items: tuple[Node, ...]) -> Group:
    pair = f"{bracket} {CLOSING[bracket]}"
    if not items:
        raise PatternError(f"{pair} is empty")
    if bracket != "(" and any(isinstance(item, Gap) and not item.exact for item in items):
        raise PatternError(f"a wildcard cannot stand directly in {pair}: put round brackets round it and its words")
    return Group(bracket, items)


def _gap(token: str) -> Gap:
    if token == "*":
        return Gap(None)
    gap = _GAP.fullmatch(token)
    if not gap or not 1 <= int(gap[2]) <= MAX_GAP:
        raise PatternError(f"{token} is not a wildcard: write *, *2 or *~2, with a number from 1 to {MAX_GAP}")
    return Gap(int(gap[2]), exact=not gap[1])


def _term(token: str) -> Term:
    quote, text = ("'", token[1:]) if token.startswith("'") else ("", token)
    if text == '"':
        raise PatternError('" is never closed')
    if text.startswith('"'):
        if not (key := phrase_key(text)):
            raise PatternError(f"the phrase {text} has no words")
        return Term(quote + key)
    if re.fullmatch(r"~[\w-]+", text):
        return Term(quote + text)
    if re.fullmatch(r"[^\W_]+\*", text):
        return Term(text)
    if not _WORD.fullmatch(text):
        raise PatternError(f"cannot read {token}: variables, functions and punctuation are not supported")
    # As in ChatScript, a bare contraction stays whole, and so matches nothing.
    whole = "'" in text and len(tokenize(text)) > 1
    return Term(quote + (text if whole else phrase_key(text)))
