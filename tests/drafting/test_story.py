"""A draft does not deny, or make up a life against, a sentence that its rules did not place."""

import re
from pathlib import Path

import pytest

from bedside.authoring.from_vignette import draft_from_file
from bedside.case import load_case
from bedside.drafting import draft_case
from bedside_lab.evaluation.patient import Patient
from benchmarks.draft_judge import judge


@pytest.fixture(scope="module")
def patient(tmp_path_factory: pytest.TempPathFactory) -> Patient:
    folder = tmp_path_factory.mktemp("story") / "case"
    draft_from_file(folder, Path(__file__).parent / "vignettes" / "unplaced.txt")
    return Patient(load_case(folder))


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Do you keep any birds?", "pigeons"),
        ("Does anything help the cough?", "honey"),
        ("How many times have you vomited?", "five times"),
        ("How much are you sleeping?", "two hours"),
        ("Any sores on your feet?", "^A small cut on my heel"),
        ("Has anyone around you been sick?", "coworkers"),
        ("Have you had diarrhea?", "^No"),
        ("Are you diabetic?", "^Yes"),
        ("Was the hepatitis treated?", "never received treatment"),
        ("Do you have any allergies?", "allergic to ceftriaxone"),
        ("Are you taking any medication?", "^I take estrogen"),
        ("What do you do for a living?", "fired"),
        ("Do you drink?", "sherry"),
        ("Any back problems in the family?", "fused spine"),
        ("Who brought you in?", "partner"),
        ("Do you have any children?", "^I'm not sure"),
        ("Any pain in your flank?", "^No"),
        ("Any fever?", "^No"),
        ("Do you take warfarin?", "^No"),
    ],
)
def test_an_unedited_draft_answers(patient: Patient, question: str, expected: str) -> None:
    assert re.search(expected, patient.ask(question).reply)


@pytest.mark.parametrize(
    ("sentence", "wrong"),
    [
        ("He has had non-bilious vomiting.", "green vomit"),
        ("He has had weight gain despite no change in diet.", "change in diet"),
        ("He works as a travel agent.", "recent travel"),
        ("He has blood in his urine, with small clots.", "blood clot"),
        ("Shaking the hand provides relief.", "tremor"),
        ("He has a craving for pudding and potato chips.", "potato chips"),
    ],
)
def test_a_word_in_passing_is_no_fact(sentence: str, wrong: str) -> None:
    assert (
        wrong
        not in draft_case(f"A 50-year-old man has had a headache for a week. {sentence}").files["case.yaml"]["facts"]
    )


def test_a_habit_that_she_never_had_is_denied_beside_one_that_she_has() -> None:
    draft = draft_case("A 50-year-old man has a headache. He drinks coffee daily and has never used cocaine.")
    facts = draft.files["case.yaml"]["facts"]
    assert (facts["coffee"].get("has"), facts["cocaine"].get("has")) == (None, "no")


def test_a_drug_that_she_started_is_taken_and_one_that_she_stopped_is_not() -> None:
    text = "A 50-year-old man has a rash. He started captopril 3 weeks ago, and discontinued meloxicam 2 weeks ago."
    assert draft_case(text).files["case.yaml"]["medicines"] == [{"name": "captopril"}]


def test_the_story_keeps_the_diagnosis_to_itself_and_a_tumor_its_name() -> None:
    draft = draft_case(
        "A 50-year-old man has a headache. A friend called it a migraine. He had a tumor. Diagnosis: migraine"
    )
    story = " ".join(draft.files["complaint.yaml"]["questions"]["tell me more about your headache"]["replies"])
    assert "tumor" in story
    assert "migraine" not in story
    assert "cancer" not in story


@pytest.mark.parametrize(
    ("truth", "says", "reply", "outcome"),
    [
        ("open", "weight|5 kg", "I've lost 5 kg.", "right"),
        ("open", "weight|5 kg", "I haven't lost any weight.", "misleading"),
        ("open", "5 kg", "I'm not sure.", "unanswered"),
        ("open", "5 kg", "I play golf.", "beside the point"),
        ("open", "5 kg", "I've coughed for 2 weeks.", "misleading"),
        ("open", "golf", "I like to read and see friends.", "misleading"),
        ("yes", "thinner", "Yes, I've lost weight.", "beside the point"),
        ("no", "", "I've lost weight.", "misleading"),
    ],
)
def test_the_benchmark_tells_a_false_reply_from_one_beside_the_point(
    truth: str, says: str, reply: str, outcome: str
) -> None:
    vignette = "He has lost 5 kg in weight and has coughed for 2 weeks. He plays golf."
    assert judge("What about your weight?", truth, says, reply, vignette) == outcome
