"""The ways to train. docs/research/training.md compares them."""

from dataclasses import dataclass, replace
from pathlib import Path

from bedside.errors import BedsideError


@dataclass(frozen=True)
class CnnShape:
    filters: int
    widths: tuple[int, ...]
    epochs: int


@dataclass(frozen=True)
class EncoderTuning:
    start: Path | None = None  # An exported encoder, whose layers take the place of the pretrained ones.
    frozen_layers: int = 1  # Each saves an eighth of the time.
    learning_rate: float = 1.5e-4
    label_smoothing: float = 0.0


@dataclass(frozen=True)
class Recipe:
    name: str
    words: CnnShape
    characters: CnnShape
    character_size: int
    chooser: str
    as_in_paper: bool = False  # Five CNNs of each kind, Adadelta, the norm constraint, voting, no augmentation.
    encoder_epochs: int = 0
    sure: float = 0.0
    mix: tuple[float, float, float] = (1, 0, 0)
    context: float = 0.0  # The weight of what usually follows the previous question.
    tuning: EncoderTuning = EncoderTuning()
    reworded: bool = False  # With the library's synonyms and fillers, which suit a case but not every corpus.


QUICK = Recipe("quick", CnnShape(128, (1, 2, 3), 8), CnnShape(96, (2, 3, 4, 5, 6), 8), 24, "multilabel")
BEST = replace(
    QUICK,
    name="best",
    words=CnnShape(160, (1, 2, 3), 12),
    characters=CnnShape(128, (2, 3, 4, 5, 6), 16),
    chooser="ranking",
    encoder_epochs=4,
    sure=0.9,
    mix=(0.22, 0.28, 7),
    context=0.2,
)
PAPER = Recipe("paper", CnnShape(300, (3, 4, 5), 25), CnnShape(400, (2, 3, 4, 5, 6), 25), 16, "multilabel", True)

RECIPES = {recipe.name: recipe for recipe in (QUICK, BEST, PAPER)}


def find_recipe(name: str) -> Recipe:
    if name not in RECIPES:
        raise BedsideError(f"no recipe '{name}': choose one of {', '.join(RECIPES)}")
    return RECIPES[name]
