"""Evaluate trouble prediction on a corpus, on another system's transcripts, or as a case's bundle serves it."""

from collections.abc import Sequence
from pathlib import Path

from bedside.case import Case
from bedside.corpus import Example, conversations
from bedside.errors import BedsideError
from bedside.tables import Row
from bedside.trouble.models import Model, Rules
from bedside_lab.evaluation.outcomes import Outcome
from bedside_lab.evaluation.patient import Patient
from bedside_lab.progress import track
from bedside_lab.trouble.dialogues import Dialogue, of_interviews, of_outcomes, of_transcripts
from bedside_lab.trouble.figures import TroubleFigures, measure
from bedside_lab.trouble.predictions import as_served, cross_validated, in_folds
from bedside_lab.trouble.stages import fit_interviews, fit_turns


def on_outcomes(outcomes: Sequence[Outcome], problematic: float) -> TroubleFigures:
    return _learnt(of_outcomes(outcomes, problematic), _definition(problematic))


def on_transcripts(path: Path, rows: Sequence[Row], folds: int, seed: int) -> TroubleFigures:
    return _learnt(in_folds(of_transcripts(path, rows), folds, seed), "the file's derived_outcome says so")


def on_case(case: Case, examples: Sequence[Example], problematic: float) -> TroubleFigures:
    """Nothing is learnt from the examples."""
    patient, groups = Patient(case), [[examples[index] for index in group] for group in conversations(examples)]
    if patient.predictor is None:
        raise BedsideError(f"the bundle {case.bundle} has no trouble prediction: run `bedside train {case.id}`")
    models = patient.predictor.models
    dialogues = of_interviews(patient, track(groups, "Interviews", len(groups)), problematic)
    if not dialogues:
        raise BedsideError("the corpus has no question with words in it")
    rules = _readable(turn=models.turn, interview=models.interview)
    return measure([as_served(models, dialogue) for dialogue in dialogues], _definition(problematic), rules)


def _learnt(dialogues: Sequence[Dialogue], definition: str) -> TroubleFigures:
    predictions, turns = cross_validated(dialogues), fit_turns(dialogues)
    whole = fit_interviews(dialogues, turns.held_out, [None])
    return measure(predictions, definition, _readable(turn=turns.models["ripper"], interview=whole.models["ripper"]))


def _readable(**models: Model | None) -> dict[str, list[str]]:
    return {stage: model.lines() for stage, model in models.items() if isinstance(model, Rules)}


def _definition(problematic: float) -> str:
    return f"more than {problematic:.0%} of its turns got a wrong label"
