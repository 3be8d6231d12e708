"""Marks go back through the outbox."""

import asyncio
import time

import pytest

from bedside_gateway.lti import outbox, unsent_metric
from bedside_gateway.lti.outbox import Sender
from bedside_gateway.store.records import Finish
from bedside_gateway.store.records.lti import Delivery
from harness.processes import PATIENCE
from harness.servers import ADMIN
from tests.support.launches import begin_attempt, launch, make_attempt
from tests.support.lms import ROLE, Visit

ONE, TWO = ["Where is the pain?"], ["Where is the pain?", "When did the pain start?"]


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(outbox, "LONGEST_PAUSE", 0)


async def send(*apis, rounds=4):
    senders = [Sender(api.gateway.store) for api in apis]
    for _ in range(rounds):
        await asyncio.gather(*(sender.send_due() for sender in senders))


async def make_due_in(api, seconds):
    """The first interview's entry."""
    [body] = await api.gateway.store.read(1, [Delivery.kind])
    await outbox.change_delivery(api.gateway.store, 1, Delivery.decode(body), {"due": time.time() + seconds})


async def unsent(api, headers=ADMIN):
    return (await api.get("/admin/api/lti/unsent/", headers=headers)).raise_for_status().json()["marks"]


@pytest.mark.parametrize(("rule", "counted"), [("best", [0, 1, 1]), ("first", [0, 0, 0]), ("last", [0, 1, 2])])
async def test_the_mark_that_counts_is_sent_after_each_attempt(api, lms, rule, counted):
    scores = [await make_attempt(api, lms, Visit(custom={"mark": rule}), *asked) for asked in (ONE, TWO, [])]
    assert scores[1] > scores[0] > scores[2]
    await send(api)
    assert lms.marks == pytest.approx([scores[place] for place in counted], abs=1e-5)
    wanted = {"link": "link-1", "userId": "user-1", "activityProgress": "Completed", "gradingProgress": "FullyGraded"}
    assert lms.scores[0].items() >= wanted.items()
    assert lms.calls["token"] == 1 and await unsent(api) == []


async def test_the_metric_counts_a_mark_until_it_is_sent(api, lms, monkeypatch):
    async def becomes(count):
        async with asyncio.timeout(PATIENCE):
            while api.gateway.metrics.registry.get_sample_value("bedside_unsent_marks") != count:
                await asyncio.sleep(0.01)

    monkeypatch.setattr(unsent_metric, "INTERVAL", 0.01)
    counting = asyncio.create_task(unsent_metric.report_unsent(api.gateway.store, api.gateway.metrics.registry))
    await make_attempt(api, lms, Visit(), *ONE)
    await becomes(1)
    await send(api)
    await becomes(0)
    counting.cancel()


async def test_the_entry_is_in_the_reports_own_write_and_a_link_with_no_column_has_none(api, lms, monkeypatch):
    graded, ungraded = (
        await begin_attempt(api, lms, Visit()),
        await begin_attempt(api, lms, Visit(link="2", graded=False)),
    )
    store, written = api.gateway.store, []
    write = store.write
    monkeypatch.setattr(store, "write", lambda num, changes: written.append(changes) or write(num, changes))
    for interview in (graded, graded, ungraded):
        (await interview.post("finish/")).raise_for_status()
    first, second = ({change.name for change in changes} for changes in written)
    assert {Finish.kind, Delivery.kind} <= first and Delivery.kind not in second


async def test_after_an_outage_rival_gateways_send_each_mark_once_and_in_order(new_api, connect, either_store):
    one, two = await new_api(**either_store), await new_api(**either_store)
    lms, visit = await connect(one), Visit(custom={"mark": "last"})
    lms.instead["items"] = lambda _: (503, "Down for\nmaintenance")
    scores = [await make_attempt(api, lms, visit, *asked) for api, asked in ((one, TWO), (two, []), (one, ONE))]
    await send(one, two, rounds=2)
    problems = [mark["problem"] for mark in await unsent(one)]
    assert problems[0].endswith("answered 503 Down for maintenance")
    assert problems[1:] == ["it waits for the mark of an earlier attempt"] * 2

    lms.instead.clear()
    lms.calls.clear()
    await send(one, two)
    assert lms.marks == pytest.approx(scores, abs=1e-5) and lms.calls["items"] == 3
    assert await unsent(two) == []


async def test_a_mark_is_sent_again_if_its_gateway_died_before_it_heard_the_answer(api, lms):
    loop = asyncio.get_running_loop()

    def accept_and_kill(request):
        loop.call_soon_threadsafe(dying.cancel)
        return lms.answer_items(request)

    await make_attempt(api, lms, Visit(), *ONE)
    lms.instead["items"] = accept_and_kill
    dying = asyncio.create_task(send(api))
    with pytest.raises(asyncio.CancelledError):
        await dying
    lms.instead.clear()
    await send(api)
    assert lms.calls["items"] == 1 and len(await unsent(api)) == 1  # The claim still holds.

    await make_due_in(api, 0)
    await send(api)
    assert (lms.calls["items"], len(lms.scores), await unsent(api)) == (2, 1, [])


async def test_a_refused_mark_is_shown_to_its_own_course_and_does_not_block_a_later_one(api, lms):
    best = await make_attempt(api, lms, Visit(), *TWO)
    lms.instead["items"] = lambda _: (422, "<b>not enrolled</b>")
    await send(api, rounds=1)
    for course, count in (("course-2", 0), ("course-1", 1)):
        await launch(api, lms, Visit(user="teacher-1", roles=(f"{ROLE}Instructor",), course=course))
        assert len(await unsent(api, headers={})) == count
        assert (await api.get("/admin/lms/")).text.count("422 &lt;b&gt;not enrolled") == count

    await make_due_in(api, 900)
    lms.instead.clear()
    await make_attempt(api, lms, Visit(), *ONE)
    await send(api)
    assert lms.marks == pytest.approx([best], abs=1e-5) and await unsent(api) == []


async def test_a_failed_mark_pauses_until_an_educator_asks_and_a_withdrawn_token_is_replaced(api, lms, monkeypatch):
    monkeypatch.setattr(outbox, "SHORTEST_PAUSE", 900)
    monkeypatch.setattr(outbox, "LONGEST_PAUSE", 900)
    await make_attempt(api, lms, Visit(), *ONE)
    lms.instead["items"] = lambda _: lms.instead.clear() or (401, "")
    sender = Sender(api.gateway.store)
    assert [await sender.send_due(), await sender.send_due(), lms.calls["items"]] == [0, 0, 1]
    (await api.post("/admin/api/lti/unsent/retry/", headers=ADMIN)).raise_for_status()
    assert [await sender.send_due(), lms.calls["token"]] == [1, 2]


async def test_a_deleted_students_mark_is_not_sent(api, lms):
    await make_attempt(api, lms, Visit(), *ONE)
    await api.delete("/admin/students/user-1", headers=ADMIN)
    await send(api)
    assert lms.calls["items"] == 0 and await unsent(api) == []
