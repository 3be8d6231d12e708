"""Where learners and instructors land."""

import asyncio

from bedside_gateway.lti.claims import CLAIM
from bedside_gateway.lti.tool_keys import rotate_keys
from bedside_gateway.store.cohorts import all_cohorts, save_cohort
from harness.api import refusal
from harness.servers import ADMIN
from harness.versions import forget_version
from tests.support.browser import MARKUP
from tests.support.launches import Page, begin_attempt, interview_on, launch, make_attempt, submit
from tests.support.lms import ROLE, Visit

TEACHER = {"user": "teacher-1", "name": "Dr Adeyemi", "roles": (f"{ROLE}Instructor",)}
SCHOOL_ROLE = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#"


async def interviews(api, **options):
    return (await api.get("/admin/api/interviews/", **options)).raise_for_status().json()["interviews"]


async def test_a_learner_has_the_lms_name_id_course_and_patient(api, lms):
    visit = Visit(custom={"patient": "headache"}, claims={"given_name": MARKUP, "family_name": "Okafor"})
    room = await launch(api, lms, visit)
    assert MARKUP not in room.text
    interview = interview_on(api, await submit(api, room, "/lti/attempts", patient="back_pain"))
    shown = (await interview.get()).json()
    assert (shown["first"], shown["last"], shown["patient"]) == (MARKUP, "Okafor", "headache")
    [row] = await interviews(api, headers=ADMIN)
    assert (row["student_id"], row["cohort"]) == ("user-1", "Clinical Skills 2")
    assert "access_code" in refusal(await api.post("/conversations/", json={"cohort": "Clinical Skills 2"}))[1]


async def test_with_no_patient_named_the_learner_picks_and_a_wrong_setting_is_named(api, lms):
    room = await launch(api, lms, Visit(claims={f"{CLAIM}custom": []}))
    interview = interview_on(api, await submit(api, room, "/lti/attempts", patient="headache"))
    assert (await interview.get()).json().items() >= {"patient": "headache", "seconds_left": None}.items()
    for custom, cause in [({"patient": "nobody"}, "back_pain"), ({"attempts": "two"}, "attempts")]:
        status, detail = refusal(await launch(api, lms, Visit(link="other", custom=custom)))
        assert status == 422 and cause in detail
    timed = await begin_attempt(
        api, lms, Visit(link="timed", custom={"Minutes": " 5 ", "mark": "Last", "attempts": ""})
    )
    assert 200 < (await timed.get()).json()["seconds_left"] <= 300


async def test_an_open_attempt_is_resumed_even_after_the_keys_are_rotated(api, lms):
    first = await begin_attempt(api, lms, Visit())
    await first.ask("Where is the pain?")
    assert interview_on(api, await launch(api, lms, Visit())) == first
    await rotate_keys(api.gateway.store)
    await first.ask("Do you smoke?")
    resumed = interview_on(api, await launch(api, lms, Visit()))
    assert len(await resumed.transcript()) == 2
    for other in (Visit(user="user-2"), Visit(link="link-2"), Visit(course="course-2")):
        assert Page(await launch(api, lms, other)).session is None


async def test_an_open_attempt_at_a_withdrawn_patient_does_not_block_the_learner(api, lms, new_api, shipped):
    stranded = await begin_attempt(api, lms, Visit(custom={"patient": "headache", "attempts": "1"}))
    await forget_version(api.gateway.store, stranded.num)
    without = await new_api(cases={"back_pain": shipped["back_pain"]})
    begun = await begin_attempt(without, lms, Visit(custom={"patient": "back_pain", "attempts": "1"}))
    assert begun.num != stranded.num


async def test_an_open_attempt_goes_on_with_its_own_version(api, lms, new_api, shipped):
    visit = Visit(custom={"patient": "headache"})
    begun = await begin_attempt(api, lms, visit)
    room = await launch(await new_api(cases={"back_pain": shipped["back_pain"]}), lms, visit)
    assert Page(room).session["num"] == begun.num
    panel = room.text.partition(f'data-version="{shipped["headache"].version}"')[2].partition("</template>")[0]
    assert shipped["headache"].about.title in panel and "Attempt 1" in panel


async def test_earlier_attempts_are_listed_and_only_their_learner_opens_them(api, lms):
    score = await make_attempt(api, lms, Visit(), "Where is the pain?")
    room = await launch(api, lms, Visit())
    assert score > 0 and f"Attempt 1: {score:.0%}" in room.text
    earlier = interview_on(api, await submit(api, room, "/lti/room", attempt="1"))
    assert (await earlier.get("report/")).json()["score"] == score
    others_room = await launch(api, lms, Visit(user="user-2"))
    assert refusal(await submit(api, others_room, "/lti/room", attempt="1"))[0] == 404


async def test_the_limit_on_attempts_holds_across_gateways_and_old_pages(new_api, connect, either_store):
    one, two = await new_api(**either_store), await new_api(**either_store)
    lms, visit = await connect(one), Visit(custom={"attempts": "1"})
    room = await launch(one, lms, visit)
    await asyncio.gather(*(submit(api, room, "/lti/attempts") for api in (one, two, one, two)))
    assert len(await interviews(one, headers=ADMIN)) == 1
    (await interview_on(one, await launch(one, lms, visit)).post("finish/")).raise_for_status()
    assert "/lti/attempts" not in Page(await launch(one, lms, visit)).forms
    assert refusal(await submit(two, room, "/lti/attempts"))[0] == 409

    assert (await one.delete("/admin/students/user-1", headers=ADMIN)).json()["deleted"] == 1
    assert Page(await submit(two, room, "/lti/attempts")).session


async def test_an_instructor_sees_that_course_only(api, lms):
    await api.begin(first="Typed", cohort="Clinical Skills 2")
    own = await begin_attempt(api, lms, Visit())
    namesake = await begin_attempt(api, lms, Visit(course="course-2", user="user-2"))
    console = await launch(api, lms, Visit(**TEACHER))
    assert console.url.path == "/admin/" and "Sam Okafor" in console.text
    assert [(row["num"], row["cohort"]) for row in await interviews(api)] == [(own.num, "Clinical Skills 2 (2)")]
    assert (await api.get(f"/admin/api/interviews/{namesake.num}/")).status_code == 404
    assert "Registered platforms" not in (await api.get("/admin/lms/")).raise_for_status().text


async def test_only_a_role_in_the_course_or_an_administrator_opens_the_console(api, lms):
    for roles, teaches in [
        ((f"{ROLE}Learner", f"{SCHOOL_ROLE}Instructor", f"{SCHOOL_ROLE}Administrator"), False),
        ((f"{SCHOOL_ROLE}Instructor",), False),
        ((f"{ROLE[:-1]}/Learner#Instructor",), False),
        ((f"{ROLE}Mentor",), False),
        ((), False),
        ((f"{ROLE[:-1]}/Instructor#TeachingAssistant",), True),
        (("Instructor",), True),
        ((f"{SCHOOL_ROLE}Administrator",), True),
    ]:
        api.cookies.clear()
        (await launch(api, lms, Visit(roles=roles))).raise_for_status()
        assert (await api.get("/admin/api/interviews/")).status_code == (200 if teaches else 401), roles


async def test_a_course_keeps_its_cohort_through_edits_and_a_closed_one_takes_no_attempt(api, lms):
    room = await launch(api, lms, Visit())
    saved = await api.post(
        "/admin/api/cohorts/", json={"cohort": "Clinical Skills 2", "access_code": "x"}, headers=ADMIN
    )
    saved.raise_for_status()
    await launch(api, lms, Visit(course_title="Renamed in the LMS"))
    [cohort] = await all_cohorts(api.gateway.store)
    await save_cohort(api.gateway.store, cohort.model_copy(update={"closed": True}))
    assert "closed" in refusal(await submit(api, room, "/lti/attempts"))[1]
