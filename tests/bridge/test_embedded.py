from dataclasses import replace

import pytest

from bedside.case import CaseError, Origin, Rule
from bedside.rules.embedded import EmbeddedEngine
from bedside.rules.spelling import Speller

SMOKE, DRINK, SITE = "do you smoke", "do you drink", "where is the pain"


@pytest.fixture(scope="module")
def case(shipped):
    return shipped["back_pain"]


@pytest.fixture(scope="module")
def engine(case):
    return EmbeddedEngine(case)


def with_rules(case, *rules):
    written = [Rule(*rule, Origin(case.folder / "x.yaml", line)) for line, rule in enumerate(rules, start=1)]
    return EmbeddedEngine(replace(case, rules=tuple(written)))


@pytest.mark.parametrize(
    "text",
    [
        "WHERE IS THE PAIN",
        "where  is the pain ??",
        "wher is teh pian",
        "Where’s the pain?",
        "whereis the pain",
        "/where is the pain",
        "\u200fwhere is the pain\0",
        "Blah blah. " * 180 + "Where is the pain?",
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_untidy_text_gets_the_label_of_its_clean_form(engine, text):
    assert engine.match(text)[0] == SITE


@pytest.mark.parametrize("text", ["", "👍", "123", "???", "a", "¿Dónde le duele?", ":reset", "csuser_erase"])
def test_text_that_asks_nothing_matches_nothing(engine, text):
    assert engine.match(text) == ()


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("any medicatoins", "any medications"),
        ("do u take ibuprfoen", "do you take ibuprofen"),
        ("dont you smoke", "do not you smoke"),
        ("is it a pan or a plain", "is it a pan or a plain"),
    ],
)
def test_spelling_is_corrected_but_real_words_are_left(engine, typed, read):
    assert engine.rulebook.read(typed) == [tuple(read.split())]


def test_every_match_is_returned_the_most_specific_first(case):
    engine = with_rules(case, (SMOKE, "pipe", True), (DRINK, "pipe * port", True), (SMOKE, "cigar", True))
    assert engine.match("a pipe with your port") == (DRINK, SMOKE)
    assert [rule.source.origin.line for rule in engine.explain("a pipe with your port")] == [2, 1]


def test_at_equal_specificity_the_case_beats_the_library(case):
    assert with_rules(case, (SMOKE, "pipe", False), (DRINK, "port", True)).match("pipe port") == (DRINK, SMOKE)


def test_a_question_beats_a_remark(case):
    remark = next(label for label, question in case.questions.items() if not question.asks)
    assert with_rules(case, (remark, "pipe port", True), (SMOKE, "pipe", True)).match("pipe port") == (SMOKE, remark)


def test_a_questions_own_name_beats_every_pattern(case):
    assert with_rules(case, (DRINK, "< do you smoke >", True)).match("Do you smoke?") == (SMOKE, DRINK)


def test_every_bad_pattern_is_reported_with_its_line(case):
    with pytest.raises(CaseError) as refused:
        with_rules(case, (SMOKE, "(pipe", True), (SMOKE, "pipe", True), (DRINK, "~nosuch", True))
    assert [problem.origin.line for problem in refused.value.problems] == [1, 3]


def test_only_the_last_six_unknown_words_of_a_sentence_are_corrected():
    speller = Speller(["pain"], {})
    slips = ["pian", "apin", "pani", "painn", "ppain", "paiin", "paain"]
    assert speller.correct(slips) == ("pian", *["pain"] * 6)
