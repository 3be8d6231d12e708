"""Add trouble prediction to a bundle, from its calibration questions alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bedside.bundle import CLASSES, TROUBLE, Bundle, Classes, seal
from bedside.case import Case
from bedside.corpus import Example, conversations
from bedside_chooser.chooser import Chooser
from bedside_cnn.classifier import Classifier
from bedside_lab.evaluation.patient import Patient
from bedside_lab.progress import track
from bedside_lab.training.calibrate import without
from bedside_lab.training.fit_chooser import CHOOSERS, Trial, fit_agreement
from bedside_lab.trouble.dialogues import Dialogue, of_interviews
from bedside_lab.trouble.stages import JACK_KNIFE, fit_trouble

FEWEST_MISTAKES = 20


def add_trouble(
    bundle: Bundle, chooser: str, sets: Mapping[Case, Sequence[Example]], trials: Sequence[Trial]
) -> Bundle:
    """With too few mistakes to learn from, the bundle stays as it is, and its patient checks nothing."""
    dialogues = jack_knifed(bundle, chooser, sets, trials)
    mistakes = sum(step.truth.misunderstood for dialogue in dialogues for step in dialogue.steps)
    if mistakes < FEWEST_MISTAKES:
        return bundle
    (bundle.folder / TROUBLE).write_text(fit_trouble(dialogues).model_dump_json(indent=1), "utf-8")
    return seal(bundle.folder, bundle.manifest)


def jack_knifed(
    bundle: Bundle, chooser: str, sets: Mapping[Case, Sequence[Example]], trials: Sequence[Trial]
) -> list[Dialogue]:
    """The bundle's chooser has learnt these very questions, so each is put to one that has not."""
    groups = {case: [[rows[i] for i in group] for group in conversations(rows)] for case, rows in sets.items()}
    names = sorted({group[0].conversation or "" for own in groups.values() for group in own})
    if len(names) < JACK_KNIFE:
        return []
    patients = {case: _patient(case, bundle) for case in sets}
    dialogues = []
    for part in track(range(JACK_KNIFE), "Trouble prediction", JACK_KNIFE):
        held_out = set(names[part::JACK_KNIFE])
        taught = [trial for trial in trials if trial.group not in held_out]
        model, agreement = CHOOSERS[chooser](taught), fit_agreement(taught)
        for case, patient in patients.items():
            patient.network.classes = patient.network.classes.model_copy(update={"agreement": agreement})
            patient.classifier = Classifier(patient.network, patient.case)
            patient.chooser = Chooser(model, case.about.caution, patient.case)
            dialogues += of_interviews(patient, (g for g in groups[case] if (g[0].conversation or "") in held_out))
    return dialogues


def _patient(case: Case, bundle: Bundle) -> Patient:
    untrained = {question.key for question in case.questions.values()} - set(bundle.read(CLASSES, Classes).keys)
    return Patient(replace(without(case, untrained), bundle=bundle.folder))
