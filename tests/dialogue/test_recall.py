"""What a first-time author mentioned only inside another reply, in words that are no term's name."""

import re
from functools import cache
from pathlib import Path

import pytest

from bedside.case import load_case
from bedside.chart.sayings import _by_first_word
from bedside.chart.statements import statements
from bedside.chart.treatments import TREATED_WITH
from bedside.vocabulary import library_vocabulary
from bedside_lab.evaluation.patient import Patient


@cache
def patient(name):
    return Patient(load_case(Path(__file__).parent / "first_cases" / name))


@pytest.mark.parametrize(
    ("name", "turns", "expected"),
    [
        ("flat", "Do you still go fishing?", "given both up"),
        ("flat", "Have you lost your job?", "redundant"),
        ("flat", "Any money worries?", "mortgage"),
        ("flat", "Do you have any pets?", "dog"),
        ("flat", "Has anyone in your family died by suicide?", "^Yes, my father"),
        ("flat", "Are you sensitive to light?", "^Yes, the light"),
        ("flat", "What do you take for your high blood pressure?", "ramipril"),
        ("wheeze", "Have you had nasal polyps? / When?", "^I had polyps"),
        ("flat", "Any trouble walking?", "^No"),
        ("wheeze", "You don't smoke, do you?", "^That's right"),
        ("wheeze", "Does anyone smoke at home?", "my partner smokes"),
        ("wheeze", "Have you tried an inhaler?", "^Yes, .*Ventolin"),
        ("wheeze", "Have you tried an inhaler? / Did it help?", "worked in minutes"),
        ("wheeze", "Have you had nasal polyps?", "^I had polyps"),
        ("wheeze", "Is there any damp at home?", "mould"),
        ("wheeze", "Have you had a cold?", "^No"),
        ("wheeze", "Have you had tuberculosis?", "^No"),
    ],
)
def test_she_finds_the_sentence(name, turns, expected):
    *_, last = patient(name).interview(turns.split(" / "))
    assert re.search(expected, last.answer.reply)


@pytest.mark.parametrize(
    ("reply", "stated"),
    [
        ("I was about to black out.", {"lightheadedness": True}),
        ("Bright light hurts my eyes and noise makes it worse.", {"sensitivity to light": True}),
        ("I do lab work at the university.", {}),
        ("I had lab work done last month.", {"blood test": True}),
        ("I can't stop coughing.", {"cough": True}),
        ("I've never been so tired.", {"tiredness": True}),
        ("Nothing helps the headache.", {"headache": True}),
        ("I was checked for diabetes.", {"diabetes": None}),
        ("Someone at work has a cough.", {}),
        ("It gets better with exercise.", {}),
    ],
)
def test_a_reply_is_read_as_it_is_meant(reply, stated):
    assert {each.term.id: each.present for each in statements(library_vocabulary(), reply)} == stated


def test_each_saying_and_treatment_is_of_a_term_of_the_library():
    ids = {term_id for sayings in _by_first_word().values() for _, _, term_id in sayings if term_id}
    ids |= {*TREATED_WITH, *(drug for drugs in TREATED_WITH.values() for drug in drugs)}
    assert {term_id for term_id in ids if library_vocabulary().get(term_id) is None} == set()
