"""Two corpora side by side. Real groups differ too, so each difference is set against that between halves of A."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.spatial.distance import jensenshannon
from scipy.stats import sem
from sklearn.feature_extraction import DictVectorizer

from bedside.case import NO_ANSWER, Case
from bedside_lab.simulation.measures import OF_STUDENTS, TITLES, Interview, measure

SPLITS = 500
SHIFTS = 12

Vector = NDArray[np.float64]
Halves = Sequence[tuple[NDArray[np.int64], NDArray[np.int64]]]


@dataclass(frozen=True)
class Mean:
    mean: float
    error: float | None  # Its standard error, over interviews.


@dataclass(frozen=True)
class Difference:
    difference: float
    halves: float | None  # 95% of random halves of A differ by no more than this. None if A is one interview.

    @property
    def ratio(self) -> float | None:
        return abs(self.difference) / self.halves if self.halves else None


@dataclass(frozen=True)
class Measure(Difference):
    a: Mean
    b: Mean
    beyond_halves: bool


@dataclass(frozen=True)
class Shift(Difference):
    label: str
    a: float  # Its share of the turns.
    b: float


@dataclass(frozen=True)
class Comparison:
    interviews: dict[str, int]
    measures: dict[str, Measure | None]  # None where a corpus lacks the column for it.
    label_divergence: Difference  # Jensen-Shannon, in bits.
    order_divergence: Difference  # The same, of pairs of labels in a row.
    label_shifts: list[Shift]
    distance: float | None  # The mean of difference over halves, on what describes the students alone.


def compare(a: Sequence[Interview], b: Sequence[Interview], case: Case | None = None, seed: int = 0) -> Comparison:
    random, known = np.random.default_rng(seed), {said.example.label for each in a for said in each} - {NO_ANSWER}
    orders = (random.permutation(len(a)) for _ in range(SPLITS if len(a) > 1 else 0))
    halves = [(order[: len(a) // 2], order[len(a) // 2 :]) for order in orders]
    measured = [measure(interview, case, known) for interview in (*a, *b)]
    measures = {name: _measure(np.array([each[name] for each in measured]), len(a), halves) for name in TITLES}

    sequences = [[said.example.label for said in interview] for interview in (*a, *b)]
    labels, counts = _counts(sequences)
    by_label = _divergence(counts, len(a), halves)
    by_order = _divergence(_counts([list(pairwise(["", *each])) for each in sequences])[1], len(a), halves)
    ratios = [each.ratio for each in (by_label, by_order, *(measures[name] for name in OF_STUDENTS)) if each]
    known_ratios = [ratio for ratio in ratios if ratio is not None]
    return Comparison(
        interviews={"a": len(a), "b": len(b)},
        measures=measures,
        label_divergence=by_label,
        order_divergence=by_order,
        label_shifts=_shifts(labels, counts, len(a), halves),
        distance=float(np.mean(known_ratios)) if known_ratios else None,
    )


def _measure(values: Vector, in_a: int, halves: Halves) -> Measure | None:
    if np.isnan(values).any():
        return None
    a, b = (Mean(float(own.mean()), float(sem(own)) if len(own) > 1 else None) for own in np.split(values, [in_a]))
    usual = _usual(halves, lambda one, other: values[one].mean() - values[other].mean())
    return Measure(b.mean - a.mean, usual, a, b, usual is not None and abs(b.mean - a.mean) > usual)


def _counts(sequences: Sequence[Sequence[Hashable]]) -> tuple[list[str], csr_array]:
    """The names of the columns, and a row for each interview."""
    vectoriser = DictVectorizer()
    counts = csr_array(vectoriser.fit_transform([Counter(map(str, each)) for each in sequences]))
    return vectoriser.feature_names_, counts


def _shares(counts: csr_array, rows: NDArray[np.int64] | slice) -> Vector:
    totals: Vector = counts[rows].sum(axis=0)
    shares: Vector = totals / totals.sum()
    return shares


def _divergence(counts: csr_array, in_a: int, halves: Halves) -> Difference:
    def between(one: NDArray[np.int64] | slice, other: NDArray[np.int64] | slice) -> float:
        return float(np.nan_to_num(jensenshannon(_shares(counts, one), _shares(counts, other), base=2)) ** 2)

    return Difference(between(slice(in_a), slice(in_a, None)), _usual(halves, between))


def _shifts(labels: Sequence[str], counts: csr_array, in_a: int, halves: Halves) -> list[Shift]:
    a, b = _shares(counts, slice(in_a)), _shares(counts, slice(in_a, None))
    largest = [column for column in np.argsort(-abs(b - a), kind="stable")[:SHIFTS] if a[column] != b[column]]
    gaps = np.array([abs(_shares(counts, one) - _shares(counts, other))[largest] for one, other in halves])
    usual = np.quantile(gaps, 0.95, axis=0).tolist() if halves else [None] * len(largest)
    return [
        Shift(float(b[column] - a[column]), gap, labels[column], float(a[column]), float(b[column]))
        for column, gap in zip(largest, usual, strict=True)
    ]


def _usual(halves: Halves, between: Callable[[NDArray[np.int64], NDArray[np.int64]], float]) -> float | None:
    return float(np.quantile([abs(between(*pair)) for pair in halves], 0.95)) if halves else None
