import asyncio
from datetime import timedelta

from fastapi import Request

from bedside_gateway.school import sessions, sign_in
from bedside_gateway.school.cookies import COOKIE, FRAMED_COOKIE
from bedside_gateway.school.routes.instructors import open_console
from bedside_gateway.store.listing import listed
from bedside_gateway.store.records.staff import SIGN_INS
from harness.servers import ADMIN_KEY
from tests.support.staff import browser_headers

LMS = "https://lms.example"


async def signed_in_by_key(api):
    secret = (await api.post("/admin/sign-in", json={"key": ADMIN_KEY})).cookies[COOKIE]
    api.cookies.clear()
    return browser_headers(secret)


async def launch(api):
    """What the LTI launch answers to an instructor of the cohort `a`."""
    app = api._transport.app
    request = Request({"type": "http", "app": app, "headers": [], "path": "/", "server": ("gateway", 80)})
    return await open_console(request, person_id="7", name="An Instructor", cohort="a", frame_ancestors=[LMS])


async def test_signing_out_on_one_gateway_ends_a_copy_of_the_cookie_on_another(api, new_scripted_api, either_store):
    other, browser = await new_scripted_api(**either_store), await signed_in_by_key(api)
    assert (await other.get("/admin/", headers=browser)).status_code == 200
    assert (await api.post("/admin/sign-out", headers=browser)).status_code == 200
    assert (await other.get("/admin/", headers=browser)).status_code == 401


async def test_changing_the_key_ends_its_sessions(api, new_scripted_api, either_store):
    browser, changed = await signed_in_by_key(api), await new_scripted_api(admin_key="new", **either_store)
    assert (await changed.get("/admin/", headers=browser)).status_code == 401


async def test_a_sign_in_link_works_once_even_if_followed_twice_at_once(api):
    link = sign_in.sign_in_link("", ADMIN_KEY)
    answers = await asyncio.gather(*(api.get(link) for _ in range(4)))
    assert sorted(answer.status_code for answer in answers) == [303, 401, 401, 401]


async def test_an_expired_session_opens_nothing_and_is_swept_by_the_next_sign_in(api):
    store = api.gateway.store
    old = await sessions.begin(store, timedelta(0), via="key", person="x", stamp=sign_in.key_stamp(ADMIN_KEY))
    assert (await api.get("/admin/", headers=browser_headers(old))).status_code == 401
    await signed_in_by_key(api)
    assert len(await listed(store, SIGN_INS)) == 1


async def test_an_instructor_whose_frame_keeps_the_partitioned_cookie_enters_at_once(api):
    launched = await launch(api)
    [cookie] = [c for c in launched.headers.getlist("set-cookie") if c.startswith(FRAMED_COOKIE)]
    assert {"Secure", "SameSite=None", "Partitioned"} <= set(cookie.split("; "))
    entered = await api.get(launched.headers["location"], headers={"Cookie": cookie.partition(";")[0]})
    assert (entered.status_code, entered.headers["location"]) == (303, "/admin/")


async def test_an_instructor_whose_frame_keeps_no_cookie_gets_a_new_window_once(api):
    address = (await launch(api)).headers["location"]
    page = await api.get(address)
    assert "new window" in page.text and f"frame-ancestors {LMS}" in page.headers["content-security-policy"]
    assert (await api.get("/admin/", headers=browser_headers(address.partition("=")[2]))).status_code == 401

    secret = (await api.get(f"{address}&window=1")).cookies[COOKIE]
    person = await sessions.person_of(api.gateway.store, await sessions.find(api.gateway.store, secret), None)
    assert (person.role, person.cohorts) == ("educator", {"a"})
    assert (await api.get(f"{address}&window=1")).status_code == 401
