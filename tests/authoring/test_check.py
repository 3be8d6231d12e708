import shutil

import pytest

from bedside.authoring.check import check_case
from bedside.case import LIBRARY
from harness.cases import write_case

HEAD = """\
medicines: [{name: zinc}]
findings:
  - Low-grade fevers
  - family history of gout
  - a green thumb
  - throwing up
  - smoking
rubric:
  - section: History
    items:
      - {name: Spread, questions: [does the pain radiate]}
      - {name: Drink, questions: [do you drnk]}
      - {name: Drink, questions: [do you drink]}
"""
STORY = """\
concepts:
  crafts: [knit, ~needlework]
questions:
  do you smoke: Ten a day.
  do you knit:
    replies: Yes, {first name}.
    phrasings:
      - do you smoke cigarettes while you knit
      - any yarn
      - Any yarn?
      - do you drink
    patterns:
      - (you [knit)
      - (you ~carfts)
      - (allergic to *~2 [anything something] {else})
  do you sew:
    phrasings: [any needles]
  do you weave:
    replies: It is my #1 hobby.
    phrasings: [any yarn]
  where is the pain:
follow_ups:
  - {questions: {wool: do you knit}, bare: [and in winter]}
"""


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """One case with every kind of mistake: none may hide another."""
    return check_case(
        write_case(tmp_path_factory.mktemp("jaw"), HEAD, story=STORY, tail="questions: {do you smoke: No.}")
    )


def lines(problems):
    return [f"{p.origin.file.name}:{p.origin.line}: {p.cause}" for p in problems]


def has(problems, place, cause):
    return any(line.startswith(f"{place}: ") and cause in line for line in lines(problems))


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("story.yaml:13", "bad pattern for 'do you knit'"),
        ("story.yaml:14", "unknown concept ~carfts (did you mean ~crafts?)"),
        ("story.yaml:2", "unknown concept ~needlework"),
        ("story.yaml:6", "unknown slot {first name}"),
        ("tail.yaml:1", "duplicate: 'do you smoke' is also at"),
        ("story.yaml:20", "duplicate: the phrasing 'any yarn' is under both 'do you knit' and 'do you weave'"),
        ("story.yaml:11", "'do you drink' of 'do you knit' is the name of another question"),
        ("case.yaml:20", "duplicate: the 'History' item 'drink'"),
        ("story.yaml:16", "'do you sew' has no reply"),
        ("story.yaml:21", "'where is the pain' has no reply"),
        ("case.yaml:18", "nothing covers rubric item 'Spread'"),
        ("case.yaml:19", "no question 'do you drnk' (did you mean 'do you drink'?)"),
        ("case.yaml:10", "'low-grade fevers', but the default reply to 'do you have a fever' denies it"),
        ("case.yaml:13", "the patient has 'throwing up'"),
        ("case.yaml:8", "'medicines', but the default reply to 'are you taking any medication' denies it"),
    ],
)
def test_errors_have_file_line_and_cause(report, place, cause):
    assert has(report.errors, place, cause), lines(report.errors)


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("story.yaml:8", "is captured by a library rule of 'do you smoke'"),
        ("story.yaml:15", "a phrasing of 'do you have any allergies'"),
        ("story.yaml:10", "'do you knit' already has the phrasing 'any yarn'"),
        ("story.yaml:19", "'#1 hobby.' is read as a comment"),
        ("story.yaml:23", "'and in winter' never matches"),
        ("case.yaml:7", "'when did the pain start' has no reply"),
        ("case.yaml:8", "'tell me more about the zinc' has no reply"),
        ("case.yaml:12", "no question asks about 'a green thumb'"),
    ],
)
def test_warnings_have_file_line_and_cause(report, place, cause):
    assert has(report.warnings, place, cause), lines(report.warnings)


def test_denials_are_listed_with_their_reply_unless_the_case_answers(report):
    denials = {denial.question: denial for denial in report.denials}
    assert "alcohol" in denials["do you drink"].findings
    assert denials["do you have a fever"].reply.startswith("No")
    assert "do you smoke" not in denials
    assert not has(report.errors, "case.yaml:14", "smoking")


def test_the_author_is_not_told_of_the_librarys_own_files(report):
    assert [p for p in (*report.errors, *report.warnings) if p.origin.file.parent == LIBRARY] == []


def test_a_relatives_illness_is_not_the_patients(tmp_path):
    story = "questions: {any family history of illness: Diabetes., are your parents healthy: Dad has diabetes.}"
    report = check_case(write_case(tmp_path, "findings: [family history of type 2 diabetes]\n", story=story))
    assert not [line for line in lines(report.errors) if "'do you have diabetes'" in line]
    assert "do you have diabetes" in [denial.question for denial in report.denials]


def test_faults_in_several_files_come_at_once(tmp_path):
    report = check_case(write_case(tmp_path, "caution: 7\n", a="questions: [", b="question: {}"))
    assert [line.split(":")[0] for line in lines(report.errors)] == ["case.yaml", "a.yaml", "b.yaml"]


def test_a_damaged_bundle_is_an_error(tmp_path):
    (write_case(tmp_path) / "bundle").mkdir()
    shutil.copy(LIBRARY / "bundle" / "manifest.json", tmp_path / "bundle")
    assert has(check_case(tmp_path).errors, "case.yaml:1", "is damaged")
