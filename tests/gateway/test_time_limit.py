"""A conversation with a time limit."""

from datetime import timedelta

from bedside_gateway.interview import conversations
from harness.api import Interview, refusal


async def test_turns_are_refused_after_the_limit_but_a_retry_and_the_finish_are_not(api):
    store = api.gateway.store
    interview = Interview(api, *await conversations.begin(store, {"case": "back_pain", "time_limit": 600}))
    assert 500 < (await interview.get()).json()["seconds_left"] <= 600
    first = await interview.ask("Where is the pain?", key="first")

    conversation = (await conversations.load(store, interview.num)).conversation
    earlier = conversation.model_copy(update={"created": conversation.created - timedelta(seconds=600)})
    assert await store.write(interview.num, [earlier.change(interview.num, conversation.change(interview.num).new)])

    assert (await interview.get()).json()["seconds_left"] == 0
    status, detail = refusal(await interview.post("query/", {"query": "Do you smoke?"}))
    assert status == 409 and "time is up" in detail
    assert await interview.ask("Where is the pain?", key="first") == first
    report = (await interview.post("finish/")).json()
    assert [turn["query"] for turn in report["transcript"]] == ["Where is the pain?"]


async def test_a_conversation_has_no_limit_by_default(api):
    assert (await (await api.begin()).get()).json()["seconds_left"] is None
