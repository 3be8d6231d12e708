"""Walks every route under /admin/ in the app's own table, so that a new one is covered on the day it is added.

If this fails for your route: take a guard from `school.guards`, keep to `person.cohorts`, pass students' words
through `school.anonymity`, and call `audit.record` before showing who a student is.
"""

import io
import re
from dataclasses import dataclass
from urllib.parse import quote

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from bedside_gateway.http.app import create_app
from bedside_gateway.school import sessions
from bedside_gateway.store import SHARED
from bedside_gateway.store.listing import listed
from bedside_gateway.store.records.staff import AUDIT
from harness.servers import ADMIN
from tests.support.staff import browser_headers, staff_member

OPEN_TO_ALL = {"/admin/sign-in", "/admin/join", "/admin/enter"}
HTML = {"Accept": "text/html"}


@dataclass(frozen=True)
class Student:
    """Each value is a word that nothing else in a page holds."""

    cohort: str
    code: str
    name: str
    id: str
    word: str


MINE = Student("minecohort", "minecode", "Minename", "mineid", "mineword")
THEIRS = Student("theircohort", "theircode", "Theirname", "theirid", "theirword")
NOBODYS = Student("", "", "Loosename", "looseid", "looseword")


@pytest.fixture
async def api(new_scripted_api, understand, monkeypatch):
    """A study in which every turn is unanswered, so that each reaches every queue."""
    understand("no answer", 0.3)
    monkeypatch.setattr("bedside_gateway.interview.routes.conversations.secrets.choice", lambda options: options[-1])
    return await new_scripted_api(study=True)


async def enrol(api, student):
    if student.cohort:
        settings = {"cohort": student.cohort, "access_code": student.code}
        (await api.post("/admin/api/cohorts/", json=settings, headers=ADMIN)).raise_for_status()
    interview = await api.begin(
        first=student.name, student_id=student.id, cohort=student.cohort, access_code=student.code
    )
    await interview.ask(f"Hello, I am {student.name}")
    await interview.ask(f"Do you own a {student.word}?")
    await interview.post("query/2/flag/")
    await interview.post("finish/", {"summary": f"{student.name} saw a {student.word}."})
    return interview.num


def routes(api, *, reading):
    table = [route for route in create_app(api.gateway).routes if route.path.startswith("/admin")]
    found = [(method, route.path) for route in table for method in route.methods if route.path not in OPEN_TO_ALL]
    return [(method, path) for method, path in found if (method == "GET") == reading]


def paths(template, student, num):
    """The route, aimed at this student in each way that a parameter could name them."""
    values = [num] if template.count("{") == template.count("{num}") else [num, student.cohort, student.id]
    return list(dict.fromkeys(re.sub(r"\{.*?\}", quote(str(value)), template) for value in values if value))


def text_of(response):
    if response.content.startswith(b"PK"):
        return " ".join(str(row) for sheet in load_workbook(io.BytesIO(response.content)) for row in sheet.values)
    if response.content.startswith(b"%PDF"):
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(response.content)).pages)
    return response.text


async def read_everything(api, headers, student, num, queries=({},)):
    """What each reading route answers, by its address."""
    answers = {}
    for _, template in routes(api, reading=True):
        for path in paths(template, student, num):
            for query in queries:
                response = await api.get(path, params=query, headers=headers | HTML)
                assert response.status_code < 500, (path, response.text)
                answers[str(response.url)] = text_of(response).lower()
    return answers


def showing(answers, *words):
    """A page may repeat what its own address holds."""
    return [url for url, text in answers.items() if any(w.lower() in text and w not in url for w in words if w)]


async def limited_to_mine(api, who):
    if who == "educator":
        return await staff_member(api.gateway.store, "educator", cohorts=[MINE.cohort])
    return browser_headers(await sessions.begin(api.gateway.store, via="lms", person="lms:1", cohort=MINE.cohort))


async def test_no_route_opens_without_signing_in(api):
    student = await api.begin()
    every = routes(api, reading=True) + routes(api, reading=False)
    assert len(every) > 40
    for method, template in every:
        for headers in (HTML, student.headers, browser_headers(student.secret)):
            path = paths(template, THEIRS, student.num)[0]
            assert (await api.request(method, path, headers=headers)).status_code == 401, (method, path, headers)


@pytest.mark.parametrize("who", ["educator", "instructor"])
async def test_an_educator_reads_nothing_of_another_cohort(api, who):
    mine, headers = await enrol(api, MINE), await limited_to_mine(api, who)
    before, again = [await read_everything(api, headers, MINE, mine) for _ in range(2)]
    assert len(showing(before, MINE.name)) >= 10

    for other in (THEIRS, NOBODYS):
        num = await enrol(api, other)
        queries = [{}, {"cohort": other.cohort, "student": other.name[:-1], "num": num}]
        answers = await read_everything(api, headers, other, num, queries)
        assert showing(answers, other.cohort, other.code, other.name, other.id, other.word) == []

    # Not even a count may tell of them. Pages with something random in them cannot be compared.
    after = await read_everything(api, headers, MINE, mine)
    assert [url for url in before if before[url] == again[url] != after[url]] == []


async def test_a_reviewer_reads_no_students_name_or_id(api):
    num, reviewer = await enrol(api, THEIRS), await staff_member(api.gateway.store, "reviewer")
    queries = [{}, {"cohort": THEIRS.cohort, "student": THEIRS.name[:-1], "num": num}]
    answers = await read_everything(api, reviewer, THEIRS, num, queries)
    assert len(showing(answers, THEIRS.word)) >= 4
    assert showing(answers, THEIRS.name, THEIRS.id, THEIRS.code) == []


@pytest.mark.parametrize("who", ["educator", "instructor", "reviewer"])
async def test_nobody_changes_what_is_not_theirs(api, who):
    store = api.gateway.store
    await enrol(api, MINE)
    num = await enrol(api, THEIRS)
    headers = await staff_member(store, who) if who == "reviewer" else await limited_to_mine(api, who)

    async def protected():
        shared, theirs = await store.read_all(SHARED), await store.read_all(num)
        if who == "reviewer":  # Who may add labels, and nothing else.
            theirs = {name: body for name, body in theirs.items() if re.match("conversation|turn|state|finish", name)}
        return theirs, {name: body for name, body in shared.items() if re.match("cohort|account|.*platform", name)}

    before = await protected()
    body = {"num": num, "query_num": 2, "label": "no answer", "cohort": THEIRS.cohort, "access_code": "taken"}
    body |= {"email": "new@school.example", "role": "administrator"}
    for method, template in routes(api, reading=False):
        for path in paths(template, THEIRS, num) if template != "/admin/sign-out" else ():
            response = await api.request(method, path, params={"interviews": True}, json=body, headers=headers)
            assert response.status_code != 401 and response.status_code < 500, (method, path)
            assert await protected() == before, (method, path)


async def test_every_route_that_shows_who_a_student_is_writes_to_the_audit_log(api):
    num, audited = await enrol(api, THEIRS), 0
    for _, template in routes(api, reading=True):
        for path in paths(template, THEIRS, num):
            count = len(await listed(api.gateway.store, AUDIT))
            text = text_of(await api.get(path, headers=ADMIN))
            if THEIRS.id in text or (path.endswith(".pdf") and THEIRS.name in text):
                assert len(await listed(api.gateway.store, AUDIT)) > count, path
                audited += 1
    assert audited >= 11
