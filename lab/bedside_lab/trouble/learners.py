"""RIPPER and logistic regression, each giving a model that serving can run without its library."""

import warnings
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from wittgenstein import RIPPER

from bedside.opinions import log_odds
from bedside.trouble.features import Features
from bedside.trouble.models import Condition, Logistic, Model, Rule, Rules

Learner = Callable[[Sequence[Features], Sequence[bool]], Model]

FEWEST = 4  # Examples of each outcome. With fewer, a model is just the base rate.
_CUTS = (0.1, 0.25, 0.5, 0.75, 0.9)  # The quantiles at which a rule may test a feature.
_MAX_RULES, _MAX_CONDITIONS = 6, 3


def fit_logistic(rows: Sequence[Features], bad: Sequence[bool]) -> Logistic:
    """The features are not standardised: that would give a rare one, such as rephrasing, a weight made of noise."""
    if _too_few(bad):
        return Logistic(bias=log_odds(_rate(bad)))
    vectoriser = DictVectorizer(sparse=False)
    model = LogisticRegression(C=0.1, max_iter=500).fit(vectoriser.fit_transform(rows), bad)
    named = {name: round(float(w), 5) for name, w in zip(vectoriser.feature_names_, model.coef_[0], strict=True)}
    bias = round(float(model.intercept_[0]), 5)
    return Logistic(bias=bias, weights={name: weight for name, weight in named.items() if weight})


def fit_ripper(rows: Sequence[Features], bad: Sequence[bool]) -> Rules:
    """The library tests only for equal bins, so it is given thresholds, which read better and generalise."""
    tests = [] if _too_few(bad) else _tests(rows)
    if not tests:
        return Rules(rules=(), otherwise=_rate(bad))
    table = np.array([[row.get(name, 0.0) for name, _ in tests] for row in rows]) > [value for _, value in tests]
    ripper = RIPPER(k=1, max_rules=_MAX_RULES, max_rule_conds=_MAX_CONDITIONS, n_discretize_bins=None, random_state=0)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # It warns of an empty rule set, which is a fair result.
        ripper.fit(table.astype(int), np.array(bad, dtype=int), pos_class=1)
    rules, left = [], list(zip(rows, bad, strict=True))
    for learnt in ripper.ruleset_.rules:
        conditions = _tightest([(tests[condition.feature], bool(condition.val)) for condition in learnt.conds])
        covered = [all(condition.holds(row) for condition in conditions) for row, _ in left]
        if conditions and any(covered):
            chance = _rate([outcome for (_, outcome), inside in zip(left, covered, strict=True) if inside])
            rules.append(Rule(conditions=conditions, chance=chance))
            left = [pair for pair, inside in zip(left, covered, strict=True) if not inside]
    return Rules(rules=tuple(rules), otherwise=_rate([outcome for _, outcome in left]))


LEARNERS: Mapping[str, Learner] = {"logistic": fit_logistic, "ripper": fit_ripper}


def _tests(rows: Sequence[Features]) -> list[tuple[str, float]]:
    tests = []
    for name in sorted({name for row in rows for name in row if "confidence log-odds" not in name}):
        values = np.array([row.get(name, 0.0) for row in rows])
        cuts = {float(f"{cut:.2g}") for cut in np.quantile(values, _CUTS, method="lower")} | {0.0}
        tests += [(name, cut) for cut in sorted(cuts) if values.min() <= cut < values.max()]
    return tests


def _tightest(tested: Sequence[tuple[tuple[str, float], bool]]) -> tuple[Condition, ...]:
    """Of two bounds on one side of a feature, one implies the other."""
    bounds: dict[tuple[str, bool], float] = {}
    for (name, value), above in tested:
        bounds[name, above] = (max if above else min)(value, bounds.get((name, above), value))
    return tuple(Condition(feature=name, above=above, value=value) for (name, above), value in bounds.items())


def _too_few(bad: Sequence[bool]) -> bool:
    return min(sum(bad), len(bad) - sum(bad)) < FEWEST


def _rate(bad: Sequence[bool]) -> float:
    return round((sum(bad) + 1) / (len(bad) + 2), 4)
