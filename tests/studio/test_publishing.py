from bedside_gateway.school import sessions
from harness.api import refusal
from tests.support.staff import browser_headers, staff_member
from tests.support.studio import Studio

WHERE = "Where is the pain?"


async def test_publish_change_compare_go_back_and_retire(api, studio, knee):
    assert "knee_pain" not in (await api.get("/cases/")).text
    first = (await knee.publish())["entry"]["version"]
    early = await api.begin(patient="knee_pain")

    educator = Studio(api, await staff_member(api.gateway.store, "educator", "Second Author"))
    draft = await educator.begin(begin_from="case", case="knee_pain")
    assert draft.path == knee.path
    await draft.set("replies", (await draft.row("replies", "where is the pain"))[0], "replies", ["Behind the kneecap."])
    assert (await (await api.begin(patient="knee_pain")).ask(WHERE))["reply"] == "It's in my knee."
    second = (await draft.publish(note="More exact"))["entry"]["version"]
    assert (await (await api.begin(patient="knee_pain")).ask(WHERE))["reply"] == "Behind the kneecap."
    assert (await early.ask(WHERE))["reply"] == "It's in my knee."

    history = await studio.get("cases/knee_pain/history/")
    assert [(each["who"], each["note"]) for each in history] == [("Second Author", "More exact"), ("Admin key", "")]
    difference = {"field": "Reply", "old": "It's in my knee.", "new": "Behind the kneecap."}
    assert await studio.get("cases/knee_pain/changes/", old=first, new=second) == [
        {"action": "changed", "section": "Replies", "name": "where is the pain", "differences": [difference]}
    ]

    await studio.post("cases/knee_pain/go-back/", version=first, over=second)
    assert (await (await api.begin(patient="knee_pain")).ask(WHERE))["reply"] == "It's in my knee."
    reopened = await studio.begin(begin_from="case", case="knee_pain")
    assert (await reopened.row("replies", "where is the pain"))[1]["replies"] == ["It's in my knee."]
    await studio.post("cases/knee_pain/retire/")
    assert (await api.post("/conversations/", json={"patient": "knee_pain"})).is_client_error
    await studio.post("cases/knee_pain/reinstate/")
    await api.begin(patient="knee_pain")


async def test_nothing_is_published_that_its_publisher_has_not_seen(studio, knee):
    assert "already a patient" in refusal(await knee.send("publish/", revision=1, case="headache"))[1]
    first = (await knee.publish())["entry"]["version"]
    await knee.set("case", "only", "greeting", "Morning.")
    assert "has changed the draft since it was checked" in refusal(await knee.send("publish/", revision=1))[1]
    await knee.add("replies", "a", name="do you keep bees", replies=["Two hives."])
    second = (await knee.publish())["entry"]["version"]
    assert (await knee.get("check/"))["changes"] == []

    revision = (await knee.set("case", "only", "title", "A sore knee"))["revision"]
    upload = await studio.send_file("uploads/", (await knee.fetch("download")).content, case="knee_pain")
    assert "publish or discard that first" in refusal(upload)[1]
    await studio.post("cases/knee_pain/go-back/", version=first, over=second)
    assert "another version has been published" in refusal(await knee.send("publish/", revision=revision))[1]
    checked = await knee.get("check/")
    assert checked["is_behind"] and "do you keep bees" in [each["name"] for each in checked["changes"]]
    await knee.publish(over=checked["current"])


async def test_a_question_is_taught_to_the_draft_and_not_to_students(api, studio):
    question, mend = "Whither the ouch?", {"action": "same as", "name": "where is the pain"}
    taught = await studio.post("cases/chest_pain/mends/", question=question, **mend)
    assert taught["works"]
    assert (await (await api.begin(patient="chest_pain")).ask(question))["reply"] != taught["reply"]["reply"]
    changes = (await studio.draft(taught["draft"]).get("check/"))["changes"]
    assert {(each["section"], each["name"]) for each in changes} == {
        ("Replies", mend["name"]),
        ("Kept tests", question),
    }


async def test_a_reviewer_reads_no_draft_and_an_instructor_from_an_lms_cannot_publish(api, knee):
    reviewer = Studio(api, await staff_member(api.gateway.store, "reviewer"))
    for path in (knee.path, "drafts/", "cases/headache/download"):
        assert (await reviewer.fetch(path)).status_code == 403
    instructor = Studio(
        api, browser_headers(await sessions.begin(api.gateway.store, via="lms", person="lms:1", cohort="c"))
    )
    assert (await instructor.fetch(knee.path)).status_code == 200
    for path in (f"{knee.path}publish/", "cases/headache/retire/", "cases/headache/go-back/"):
        assert (await instructor.send(path, revision=1, version="a", over="b")).status_code == 403
