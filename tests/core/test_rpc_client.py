import asyncio
from contextlib import asynccontextmanager

import pytest

from bedside.rpc import batcher as batching
from bedside.rpc.batcher import Batcher
from bedside.rpc.client import BackEnd, CallFailed, open_channel
from bedside.v1.rules_pb2 import MatchRequest
from bedside.v1.rules_pb2_grpc import RulesStub
from bedside.v1.text_pb2 import Text
from harness.processes import PATIENCE
from harness.servers import serve

QUESTION = Text(case_id="back_pain", text="where is the pain")


@asynccontextmanager
async def rules_at(target, deadline):
    channel = open_channel(target, "bedside.v1.Rules", patience=deadline)

    async def match(texts, timeout):
        return (await RulesStub(channel).Match(MatchRequest(texts=texts), timeout=timeout)).matches

    probe = Text(case_id="back_pain", request_id="probe")
    back_end = BackEnd("chatscript", channel, match, probe, deadline=deadline, lanes=1)
    async with back_end.running():
        await until(lambda: back_end.ready)
        yield back_end


async def until(check):
    async with asyncio.timeout(PATIENCE):
        while not check():
            await asyncio.sleep(0.005)


async def test_items_that_wait_together_share_a_batch():
    batches = []

    async def send(items):
        batches.append(items)
        return [ValueError(item) if item == 3 else -item for item in items]

    batcher = Batcher(send, deadline=30, size=4, lanes=1)
    assert await batcher.submit(9) == -9
    answers = await asyncio.gather(*map(batcher.submit, range(6)), return_exceptions=True)
    assert batches == [[9], [0, 1, 2, 3], [4, 5]]
    assert [repr(answer) for answer in answers] == ["0", "-1", "-2", "ValueError(3)", "-4", "-5"]


@pytest.mark.parametrize(
    ("slow_after", "later", "expected"), [(60, [1], [[0]]), (60, [1, 2], [[0], [1, 2]]), (0, [1], [[0], [1]])]
)
async def test_a_second_batch_sets_out_only_if_a_quarter_full_or_the_first_is_slow(
    monkeypatch, slow_after, later, expected
):
    monkeypatch.setattr(batching, "SLOW_BATCH", slow_after)
    batches, gate = [], asyncio.Event()

    async def send(items):
        batches.append(items)
        await gate.wait()
        return items

    batcher = Batcher(send, deadline=30, size=8, lanes=2)
    first = asyncio.create_task(batcher.submit(0))
    await until(lambda: batches)
    others = asyncio.gather(*map(batcher.submit, later))
    await asyncio.sleep(0.01)
    assert batches == expected
    gate.set()
    assert [await first, *await others] == [0, *later]


async def test_an_item_that_timed_out_in_the_queue_is_never_sent():
    batches, gate = [], asyncio.Event()

    async def send(items):
        batches.append(items)
        await gate.wait()
        return items

    batcher = Batcher(send, deadline=0.05, size=1, lanes=1)
    late = await asyncio.gather(batcher.submit("sent"), batcher.submit("queued"), return_exceptions=True)
    assert [type(error) for error in late] == [TimeoutError] * 2
    gate.set()
    await asyncio.gather(batcher.submit("next"), return_exceptions=True)
    await until(lambda: len(batches) > 1)
    assert batches == [["sent"], ["next"]]


async def test_each_item_has_a_deadline_of_its_own():
    loop, waited = asyncio.get_running_loop(), []
    batcher = Batcher(lambda _: loop.create_future(), deadline=0.1, size=1, lanes=1)

    async def wait_out(delay):
        await asyncio.sleep(delay)
        started = loop.time()
        with pytest.raises(TimeoutError):
            await batcher.submit(delay)
        waited.append(loop.time() - started)

    await asyncio.wait_for(asyncio.gather(*map(wait_out, (0, 0.06, 0.3))), PATIENCE)
    await batcher.close()
    assert min(waited) > 0.09


async def test_turns_that_share_a_call_get_their_own_answers(back_ends):
    names = ["where is the pain", "do you smoke", "how old are you"]
    turns = [names[:1], names[1:], names[::-1]]
    async with rules_at(back_ends["chatscript"].address, 30) as rules:
        asked = [rules.ask("back_pain", [Text(case_id="back_pain", text=text) for text in turn]) for turn in turns]
        stranger = rules.ask("unknown", [Text(case_id="unknown", text="hello")])
        *answers, refusal = await asyncio.gather(*asked, stranger, return_exceptions=True)
    assert [[matches.labels[0] for matches in answer] for answer in answers] == turns
    assert repr(refusal) == "CallFailed('NOT_FOUND')"


async def test_the_breaker_opens_after_late_calls_and_closes_by_itself(scripted):
    async with rules_at(scripted["chatscript"].address, 0.2) as rules:
        scripted["chatscript"].gate.clear()
        async with asyncio.timeout(PATIENCE):
            while not rules.down:
                with pytest.raises(CallFailed):
                    await rules.ask("back_pain", [QUESTION])
        scripted["chatscript"].gate.set()
        await until(lambda: not rules.down)


async def test_a_frozen_replica_stops_getting_calls(back_ends, tmp_path):
    async def answered_in_a_row(count):
        streak = 0
        async with asyncio.timeout(60):
            while streak < count:
                [answer] = await asyncio.gather(rules.ask("back_pain", [QUESTION]), return_exceptions=True)
                streak = 0 if isinstance(answer, CallFailed) else streak + 1

    with serve("chatscript", tmp_path, cases="back_pain", log_level="debug", max_connection_age=3600) as second:
        async with rules_at(f"ipv4:{back_ends['chatscript'].address},{second.wait_ready().address}", 0.5) as rules:
            while '"answered"' not in second.output:
                await answered_in_a_row(2)
            second.freeze()
            await answered_in_a_row(20)
