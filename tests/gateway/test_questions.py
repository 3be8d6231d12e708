"""Odd questions, through the real back ends."""

import pytest

from harness.api import refusal


@pytest.fixture
async def interview(api):
    return await api.begin()


@pytest.mark.parametrize(
    ("question", "labels"),
    [
        *((odd, ["no answer"]) for odd in ("👍", "123", "???", "a")),
        ("What’s your name?", ["what is your name"]),
        ("WHERE IS THE PAIN", ["where is the pain"]),
        ("where  is the pain ??", ["where is the pain"]),
        ("wher is teh pian", ["where is the pain"]),
        ("\u200fwhere is\x00 the pain", ["where is the pain"]),
        ("/where is the pain", ["where is the pain"]),
        ("Do you smoke? Do you drink?", ["do you smoke", "do you drink"]),
        ("I'm sorry to hear that. When did it start?", ["when did the pain start"]),
        ("Who won the 1998 World Cup?", ["no answer"]),
        ("¿Dónde le duele?", ["no answer"]),
        pytest.param(("La la la. " * 200 + "Do you smoke?")[-2000:], ["do you smoke"], id="2,000 characters"),
    ],
)
async def test_a_question_gets_its_labels(interview, question, labels):
    answer = await interview.ask(question)
    assert (answer["labels"], answer["label"], answer["degraded"]) == (labels, labels[-1], [])
    assert answer["reply"] and 0 <= answer["confidence"] <= 1
    assert [turn["query"] for turn in await interview.transcript()] == [question]


async def test_commands_and_markup_are_plain_text(interview, shipped):
    replies = shipped["back_pain"].questions["any other problems"].replies
    texts = [":reset", "[ q: 9 ]", "csuser_erase", "#! x", "<script>alert(1)</script>", "=SUM(A1)", "{{7*7}}"]
    answers = [await interview.ask(text) for text in ["Any other problems?", *texts, "Any other problems?"]]
    assert [answer["query_num"] for answer in answers] == list(range(1, len(texts) + 3))
    assert (answers[0]["reply"], answers[-1]["reply"]) == replies[:2]
    assert [turn["query"] for turn in await interview.transcript()][1:-1] == texts


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b'{"query": ""}', 422, "query: the question is empty"),
        (b'{"query": " \\t\\u00a0"}', 422, "query: the question is empty"),
        (b"", 422, "query: Field required"),
        (b'{"query": 7}', 422, "query: Input should be a valid string"),
        (b'["where is the pain"]', 422, "body: Input should be an object"),
        (b"query=hello", 422, "body: Invalid JSON"),
        (b'{"query": "caf\xe9"}', 422, "body: Invalid JSON"),
        (b'{"query": "pain \\ud800"}', 422, "body: Invalid JSON"),
        (b'{"query": "%s"}' % (b"a" * 2001), 422, "query: String should have at most 2000 characters"),
        (b'{"query": "hello", "x": %s}' % (b"[" * 10_000 + b"]" * 10_000), 422, "body: Invalid JSON: recursion limit"),
        (b'{"query": "%s"}' % (b"a" * 10_000_000), 413, "the body is over 64 KiB"),
    ],
    ids=lambda value: repr(value[:24]) if isinstance(value, bytes) else "",
)
async def test_a_bad_body_is_refused_with_its_cause(api, interview, body, status, cause):
    response = await api.post(f"/conversations/{interview.num}/query/", content=body, headers=interview.headers)
    assert response.status_code == status and refusal(response)[1].startswith(cause)
    assert await interview.transcript() == []
