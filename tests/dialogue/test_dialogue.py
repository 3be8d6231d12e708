import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.case import NO_ANSWER
from bedside.text import MAX_PARTS, normalize, split_turn
from bedside_lab.evaluation.of_case import evaluate_case
from bedside_lab.evaluation.patient import Patient
from benchmarks.scripted import score


@pytest.fixture(scope="module")
def patient(shipped):
    return Patient(shipped["back_pain"])


@pytest.mark.parametrize(
    ("turn", "parts"),
    [
        ("Do you smoke? Do you drink?", ["do you smoke", "do you drink"]),
        ("do you smoke and do you drink", ["do you smoke", "do you drink"]),
        ("Hello Mr. Wilkins. How are you?", ["hello mr. wilkins", "how are you"]),
        ("Is it constant? Or does it come and go?", ["is it constant? or does it come and go"]),
        ("where do you work, what do you do", ["where do you work", "what do you do"]),
        ("when you bend, where do you feel it", ["when you bend, where do you feel it"]),
        ("any nausea and vomiting", ["any nausea and vomiting"]),
        ("is it 7.5 out of 10", ["is it 7.5 out of 10"]),
        ("👍 123 ??? a", []),
    ],
)
def test_a_turn_is_split_into_its_parts(turn, parts):
    assert split_turn(turn) == parts


@given(st.text(max_size=300))
def test_any_text_gives_a_few_parts_that_can_be_sent(text):
    parts = split_turn(text)
    assert len(parts) <= MAX_PARTS
    assert all(part.encode() and part.isprintable() for part in parts)


def test_the_forms_of_a_question_have_one_normal_form():
    assert normalize("  What’s\u200f YOUR\tname") == "what's your name"


def test_the_second_complaint_is_revealed_once_and_only_when_asked(patient):
    questions = ["what brings you in today", "any other problems", "any other problems"]
    replies = [exchange.answer.reply.lower() for exchange in patient.interview(questions)]
    assert "frequent urination" in patient.ask("any other problems").memory.subjects
    assert "frequent urination" not in patient.ask("what brings you in today").memory.subjects
    assert len(set(replies)) == 3


@pytest.mark.parametrize("question", ["Who won the 1998 World Cup?", "¿Dónde le duele?", "what is the capital of peru"])
def test_out_of_scope_questions_are_refused(patient, question):
    assert patient.ask(question).label == NO_ANSWER


@pytest.mark.parametrize(
    ("turn", "label"),
    [
        ("You said the pain affects your work. That must be awful.", "that must be awful"),
        ("Let me summarize. You live alone. You do not smoke.", "to summarize"),
        ("Thanks. I was wondering if you smoke.", "do you smoke"),
    ],
)
def test_a_fact_that_is_restated_is_not_asked_again(patient, turn, label):
    assert patient.ask(turn).labels == (label,)


def test_nine_in_ten_scripted_turns_of_each_kind_are_right(patient):
    results = score(patient)
    assert len(results) == 3
    for part, turns in results.items():
        assert sum(turn.given == turn.wanted for turn in turns) >= 0.9 * len(turns), part


def test_on_real_questions_the_hybrid_beats_both_its_parts(shipped, corpora):
    from bedside.corpus import read_corpus
    from bedside_lab.evaluation.metrics import measure

    figures = measure(evaluate_case(shipped["back_pain"], read_corpus(corpora / "osu" / "dialogues.csv")))
    accuracy = {name: system.accuracy for name, system in figures.systems.items()}
    assert accuracy["hybrid"] >= max(0.85, accuracy["rules"], accuracy["classifier"])
    assert figures.calibration_error <= 0.05
