"""The short form of `python -m benchmarks.faults`, which fails by itself unless each fault shows and then passes."""

import asyncio
import sys

import pytest

from benchmarks import faults
from benchmarks.faults.trial import STREAK
from benchmarks.load.students import Students
from harness.api import Api
from harness.servers import serve_gateway

INTERVIEWS = [["What brings you in today?", "Any other problems?", "Seen any good films?", "Any other problems?"] * 5]


async def test_no_turn_is_lost_doubled_or_left_waiting(tmp_path):
    short = ["kill chatscript", "kill chooser", "kill redis", "kill gateway", "freeze cnn", "freeze redis", "flood"]
    plan = faults.Plan(short, students=4, interval=0.04, hold=0, max_in_flight=4, crowd=40)
    result = await faults.run(plan, INTERVIEWS, tmp_path)
    assert_nothing_broken(result, short)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
async def test_a_failover_and_a_full_disk_lose_no_acknowledged_turn(tmp_path):
    short = ["failover kill wait=1", "full disk"]
    plan = faults.Plan(short, students=10, interval=0.04, hold=0, down_after=1)
    result = await faults.run(plan, INTERVIEWS, tmp_path)
    assert_nothing_broken(result, short)
    assert "ready_while_full" in result["broken"]
    assert all(result["phases"][fault]["statuses"]["503"] for fault in short)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a second loopback address by default")
async def test_no_turn_is_refused_or_lost_beside_a_hostile_neighbour(tmp_path):
    short = ["neighbour reports sqlite"]
    result = await faults.run(faults.Plan(short, hold=0), INTERVIEWS, tmp_path)
    del result["broken"]["slowed_by_a_neighbour"]  # A timing, which only the full run judges.
    assert_nothing_broken(result, short)
    assert result["phases"][short[0]]["neighbour_got"].keys() == {"200"}


def assert_nothing_broken(result, planned):
    assert {"lost", "doubled", "overdue", "refused_without_retry_after"} <= result["broken"].keys()
    assert not any(result["broken"].values()), result["broken"]
    assert set(planned) <= result["phases"].keys()
    assert result["turns"]["acknowledged"] >= STREAK * len(planned)


async def test_the_audit_notices_a_lost_and_a_doubled_turn(back_ends, api, tmp_path):
    with serve_gateway(tmp_path, back_ends, cases="back_pain", open_conversations=True) as gateway:
        students = Students([gateway.wait_ready().port], INTERVIEWS, patience=60)
        async with students.asking(2, interval=0):
            await asyncio.sleep(0)
        async with Api(base_url=gateway.url) as stranger:
            await stranger.post("/conversations/1/query/", json={"query": INTERVIEWS[0][0]})
    await api.gateway.store.delete(2)
    found = await students.audit(api.gateway.store)
    assert found == {"acknowledged": 2, "lost": 1, "doubled": 1, "stored_before_retry": 0}
