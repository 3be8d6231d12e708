"""The two kinds of model, and the bundle's file that holds one for each stage."""

import logging
import math
from dataclasses import dataclass
from typing import Annotated, Literal
from weakref import WeakKeyDictionary

from pydantic import BaseModel, Field

from bedside.bundle import CLASSES, MANIFEST, TROUBLE, Classes, Manifest, read_file
from bedside.case import Case
from bedside.errors import BundleError
from bedside.trouble.features import Features

log = logging.getLogger(__name__)


class Logistic(BaseModel):
    kind: Literal["logistic"] = "logistic"
    bias: float
    weights: dict[str, float] = {}

    def chance(self, features: Features) -> float:
        odds = self.bias + sum([weight * features.get(name, 0.0) for name, weight in self.weights.items()])
        return (1 + math.tanh(odds / 2)) / 2


class Condition(BaseModel):
    feature: str
    above: bool
    value: float

    def holds(self, features: Features) -> bool:
        return (features.get(self.feature, 0.0) > self.value) == self.above

    def __str__(self) -> str:
        return f"{self.feature} {'>' if self.above else '<='} {self.value:g}"


class Rule(BaseModel):
    conditions: tuple[Condition, ...]
    chance: float

    def __str__(self) -> str:
        return f"if {' and '.join(map(str, self.conditions))}: {self.chance:.0%}"


class Rules(BaseModel):
    """The first rule that holds gives the chance."""

    kind: Literal["ripper"] = "ripper"
    rules: tuple[Rule, ...]
    otherwise: float

    def chance(self, features: Features) -> float:
        return next((r.chance for r in self.rules if all(c.holds(features) for c in r.conditions)), self.otherwise)

    def lines(self) -> list[str]:
        return [*map(str, self.rules), f"otherwise: {self.otherwise:.0%}"]


Model = Annotated[Logistic | Rules, Field(discriminator="kind")]


class TroubleFile(BaseModel):
    turn: Model
    check_above: float  # A turn with a higher risk is checked.
    interview: Model | None = None  # None where the calibration questions are not whole interviews.


@dataclass(frozen=True)
class Predictor:
    models: TroubleFile
    trained: frozenset[str]  # The keys that the classifier knows.


_LOADED: WeakKeyDictionary[Case, Predictor | None] = WeakKeyDictionary()


def predictor_of(case: Case) -> Predictor | None:
    """Read once for each loaded case. Without one the patient answers as ever, and checks nothing."""
    if case not in _LOADED:
        try:
            _LOADED[case] = _read(case)
        except BundleError as error:
            log.warning("no trouble prediction: %s", error, extra={"case": case.id})
            _LOADED[case] = None
    return _LOADED[case]


def _read(case: Case) -> Predictor | None:
    if TROUBLE not in read_file(case.bundle, MANIFEST, Manifest).files:
        return None
    keys = read_file(case.bundle, CLASSES, Classes).keys
    return Predictor(read_file(case.bundle, TROUBLE, TroubleFile), frozenset(keys))
