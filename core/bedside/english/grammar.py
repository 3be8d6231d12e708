"""Tag the tokens of a clause with the phrases of grammar.yaml."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from bedside.english.data import read_words
from bedside.english.tokens import Token, stems

Span = tuple[int, int]

_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]|<([^<>]*)>")


@dataclass(slots=True)
class _Node:
    """Of the tree of all phrases, word by word."""

    tags: tuple[str, ...] = ()
    is_structure: bool = False
    next: dict[str, "_Node"] = field(default_factory=dict)


class Tags:
    """Where each tag's phrases stand among some tokens. Phrases may overlap."""

    __slots__ = ("spans", "structural")

    def __init__(self, tokens: Sequence[Token], grammar: str = "grammar.yaml") -> None:
        self.spans: dict[str, list[Span]] = {}
        self.structural: set[int] = set()  # The places of the tokens that say nothing by themselves.
        root, words = _tree(grammar), [token.stem for token in tokens]
        spans, count = self.spans, len(words)
        for start, word in enumerate(words):
            node, end = root.next.get(word), start + 1
            while node is not None:
                span = start, end
                for tag in node.tags:
                    if tag in spans:
                        spans[tag].append(span)
                    else:
                        spans[tag] = [span]
                if node.is_structure:
                    self.structural.update(range(start, end))
                node = node.next.get(words[end]) if end < count else None
                end += 1

    def __contains__(self, tag: str) -> bool:
        return tag in self.spans

    def of(self, tag: str) -> Sequence[Span]:
        return self.spans.get(tag, ())

    def starts(self, tag: str, start: int) -> bool:
        return tag in self.spans and start in dict(self.spans[tag])

    def covered(self, *tags: str) -> set[int]:
        places: set[int] = set()
        for tag in tags:
            for start, end in self.spans.get(tag, ()):
                places.update(range(start, end))
        return places

    def skip(self, tag: str, start: int = 0) -> int:
        """The first place from `start` that is past any run of this tag's phrases."""
        if tag not in self.spans:
            return start
        ends = dict(self.spans[tag])  # Of the phrases that begin in one place, the longest was found last.
        while start in ends:
            start = ends[start]
        return start


@cache
def _tree(grammar: str) -> _Node:
    root = _Node()
    phrases: dict[str, list[str]] = {}
    for group, tags in read_words(grammar).items():
        for tag, templates in tags.items():
            phrases[tag] = [phrase for template in templates for phrase in expand(template, phrases)]
            for phrase in phrases[tag]:
                node = root
                for word in stems(phrase):
                    node = node.next.setdefault(word, _Node())
                if tag not in node.tags:
                    node.tags += (tag,)
                node.is_structure |= group == "structure"
    return root


def expand(template: str, phrases: Mapping[str, list[str]]) -> Iterator[str]:
    choice = _CHOICE.search(template)
    if not choice:
        yield template
        return
    either, optional, tag = choice.groups()
    if tag:
        options = phrases[tag]
    elif either:
        options = either.split("|")
    else:
        options = ["", *optional.split("|")]
    for option in options:
        yield from expand(f"{template[: choice.start()]}{option}{template[choice.end() :]}", phrases)
