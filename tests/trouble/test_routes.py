from dataclasses import replace

import pytest

from bedside.case import NO_ANSWER
from bedside_gateway.review.history import Selection
from bedside_gateway.review.queue import review_queue
from bedside_gateway.school.person import KEY_HOLDER
from harness.api import samples
from harness.servers import ADMIN

SMOKE, VAGUE, CHECK = "do you smoke", "the usual vices then?", "Do you mean, do I smoke?"


@pytest.fixture
async def new(new_scripted_api, scripted, case):
    """A gateway that takes everything for a question about smoking, doubtfully."""
    scripted["cnn"].says(SMOKE, 0.6)
    scripted["chatscript"].says(SMOKE)
    scripted["chooser"].says(SMOKE, "agreed")
    return lambda **settings: new_scripted_api({case.id: case}, **settings)


async def smoking_item(interview, case):
    report = (await interview.post("finish/", {})).raise_for_status().json()
    [name] = [item.name for section in case.rubric for item in section.items if SMOKE in item.questions]
    [item] = [item for section in report["sections"] for item in section["items"] if item["name"] == name]
    return item, report


async def test_yes_gives_the_answer_and_the_credit_on_any_replica(new, case, either_store):
    api, other = await new(**either_store), await new(**either_store)
    interview = await api.begin()
    asked = await interview.ask(VAGUE)
    assert (asked["label"], asked["reply"], asked["check"], asked["confirmed"]) == (SMOKE, CHECK, CHECK, None)
    confirmed = await replace(interview, client=other).ask("yes", key="k")
    assert (confirmed["label"], confirmed["check"], confirmed["confirmed"]) == (SMOKE, None, True)
    assert confirmed["reply"] == case.questions[SMOKE].replies[0]
    assert await interview.ask("yes", key="k") == confirmed
    assert [turn["check"] for turn in await interview.transcript()] == [CHECK, None]
    item, report = await smoking_item(interview, case)
    assert (item["covered"], item["query"]) == (True, VAGUE)
    assert (report["misunderstanding"], report["style"]["repeats"]) == (None, [])


async def test_no_earns_nothing_and_costs_nothing(new, case):
    interview = await (await new()).begin()
    await interview.ask(VAGUE)
    declined = await interview.ask("no")
    assert (declined["label"], declined["confirmed"]) == (NO_ANSWER, False)
    _, report = await smoking_item(interview, case)
    assert (report["score"], report["misunderstanding"]) == (0, None)


async def test_an_ignored_check_earns_nothing_and_the_report_says_what_it_may_have_cost(new, case):
    interview = await (await new()).begin()
    await interview.ask(VAGUE)
    item, report = await smoking_item(interview, case)
    total = sum(item.weight for section in case.rubric for item in section.items)
    assert report["score"] == 0
    assert report["misunderstanding"] == {
        "share": round(item["weight"] / total, 4),
        "items": [{"name": item["name"], "query_num": 1, "query": VAGUE}],
    }
    assert "may have cost you" in (await interview.get("report.html")).text


async def test_a_refused_question_that_the_classifier_nearly_got_is_named_in_the_report(new, scripted, case):
    scripted["chooser"].says(NO_ANSWER, "no answer")
    interview = await (await new()).begin()
    assert [bool((await interview.ask(VAGUE))["hint"]) for _ in range(2)] == [False, True]
    item, report = await smoking_item(interview, case)
    assert [lost["name"] for lost in report["misunderstanding"]["items"]] == [item["name"]]


async def test_a_study_shows_none_of_it(new, scripted, case):
    api = await new(study=True)
    for _ in range(12):
        interview = await api.begin()
        answers = [await interview.ask(query) for query in (VAGUE, "???", "???")]
        assert {(answer["check"], answer["confirmed"], answer["hint"]) for answer in answers} == {(None, None, None)}
        item, report = await smoking_item(interview, case)
        assert item["covered"] and report["misunderstanding"] is None


async def test_a_fallback_is_not_checked_but_a_waiting_check_is_still_settled(new, scripted):
    api = await new()
    interview = await api.begin()
    await interview.ask(VAGUE)
    await scripted["chooser"].stop()
    assert (await interview.ask("yes"))["confirmed"]
    answer = await interview.ask(VAGUE)
    assert (answer["degraded"], answer["check"]) == (["chooser"], None)


async def test_a_troubled_interview_is_marked_and_counted_and_its_verdicts_are_not_reviewed(new):
    api = await new()
    bad, good = await api.begin(), await api.begin()
    for _ in range(6):
        for interview, verdict in ((bad, "no"), (good, "yes")):
            await interview.ask(VAGUE)
            await interview.ask(verdict)
    pages = [(await api.get(f"/admin/interviews/{each.num}/", headers=ADMIN)).text for each in (bad, good)]
    assert [">Troubled<" in page for page in pages] == [True, False]
    counted = await samples(api)
    assert (counted["bedside_troubled_interviews_total"], counted["bedside_checks_total"]) == (1, 12)
    assert counted['bedside_case_turns_total{case="back_pain",outcome="checked"}'] == 12
    assert counted['bedside_case_turns_total{case="back_pain",outcome="answered"}'] == 6
    assert counted['bedside_case_turns_total{case="back_pain",outcome="unanswered"}'] == 6
    assert (counted['bedside_check_verdicts_total{verdict="no"}'], counted["bedside_hints_total"]) == (6, 5)
    queue = await review_queue(api.gateway.store, api.gateway.cases["back_pain"], "students", KEY_HOLDER, Selection())
    assert [item.question for item in queue.items] == [VAGUE]
