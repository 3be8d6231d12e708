"""The short form of `python -m benchmarks.faults`, which fails by itself unless each fault shows and then passes."""

import asyncio

from benchmarks import faults
from benchmarks.load.students import Students
from tests.support.api import Api
from tests.support.servers import serve_gateway

INTERVIEWS = [["What brings you in today?", "Any other problems?", "Seen any good films?", "Any other problems?"] * 5]


async def test_no_turn_is_lost_doubled_or_left_waiting(tmp_path):
    short = ["kill chatscript", "kill chooser", "kill redis", "kill gateway", "freeze cnn", "freeze redis", "flood"]
    plan = faults.Plan(short, students=4, interval=0.04, hold=0, max_in_flight=4, crowd=40)
    result = await faults.run(plan, INTERVIEWS, tmp_path)
    assert result["broken"] == {"lost": 0, "doubled": 0, "overdue": 0, "refused_without_retry_after": 0}
    assert result["turns"]["acknowledged"] >= faults.STREAK * len(short)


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
