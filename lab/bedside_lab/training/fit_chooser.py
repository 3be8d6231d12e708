"""Fit the choosers, on opinions about questions that the classifier was not trained on."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from bedside.case import NO_ANSWER
from bedside.opinions import log_odds
from bedside_chooser.chooser import Model
from bedside_chooser.evidence import Evidence, Features
from bedside_chooser.logistic import Choice, LogisticChooser, features, options
from bedside_chooser.ranking import NONE_OF_THESE, RankingChooser, candidates, marks

BASE = ("log prob", "entropy", "confidence")
TABLE_2 = (*BASE, "cnn label", "cs label", "cs no answer", "cs log prob")

# The ranking is pulled towards these weights, so that a handful of questions gives a sensible chooser.
_PRIOR = {"log probability": 1.0, "rule": 3.0, "no answer: log probability": 1.0, "none: bias": -3.0}
_PULL = 1.0


@dataclass(frozen=True, slots=True)
class Trial:
    evidence: Evidence
    truth: str
    group: str  # Its conversation.
    weight: float = 1.0
    tallied: bool = True  # False for a question written for the purpose: how often its kind comes up means nothing.


def fit_ranking(trials: Sequence[Trial]) -> RankingChooser:
    by_group: dict[str, Counter[str]] = defaultdict(Counter)
    for trial in trials:
        by_group[trial.group].update(marks(trial.evidence, trial.truth) if trial.tallied else ())
    tallies = Counter(mark for counts in by_group.values() for mark in counts.elements())

    def tally_without(group: str, mark: str) -> int:  # Or a trial's own truth would reach its features.
        return tallies[mark] - by_group[group][mark]

    rows: list[Features] = []
    starts, right = [], []
    for trial in trials:
        found = candidates(trial.evidence, partial(tally_without, trial.group))
        starts.append(len(rows))
        right.append(len(rows) + list(found).index(trial.truth if trial.truth in found else NONE_OF_THESE))
        rows += found.values()
    vectoriser = DictVectorizer(sparse=False).fit([*rows, _PRIOR])
    table, prior = vectoriser.transform(rows), vectoriser.transform([_PRIOR])[0]
    sizes, importance = np.diff([*starts, len(rows)]), np.array([trial.weight for trial in trials])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = table @ weights
        totals = np.logaddexp.reduceat(scores, starts)
        excess = np.exp(scores - totals.repeat(sizes)) * importance.repeat(sizes)
        excess[right] -= importance
        away = weights - prior
        return importance @ (totals - scores[right]) + _PULL / 2 * away @ away, excess @ table + _PULL * away

    weights = minimize(loss, prior, jac=True, method="L-BFGS-B").x
    return RankingChooser(weights=_named(vectoriser, weights), tallies=dict(sorted(tallies.items())))


def fit_multilabel(trials: Sequence[Trial]) -> LogisticChooser:
    """Each choice learns whether it is acceptable. Where none is, none is marked."""
    disputed = _disputed(trials)
    choices: tuple[Choice, ...] = ("rules", "classifier", "no answer")
    right = {choice: [options(t.evidence)[choice] == t.truth for t in disputed] for choice in choices}
    return LogisticChooser(weights={choice: _logistic(disputed, right[choice]) for choice in choices})


def fit_exclusive(trials: Sequence[Trial]) -> LogisticChooser:
    """One choice is right for each question: the rules, where none is."""
    disputed = _disputed(trials)
    best = [_right_choice(trial) for trial in disputed]
    choices: tuple[Choice, ...] = ("rules", "classifier", "no answer")
    return LogisticChooser(weights={choice: _logistic(disputed, [b == choice for b in best]) for choice in choices})


def _right_choice(trial: Trial) -> Choice:
    if trial.truth == NO_ANSWER:
        return "no answer"
    return "classifier" if trial.truth == trial.evidence.top else "rules"


def fit_two_way(trials: Sequence[Trial], names: Sequence[str] = TABLE_2, default: Choice = "rules") -> LogisticChooser:
    """Learns when the other system should override the default."""
    other: Choice = "classifier" if default == "rules" else "rules"
    disputed = _disputed(trials)
    weights = _logistic(disputed, [options(t.evidence)[other] == t.truth for t in disputed], names)
    return LogisticChooser(weights={default: {name: -weight for name, weight in weights.items()}, other: weights})


CHOOSERS: dict[str, Callable[[Sequence[Trial]], Model]] = {
    "two-way conf": partial(fit_two_way, names=("confidence",)),
    "two-way base": partial(fit_two_way, names=BASE),
    "two-way": fit_two_way,
    "two-way, default classifier": partial(fit_two_way, default="classifier"),
    "exclusive": fit_exclusive,
    "multilabel": fit_multilabel,
    "ranking": fit_ranking,
}


def fit_agreement(trials: Sequence[Trial]) -> tuple[float, float]:
    """The bias and slope from the classifier's log-odds to the chance that an agreed label is right."""
    agreed = [trial for trial in trials if trial.evidence.rule == trial.evidence.top]
    # Two made-up questions keep both outcomes present.
    odds = [[-2.0], [2.0], *([log_odds(trial.evidence.scores.probabilities[0])] for trial in agreed)]
    right = [False, True, *(trial.evidence.top == trial.truth for trial in agreed)]
    model = LogisticRegression().fit(odds, right, [1, 1, *(trial.weight for trial in agreed)])
    return round(float(model.intercept_[0]), 4), round(float(model.coef_[0, 0]), 4)


def _disputed(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.evidence.rule != trial.evidence.top]


def _logistic(trials: Sequence[Trial], right: Sequence[bool], names: Sequence[str] | None = None) -> dict[str, float]:
    if len(set(right)) < 2:
        return {"bias": log_odds((sum(right) + 1) / (len(right) + 2))}
    rows = [
        {n: value for n, value in features(t.evidence).items() if not names or n.split("=")[0] in ("bias", *names)}
        for t in trials
    ]
    vectoriser = DictVectorizer(sparse=False)
    model = LogisticRegression(solver="liblinear", fit_intercept=False, random_state=0)
    model.fit(vectoriser.fit_transform(rows), right, [trial.weight for trial in trials])
    return _named(vectoriser, model.coef_[0])


def _named(vectoriser: DictVectorizer, weights: NDArray[np.float64]) -> dict[str, float]:
    return {name: round(float(w), 4) for name, w in zip(vectoriser.feature_names_, weights, strict=True) if w}
