"""Everyday words that are no terms: those that say little, and those that may stand for each other."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from bedside.english.clauses import Clause
from bedside.english.tokens import stem


def content_stems(clause: Clause) -> frozenset[str]:
    return frozenset(clause.tokens[at].stem for at in content_places(clause))


def content_places(clause: Clause) -> Iterator[int]:
    structural = clause.tags.structural
    return (at for at, token in enumerate(clause.tokens) if at not in structural and not _is_empty(token.stem))


def with_alike(stems: Iterable[str]) -> frozenset[str]:
    return frozenset(each for word in stems for each in _alike().get(word, (word,)))


@cache
def empty_words() -> frozenset[str]:
    return frozenset(map(stem, _words()["empty"]))


def _is_empty(word: str) -> bool:
    return word in empty_words() or not word[0].isalpha()


@cache
def _words() -> Mapping[str, Any]:
    content: dict[str, Any] = yaml.load(Path(__file__).with_name("everyday.yaml").read_bytes(), yaml.CBaseLoader)
    return content


@cache
def _alike() -> Mapping[str, frozenset[str]]:
    alike: dict[str, frozenset[str]] = {}
    for line in _words()["alike"]:
        stems = frozenset(map(stem, line))
        alike |= {word: alike.get(word, frozenset()) | stems for word in stems}
    return alike
