"""What a turn does without each system. The three disagree, so the label shows who was heard."""

import asyncio

import grpc
import pytest

from bedside.v1.chooser_pb2 import Decision
from bedside_gateway.interview import conversations
from harness.api import refusal, samples
from harness.servers import Redis

BY_CNN, BY_RULES, BY_CHOOSER = "do you smoke", "do you drink", "how old are you"
QUESTION = "Anything at all?"


@pytest.fixture(autouse=True)
def disagreement(scripted):
    scripted["cnn"].says(BY_CNN, 0.8)
    scripted["chatscript"].says(BY_RULES)
    scripted["chooser"].says(BY_CHOOSER, "classifier")


@pytest.mark.parametrize(
    ("down", "probability", "rules", "label"),
    [
        ([], 0.8, [BY_RULES], BY_CHOOSER),
        (["cnn"], 0.8, [BY_RULES], BY_RULES),
        (["cnn"], 0.8, [], "no answer"),
        (["chatscript"], 0.8, [BY_RULES], BY_CNN),
        (["chatscript"], 0.3, [BY_RULES], "no answer"),
        (["chooser"], 0.8, [BY_RULES], BY_RULES),
        (["chooser"], 0.8, [], BY_CNN),
        (["chooser"], 0.3, [], "no answer"),
        (["cnn", "chooser"], 0.8, [BY_RULES], BY_RULES),
    ],
)
async def test_the_fallback_table(new_scripted_api, scripted, down, probability, rules, label):
    scripted["cnn"].says(BY_CNN, probability)
    scripted["chatscript"].says(*rules)
    api = await new_scripted_api()
    for name in down:
        await scripted[name].stop()
    await api.wait_degraded(*down)
    answer = await (await api.begin()).ask(QUESTION)
    assert (answer["label"], answer["degraded"]) == (label, down)
    assert (await api.get("/readyz")).json() == {"status": "ok", "degraded": down}
    counted = await samples(api)
    assert [name for name in scripted if counted[f'bedside_degraded_total{{system="{name}"}}']] == down


async def test_both_systems_are_asked_at_once_and_agreement_needs_no_chooser(new_scripted_api, scripted):
    scripted["cnn"].says(BY_RULES, 0.99)
    api = await new_scripted_api()
    interview = await api.begin()
    both = [scripted["cnn"], scripted["chatscript"]]
    for back_end in both:
        back_end.gate.clear()
    asked = asyncio.create_task(interview.ask(QUESTION))
    await asyncio.gather(*(back_end.called() for back_end in both))
    for back_end in both:
        back_end.gate.set()
    assert ((await asked)["label"], scripted["chooser"].calls) == (BY_RULES, [])
    counted = await samples(api)
    assert counted['bedside_choices_total{source="agreed"}'] == counted["bedside_turn_latency_seconds_count"] == 1


async def test_a_late_classifier_is_done_without_and_taken_back(new_scripted_api, scripted):
    api = await new_scripted_api(back_end_deadline=2)
    interview = await api.begin()
    scripted["cnn"].gate.clear()
    answer = await interview.ask(QUESTION)
    assert (answer["label"], answer["degraded"]) == (BY_RULES, ["cnn"])
    scripted["cnn"].gate.set()
    await api.wait_degraded()
    assert (await interview.ask(QUESTION))["label"] == BY_CHOOSER


async def test_a_chooser_with_another_bundle_is_done_without(new_scripted_api, scripted):
    scripted["chooser"].answer = Decision(other_bundle=True)
    answer = await (await (await new_scripted_api()).begin()).ask(QUESTION)
    assert (answer["label"], answer["degraded"]) == (BY_RULES, ["chooser"])


async def test_a_label_that_this_gateway_does_not_know_is_no_answer(new_scripted_api, scripted):
    scripted["chooser"].says("a question of a newer case", "rules")
    assert (await (await (await new_scripted_api()).begin()).ask(QUESTION))["label"] == "no answer"


async def test_without_classifier_and_bridge_nothing_is_written(new_scripted_api, scripted):
    api = await new_scripted_api()
    interview = await api.begin()
    await scripted["cnn"].stop()
    await scripted["chatscript"].stop()
    await api.wait_degraded("cnn", "chatscript")
    for response in (await interview.post("query/", {"query": QUESTION}, key="k"), await api.get("/readyz")):
        assert (refusal(response)[0], response.headers["Retry-After"]) == (503, "1")
    assert (await api.get("/healthz")).status_code == 200
    await scripted["chatscript"].start()
    await api.wait_degraded("cnn")
    assert (await interview.ask(QUESTION, key="k"))["query_num"] == 1


async def test_a_store_that_dies_mid_turn_keeps_none_of_it(new_scripted_api, scripted, tmp_path):
    with Redis(tmp_path) as redis:
        api = await new_scripted_api(redis_url=redis.wait_ready().url)
        interview = await api.begin()
        scripted["cnn"].gate.clear()
        asked = asyncio.create_task(interview.post("query/", {"query": QUESTION}))
        await scripted["cnn"].called()
        redis.kill()
        scripted["cnn"].gate.set()
        for response in (await asked, await api.get("/readyz"), await api.post("/conversations/")):
            assert (*refusal(response), response.headers["Retry-After"]) == (503, "the store is not answering", "1")
        redis.start()
        redis.wait_ready()
        assert await interview.transcript() == []


async def test_the_control_arm_never_hears_the_classifier(new_scripted_api, scripted):
    api = await new_scripted_api(study=True)
    by_arm = {}
    while len(by_arm) < 2:
        interview = await api.begin()
        by_arm[(await conversations.load(api.gateway.store, interview.num)).conversation.arm] = interview
    assert (await by_arm["control"].ask(QUESTION))["label"] == BY_RULES
    scripted["chatscript"].fail = grpc.StatusCode.RESOURCE_EXHAUSTED
    assert (await by_arm["control"].post("query/", {"query": QUESTION})).status_code == 503
    assert scripted["cnn"].calls == []
    answer = await by_arm["test"].ask(QUESTION)
    assert (answer["label"], answer["confidence"], answer["degraded"]) == (BY_CNN, None, [])
