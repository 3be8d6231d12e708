"""Questions and phrasings that the bundle was not trained on."""

import shutil
from dataclasses import replace

import pytest

from bedside.authoring.check import check_case
from bedside.bundle import CLASSES, ENCODER, Classes, seal, verify_bundle
from bedside.case import LIBRARY, load_case
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network
from bedside_cnn.untrained import LIBRARY_PHRASINGS, Examples, untrained_examples
from bedside_lab.evaluation.patient import Patient
from harness.cases import write_case

ADDED = """
questions:
  do you play an instrument: The trumpet, every evening.
  have you made a will: Yes, my solicitor has it.
  do you chew gum:
    replies: A packet a day.
    phrasings: [do you have sugar free sweets, how much chewing gum do you get through]
  do you smoke:
    replies: A pipe, on Sundays.
    phrasings: [are you one for the baccy, do you drink in the fumes]
"""


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    return Patient(load_case(write_case(tmp_path_factory.mktemp("jaw"), added=ADDED)))


def encoded_texts(monkeypatch):
    """A list that grows by one each time that the encoder runs."""
    calls, encode = [], Network.encode
    monkeypatch.setattr(Network, "encode", lambda network, output: calls.append(1) or encode(network, output))
    return calls


@pytest.mark.parametrize(
    ("question", "label"),
    [
        ("Any musical instruments?", "do you play an instrument"),
        ("Have you written a last will and testament?", "have you made a will"),
        ("Are you a gum chewer?", "do you chew gum"),
        ("One for the baccy, are you?", "do you smoke"),
        ("Do you drink in the fumes?", "do you smoke"),
        ("Do you drink alcohol?", "do you drink"),
        ("Do you have any allergies?", "do you have any allergies"),
    ],
)
def test_new_questions_and_phrasings_work_at_once_and_leave_the_rest_alone(patient, question, label):
    assert patient.read(question)[-1].decision.label == label


def test_a_new_question_overrules_cnns_that_are_sure_of_another(patient):
    text = "do you smoke a hookah"
    untaught = Classifier(patient.network, patient.case, taught=()).classify(text)
    assert untaught.familiarity == 0  # The encoder was not asked.
    taught = [Examples("shisha", ("do you ever smoke a hookah", "do you use a hookah pipe"))]
    scores = Classifier(patient.network, patient.case, taught).classify(text)
    assert scores.labels[0] == "shisha"
    assert sum(scores.probabilities) == pytest.approx(1, abs=0.02)


def test_a_question_far_from_the_new_ones_does_not_run_the_encoder(patient, monkeypatch):
    classifier = Classifier(patient.network, patient.case, [Examples("do you chew gum", ("chewing gum",))])
    calls = encoded_texts(monkeypatch)
    classifier.classify("do you have any allergies")
    assert not calls


def test_cases_that_share_a_bundle_encode_each_text_once(patient, tmp_path, monkeypatch):
    case = load_case(write_case(tmp_path, added=ADDED + "  do you whittle spoons: Only on wet days.\n"))
    calls = encoded_texts(monkeypatch)
    Classifier(Network(verify_bundle(case.bundle)), case)
    assert len(calls) == 2  # The new name, and its reply.


def test_only_the_first_phrasings_of_a_new_library_question_are_encoded(shipped):
    case = shipped["back_pain"]
    keys = {phrasing.key for phrasing in case.phrasings} - {"do you exercise"}
    library_only = replace(case, phrasings=tuple(p for p in case.phrasings if p.is_name or not p.own))
    found = {each.label: each for each in untrained_examples(library_only, keys, ())}
    assert len(found["do you exercise"].texts) == 1 + LIBRARY_PHRASINGS
    assert "do you smoke" not in found


def test_a_bundle_with_no_encoder_goes_by_the_words_and_check_advises_training(patient, tmp_path):
    folder = shutil.copytree(LIBRARY / "bundle", tmp_path / "bundle", ignore=shutil.ignore_patterns(ENCODER))
    (folder / CLASSES).write_text(Classes(keys=patient.network.classes.keys).model_dump_json())
    classifier = Classifier(Network(seal(folder, patient.network.bundle.manifest)), patient.case)
    warnings = check_case(write_case(tmp_path, added=ADDED)).warnings
    assert any("older than 'do you play an instrument'" in warning.cause for warning in warnings)
    assert classifier.classify("which instrument do you play").labels[0] == "do you play an instrument"
    assert classifier.classify("do you have any allergies").labels[0] == "do you have any allergies"


def test_an_authors_own_question_answers_for_a_term_that_no_fact_names(tmp_path):
    added = "questions:\n  does your knee lock: Twice last week it jammed, and I couldn't straighten it.\n"
    patient = Patient(load_case(write_case(tmp_path, added=added)))
    assert "jammed" in patient.ask("Has the knee ever locked up?").reply
