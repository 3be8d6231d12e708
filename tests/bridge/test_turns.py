"""Turns through the HTTP API, the bridge's own process and the peer. The test sets what the classifier thinks."""

import asyncio
import time

import grpc
import pytest

from bedside_gateway.interview import conversations
from bedside_gateway.interview.lease import leased
from bedside_gateway.interview.trace import Trace
from harness.processes import PATIENCE
from harness.versions import llama_files, publish


@pytest.fixture
def new_gateway(new_scripted_api, bridge, peer, shipped, team):
    cases = {"team": team, "back_pain": shipped["back_pain"]}
    return lambda **settings: new_scripted_api(cases, bridge_target=bridge.address, **settings)


@pytest.fixture
async def api(new_gateway):
    return await new_gateway()


@pytest.fixture
def prefer(scripted):
    def prefer(label, source="classifier"):
        scripted["cnn"].says(label, 0.8)
        scripted["chooser"].says(label, source)

    return prefer


def brief(answer):
    return answer["label"], answer["reply"], answer["degraded"]


async def test_the_bot_owns_the_reply_and_its_tag_is_the_emotion(api, peer):
    interview = await api.begin()
    answer = await interview.ask("Where does it hurt?")
    assert (*brief(answer), answer["emotion"]) == ("where is the pain", "Low down.", [], "pain")
    assert peer.texts == ["[ q: 1 ] where does it hurt?"]
    assert [turn["reply"] for turn in await interview.transcript()] == ["Low down."]


async def test_when_the_classifier_wins_a_second_volley_has_the_same_count(api, peer, prefer):
    prefer("do you smoke")
    interview = await api.begin()
    assert brief(await interview.ask("Any cigarettes?")) == ("do you smoke", "Only on Sundays.", [])
    assert peer.texts == ["[ q: 1 ] any cigarettes?", "[ q: 1 ] do you smoke"]
    assert (await interview.ask("tally"))["reply"] == "Volley 3 of query 2 here."


async def test_a_rule_that_the_classifier_does_not_know_answers(api, scripted):
    interview = await api.begin()
    assert brief(await interview.ask("Do you keep bees?")) == ("keep bees", "Three hives.", [])
    assert scripted["chooser"].calls == []
    assert (await interview.post("finish/", {})).is_success
    assert (await interview.get("report.pdf")).is_success


async def test_the_bot_says_which_complaint_is_meant(api, peer, prefer):
    prefer("when did the pain start", "agreed")
    answer = await (await api.begin()).ask("When did the cough begin?")
    assert brief(answer) == ("when did the cough start", "Since Monday.", [])
    assert len(peer.texts) == 1


async def test_a_question_that_the_bot_cannot_answer_earns_no_credit(api, prefer):
    prefer("do you exercise")
    assert brief(await (await api.begin()).ask("Any sport?")) == ("no answer", "Pardon?", [])


async def test_no_answer_is_in_the_bots_words_only_if_it_did_not_understand(api, prefer):
    prefer("no answer", "no answer")
    interview = await api.begin()
    assert brief(await interview.ask("Here is a riddle")) == ("no answer", "You have lost me.", [])
    assert brief(await interview.ask("Is that smoke outside?")) == ("no answer", "Pardon?", [])
    assert brief(await interview.ask("123")) == ("no answer", "Pardon?", [])


async def test_the_control_arm_hears_only_the_bot(api, scripted):
    num, secret = await conversations.begin(api.gateway.store, {"case": "team", "arm": "control"})
    headers = {"Authorization": f"Bearer {secret}"}
    response = await api.post(f"/conversations/{num}/query/", json={"query": "Which spot?"}, headers=headers)
    assert response.json()["label"] == "no answer"
    assert scripted["cnn"].calls == []


async def test_an_old_client_picks_the_case_by_number_and_gets_the_tag_in_the_reply(new_gateway):
    api = await new_gateway(open_conversations=True)
    num = (await api.begin(patient=7)).num
    response = await api.post(f"/conversations/{num}/query/", json={"query": "where is the pain"})
    assert response.json()["reply"] == "[ pain3 ]Low down."


async def test_turns_through_two_gateways_reach_the_bot_one_at_a_time(new_gateway):
    first, second = await new_gateway(), await new_gateway()
    here = await first.begin()
    there = type(here)(second, here.num, here.secret)
    answers = await asyncio.gather(*(interview.ask("tally") for interview in (here, there) * 4))
    assert sorted((answer["query_num"], answer["reply"]) for answer in answers) == [
        (number, f"Volley {number} of query {number} here.") for number in range(1, 9)
    ]


async def test_a_retry_does_not_move_the_bot_on(api, peer):
    interview = await api.begin()
    first, again = await asyncio.gather(interview.ask("tally", key="k"), interview.ask("tally", key="k"))
    assert first == again
    assert len(peer.texts) == 1


@pytest.mark.parametrize("status", [grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED])
@pytest.mark.parametrize(("patient", "attempts"), [("team", 1), ("back_pain", 2)])
async def test_a_call_that_a_bridge_drops_is_sent_again_unless_it_is_a_bots_volley(
    new_scripted_api, scripted, shipped, team, status, patient, attempts
):
    api = await new_scripted_api({"team": team, "back_pain": shipped["back_pain"]})
    interview = await api.begin(patient=patient)
    scripted["chatscript"].fail = status
    assert (await interview.ask("where is the pain"))["degraded"] == ["chatscript"]
    assert len(scripted["chatscript"].calls) == attempts


async def test_the_lease_of_a_dead_gateway_runs_out(api, new_gateway):
    interview, dead = await api.begin(), (await new_gateway(back_end_deadline=0.1, store_deadline=30)).gateway
    dead.settings = dead.settings.model_copy(update={"store_deadline": 0.01})
    loaded, started = await conversations.load(dead.store, interview.num), time.time()
    async with leased(dead, loaded, Trace("dead", dead.metrics)) as held:
        assert held
    assert (await interview.ask("tally"))["reply"] == "Volley 1 of query 1 here."
    assert time.time() > started + 0.3


async def test_a_crash_costs_fallbacks_and_the_server_is_used_again_once_it_answers(api, peer, prefer):
    with_bot, exported = await api.begin(), await api.begin(patient="back_pain")
    assert brief(await exported.ask("where is the pain"))[::2] == ("where is the pain", [])
    peer.crash()
    assert brief(await exported.ask("where is the pain"))[::2] == ("where is the pain", ["chatscript"])
    assert brief(await with_bot.ask("where is the pain")) == ("where is the pain", "In my back.", ["chatscript"])
    prefer("do you smoke")  # The library's default, that he has never smoked, would contradict the bot.
    assert brief(await with_bot.ask("do you smoke")) == ("no answer", "Pardon?", ["chatscript"])
    await api.wait_degraded("chatscript")
    assert (await api.get("/readyz")).status_code == 200
    peer.mend()
    await api.wait_degraded()
    assert brief(await with_bot.ask("do you smoke")) == ("do you smoke", "Only on Sundays.", [])


async def test_a_failed_second_volley_is_a_fallback_and_is_not_sent_again(api, peer):
    peer.damage = lambda volley, reply: b"" if "where" in volley.text else reply
    answer = await (await api.begin()).ask("Which spot?")
    assert brief(answer) == ("where is the pain", "In my back.", ["chatscript"])
    assert peer.texts == ["[ q: 1 ] which spot?", "[ q: 1 ] where is the pain"]


async def test_with_no_system_left_the_turn_is_refused_and_frees_the_conversation(api, peer, scripted):
    interview = await api.begin()
    peer.damage = lambda volley, reply: b"" if "where" in volley.text else reply
    await scripted["cnn"].stop()
    response = await interview.post("query/", {"query": "where is the pain"})
    assert response.status_code == 503
    async with asyncio.timeout(PATIENCE):  # The lease would last longer.
        assert (await interview.ask("tally"))["query_num"] == 1


async def test_a_version_that_the_server_lacks_is_matched_by_the_embedded_engine(api, peer, shipped, scripted):
    await scripted["cnn"].stop()  # Only the rules answer.
    await api.wait_degraded("cnn")
    earlier = await api.begin(patient="back_pain")
    await publish(
        api.gateway, {**shipped["back_pain"].files, "pets.yaml": llama_files("Two.")["pets.yaml"]}, "back_pain"
    )
    await publish(api.gateway, llama_files("Three."))
    for patient, reply in (("back_pain", "Two."), ("llamas", "Three.")):
        interview = await api.begin(patient=patient)
        assert brief(await interview.ask("Any llama at home?")) == ("do you keep llamas", reply, ["cnn"])
    peer.volleys.clear()
    await interview.ask("Where is the pain?")
    await earlier.ask("Do you smoke?")
    assert peer.texts == ["do you smoke"]


async def test_a_new_version_of_a_teams_case_moves_its_bot_on_once(api, team):
    await publish(api.gateway, {**team.files, "case.yaml": team.files["case.yaml"] + b"\n# Edited.\n"}, "team")
    assert (await (await api.begin()).ask("tally"))["reply"] == "Volley 1 of query 1 here."
