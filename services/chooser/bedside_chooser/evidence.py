"""What the chooser knows of one text, with classes named by key, so that one chooser serves several cases."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from bedside.case import NO_ANSWER
from bedside.opinions import Scores

Features = Mapping[str, float]
"""By name. A feature that is left out is zero."""

_LEAST = 1e-4  # The probability given to a class that is not among the classifier's likeliest.


@dataclass(frozen=True, slots=True)
class Evidence:
    scores: Scores
    matches: tuple[str, ...]
    words: int

    @property
    def top(self) -> str:
        return self.scores.labels[0]

    @property
    def rule(self) -> str:
        return self.matches[0] if self.matches else NO_ANSWER

    def log_probability(self, key: str) -> float:
        return math.log(max(self.scores.probability(key), _LEAST))

    def rule_score(self, key: str) -> float:
        """Equation 2 of Stiff et al. (2022): a class's share of the inverse ranks, with `no answer` ranked last."""
        ranked = list(enumerate((*self.matches, NO_ANSWER), start=1))
        return sum(1 / rank for rank, match in ranked if match == key) / sum(1 / rank for rank, _ in ranked)


def weighed(features: Features, weights: Mapping[str, float]) -> float:
    return sum(value * weights.get(name, 0.0) for name, value in features.items())
