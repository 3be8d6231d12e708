"""Beginning and reading conversations, their secrets, and old clients that send none."""

import pytest

from harness.api import refusal

QUESTION = {"query": "Where is the pain?"}


async def test_a_conversation_keeps_what_it_was_begun_with(api, shipped):
    given = {"first": "<script>x</script>", "last": "=SUM(A1)", "client": "{{7*7}}", "input": "text", "mic": False}
    response = await api.post("/conversations/", json=given | {"unknown": 1})
    begun = response.json()
    assert (response.status_code, begun["status"], begun["conversation_num"]) == (201, "ok", 1)
    assert begun["resource"] == response.headers["Location"] == "/conversations/1/"
    assert begun["greeting"] == shipped["back_pain"].about.greeting
    shown = await api.get(begun["resource"], headers={"Authorization": f"bearer {begun['uuid']}"})
    assert shown.json().items() >= (given | {"num": 1, "patient": "back_pain", "query_count": 0}).items()


async def test_a_case_is_picked_by_id_or_number(api, shipped):
    listed = (await api.get("/cases/")).json()["cases"]
    assert [case["id"] for case in listed] == list(shipped)
    last = listed[-1]
    assert last["briefing"] == shipped[last["id"]].about.briefing
    for patient in (last["id"], last["number"], str(last["number"])):
        assert (await (await api.begin(patient=patient)).get()).json()["patient"] == last["id"]
    status, detail = refusal(await api.post("/conversations/", json={"patient": "../library"}))
    assert status == 422 and "back_pain" in detail


async def test_the_transcript_holds_the_turns_in_order(api):
    interview = await api.begin()
    questions = ["Where is the pain?", "Do you smoke?"]
    answers = [await interview.ask(question) for question in questions]
    transcript = await interview.transcript()
    assert [(turn["query_num"], turn["query"], turn["reply"], turn["label"]) for turn in transcript] == [
        (1, questions[0], answers[0]["reply"], "where is the pain"),
        (2, questions[1], answers[1]["reply"], "do you smoke"),
    ]
    assert (await api.get(answers[1]["resource"], headers=interview.headers)).json() == transcript[1]
    assert [(await interview.get(f"query/{number}/")).status_code for number in (0, 3, "x")] == [404, 404, 422]


@pytest.mark.parametrize(("method", "path"), [("GET", ""), ("GET", "query/"), ("GET", "query/1/"), ("POST", "query/")])
async def test_a_wrong_secret_looks_like_a_missing_conversation(api, method, path):
    mine, other = await api.begin(), await api.begin()
    await mine.ask("Where is the pain?")
    attempts = [
        (mine.num, {}),
        (mine.num, other.headers),
        (mine.num, {"Authorization": f"Basic {mine.secret}"}),
        (mine.num, {"Authorization": b"Bearer \xff"}),
        *((num, mine.headers) for num in (99, 0, -1, 10**30)),
    ]
    refusals = {
        refusal(await api.request(method, f"/conversations/{num}/{path}", json=QUESTION, headers=headers))
        for num, headers in attempts
    }
    assert [status for status, _ in refusals] == [404]
    assert len(await mine.transcript()) == 1


async def test_the_store_holds_no_secret_or_key(api):
    interview = await api.begin()
    await interview.ask("Where is the pain?", key="my-key")
    stored = repr(await api.gateway.store.read_all(interview.num))
    assert "Where is the pain?" in stored and interview.secret not in stored and "my-key" not in stored


async def test_routes_work_with_and_without_the_trailing_slash(api):
    assert (await api.post("/conversations")).status_code == 201
    interview = await api.begin()
    assert (await interview.post("query", QUESTION)).status_code == 201
    base = f"/conversations/{interview.num}"
    for path in (base, f"{base}/query", f"{base}/query/1", "/cases", "/healthz", "/readyz", "/metrics"):
        for spelling in (path, f"{path}/"):
            assert (await api.get(spelling, headers=interview.headers)).status_code == 200, spelling
    assert refusal(await api.get("/nowhere")) == (404, "no such route")
    assert refusal(await api.put("/conversations")) == (405, "method not allowed")


async def test_an_old_client_posts_by_number_and_gets_an_emotion_tag(new_api):
    api = await new_api(open_conversations=True)
    begun = await api.post("/conversations", content=b'\xef\xbb\xbf{"patient": 1, "first": "A"}')
    old = await api.post(f"{begun.json()['resource']}query/", content=b'{"query": "What brings you in today?"}')
    new = await (await api.begin()).ask("What brings you in today?")
    assert (new["emotion"], old.json()["reply"]) == ("pain", f"[ pain3 ]{new['reply']}")
    assert "[" not in new["reply"]


async def test_open_conversations_never_open_reading(new_api):
    api = await new_api(open_conversations=True)
    interview, other = await api.begin(), await api.begin()
    base = f"/conversations/{interview.num}/"
    assert (await api.post(f"{base}query/", json=QUESTION)).status_code == 201
    assert (await api.post(f"{base}query/", json=QUESTION, headers=other.headers)).status_code == 404
    assert (await api.post(f"{base}finish/")).status_code == 404
    for path in ("", "query/", "query/1/", "report/"):
        assert (await api.get(base + path)).status_code == 404
