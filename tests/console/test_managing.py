"""Making, renaming, closing and deleting cohorts, and finding and deleting students."""

from bedside_gateway.interview import conversations
from bedside_gateway.school import sessions
from bedside_gateway.store.cohorts import save_cohort
from bedside_gateway.store.records import Cohort
from harness.servers import ADMIN
from tests.support.staff import browser_headers, staff_member

COHORTS = "/admin/api/cohorts/"


async def begins(api, **fields):
    return (await api.post("/conversations/", json=fields)).status_code == 201


async def listed(educator, field="num", **query):
    return [row[field] for row in (await educator.get("interviews/", **query))["interviews"]]


async def test_a_name_in_use_is_refused_when_new_and_joined_only_with_its_code(api, educator):
    await educator.post("cohorts/", cohort="Year 2", access_code="spine")
    for name in ("Year 2", " year\u00a0 2"):
        assert (await api.post(f"{COHORTS}?new=true", json={"cohort": name}, headers=ADMIN)).status_code == 409
        assert not await begins(api, cohort=name)
        assert await begins(api, cohort=name, access_code="spine")
    assert await listed(educator, "cohort", cohort="Year 2") == ["Year 2", "Year 2"]


async def test_an_older_store_keeps_both_spellings(api, educator):
    await save_cohort(api.gateway.store, Cohort(cohort="Year 2", access_code="spine"))
    await save_cohort(api.gateway.store, Cohort(cohort="year 2"))
    upper, lower = await api.begin(cohort="Year 2", access_code="spine"), await api.begin(cohort="year 2")
    assert [await listed(educator, cohort=name) for name in ("Year 2", "year 2")] == [[upper.num], [lower.num]]
    assert not await begins(api, cohort="YEAR 2")
    await api.delete(f"{COHORTS}year 2", headers=ADMIN)
    assert [(c["cohort"], c["access_code"]) for c in (await educator.get("cohorts/"))["cohorts"]] == [
        ("Year 2", "spine")
    ]
    assert await listed(educator, cohort="year 2") == [lower.num]


async def test_a_cohorts_patient_is_enforced_only_where_it_says_so(api, educator):
    await educator.post("cohorts/", cohort="a", case="chest_pain")
    assert await begins(api, cohort="a", patient="back_pain")
    await educator.post("cohorts/", cohort="a", case="chest_pain", only_case=True)
    await educator.post("cohorts/", cohort="a", case="chest_pain")  # As a program that knows no such setting sends it.
    assert not await begins(api, cohort="a", patient="back_pain")
    assert (await (await api.begin(cohort="a")).get()).json()["patient"] == "chest_pain"


async def test_a_closed_cohort_begins_no_interview_and_lets_an_open_one_finish(api, educator):
    interview = await api.begin(cohort="a")
    await api.patch(f"{COHORTS}a", json={"closed": True}, headers=ADMIN)
    assert not await begins(api, cohort="a")
    await interview.ask("Where is the pain?")


async def test_a_renamed_cohort_keeps_its_interviews_and_educator_and_frees_its_name(api, educator):
    tutor = await staff_member(api.gateway.store, "educator")
    await api.post(COHORTS, json={"cohort": "Year 2", "access_code": "spine"}, headers=tutor)
    await api.patch(f"{COHORTS}Year 2", json={"cohort": "Last year"}, headers=tutor)
    assert not await begins(api, cohort="Year 2")
    by_old_link = await api.begin(cohort="Year 2", access_code="spine")

    await educator.post("cohorts/", cohort="Year 2")
    newcomer = await api.begin(cohort="Year 2")
    assert await listed(educator, cohort="Year 2") == [newcomer.num]
    seen = (await api.get("/admin/api/interviews/", headers=tutor)).json()["interviews"]
    assert [(row["num"], row["cohort"]) for row in seen] == [(by_old_link.num, "Last year")]
    assert (await api.patch(f"{COHORTS}Last year", json={"cohort": "year 2"}, headers=tutor)).status_code == 409


async def test_nobody_gains_interviews_through_a_reused_name(api, educator):
    store = api.gateway.store
    await educator.post("cohorts/", cohort="a")
    tutor = await staff_member(store, "educator", cohorts=["a"])
    instructor = browser_headers(await sessions.begin(store, via="lms", person="lms:1", cohort="a"))
    assert (await api.delete(f"{COHORTS}a", headers=instructor)).status_code == 403
    await api.delete(f"{COHORTS}a", headers=ADMIN)
    later = await api.begin(cohort="a")
    path = f"/admin/api/interviews/{later.num}/"
    assert [(await api.get(path, headers=who)).status_code for who in (tutor, instructor)] == [404, 401]
    assert (await api.post(COHORTS, json={"cohort": "a"}, headers=tutor)).status_code == 409


async def test_an_id_stored_with_spaces_is_deleted_too(api, educator):
    for student_id in (" s1", "s1\u00a0", "s10"):
        await conversations.begin(api.gateway.store, {"case": "back_pain", "student_id": student_id})
    await api.begin(student_id="s1 ")
    await api.begin()
    assert (await api.delete("/admin/students/%20", headers=ADMIN)).json()["deleted"] == 0
    assert (await api.delete("/admin/students/s1", headers=ADMIN)).json()["deleted"] == 3
    assert await listed(educator, "student_id") == [None, "s10"]


async def test_only_an_interview_can_be_deleted_by_number(api, educator):
    await educator.post("cohorts/", cohort="a")
    num = (await api.begin()).num
    answers = [await api.delete(f"/admin/api/interviews/{n}/", headers=ADMIN) for n in (0, -1, 10**30, num, num)]
    assert [answer.status_code for answer in answers] == [404, 404, 404, 200, 404]
    assert len((await educator.get("cohorts/"))["cohorts"]) == 1


async def test_search_sorting_and_one_students_attempts(api, educator):
    first = await api.begin(first="Zoë", last="Adler", cohort="a")
    await api.begin(first="ben", student_id="007", cohort="a")
    await api.begin()
    again = await api.begin(first="zoë ", last="adler", cohort="a")
    await api.begin(first="Zoë", last="Adler", cohort="b")
    await first.ask("Where is the pain?")
    await first.post("finish/")
    assert await listed(educator, student="adler, ZOE", cohort="a") == [again.num, first.num]
    assert await listed(educator, "student", student="007") == ["ben"]
    names = await listed(educator, "student", sort="student", order="ascending")
    assert (names[0], names[-1]) == ("ben", "")
    for order in ("ascending", "descending"):
        assert (await listed(educator, sort="score", order=order))[0] == first.num
    attempts = (await educator.get(f"interviews/{again.num}/student/"))["interviews"]
    assert [row["num"] for row in attempts] == [first.num, again.num]
