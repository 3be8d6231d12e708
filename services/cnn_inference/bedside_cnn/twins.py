"""Questions that an author added, though the library has them in other words.

An author may add "have you been anywhere lately", and leave the default of "have you traveled recently". That default
may be untrue, so the dialogue must find the author's question among the likeliest whenever the library's is.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from bedside.case import NO_ANSWER, Case
from bedside_cnn.network import Network, Vector
from bedside_cnn.untrained import Examples

SHARE = 0.15  # Of the library question's probability, which goes to the author's.
SURE = 0.5  # A less sure twin gets a smaller share.


class Twin(NamedTuple):
    key: int  # The place of the library's question among the classes.
    library: int  # Its place among the labels.
    own: int  # The place of the author's question among the labels.
    likeness: float  # How surely the one is taken for the other.


def find_twins(
    network: Network, case: Case, taught: Sequence[Examples], bias: Vector, places: Mapping[str, int]
) -> Iterator[Twin]:
    """`bias` rules out the classes of other cases, and `places` gives the place of each label."""
    for examples in taught:
        own = case.questions.get(examples.label)
        if own is None or not own.added:
            continue
        chances = _softmax(network.cnn(examples.texts[0]).scores + bias)
        place = int(chances.argmax())
        key = network.classes.keys[place]
        library = case.questions.get(case.labels.get(key, NO_ANSWER))
        if not (library and library.inherited and library.asks):
            continue
        is_any_symptom = library.role == "denial" and library.key == key
        if not is_any_symptom:
            yield Twin(place, places[library.label], places[own.label], float(chances[place]))


def share_with_twins(twins: Sequence[Twin], scores: Vector, probabilities: Vector) -> None:
    """Changes `probabilities`, which are the labels'. `scores` are the classes'."""
    chances = _softmax(scores)
    for twin in twins:
        share = SHARE * min(1.0, twin.likeness / SURE) * chances[twin.key]
        chances[twin.key] -= share
        probabilities[twin.library] -= share
        probabilities[twin.own] += share


def _softmax(scores: Vector) -> Vector:
    weights = np.exp(scores - scores[scores.argmax()])
    chances: Vector = weights / weights.sum()
    return chances
