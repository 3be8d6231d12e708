"""Wrong access codes and sign-ins are slowed, and honest typos are not."""

import asyncio
import time
from collections import Counter

import pytest

from bedside_gateway.errors import StoreError
from bedside_gateway.interview.access_codes import new_access_code
from bedside_gateway.interview.throttle import ACCESS_CODE, SIGN_IN
from harness.api import from_address
from harness.servers import ADMIN, ADMIN_KEY


@pytest.fixture
def clock(monkeypatch):
    """The time of day stands still until the test moves it."""
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return now


async def make_cohort(api, name, code):
    (
        await api.post("/admin/api/cohorts/", json={"cohort": name, "access_code": code}, headers=ADMIN)
    ).raise_for_status()


async def enter(api, code, cohort="year 2", **options):
    return await api.post("/conversations/", json={"cohort": cohort, "access_code": code}, **options)


async def test_guesses_sent_together_to_two_gateways_stop_at_the_allowance(new_api, either_store, clock):
    one, two = await new_api(**either_store), await new_api(**either_store)
    await make_cohort(one, "year 2", "9999")
    await make_cohort(one, "year 3", "1234")
    answers = await asyncio.gather(
        *(enter((one, two)[n % 2], n + 1, headers={"X-Forwarded-For": f"10.0.0.{n}"}) for n in range(250))
    )
    counts = Counter(answer.status_code for answer in answers)
    assert counts.keys() == {403, 429} and ACCESS_CODE.burst <= counts[403] <= ACCESS_CODE.burst + 1

    right = await enter(two, "9999")
    assert right.status_code == 429 and "too many wrong access codes" in right.json()["detail"]
    assert (await enter(one, "1234", "year 3")).status_code == 201
    assert (await enter(from_address(one, "192.0.2.7"), "9999")).status_code == 201
    clock[0] += int(right.headers["Retry-After"])
    assert (await enter(two, "9999")).status_code == 201


async def test_a_hall_with_a_stale_slide_and_many_typos_gets_in(api, clock):
    code = new_access_code()
    await make_cohort(api, "year 2", code)
    assert {(await enter(api, "last week")).status_code for _ in range(ACCESS_CODE.burst + 10)} == {403}
    for student in range(ACCESS_CODE.burst // 2 + 10):
        assert [(await enter(api, f"{code}{student}{slip}")).status_code for slip in "ab"] == [403, 403]
        assert (await enter(api, code.upper().replace("-", " "))).status_code == 201


async def test_the_form_and_the_header_share_one_allowance_for_an_ipv6_subscriber(api, clock):
    guesser = from_address(api, "2001:db8::1")
    for n in range(SIGN_IN.burst // 2):
        assert (await guesser.post("/admin/sign-in", json={"key": f"a{n}"})).status_code == 401
        assert (await guesser.get("/admin/api/cohorts/", headers={"Authorization": f"Bearer b{n}"})).status_code == 401
    refused = await from_address(api, "2001:db8::2").post("/admin/sign-in", json={"key": ADMIN_KEY})
    assert (refused.status_code, refused.headers["Retry-After"]) == (429, "10")
    assert (await guesser.get("/admin/api/cohorts/", headers=ADMIN)).status_code == 429
    assert (await api.get("/admin/api/cohorts/", headers=ADMIN)).status_code == 200


async def test_guesses_are_still_counted_when_the_store_is_full(api, clock, monkeypatch):
    async def full(*_):
        raise StoreError("full")

    monkeypatch.setattr(api.gateway.buckets._store, "write", full)
    statuses = [(await api.post("/admin/sign-in", json={"key": str(n)})).status_code for n in range(SIGN_IN.burst + 1)]
    assert statuses == [401] * SIGN_IN.burst + [429]


async def test_drained_counts_leave_the_store(new_api, either_store, clock):
    gateway = (await new_api(**either_store)).gateway
    await gateway.buckets.add("soon", 5)
    await gateway.buckets.add("late", 50)
    clock[0] += 10
    await gateway.buckets.sweep()
    assert len(await gateway.store.find("buckets", limit=10)) == 1
    assert await gateway.buckets.level("late") == pytest.approx(40)


def test_new_codes_do_not_repeat():
    assert len({new_access_code() for _ in range(500)}) == 500
