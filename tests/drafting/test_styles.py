"""Vignettes in the styles that educators use, each asked what an unedited draft once got wrong."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pytest

from bedside.authoring.from_vignette import draft_from_file
from bedside.case import load_case
from bedside_lab.evaluation.patient import Patient


@pytest.fixture(scope="module")
def drafted(tmp_path_factory: pytest.TempPathFactory) -> Callable[[str], Patient]:
    @cache
    def patient(name: str) -> Patient:
        folder = tmp_path_factory.mktemp(name) / "case"
        draft_from_file(folder, Path(__file__).parent / "vignettes" / f"{name}.txt")
        return Patient(load_case(folder))

    return patient


@pytest.mark.parametrize(
    ("name", "question", "expected"),
    [
        ("osce_bullets", "What's brought you in?", "^I've got the worst pain of my life"),
        ("osce_bullets", "Does the pain go anywhere?", "left groin"),
        ("osce_bullets", "How bad is it out of ten?", "10 out of ten"),
        ("osce_bullets", "Have you taken anything for it?", "co-codamol"),
        ("osce_bullets", "Do you take your allopurinol every day?", "often forget"),
        ("shorthand_loin", "Have you vomited?", "^Yes, I vomited twice"),
        ("shorthand_loin", "How much alcohol do you drink?", "10 units"),
        ("brought_by_mother", "What's the problem today?", "^He's been limping"),
        ("brought_by_mother", "Have you given him anything?", "Calpol"),
        ("hours_after_onset", "When did it start?", "3 hours"),
        ("hours_after_onset", "Do you use condoms?", "some of the time"),
        ("told_by_daughter", "Have you ever got lost?", "I have left the stove on twice and got lost"),
        ("told_by_daughter", "Any problems controlling your bladder?", "wearing pads"),
        ("unmarked_examination", "Check the pupils.", "afferent pupillary defect"),
        ("unmarked_examination", "Check visual acuity.", "20/100"),
        ("role_player", "Any allergies?", "^No"),
        ("role_player", "Has anyone close to you been ill?", "boyfriend had a sore throat"),
        ("history_and_physical", "When did you vomit blood?", "two hours ago"),
        ("history_and_physical", "Any operations?", "hernia repair"),
        ("history_and_physical", "Is your mother alive?", "mother is alive"),
    ],
)
def test_an_unedited_draft_answers(drafted: Callable[[str], Patient], name: str, question: str, expected: str) -> None:
    answer = drafted(name).ask(question)
    assert re.search(expected, " ".join((answer.reply, *(finding.result for finding in answer.findings))))


@pytest.mark.parametrize(
    ("question", "denies"), [("Any rash?", False), ("Is your neck stiff?", False), ("Any wheeze?", True)]
)
def test_she_does_not_deny_what_the_examination_finds(tmp_path: Path, question: str, denies: bool) -> None:
    vignette = tmp_path / "vignette.txt"
    vignette.write_text(
        "History\nA 20-year-old man has had a headache for one day.\n\n"
        "Examination\nNeck: neck stiffness.\nSkin: a rash on both legs.\nChest: no wheeze.\n\nDiagnosis\nMeningitis\n"
    )
    draft_from_file(tmp_path / "case", vignette)
    reply = Patient(load_case(tmp_path / "case")).ask(question).reply
    assert (reply.startswith("No"), "not sure" in reply) == (denies, not denies), reply
