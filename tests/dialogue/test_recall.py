"""What a first-time author mentioned only inside another reply, in words that are no term's name."""

import re
from functools import cache
from pathlib import Path

import pytest

from bedside.case import load_case
from bedside.chart.clues import clues_of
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
        ("clot", "Any swelling in your legs?", "calf has been tight and puffy"),
        ("clot", "Have you ever had an operation?", "plate put in"),
        ("clot", "Any fever?", "^No"),
        ("temples", "Is your father alive?", "still going at 90"),
        ("temples", "Any aching in your shoulders?", "shoulders and hips"),
        ("bowels", "Any blood?", "blood mixed in"),
        ("bowels", "Do you use marijuana?", "edible"),
        ("hot_child", "Does it hurt her to pee?", "cries when she wees"),
        ("hot_child", "Any kidney problems in the family?", "kidney reflux"),
        ("hot_child", "Have you tried paracetamol? / Did it bring it down?", "comes down for a bit"),
        ("pneumonia", "Any chills?", "^It hit .* shook"),
        ("pneumonia", "Have you taken any antibiotics?", "^Yes, .*amoxicillin"),
        ("pneumonia", "Have you had a flu vaccine?", "^I got .* skipped the flu shot"),
        ("pneumonia", "Have you had a splenectomy?", "lost my spleen"),
        ("dizzy", "Does sitting down help?", "passes if I sit"),
    ],
)
def test_she_finds_the_sentence(name, turns, expected):
    *_, last = patient(name).interview(turns.split(" / "))
    assert re.search(expected, last.answer.reply)


@pytest.mark.parametrize(
    ("name", "question", "expected"),
    [
        ("bowels", "Have you had any incontinence?", "Once, on the bus"),
        ("hot_child", "Are her immunisations up to date?", "All except the MMR"),
        ("hot_child", "What was her highest temperature?", "39.8"),
        ("hot_child", "No rash?", "No, I did the glass test"),
        ("pneumonia", "Any recent travel?", "Vegas"),
        ("dizzy", "Are you staying hydrated?", "two glasses"),
        ("dizzy", "How long do the dizzy spells go on for?", "thirty seconds"),
        ("temples", "Is it painful to eat?", "give up on a steak"),
        ("clot", "Any diabetes in the family?", "^No"),
        ("dizzy", "Who won the game last night?", "^Sorry"),
    ],
)
def test_an_added_question_comes_before_the_default_of_one_that_it_rewords(name, question, expected):
    assert re.search(expected, patient(name).ask(question).reply)


def test_each_clue_is_to_a_term_or_a_question_of_the_library():
    assert {term_id for term_id in clues_of("terms") if library_vocabulary().get(term_id) is None} == set()
    assert set(clues_of("questions")) <= set(patient("clot").case.questions)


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
        ("I took the pills and it cleared up.", {}),
        ("The test had a faint line.", {}),
        ("All except the flu shot.", {"flu shot": None}),
    ],
)
def test_a_reply_is_read_as_it_is_meant(reply, stated):
    assert {each.term.id: each.present for each in statements(library_vocabulary(), reply)} == stated


def test_each_saying_and_treatment_is_of_a_term_of_the_library():
    ids = {term_id for sayings in _by_first_word().values() for _, _, term_id in sayings if term_id}
    ids |= {*TREATED_WITH, *(drug for drugs in TREATED_WITH.values() for drug in drugs)}
    assert {term_id for term_id in ids if library_vocabulary().get(term_id) is None} == set()
