"""Which questions are most worth labelling? The experiment of Hernandez and Artstein, on any corpus."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy import stats
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.kernel_ridge import KernelRidge
from sklearn.pipeline import make_union

from bedside.corpus import Example
from bedside.errors import BedsideError
from bedside.text import normalize, words
from bedside_lab.evaluation.folds import make_folds, split
from bedside_lab.progress import track

STRATEGIES = ("least_confident", "random", "distinct")
START = "start"
POINTS = 4  # Of the learning curve, after its start.
TESTED = 5  # One conversation in so many.

Scores = NDArray[np.float64]


@dataclass(frozen=True)
class Run:
    """Of one seed."""

    curves: Mapping[str, Sequence[float]]  # By strategy, from the start on.
    in_top_three: Mapping[str, float]
    points: Mapping[str, int]
    contested: int


@dataclass(frozen=True)
class Gain:
    mean: float
    interval: tuple[float, float] | None  # 95%, over seeds.
    wins: int  # Seeds.


@dataclass(frozen=True)
class Experiment:
    start: float  # Accuracy, as the mean over seeds. So are the next three.
    least_confident: float
    random: float
    distinct: float
    least_confident_over: dict[str, Gain]
    top_three: dict[str, float]  # The paper's score, in points.
    top_three_questions: float  # The most that can be had.
    top_three_accuracy: dict[str, float]
    curve: list[dict[str, float]]
    seeds: int


def run_experiment(examples: Sequence[Example], start: int, add: int, seeds: Sequence[int]) -> Experiment:
    sizes = [round(add * point / POINTS) for point in range(POINTS + 1)]
    runs = [_run(examples, start, sizes, seed) for seed in track(seeds, "Seeds", len(seeds))]
    curves = {name: np.array([run.curves[name] for run in runs]) for name in STRATEGIES}
    final = {START: curves["random"][:, 0]} | {name: curve[:, -1] for name, curve in curves.items()}
    ours = final["least_confident"]
    return Experiment(
        **{name: float(accuracies.mean()) for name, accuracies in final.items()},
        least_confident_over={name: _gain(ours - final[name]) for name in (START, "random", "distinct")},
        top_three={name: float(np.mean([run.points[name] for run in runs])) for name in final},
        top_three_questions=float(np.mean([run.contested for run in runs])),
        top_three_accuracy={name: float(np.mean([run.in_top_three[name] for run in runs])) for name in final},
        curve=[
            {"added": size} | {name: float(curve[:, point].mean()) for name, curve in curves.items()}
            for point, size in enumerate(sizes)
        ],
        seeds=len(seeds),
    )


def choices(pool: Sequence[Example], confidences: Sequence[float], random: Random) -> dict[str, list[Example]]:
    """The pool in the order that each strategy labels it. None sees a label."""
    shuffled = random.sample(pool, len(pool))
    distinct = {tuple(words(normalize(row.question))): row for row in reversed(shuffled)}
    return {
        "least_confident": [pool[index] for index in np.argsort(confidences, kind="stable")],
        "random": shuffled,
        "distinct": random.sample(list(distinct.values()), len(distinct)),
    }


def top_three_points(top: Mapping[str, NDArray[np.int64]], truth: NDArray[np.int64]) -> tuple[dict[str, int], int]:
    """A question gives a point to each classifier with the most right labels in its top three.

    Those on which all give the same three are left out. Also returns how many are not.
    """
    lists = np.stack(list(top.values()))
    contested, hits = (lists != lists[0]).any(axis=(0, 2)), (lists == truth[:, None]).sum(axis=2)
    points = ((hits == hits.max(axis=0)) & contested).sum(axis=1)
    return dict(zip(top, points.tolist(), strict=True)), int(contested.sum())


def _run(examples: Sequence[Example], start: int, sizes: Sequence[int], seed: int) -> Run:
    labels, random = sorted({row.label for row in examples}), Random(seed)
    rest, test = split(examples, make_folds(examples, TESTED, seed)[0])
    if len(rest) < start + sizes[-1]:
        raise BedsideError(
            f"beside its test set the corpus has {len(rest)} questions, too few to start from {start} "
            f"and add {sizes[-1]}: lower --start or --add"
        )
    random.shuffle(rest)
    known, pool = [*(Example(label, label) for label in labels), *rest[:start]], rest[start:]
    of_pool, of_test = np.split(_scores(known, labels, [*pool, *test]), [len(pool)])
    truth = np.searchsorted(labels, [row.label for row in test])
    scored = {
        name: [of_test, *(_scores([*known, *order[:size]], labels, test) for size in sizes[1:])]
        for name, order in choices(pool, of_pool.max(axis=1).tolist(), random).items()
    }
    final = {START: of_test} | {name: curve[-1] for name, curve in scored.items()}
    top = {name: np.argsort(-scores, axis=1)[:, :3] for name, scores in final.items()}
    return Run(
        {name: [float((each.argmax(axis=1) == truth).mean()) for each in curve] for name, curve in scored.items()},
        {name: float((three == truth[:, None]).any(axis=1).mean()) for name, three in top.items()},
        *top_three_points(top, truth),
    )


def _scores(train: Sequence[Example], labels: Sequence[str], test: Sequence[Example]) -> Scores:
    """Ridge regression on word and character n-grams. In its dual form it fits in a fraction of a second."""
    grams = make_union(
        TfidfVectorizer(preprocessor=normalize, token_pattern=r"\S+", ngram_range=(1, 2), sublinear_tf=True),
        TfidfVectorizer(preprocessor=normalize, analyzer="char_wb", ngram_range=(2, 4), sublinear_tf=True),
    )
    wanted = np.array([row.label for row in train])[:, None] == np.array(labels)
    model = KernelRidge(alpha=0.5).fit(grams.fit_transform([row.question for row in train]), wanted.astype(float))
    scores: Scores = model.predict(grams.transform([row.question for row in test]))
    return scores


def _gain(gains: Scores) -> Gain:
    mean, wins = float(gains.mean()), int((gains > 0).sum())
    if len(gains) < 2:
        return Gain(mean, None, wins)
    reach = float(stats.t.ppf(0.975, len(gains) - 1) * stats.sem(gains))
    return Gain(mean, (mean - reach, mean + reach), wins)
