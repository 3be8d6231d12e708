"""How often two reviewers gave a turn the same label, each without seeing the other's.

Only such labels count, so settling a disagreement does not raise the agreement.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from bedside_gateway.store.records import Verdict
from bedside_gateway.study.statistics import Estimate, by_conversation, cohens_kappa, proportion

Compared = tuple[int, str, str]  # A conversation's number, and two reviewers' labels for one of its turns.


@dataclass(frozen=True, slots=True)
class Pair:
    reviewers: tuple[str, str]
    turns: int
    agreed: Estimate | None
    kappa: float | None  # Cohen's. None if both only ever gave one label.


@dataclass(frozen=True, slots=True)
class Agreement:
    turns: int  # That more than one reviewer labelled independently.
    agreed: Estimate | None  # The share of those on which all of them agreed.
    tied: int  # Turns on which no label has a majority yet.
    pairs: list[Pair]


def agreement(sample: Sequence[tuple[int, Verdict]]) -> Agreement:
    names: dict[str, str] = {}
    unanimous: list[tuple[int, bool]] = []
    compared: defaultdict[tuple[str, str], list[Compared]] = defaultdict(list)
    for num, verdict in sample:
        names |= {opinion.reviewer: opinion.reviewer_name for opinion in verdict.given}
        labels = {opinion.reviewer: label for opinion in verdict.given if (label := opinion.independent_label)}
        if len(labels) > 1:
            unanimous.append((num, len(set(labels.values())) == 1))
        for one, other in combinations(sorted(labels), 2):
            compared[one, other].append((num, labels[one], labels[other]))
    pairs = [_pair((names[one], names[other]), turns) for (one, other), turns in sorted(compared.items())]
    tied = sum(verdict.tied for _, verdict in sample)
    return Agreement(len(unanimous), proportion(by_conversation(unanimous)), tied, pairs)


def _pair(reviewers: tuple[str, str], turns: Sequence[Compared]) -> Pair:
    agreed = proportion(by_conversation([(num, one == other) for num, one, other in turns]))
    return Pair(reviewers, len(turns), agreed, cohens_kappa([(one, other) for _, one, other in turns]))
