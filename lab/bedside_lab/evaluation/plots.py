"""The plots of an evaluation's report."""

from collections.abc import Sequence
from random import Random

import numpy as np
from matplotlib.figure import Figure
from sklearn.feature_extraction import DictVectorizer
from sklearn.manifold import TSNE
from sklearn.preprocessing import StandardScaler

from bedside.case import NO_ANSWER
from bedside_chooser.logistic import features
from bedside_lab.evaluation.metrics import Figures
from bedside_lab.evaluation.outcomes import Outcome

MOST_POINTS = 1200


def quintiles(figures: Figures) -> Figure:
    figure = Figure((7, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, system in figures.systems.items():
        if not name.startswith("chooser"):
            axes.plot(range(1, 6), 100 * np.array(system.quintiles, dtype=float), marker="o", label=name)
    axes.set(xlabel="Fifth of the questions, commonest labels first", ylabel="Accuracy (%)", xticks=range(1, 6))
    axes.legend()
    return figure


def confusions(figures: Figures) -> Figure:
    figure = Figure((9, 5), layout="constrained")
    axes, pairs = figure.subplots(), figures.confusions[::-1]
    axes.barh(range(len(pairs)), [pair.rows for pair in pairs])
    names = [f"{pair.label[:45]} → {pair.given[:45]}" for pair in pairs]
    axes.set_yticks(range(len(pairs)), names, parse_math=False, fontsize=9)
    axes.set_xlabel("Questions")
    return figure


def reliability(figures: Figures) -> Figure:
    figure = Figure((5, 4.2), layout="constrained")
    axes, bins = figure.subplots(), figures.reliability
    axes.plot([0, 1], [0, 1], color="lightgrey", zorder=0)
    axes.scatter(
        [b.confidence for b in bins], [b.accuracy for b in bins], [20 + 600 * b.rows / figures.rows for b in bins]
    )
    axes.set(xlabel="Confidence (area shows the share of questions)", ylabel="Share right")
    return figure


def chooser_inputs(outcomes: Sequence[Outcome]) -> Figure:
    figure = Figure((7, 5), layout="constrained")
    axes = figure.subplots()
    axes.set(xticks=[], yticks=[])
    disputed = [(o, features(o.evidence)) for o in outcomes if o.evidence and o.evidence.rule != o.evidence.top]
    disputed = Random(0).sample(disputed, min(len(disputed), MOST_POINTS))
    rows = [{name: value for name, value in known.items() if "=" not in name} for _, known in disputed]
    if len({tuple(row.values()) for row in rows}) < 5:
        axes.text(0.5, 0.5, "Too few disagreements to plot", ha="center")
        return figure
    table = StandardScaler().fit_transform(DictVectorizer(sparse=False).fit_transform(rows))
    points = TSNE(perplexity=min(30, len(rows) / 4), max_iter=500, random_state=0).fit_transform(table)
    kinds = np.array([_who_is_right(outcome) for outcome, _ in disputed])
    for kind, marker in zip(np.unique(kinds), "os^x", strict=False):
        axes.scatter(points[kinds == kind, 0], points[kinds == kind, 1], s=12, marker=marker, label=kind)
    axes.legend(title="The right choice")
    return figure


def _who_is_right(outcome: Outcome) -> str:
    offers = {"no answer": NO_ANSWER, "rules": outcome.rules, "classifier": outcome.classifier}
    return next((name for name, label in offers.items() if label == outcome.label), "none")
