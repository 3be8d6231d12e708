from pathlib import Path

from bedside.authoring.check import check_case
from bedside.case import load_case
from bedside.report import build_report
from harness.cases import write_case


async def finished(interview, turns, **commitment):
    for turn in turns:
        if (await interview.ask(turn))["check"]:
            await interview.ask("yes")
    return (await interview.post("finish/", commitment)).json()


def behaviours(report):
    return {each["key"]: each for each in report["behaviours"]}


async def test_the_model_interview_comes_after_the_report_and_earns_its_marks_when_typed_in(api, shipped):
    for case in ("back_pain", "chest_pain", "headache"):
        first = await api.begin(patient=case)
        assert (await first.get("model-interview/")).status_code == 409
        await first.post("finish/")
        model = (await first.get("model-interview/")).json()
        report = await finished(await api.begin(patient=case), [turn["query"] for turn in model])
        assert [report["marks"][mark] for mark in ("history", "examination", "tests")] == [1, 1, 1]
        assert {key: each["score"] for key, each in behaviours(report).items() if each["score"] < 1} == {}


async def test_poor_habits_are_quoted_and_harm_leads_the_debrief(api):
    turns = [
        "You don't smoke, do you?",
        "What brings you in today?",
        "Any dyspnea?",
        "Where is the pain? When did it start? Do you drink?",
        "Let me summarize: you've had chest pain for one day.",
        "I'd like an ECG.",
        "Order an exercise stress test.",
        "Order a CT of the head.",
    ]
    report = await finished(await api.begin(patient="chest_pain"), turns, diagnoses=["GORD", "ACS"])
    quoted = {key: [each["query_num"] for each in seen["evidence"]] for key, seen in behaviours(report).items()}
    assert [quoted[key] for key in ("open", "leading", "jargon", "stacked", "summary")] == [[1], [1], [3], [4], [5]]
    assert [behaviours(report)[key]["score"] for key in ("introduction", "empathy", "summary")] == [0, 0, 0.5]
    assert [(cue["query_num"], cue["followed_by"]) for cue in report["cues"]] == [(0, None), (2, None)]
    tests = [(each["value"], each["done"]) for each in report["workup"] if each["kind"] == "test"]
    assert tests == [("key", True), ("key", False), ("harmful", True), ("needless", True)]
    assert [each["mark"] for each in report["priorities"][:2]] == ["tests", "history"]
    assert "harm" in report["priorities"][0]["title"] and len(report["priorities"]) == 3
    at_rest = next(item for part in report["sections"] for item in part["items"] if item["name"] == "Pain at rest")
    assert "lying in bed" in at_rest["reply"] and at_rest["bears_on"] == ["Acute coronary syndrome"]


async def test_a_flagged_turn_is_misunderstood_and_so_earns_nothing(api):
    interview = await api.begin()
    await interview.ask("Where is the pain?")
    await interview.post("query/1/flag/")
    report = (await interview.post("finish/")).json()
    assert (report["style"]["misunderstood"], report["score"]) == ([1], 0)


def test_a_format_1_case_has_general_reasons_and_null_marks_where_it_sets_none():
    case = load_case(Path(__file__).parents[1] / "authoring" / "released" / "chest_pain")
    report = build_report(case, [], summary="Chest pain for one day.", diagnoses=["NSTEMI"])
    marks = report.marks
    assert (marks.examination, marks.tests, marks.summary, marks.history, marks.diagnosis) == (None, None, None, 0, 0.8)
    assert all(item.why for item in report.items)
    assert [each.about for each in report.summary_check.wrong] == ["chest pain"]


def test_check_warns_of_debrief_fields_that_name_nothing(tmp_path):
    head = """
        key_facts: [zorbing]
        cues: [{says: never said}]
        rubric: [{section: All, items: [{name: Tobacco, questions: do you smoke, bears_on: Gout}]}]
    """
    warnings = " ".join(map(str, check_case(write_case(tmp_path / "jaw", head, 2)).warnings))
    assert all(f"'{name}'" in warnings for name in ("zorbing", "never said", "Gout"))
