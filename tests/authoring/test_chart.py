import json

import pytest
from typer.testing import CliRunner

from bedside.authoring.check import check_case
from bedside.case import load_case
from bedside.chart import chart_of
from bedside_cli.main import app
from harness.cases import write_case

HEAD = """\
facts:
  jaw pain: {since: three weeks, character: dull, onset: gradual}
  fever: I felt hot last night.
  cough: {has: no}
  asthma: I have asthma.
  stroke: {of: mother}
  smoking: {past: yes}
  sweating: I sweat a lot.
rubric:
  - section: History
    items:
      - {name: Fever, terms: [fever], facts: [stroke in mother]}
      - {name: Slip, terms: [zorvex], facts: [gout]}
"""
STORY = """\
questions:
  do you have a fever: No, never.
  any other problems: I've had a dry cough for a week.
  do you have any medical problems: I don't have asthma. I have diabetes.
  do you have diabetes: No.
  when did the pain start: Two days ago.
  describe the pain: It's sharp.
  was the onset of the pain sudden: No, it came on gradually.
  do you smoke: No, I gave up.
  are you active: Not since I hurt my jaw.
  any family history of illness: My father never had a stroke.
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_case(tmp_path_factory.mktemp("jaw"), HEAD, case_format=2, story=STORY)


@pytest.fixture(scope="module")
def report(folder):
    return check_case(folder)


def test_each_reply_that_contradicts_the_chart_is_reported_and_no_other(report):
    found = [
        (p.origin.line, p.cause.removesuffix(": change one of them"))
        for p in report.warnings
        if "change one" in p.cause
    ]
    assert [(line, cause.split("' ", 1)[1]) for line, cause in found] == [
        (2, "denies 'fever', but the chart affirms 'fever' (case.yaml:10)"),
        (3, "affirms 'dry cough', but the chart denies 'cough' (case.yaml:11)"),
        (4, "denies 'asthma', but the chart affirms 'asthma' (case.yaml:12)"),
        (4, "affirms 'diabetes', but the reply to 'do you have diabetes' denies 'diabetes' (story.yaml:5)"),
        (6, 'says "Two days ago.", but the chart says "It\'s been three weeks." (case.yaml:9)'),
        (7, 'says "It\'s sharp.", but the chart says "It\'s dull." (case.yaml:9)'),
    ]


def test_a_written_no_outweighs_a_narrower_term_in_a_reply_and_the_clash_is_reported(tmp_path):
    story = "questions:\n  any other problems: There's a deep ache in my ribs when I garden.\n"
    folder = write_case(tmp_path, "facts:\n  chest pain: {has: no}\n", case_format=2, story=story)
    chart = chart_of(load_case(folder))
    assert chart.look_up(chart.term("chest pain")).present is False
    [clash] = [problem.cause for problem in check_case(folder).warnings if "change one" in problem.cause]
    assert "affirms 'rib pain', but the chart denies 'chest pain'" in clash


def test_a_rubric_item_with_an_unknown_term_or_an_untrue_fact_is_an_error(report):
    assert [(p.origin.line, p.cause.split(": ")[1]) for p in report.errors] == [
        (20, "'zorvex' is no known term"),
        (20, "'gout' is not true of her"),
    ]


def test_what_the_facts_affirm_is_not_listed_as_denied(report):
    denied = {finding for denial in report.denials for finding in denial.findings}
    assert "alcohol" in denied
    assert "sweating" not in denied


def test_the_chart_command_gives_each_fact_with_its_source(folder):
    listed = json.loads(CliRunner().invoke(app, ["case", "chart", str(folder), "--json"]).stdout)["facts"]
    facts = {(fact["term"], fact["of"]): (fact["present"], fact["source"], fact["line"]) for fact in listed}
    assert facts["stroke", "mother"] == (True, "facts", 13)
    assert facts["cough", None] == (False, "facts", 11)
    assert facts["diabetes", None] == (False, "reply", 5)

    true, false = CliRunner().invoke(app, ["case", "chart", str(folder)]).stdout.split("\nFalse (")
    assert '  fever  [facts, case.yaml:10]\n    "I felt hot last night."' in true
    assert "  diabetes  [the reply to 'do you have diabetes', story.yaml:5]" in false
