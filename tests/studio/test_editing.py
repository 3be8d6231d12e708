import asyncio

import pytest

from bedside.case import load_files
from bedside_gateway.studio.beginnings import from_files
from bedside_gateway.studio.edits import Edit, apply_edit
from bedside_gateway.studio.to_files import write_files
from harness.api import refusal
from tests.support.studio import Studio


def test_a_shipped_patient_comes_through_the_forms_unchanged(shipped, subtests):
    def story(case):
        questions = {label: (each.replies, each.emotion, each.guarded) for label, each in case.questions.items()}
        rules = [(rule.label, rule.pattern) for rule in case.rules]
        return case.about, questions, rules, sorted((each.label, each.text) for each in case.phrasings)

    for case in shipped.values():
        with subtests.test(case.id):
            begun = from_files(case.files)
            written = write_files(begun.content)
            assert written.faults == []
            assert story(load_files(case.id, begun.attachments | written.files)) == story(case)


async def test_a_drafted_fact_keeps_its_sentence_and_waits_to_be_accepted(studio, vignette):
    draft = await studio.upload(vignette)
    row, fact = await draft.row("facts", "metformin")
    assert (fact["source"], fact["status"]) == ("He takes metformin 500 mg twice daily and ramipril.", "drafted")
    await draft.post("edits/", action="accept", section="facts", row=row)
    statuses = {each: values.get("status") for each, values in (await draft.rows("facts")).items()}
    assert statuses.pop(row) is None and set(statuses.values()) == {"drafted"}


async def test_two_editors_keep_each_others_work_and_are_told_of_a_clash(new_api, either_store):
    one, other = [Studio(await new_api(**either_store)) for _ in range(2)]
    mine, theirs = await asyncio.gather(*(each.begin(begin_from="case", case="headache") for each in (one, other)))
    assert mine.path == theirs.path
    seen = (await mine.rows("case"))["only"]

    def change(draft, field, new):
        return draft.send("edits/", action="set", section="case", row="only", field=field, old=seen[field], new=new)

    answers = await asyncio.gather(change(mine, "title", "Mine"), change(theirs, "greeting", "Theirs"))
    assert [each.status_code for each in answers] == [200, 200]
    status, cause = refusal(await change(theirs, "title", "Late"))
    assert status == 409 and "Title of the case" in cause
    assert (await change(mine, "title", "Mine")).status_code == 200  # A repeat, as after a lost answer.
    assert (await mine.rows("case"))["only"] == seen | {"title": "Mine", "greeting": "Theirs"}


async def test_a_row_that_another_editor_has_changed_is_not_removed(knee):
    await knee.add("facts", "a", name="fever")
    await knee.set("facts", "a", "says", "I burned up all night.")
    assert (
        refusal(await knee.send("edits/", action="remove", section="facts", row="a", values={"name": "fever"}))[0]
        == 409
    )
    assert "a" in await knee.rows("facts")


async def test_the_rubric_follows_a_renamed_complaint(knee):
    row, complaint = next(iter((await knee.rows("complaints")).items()))
    assert (await knee.set("complaints", row, "name", "ache"))["others_changed"]
    assert complaint["name"] != "ache"
    assert (await knee.row("rubric", "Onset"))[1]["questions"] == ["when did the ache start"]
    assert (await knee.get("check/"))["errors"] == []


def with_copies():
    replies = {
        "long": {"replies": ["I've been sick. My knee is hot."], "status": "drafted"},
        "led": {"replies": ["Yes, my knee is hot."]},
        "other": {"replies": ["No."]},
    }
    return {"facts": {"hot": {"name": "hot knee", "says": "My knee is hot."}}, "replies": replies}


def test_the_copies_of_a_fact_follow_it_as_it_is_typed():
    content, old = with_copies(), "My knee is hot."
    for new in ("", "No", "Nothing cools it."):
        apply_edit(content, Edit(action="set", section="facts", row="hot", field="says", old=old, new=new))
        old = new
    replies = [row["replies"] for row in content["replies"].values()]
    assert replies == [["I've been sick. Nothing cools it."], ["Yes, nothing cools it."], ["No."]]


def test_a_removed_fact_is_cut_from_a_drafted_reply_and_marked_in_any_other():
    content = with_copies()
    assert apply_edit(content, Edit(action="remove", section="facts", row="hot", values=content["facts"]["hot"]))
    assert content["replies"]["long"]["replies"] == ["I've been sick."]
    assert content["replies"]["led"] == {"replies": ["Yes, my knee is hot."], "status": "stale"}


def test_a_test_that_is_given_a_name_from_the_list_is_no_longer_the_cases_own():
    content = {"tests": {"a": {"name": "Scan", "own": "yes", "called": ["echo scan"], "result": "Stones."}}}
    apply_edit(
        content, Edit(action="set", section="tests", row="a", field="name", old="Scan", new="Abdominal ultrasound")
    )
    assert content["tests"]["a"] == {"name": "Abdominal ultrasound", "result": "Stones."}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"action": "set", "section": "topic_files", "row": "a"}, "there is no section"),
        ({"action": "set", "section": "case", "row": "only", "field": "bot", "new": "x"}, "has no field 'bot'"),
        ({"action": "add", "section": "facts", "row": "a", "values": {"says": "a" * 12_001}}, "at most 12,000"),
        ({"action": "add", "section": "facts", "row": "a", "values": {"of": "father"}}, "expected a list"),
    ],
)
async def test_a_bad_edit_is_refused_by_name(knee, edit, cause):
    status, detail = refusal(await knee.send("edits/", **edit))
    assert status == 422 and cause in detail


async def test_a_name_is_completed_from_any_name_of_a_term(studio):
    assert "shortness of breath" in [each["name"] for each in await studio.get("names/", typed="dyspn")]
    assert "Troponin" in [each["name"] for each in await studio.get("names/", source="tests", typed="trop")]
