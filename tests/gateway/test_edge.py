"""Limits, CORS and request ids."""

import asyncio

from bedside_gateway.http.edge import RateLimit
from bedside_gateway.school.sign_in import sign_in_link
from harness.api import refusal, samples
from harness.servers import ADMIN_KEY

QUESTION = {"query": "Where is the pain?"}


async def test_a_full_conversation_refuses_new_turns_but_not_retries(new_api):
    interview = await (await new_api(max_turns=3)).begin()
    first = await interview.ask("Do you smoke?", key="k")
    rivals = await asyncio.gather(*(interview.post("query/", QUESTION) for _ in range(5)))
    assert sorted(response.status_code for response in rivals) == [201, 201, 429, 429, 429]
    assert await interview.ask("Do you smoke?", key="k") == first


async def test_a_body_of_unstated_length_is_cut_off(api):
    sent = 0

    async def endless():
        nonlocal sent
        while True:
            sent += 1
            yield b" " * 1024

    assert refusal(await api.post("/conversations/", content=endless())) == (413, "the body is over 64 KiB")
    assert sent == 65


async def test_the_rate_limit_spares_probes(new_api):
    api = await new_api(rate_limit=2)
    responses = [await api.get("/cases/") for _ in range(3)]
    assert [response.status_code for response in responses] == [200, 200, 429]
    assert 1 <= int(responses[-1].headers["Retry-After"]) <= 60
    assert (await api.get("/readyz")).status_code == 200


def test_the_rate_is_counted_by_address_and_by_minute():
    limit = RateLimit(1, clock=iter([0, 10, 11, 60]).__next__)
    assert [limit.wait(address) for address in "aaba"] == [0, 50, 0, 0]


async def test_turns_past_the_queue_are_shed(new_scripted_api, scripted):
    api = await new_scripted_api(max_in_flight=1)
    interview = await api.begin()
    scripted["cnn"].gate.clear()
    held = asyncio.create_task(interview.ask("Where is the pain?"))
    await scripted["cnn"].called()
    shed = await interview.post("query/", QUESTION)
    assert (shed.status_code, shed.headers["Retry-After"]) == (503, "1")
    assert refusal(await api.post("/conversations/")) == refusal(shed)
    assert (await api.get("/readyz")).status_code == 200
    scripted["cnn"].gate.set()
    assert [(await held)["query_num"], (await interview.ask("Where is the pain?"))["query_num"]] == [1, 2]


async def test_only_listed_sites_may_call(api, new_api):
    async def preflight(api, origin):
        asked = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "authorization,idempotency-key",
        }
        response = await api.options("/conversations/1/query/", headers={"Origin": origin, **asked})
        return response.is_success and response.headers["Access-Control-Allow-Origin"]

    school = "https://school.example"
    listed = await new_api(cors_origins=f"https://other.example, {school}")
    assert await preflight(listed, school) == school
    assert not await preflight(listed, "https://stranger.example")
    assert not await preflight(api, school)
    error = await listed.post("/conversations/", content=b" " * 70_000, headers={"Origin": school})
    assert (error.status_code, error.headers["Access-Control-Allow-Origin"]) == (413, school)
    assert "Retry-After" in error.headers["Access-Control-Expose-Headers"]


async def test_a_plain_request_id_is_kept_and_any_other_replaced(api):
    assert (await api.get("/nowhere", headers={"X-Request-ID": "abc-1"})).headers["X-Request-ID"] == "abc-1"
    assert (await api.get("/cases/", headers={"X-Request-ID": 'a "b"'})).headers["X-Request-ID"].isalnum()


async def test_head_does_not_use_up_a_sign_in_link(api):
    link = sign_in_link("", ADMIN_KEY)
    assert [(await send(link)).status_code for send in (api.head, api.get)] == [405, 303]


async def test_a_bug_is_a_json_error_that_quotes_nothing(api, monkeypatch, caplog):
    monkeypatch.setattr(api.gateway, "pick_case", {}.__getitem__)
    response = await api.post("/conversations/", json={"patient": "private"})
    request_id = response.headers["X-Request-ID"]
    assert refusal(response) == (500, f"internal error; its request id is {request_id}")
    assert [record.request_id for record in caplog.records if record.exc_info] == [request_id]


async def test_a_turn_is_answered_and_counted_alike_by_the_shortcut_and_the_router(api):
    replies = []
    for spelling in ("{}/query/", "{}/query", "+{}/query/"):  # Only the router reads a sign.
        interview = await api.begin()
        path = f"/conversations/{spelling.format(interview.num)}"
        answered = await api.post(path, json={"query": "Where is the pain?"}, headers=interview.headers)
        refused = await api.post(path, json={"query": " "}, headers=interview.headers)
        replies.append((answered.status_code, answered.json()["reply"], sorted(answered.headers), refusal(refused)))
    assert replies[0][0] == 201 and replies[0] == replies[1] == replies[2]
    counted = {series: count for series, count in (await samples(api)).items() if "_total{method" in series}
    assert [count for series, count in counted.items() if "/conversations/{num}/query/" in series] == [3, 3]
