"""What the two stages say of dialogues that they have not learnt from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

from bedside.errors import BedsideError
from bedside.trouble.models import Model, TroubleFile
from bedside_lab.progress import track
from bedside_lab.trouble.dialogues import Dialogue
from bedside_lab.trouble.stages import check_threshold, fit_interviews, fit_turns, risks_of, so_far

LENGTHS: Mapping[str, int | None] = {"1": 1, "2": 2, "5": 5, "whole": None}


@dataclass(frozen=True)
class Prediction:
    dialogue: Dialogue
    risks: Sequence[float]  # By the better learner, which was chosen without this dialogue.
    check_above: float
    chances: Mapping[str, float]  # That it is problematic, by length. Empty with no stage 2.
    risks_by: Mapping[str, Sequence[float]]  # The same two, by learner.
    chances_by: Mapping[str, Mapping[str, float]]


def in_folds(dialogues: Sequence[Dialogue], count: int, seed: int) -> list[Dialogue]:
    if len(dialogues) < count:
        raise BedsideError(f"{count} folds need at least {count} conversations, and the corpus has {len(dialogues)}")
    order = Random(seed).sample(range(len(dialogues)), len(dialogues))
    return [replace(dialogue, fold=place % count) for dialogue, place in zip(dialogues, order, strict=True)]


def cross_validated(dialogues: Sequence[Dialogue]) -> list[Prediction]:
    predictions, folds = [], sorted({dialogue.fold for dialogue in dialogues})
    for fold in track(folds, "Trouble prediction", len(folds)):
        taught = [dialogue for dialogue in dialogues if dialogue.fold != fold]
        turns = fit_turns(taught)
        threshold = check_threshold(taught, turns.held_out)
        stages = {name: fit_interviews(taught, turns.held_out, [length]) for name, length in LENGTHS.items()}
        for dialogue in (dialogue for dialogue in dialogues if dialogue.fold == fold):
            risks_by = {learner: risks_of(model, dialogue) for learner, model in turns.models.items()}
            risks = risks_by[turns.best]
            chances = _chances({name: stage.model for name, stage in stages.items()}, dialogue, risks)
            chances_by = {
                learner: _chances({name: stage.models[learner] for name, stage in stages.items()}, dialogue, risks)
                for learner in turns.models
            }
            predictions.append(Prediction(dialogue, risks, threshold, chances, risks_by, chances_by))
    return predictions


def as_served(models: TroubleFile, dialogue: Dialogue) -> Prediction:
    risks, interview = risks_of(models.turn, dialogue), models.interview
    chances = _chances(dict.fromkeys(LENGTHS, interview), dialogue, risks) if interview else {}
    chances_by: dict[str, Mapping[str, float]] = {interview.kind: chances} if interview else {}
    return Prediction(dialogue, risks, models.check_above, chances, {models.turn.kind: risks}, chances_by)


def _chances(models: Mapping[str, Model], dialogue: Dialogue, risks: Sequence[float]) -> dict[str, float]:
    return {name: model.chance(so_far(dialogue, risks, LENGTHS[name])) for name, model in models.items()}
