"""A school's first week, in a browser: two gateways on Redis, behind nginx with HTTPS and a path prefix.

A page fails its test if it asks for anything outside the prefix.
"""

import re
from contextlib import ExitStack

import httpx
import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from bedside_gateway.school.sign_in import sign_in_link
from harness.processes import PATIENCE, free_port
from harness.sentinel import command
from harness.servers import ADMIN, ADMIN_KEY, serve_gateway
from tests.support.browser import MARKUP, check_page, watched_page
from tests.support.proxy import Proxy

PREFIX = "/tools/bedside"
PASSWORD = "plum kettle orbit"


@pytest.fixture(scope="module")
def gateways(back_ends, redis_server, tmp_path_factory):
    """Their public address has the port of `site`'s proxy."""
    redis_server.empty()
    port, folder = free_port(), tmp_path_factory.mktemp("school")
    public_url = f"https://127.0.0.1:{port}{PREFIX}"
    settings = {"redis_url": redis_server.url, "public_url": public_url, "trusted_proxies": "127.0.0.1"}
    with ExitStack() as running:
        started = [running.enter_context(serve_gateway(folder, back_ends, **settings)) for _ in range(2)]
        yield port, [gateway.wait_ready() for gateway in started]


@pytest.fixture(scope="module")
def site(gateways, tmp_path_factory):
    port, processes = gateways
    with Proxy(tmp_path_factory.mktemp("proxy"), port, PREFIX, processes, strips=True) as proxy:
        yield f"https://{proxy.wait_ready().address}{PREFIX}/"


@pytest.fixture
def new_page(browser, site):
    """Each call gives another person's browser."""
    with ExitStack() as opened:
        yield lambda: opened.enter_context(watched_page(browser, site, ignore_https_errors=True))


@pytest.fixture
def program(site):
    with httpx.Client(base_url=site, verify=False, trust_env=False, timeout=PATIENCE) as client:
        yield client


@pytest.fixture
def administrator(new_page, site):
    page = new_page()
    page.goto(sign_in_link(site.rstrip("/"), ADMIN_KEY))
    assert page.url == f"{site}admin/"
    return page


def follow(page, name, role="link"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).first.click()


def attempt(program, questions, **student):
    begun = program.post("conversations/", json=student).raise_for_status().json()
    path, secret = begun["resource"][1:], {"Authorization": f"Bearer {begun['uuid']}"}
    for question in questions:
        program.post(f"{path}query/", json={"query": question}, headers=secret).raise_for_status()
    program.post(f"{path}finish/", headers=secret).raise_for_status()


def invite(page, name, email, role):
    follow(page, "Accounts")
    form = page.locator("#invite")
    form.get_by_label("Name", exact=True).fill(name)
    form.get_by_label("Email address").fill(email)
    form.get_by_label("Role").select_option(role)
    page.get_by_role("button", name="Make their link").click()
    expect(page.get_by_role("dialog")).to_contain_text(name)
    check_page(page)
    link = page.get_by_label("Invitation link").input_value()
    follow(page, "Done", "button")
    return link


def join(page, link):
    page.goto(link)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_label("The same again").fill("something else")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("differ")
    check_page(page)
    page.get_by_label("The same again").fill(PASSWORD)
    follow(page, "Save and sign in", "button")


def test_an_invited_educator_runs_a_class_until_removed(administrator, new_page, program, site):
    educator = new_page()
    join(educator, invite(administrator, f"Tutor {MARKUP}", "tutor@school.example", "educator"))
    [cookie] = educator.context.cookies()
    assert (cookie["secure"], cookie["httpOnly"], cookie["path"]) == (True, True, f"{PREFIX}/admin")
    check_page(educator)

    follow(educator, "Make a cohort")
    educator.get_by_label("Name").fill("Year 2 / A")
    educator.get_by_role("combobox", name="Patient").select_option("back_pain")
    code = educator.get_by_label("Access code").input_value()
    assert re.fullmatch(r"([a-z]+-){4}\d\d", code)
    follow(educator, "Make the cohort", "button")
    handout = educator.get_by_label("Link to hand out").input_value()

    student = new_page()
    student.goto(handout)
    student.get_by_label("First name").fill("Zoë")
    student.get_by_label("Student ID").fill("007 ")
    student.get_by_label("Access code").fill(code.replace("-", " ").upper())
    student.keyboard.press("Enter")
    student.get_by_label("Your question").fill("Where is the pain?")
    student.keyboard.press("Enter")
    student.get_by_role("button", name="not what I asked").wait_for()
    member = {"cohort": "year 2 / a", "access_code": code}
    assert program.post("conversations/", json=member | {"patient": "chest_pain"}).status_code == 403
    attempt(program, ["Where is the pain?", "Do you smoke?", "Any fever?"], first="Zoë", student_id="007", **member)
    attempt(program, ["Do you smoke?"], first=MARKUP, **member)
    attempt(program, [], first="Silent", **member)
    attempt(program, ["Do you smoke?"], first="Outsider")

    follow(educator, "Cohorts")
    educator.get_by_label("Name").fill("YEAR 2 / a")
    educator.get_by_role("button", name="Make the cohort").click()
    expect(educator.locator("#cohort").get_by_role("alert")).to_contain_text("already a cohort called 'Year 2 / A'")
    check_page(educator)
    follow(educator, "Interviews")
    expect(educator.get_by_text(re.compile("2 finished.*1 empty attempt left out", re.DOTALL))).to_be_visible()
    expect(educator.locator(".dangers")).to_contain_text("100%")
    follow(educator, "History")
    expect(educator.get_by_role("rowheader")).to_contain_text(["Zoë", MARKUP, "Silent", "Zoë"])
    educator.get_by_text("Rename, close or change").click()
    check_page(educator)
    with educator.expect_download() as download:
        educator.get_by_role("link", name="Scores as Excel").click()
    with download.value.path().open("rb") as file:
        assert [row[3] for row in load_workbook(file).active.values] == ["student_id", "007", "007", None, None]

    educator.get_by_label("Name", exact=True).fill(MARKUP)
    educator.get_by_label("Closed").check()
    follow(educator, "Save", "button")
    expect(educator.get_by_role("heading", level=1)).to_have_text(f"{MARKUP} Closed")
    assert "closed" in program.post("conversations/", json=member).json()["detail"]

    follow(educator, "Silent")
    educator.get_by_role("button", name="Delete…").click()
    check_page(educator)
    follow(educator, "Delete the interview", "button")
    educator.get_by_label("Find a student").fill("zoe")
    follow(educator, "Search", "button")
    expect(educator.get_by_role("rowheader")).to_contain_text(["Zoë", "Zoë"])
    follow(educator, "Zoë")
    follow(educator, "All their attempts")
    expect(educator.get_by_role("rowheader")).to_have_text(["Attempt 1", "Attempt 2"])
    check_page(educator)
    educator.get_by_role("button", name="Delete this student").click()
    follow(educator, "Delete the student", "button")
    expect(educator.get_by_role("rowheader")).to_have_text([MARKUP])

    educator.get_by_text("Rename, close or change").click()
    educator.get_by_role("button", name="Delete this cohort").click()
    educator.get_by_label("Delete all its interviews too").check()
    follow(educator, "Delete the cohort", "button")
    left = program.get("admin/api/interviews/", headers=ADMIN).json()["interviews"]
    assert [interview["student"] for interview in left] == ["Outsider"]

    follow(administrator, "Audit")
    administrator.get_by_label("A student’s ID").fill("007")
    follow(administrator, "Search", "button")
    expect(administrator.get_by_role("row").nth(1)).to_contain_text(re.compile("Tutor.*Deleted a student", re.DOTALL))
    check_page(administrator)
    follow(administrator, "Accounts")
    check_page(administrator)
    administrator.get_by_role("button", name="Remove: Tutor").click()
    follow(administrator, "Remove the account", "button")
    educator.get_by_label("Name").fill("Year 3")
    educator.get_by_role("button", name="Make the cohort").click()
    expect(educator.locator("#cohort").get_by_role("alert")).to_contain_text("you have been signed out")


def test_a_reviewer_signs_out_and_in_and_is_told_when_that_fails(administrator, new_page, site):
    reviewer, link = new_page(), invite(administrator, "Second Reader", "reader@school.example", "reviewer")
    join(reviewer, link)
    assert reviewer.url == f"{site}admin/review/"
    assert reviewer.goto("admin/cohorts/").status == 403
    expect(reviewer.get_by_role("heading")).to_have_text("Not open to you")
    check_page(reviewer)
    follow(reviewer, "Back to the console")

    follow(reviewer, "Second Reader")
    reviewer.get_by_label("Current password").fill(PASSWORD)
    reviewer.get_by_label("New password").fill(PASSWORD.upper())
    follow(reviewer, "Change it", "button")
    check_page(reviewer)

    reviewer.context.set_offline(True)
    reviewer.get_by_role("button", name="Sign out").click()
    expect(reviewer.locator("#signed-in").get_by_role("alert")).to_contain_text("still signed in")
    reviewer.context.set_offline(False)
    follow(reviewer, "Sign out", "button")
    assert reviewer.goto(link).status == 401
    reviewer.get_by_label("Email address").fill("Reader@School.example")
    reviewer.get_by_label("Password").fill(PASSWORD.upper())
    check_page(reviewer)
    follow(reviewer, "Sign in", "button")
    assert reviewer.url == f"{site}admin/review/"


def test_a_full_store_is_named_at_sign_in_and_the_link_works_once_there_is_room(new_page, site, redis_server):
    page, link = new_page(), sign_in_link(site.rstrip("/"), ADMIN_KEY)
    command(redis_server, "CONFIG", "SET", "maxmemory", 1)
    try:
        page.goto(link)
        expect(page.get_by_role("heading")).to_have_text("The store is full")
        page.goto("admin/")
        page.get_by_label("Admin key").fill(ADMIN_KEY)
        page.keyboard.press("Enter")
        expect(page.get_by_role("form", name="With the key").get_by_role("alert")).to_contain_text("store is full")
    finally:
        command(redis_server, "CONFIG", "SET", "maxmemory", 0)
    page.goto(link)
    assert page.url == f"{site}admin/"


def test_no_page_leads_outside_the_prefix_whether_or_not_the_proxy_strips_it(gateways, program, tmp_path):
    attempt(program, ["Marmalade?"], first="Outsider")
    with Proxy(tmp_path, free_port(), PREFIX, gateways[1], strips=False) as whole:
        for origin in (f"https://{whole.wait_ready().address}", f"https://{program.base_url.netloc.decode()}"):
            seen, waiting = set(), {f"{PREFIX}/", f"{PREFIX}/admin/", f"{PREFIX}/docs"}
            while waiting:
                seen.add(path := waiting.pop())
                page = program.get(origin + path, headers=ADMIN)
                assert page.status_code == 200, path
                is_html = page.headers["content-type"].startswith("text/html")
                waiting |= set(re.findall(r'(?:href|src|action)="(/[^"?#]*)', page.text if is_html else "")) - seen
            assert {f"{PREFIX}/admin/turns.xlsx", f"{PREFIX}/static/console.js"} < seen
