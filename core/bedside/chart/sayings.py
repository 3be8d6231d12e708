"""Phrases by which a patient tells of a term without naming it. They are data, in sayings.yaml."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from bedside.english.clauses import Clause
from bedside.english.grammar import expand
from bedside.english.tokens import stems

_IGNORED = frozenset({"a", "an", "the", "my", "his", "her", "our"})


class Saying(NamedTuple):
    group: str  # A heading of the file.
    term_id: str  # Empty under a heading that has no terms.
    start: int
    end: int


def sayings_in(clause: Clause) -> Iterator[Saying]:
    places = [at for at, token in enumerate(clause.tokens) if token.word not in _IGNORED]
    words = [clause.tokens[at].stem for at in places]
    for at, word in enumerate(words):
        for phrase, group, term_id in _by_first_word().get(word, ()):
            if words[at : at + len(phrase)] == phrase:
                yield Saying(group, term_id, places[at], places[at + len(phrase) - 1] + 1)


@cache
def _by_first_word() -> Mapping[str, list[tuple[list[str], str, str]]]:
    found: dict[str, list[tuple[list[str], str, str]]] = {}
    for group, content in yaml.load(Path(__file__).with_name("sayings.yaml").read_bytes(), yaml.CBaseLoader).items():
        for term_id, templates in (content if isinstance(content, dict) else {"": content}).items():
            for phrase in (stems(text) for template in templates for text in expand(template, {})):
                found.setdefault(phrase[0], []).append((phrase, group, term_id))
    return found
