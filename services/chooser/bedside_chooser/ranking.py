"""The ranking chooser: one softmax over the candidates of both systems, `no answer`, and "none of these"."""

import math
from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from bedside.case import NO_ANSWER
from bedside.opinions import log_odds
from bedside_chooser.evidence import Evidence, Features, weighed

FROM_CLASSIFIER = 4
FROM_RULES = 3
NONE_OF_THESE = ""  # Never chosen. It takes its share of the probability, so that the rest is calibrated.

Tally = Callable[[str], int]
"""How many of the chooser's training questions had this mark. See `marks`."""


class RankingChooser(BaseModel):
    kind: Literal["ranking"] = "ranking"
    weights: dict[str, float]
    tallies: dict[str, int]

    def choose(self, evidence: Evidence) -> tuple[str, float]:
        """The key to answer with, and the chance that it is right."""
        chances = self.chances(evidence)
        del chances[NONE_OF_THESE]
        return max(chances.items(), key=lambda item: item[1])

    def chance_of_no_answer(self, evidence: Evidence) -> float:
        return self.chances(evidence)[NO_ANSWER]

    def chances(self, evidence: Evidence) -> dict[str, float]:
        found = candidates(evidence, lambda mark: self.tallies.get(mark, 0))
        scores = {key: weighed(features, self.weights) for key, features in found.items()}
        highest = max(scores.values())
        shares = {key: math.exp(score - highest) for key, score in scores.items()}
        total = sum(shares.values())
        return {key: share / total for key, share in shares.items()}


def marks(evidence: Evidence, truth: str) -> tuple[str, ...]:
    """What one training question adds to the tallies."""
    rule, top = f"rule={evidence.rule}", f"top={evidence.top}"
    situations = (rule, top, f"disputed {rule}", f"{rule}&{top}") if evidence.rule != evidence.top else (rule, top)
    return f"true={truth}", *situations, *(f"{situation}|{truth}" for situation in situations)


def candidates(evidence: Evidence, tally: Tally) -> dict[str, Features]:
    keys = (*evidence.scores.labels[:FROM_CLASSIFIER], *list(dict.fromkeys(evidence.matches))[:FROM_RULES])
    found = {key: _answer(evidence, key, tally) for key in keys if key != NO_ANSWER}
    doubt = _doubt(evidence)
    return found | {
        NO_ANSWER: {f"no answer: {name}": value for name, value in doubt.items()},
        NONE_OF_THESE: {f"none: {name}": value for name, value in doubt.items()},
    }


def _answer(evidence: Evidence, key: str, tally: Tally) -> Features:
    rule, top = f"rule={evidence.rule}", f"top={evidence.top}"
    frequency, log_probability = math.log1p(tally(f"true={key}")), evidence.log_probability(key)
    features = {
        "log probability": log_probability,
        "probability": evidence.scores.probability(key),
        "frequency": frequency,
        "matched": float(key in evidence.matches),
        "rule score": evidence.rule_score(key),
    }
    if key == evidence.rule:
        features |= {
            "rule": 1.0,
            "rule's precision": log_odds((tally(f"{rule}|{key}") + 1.6) / (tally(rule) + 2)),
            "rule's frequency": frequency,
            "rule's log probability": log_probability,
            "rule's length": math.log1p(evidence.words),
        }
    elif evidence.matches:
        features["mistaken by the rule"] = math.log1p(10 * tally(f"{rule}|{key}") / (tally(rule) + 2))
    if evidence.matches and evidence.rule != evidence.top:
        features["won this dispute"] = math.log1p(tally(f"{rule}&{top}|{key}"))
        if key == evidence.rule:
            precision = (tally(f"disputed {rule}|{key}") + 1) / (tally(f"disputed {rule}") + 2)
            features["rule's precision in disputes"] = log_odds(precision)
            features["rival's log-odds"] = log_odds(evidence.scores.probabilities[0])
    if key == evidence.top:
        features |= {"top": 1.0, "top's precision": log_odds((tally(f"{top}|{key}") + 1.6) / (tally(top) + 2))}
    else:
        features["mistaken by the classifier"] = math.log1p(10 * tally(f"{top}|{key}") / (tally(top) + 2))
    return features


def _doubt(evidence: Evidence) -> Features:
    scores = evidence.scores
    return {
        "bias": 1.0,
        "log probability": evidence.log_probability(NO_ANSWER),
        "top's log-odds": log_odds(scores.probabilities[0]) if evidence.top != NO_ANSWER else 0.0,
        "entropy": scores.entropy,
        "strength": scores.strength / 4,
        "cnns unsure": float(scores.familiarity != 0),
        "strangeness": 10 * (1 - scores.familiarity) if scores.familiarity else 0.0,
        "no rule": float(not evidence.matches),
        "agreed": float(evidence.rule == evidence.top != NO_ANSWER),
        "length": math.log1p(evidence.words),
    }
