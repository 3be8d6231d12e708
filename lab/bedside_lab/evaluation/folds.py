"""Splits of a corpus that keep each conversation whole."""

from collections.abc import Sequence
from random import Random

from bedside.corpus import Example, conversations
from bedside.errors import BedsideError


def make_folds(examples: Sequence[Example], count: int, seed: int) -> list[list[int]]:
    """The row numbers of each fold, in file order. Folds are about equal in rows."""
    groups = conversations(examples)
    if len(groups) < count:
        raise BedsideError(f"{count} folds need at least {count} conversations, and the corpus has {len(groups)}")
    Random(seed).shuffle(groups)
    folds: list[list[int]] = [[] for _ in range(count)]
    for group in groups:
        min(folds, key=len).extend(group)
    return [sorted(fold) for fold in folds]


def split(examples: Sequence[Example], fold: Sequence[int]) -> tuple[list[Example], list[Example]]:
    """The rows outside the fold, and those in it."""
    inside = set(fold)
    return [row for index, row in enumerate(examples) if index not in inside], [examples[index] for index in fold]
