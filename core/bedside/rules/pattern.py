"""ChatScript's pattern language, parsed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import Literal, cast

from bedside.errors import BedsideError
from bedside.rules.tokens import tokenize
from bedside.text import normalize

MAX_DEPTH = 8
MAX_LENGTH = 2000
MAX_GAP = 30
MAX_EXACT_GAP = 9  # ChatScript reads one digit. A wider `*~n` is split up when it is exported.

Bracket = Literal["(", "[", "{", "<<"]
CLOSING = {"(": ")", "[": "]", "{": "}", "<<": ">>"}

_CANNOT_HOLD = {("<<", "<<"), ("[", "{"), ("{", "{")}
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
    keys: tuple[str, ...] = field(init=False, repr=False, compare=False)  # See `terms`.

    def __post_init__(self) -> None:
        object.__setattr__(self, "keys", tuple(key for item in self.items for key in terms(item)))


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
    whole = only if len(items) == 1 and isinstance(only, Group) and only.bracket == "(" else Group("(", items)
    _check_layout(whole, outermost=True)
    return whole


def terms(node: Node) -> tuple[str, ...]:
    """The key of every term, negated or not."""
    if isinstance(node, Group):
        return node.keys
    if isinstance(node, Not):
        return terms(node.item)
    return (node.key,) if isinstance(node, Term) else ()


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
        return Group(cast(Bracket, token), _items(tokens, token, depth + 1))
    if token in CLOSING.values():
        raise PatternError(f"{token} closes nothing")
    if token == "!":
        following = next(tokens, ")")
        item = None if following in CLOSING.values() else _node(following, tokens, depth + 1)
        if not isinstance(item, Term | Group):
            raise PatternError("! needs a word, a concept or a bracket after it")
        if isinstance(item, Group) and item.bracket == "{":
            raise PatternError("! cannot stand before { }, which always matches")
        return Not(item)
    if token in ("<", ">"):
        return Edge(token == "<")
    return _gap(token) if token.startswith("*") else _term(token)


def _check_layout(group: Group, outermost: bool = False) -> None:
    """Refuse what ChatScript's compiler refuses, so that every case that loads can be exported."""
    pair = f"{group.bracket} {CLOSING[group.bracket]}"
    if not group.items:
        raise PatternError(f"{pair} is empty")
    for item, following in zip_longest(group.items, group.items[1:]):
        inner = item.item if isinstance(item, Not) else item
        if isinstance(inner, Group):
            if (group.bracket, inner.bracket) in _CANNOT_HOLD:
                raise PatternError(f"{inner.bracket} cannot stand directly in {pair}")
            _check_layout(inner)
        elif isinstance(item, Gap) and group.bracket != "(":
            if group.bracket == "<<" or not item.exact:
                raise PatternError(f"a wildcard cannot stand directly in {pair}: put it in ( ) with its words")
        elif isinstance(item, Gap) and not item.exact and not (ends_gap(following) if following else outermost):
            raise PatternError("a wildcard needs a word after it, not another wildcard, << or an inner )")


def ends_gap(node: Node) -> bool:
    """Whether ChatScript lets it follow a wildcard."""
    if isinstance(node, Not):
        return ends_gap(node.item)
    if isinstance(node, Group):
        return node.bracket != "<<" and all(map(ends_gap, node.items[:1]))
    return not isinstance(node, Gap)


def _gap(token: str) -> Gap:
    if token == "*":
        return Gap(None)
    gap = _GAP.fullmatch(token)
    if not gap or not 1 <= int(gap[2]) <= (MAX_GAP if gap[1] else MAX_EXACT_GAP):
        raise PatternError(f"{token} is not a wildcard: write *, *1 to *{MAX_EXACT_GAP}, or *~1 to *~{MAX_GAP}")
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
        if quote:
            raise PatternError(f"a concept cannot be quoted: put ' before the members of {text} instead")
        return Term(text)
    if re.fullmatch(r"[^\W_]+\*", text):
        return Term(text)
    if not _WORD.fullmatch(text):
        raise PatternError(f"cannot read {token}: variables, functions and punctuation are not supported")
    # As in ChatScript, a bare contraction stays whole, and so matches nothing.
    whole = "'" in text and len(tokenize(text)) > 1
    return Term(quote + (text if whole else phrase_key(text)))
