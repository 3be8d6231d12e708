"""The choosers of Stiff et al. (2022): a logistic model for each of rules, classifier and no answer."""

import math
from typing import Literal

from pydantic import BaseModel

from bedside.case import NO_ANSWER
from bedside_chooser.evidence import Evidence, Features, weighed

Choice = Literal["rules", "classifier", "no answer"]


class LogisticChooser(BaseModel):
    kind: Literal["logistic"] = "logistic"
    weights: dict[Choice, dict[str, float]]

    def choose(self, evidence: Evidence) -> tuple[str, float]:
        """The key to answer with, and the chance that it is right."""
        if evidence.rule == evidence.top:
            return evidence.top, evidence.scores.agreed_confidence
        known, offered = features(evidence), options(evidence)
        odds = {choice: weighed(known, weights) for choice, weights in self.weights.items()}
        best = max(odds, key=odds.__getitem__)
        return offered[best], (1 + math.tanh(odds[best] / 2)) / 2

    def chance_of_no_answer(self, evidence: Evidence) -> float:
        weights = self.weights.get("no answer")
        return (1 + math.tanh(weighed(features(evidence), weights) / 2)) / 2 if weights else 0.0


def options(evidence: Evidence) -> dict[Choice, str]:
    return {"rules": evidence.rule, "classifier": evidence.top, "no answer": NO_ANSWER}


def features(evidence: Evidence) -> Features:
    """The paper's Table 2, then its Table 8."""
    return {
        "bias": 1.0,
        "log prob": evidence.log_probability(evidence.top),
        "entropy": evidence.scores.entropy,
        "confidence": evidence.scores.strength,
        f"cnn label={evidence.top}": 1.0,
        f"cs label={evidence.rule}": float(bool(evidence.matches)),
        "cs no answer": float(not evidence.matches),
        "cs log prob": evidence.log_probability(evidence.rule),
        "cs ratio": evidence.rule_score(evidence.rule),
        "cnn agreement": evidence.rule_score(evidence.top),
    }
