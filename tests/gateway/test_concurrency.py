"""Rival and repeated queries, through two gateways on one store."""

import asyncio
from dataclasses import replace

import pytest

from bedside_gateway.interview import conversations
from harness.api import refusal


@pytest.fixture
async def twins(new_api, either_store):
    """One interview, as each of the gateways sees it."""
    first = await (await new_api(**either_store)).begin()
    return [first, replace(first, client=await new_api(**either_store))]


async def test_rival_queries_get_consecutive_numbers_and_exact_counts(twins, shipped):
    answers = await asyncio.gather(*(interview.ask("Any other problems?") for interview in twins * 15))
    answers.sort(key=lambda answer: answer["query_num"])
    first, later = shipped["back_pain"].questions["any other problems"].replies
    assert [answer["query_num"] for answer in answers] == list(range(1, 31))
    assert [answer["reply"] for answer in answers] == [first, *[later] * 29]
    assert [turn["reply"] for turn in await twins[1].transcript()] == [first, *[later] * 29]
    state = (await conversations.load(twins[0].client.gateway.store, twins[0].num)).state
    assert (state.query_count, state.memory.counts) == (30, {"any other problems": 30})


async def test_retries_get_the_first_answer_and_count_once(twins):
    answers = await asyncio.gather(*(interview.ask("Any other problems?", key="k") for interview in twins * 5))
    await twins[0].ask("Any other problems?", key="another")
    answers.append(await twins[1].ask("Any other problems?", key="k"))
    assert answers == [answers[0]] * 11
    assert len(await twins[0].transcript()) == 2


async def test_a_key_belongs_to_one_question_of_one_conversation(api):
    mine, other = await api.begin(), await api.begin()
    await mine.ask("Do you smoke?", key="k")
    assert refusal(await mine.post("query/", {"query": "Do you drink?"}, key="k"))[0] == 409
    assert refusal(await mine.post("query/", {"query": "Do you drink?"}, key="k" * 256))[0] == 422
    assert (await other.ask("Do you drink?", key="k"))["label"] == "do you drink"
    assert len(await mine.transcript()) == 1
