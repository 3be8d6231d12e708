import re
import time

import pytest

from bedside_gateway.school import sign_in
from harness.servers import ADMIN, ADMIN_KEY

COHORT = {"cohort": "a"}


@pytest.fixture
async def api(new_scripted_api):
    return await new_scripted_api()


async def test_the_link_sets_a_cookie_that_writes_only_with_a_pages_token(api):
    link = sign_in.sign_in_link("", ADMIN_KEY)
    signed_in = await api.get(link)
    assert ADMIN_KEY not in link + signed_in.headers["set-cookie"]
    assert {"HttpOnly", "SameSite=lax", "Path=/admin"} <= set(signed_in.headers["set-cookie"].split("; "))
    page = await api.get(signed_in.headers["location"])
    assert "default-src 'none'" in page.headers["content-security-policy"]
    [token] = re.findall(r'name="csrf-token" content="(\w+)"', page.text)

    for headers in ({}, {"X-CSRF-Token": "0" * len(token)}):
        assert (await api.post("/admin/api/cohorts/", json=COHORT, headers=headers)).status_code == 403
        assert (await api.delete("/admin/students/s", headers=headers)).status_code == 403
    assert (await api.post("/admin/api/cohorts/", json=COHORT, headers={"X-CSRF-Token": token})).status_code == 200


async def test_an_expired_or_altered_link_signs_nobody_in(api):
    expired = sign_in.issue(ADMIN_KEY, now=time.time() - sign_in.LINK_LIFETIME - 1)
    for token in (expired, f"9{expired}", "", "é.é", sign_in.issue("another key")):
        refusal = await api.get("/admin/sign-in", params={"token": token})
        assert (refusal.status_code, refusal.headers.get("set-cookie")) == (401, None)


async def test_with_no_key_set_the_console_is_closed(new_scripted_api):
    api = await new_scripted_api(admin_key=None)
    assert (await api.get(sign_in.sign_in_link("", ""))).status_code == 401
    assert (await api.post("/admin/sign-in", json={"key": ""})).status_code == 401


async def test_a_cohort_with_a_code_admits_only_those_who_give_it(new_scripted_api):
    api = await new_scripted_api(require_cohort=True, public_url="https://school.example/")
    settings = {"cohort": "Year 2 & 3", "access_code": "Spine", "case": "chest_pain"}
    made = (await api.post("/admin/api/cohorts/", json=settings, headers=ADMIN)).json()
    assert made["link"] == "https://school.example/?cohort=Year+2+%26+3&patient=chest_pain"

    for body in ({}, {"cohort": "other"}, {"cohort": " Year 2 & 3"}, {"cohort": "Year 2 & 3", "access_code": "spin"}):
        assert (await api.post("/conversations/", json=body)).status_code == 403
    await api.begin(cohort="Year 2 & 3", access_code=" SPINE ")
    assert "Spine" not in (await api.get("/", params={"cohort": "Year 2 & 3"})).text
    await api.post("/admin/api/cohorts/", json={"cohort": "Year 2 & 3"}, headers=ADMIN)
    await api.begin(cohort="Year 2 & 3")
    assert "Secure" in (await api.post("/admin/sign-in", json={"key": ADMIN_KEY})).headers["set-cookie"]
