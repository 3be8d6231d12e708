import asyncio
import json
import time

import pytest
from typer.testing import CliRunner

from bedside.corpus import Example, read_corpus
from bedside.errors import TableError
from bedside_cli.main import app
from bedside_gateway.interview import publishing
from bedside_gateway.review.corpus import reviewed_corpus
from bedside_gateway.review.follow_ups import is_follow_up
from bedside_gateway.review.suggestions import add_suggestions, as_suggestions
from bedside_gateway.store.records import BY_CREATION, KINDS
from bedside_gateway.store.retention import delete_listed
from bedside_gateway.store.transfer import export_lines, import_archive, read_archive
from harness.servers import ADMIN
from tests.support.staff import staff_member

SMOKE, DRINK = "do you smoke", "do you drink"


async def waiting(educator, **query):
    return (await educator.get("review/", **query))["items"]


async def command(either_store, *arguments):
    [(name, value)] = either_store.items()
    given = [*map(str, arguments), f"--{name.replace('_', '-')}", str(value)]
    return await asyncio.to_thread(CliRunner().invoke, app, given, catch_exceptions=False)


async def test_flagged_then_least_confident_questions_come_first_with_duplicates_folded(ask, educator):
    await ask("Sure one")
    await ask("Fairly sure", confidence=0.8)
    await ask("Any kazoos?", confidence=0.5)
    await ask("ANY  kazoos", confidence=0.55)
    await ask("Any kazoos?", DRINK, 0.6)
    await ask("Flagged one", flag=True)
    await ask("Another patient", confidence=0.1, patient="chest_pain")

    items = await waiting(educator)
    assert [(item["question"], item["times"]) for item in items] == [
        ("Flagged one", 1),
        ("Any kazoos?", 2),
        ("Any kazoos?", 1),
        ("Fairly sure", 1),
    ]
    offered = [candidate["label"] for candidate in items[1]["candidates"]]
    assert (offered[0], len(set(offered))) == (SMOKE, 3)


async def test_a_label_settles_later_duplicates_too_until_one_is_flagged(ask, educator, api):
    for _ in range(2):
        await ask("Any cigars?", DRINK, 0.5)
    [item] = await waiting(educator)
    assert (await educator.label(item, "no answer"))["labelled"] == 2
    await educator.label(item, "Do you smoke")
    await ask("any cigars", DRINK, 0.5)
    assert await waiting(educator) == []
    assert (await reviewed_corpus(api.gateway.store, "back_pain")).rows == [("Any cigars?", SMOKE)]

    await ask("any cigars", DRINK, 0.5, flag=True)
    assert [(item["flagged"], item["times"]) for item in await waiting(educator)] == [(True, 4)]
    for wrong, status in (({"label": "no such"}, 422), ({"query_num": 2}, 404), ({"num": 10**30}, 404)):
        body = {"num": item["num"], "query_num": 1, "label": SMOKE} | wrong
        assert (await api.post("/admin/api/review/", json=body, headers=ADMIN)).status_code == status


@pytest.fixture
def follow_up(ask, understand):
    async def ask_after(first, label, *follow_ups):
        interview = await ask(first, label)
        understand("no answer", 0.3)
        for question in follow_ups:
            await interview.ask(question)
        return interview

    return ask_after


async def test_a_follow_up_is_folded_only_with_those_that_follow_the_same_thing(follow_up, educator):
    await follow_up("Do you smoke?", SMOKE, "How long?", "How much?", "Any kazoos?")
    await follow_up("Are you a smoker?", SMOKE, "how long", "How much?")
    await follow_up("Do you drink?", DRINK, "How long?", "How much?", "Any kazoos?")
    items = await waiting(educator)
    assert sorted((item["question"], item["num"], item["times"]) for item in items) == [
        ("Any kazoos?", 1, 2),
        ("How long?", 1, 2),
        ("How long?", 3, 1),
        ("How much?", 1, 2),
        ("How much?", 3, 1),
    ]
    assert (await educator.label({"num": 1, "query_num": 2}, SMOKE))["labelled"] == 2
    assert [item["num"] for item in await waiting(educator) if item["question"] == "How long?"] == [3]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        *((q, True) for q in ("For how many years?", "What dose do you take?", "Does it spread?", "And at weekends?")),
        *((q, False) for q in ("How long have you smoked?", "Any cigars?", "What dose of ibuprofen do you take?")),
    ],
)
def test_a_follow_up_is_a_question_that_does_not_name_its_subject(question, expected):
    assert is_follow_up(question) == expected


async def test_a_suggestion_can_be_refused_or_skipped(ask, educator, api, shipped):
    store, examples = api.gateway.store, [Example(question, DRINK) for question in ("any wine", "any gin", "any rum")]
    await add_suggestions(store, as_suggestions(shipped["back_pain"], examples, "file"))
    wine, gin, _ = await waiting(educator, source="suggestions")
    await educator.post("review/refuse/", num=wine["num"], query_num=wine["query_num"])
    await educator.post("review/skip/", num=gin["num"], query_num=gin["query_num"])
    assert [item["question"] for item in await waiting(educator, source="suggestions")] == ["any rum", "any gin"]
    assert (await reviewed_corpus(store, "back_pain")).rows == []
    assert await add_suggestions(store, as_suggestions(shipped["back_pain"], examples, "file")) == 0

    student = await ask("any wine", DRINK, 0.5)
    assert [item["question"] for item in await waiting(educator)] == ["any wine"]
    refusal = await api.post("/admin/api/review/refuse/", json={"num": student.num, "query_num": 1}, headers=ADMIN)
    assert refusal.status_code == 422

    [refused] = await waiting(educator, source="suggestions", view="labelled")
    assert refused["given"]["mine"] == ""
    await educator.label(refused, DRINK)
    assert (await reviewed_corpus(store, "back_pain")).rows == [("any wine", DRINK)]


async def test_suggestions_reach_the_export_only_through_a_reviewer(educator, either_store, tmp_path):
    mined, out = tmp_path / "mined.csv", tmp_path / "reviewed.csv"
    mined.write_text(f"question,label,labelled_by\n'=any cigars,{DRINK},machine\nany wine,{DRINK},machine\n")
    for added in (2, 0):
        assert json.loads((await command(either_store, "review", "import", mined, "--json")).stdout)["added"] == added
    assert (await command(either_store, "review", "export")).stdout.split() == ["question,label,labelled_by"]

    first, _ = await waiting(educator, source="suggestions")
    assert first["candidates"][0]["label"] == DRINK
    await educator.label(first, SMOKE)
    await command(either_store, "review", "export", "--out", out)
    assert [(example.question, example.label) for example in read_corpus(out)] == [("=any cigars", SMOKE)]
    assert (await educator.get("interviews/"))["total"] == 0

    mined.write_text(f"question,label\nany gin,{DRINK}\nany rum,do you drnk\n")
    with pytest.raises(TableError, match=r"mined.csv:3: .*'do you drnk'"):
        await command(either_store, "review", "import", mined)
    assert len(await waiting(educator, source="suggestions")) == 1


async def test_every_kind_of_record_but_an_lms_is_exported_imported_and_deleted(
    new_scripted_api, either_store, educator_of, shipped, tmp_path
):
    api = await new_scripted_api(study=True, **either_store)
    educator, store = educator_of(api), api.gateway.store
    await educator.post("cohorts/", cohort="a")
    interview = await api.begin(student_id="s1", cohort="a")
    await interview.ask("Private words", key="k")
    await interview.post("query/1/flag/")
    await interview.post("finish/")
    for route in ("review/", "sample/"):
        await educator.label({"num": interview.num, "query_num": 1}, SMOKE, route)
    await add_suggestions(store, as_suggestions(shipped["back_pain"], [Example("any wine", DRINK)], "file"))
    await staff_member(store, "reviewer")
    await educator.get("review/", view="labelled")
    await publishing.retire(api.gateway, "chest_pain", who="Editor")
    await educator.post("studio/drafts/", begin_from="case", case="chest_pain")

    async def kinds():
        return {json.loads(line)["kind"] async for line in export_lines(store)} - {"export", "numbering", "end"}

    assert await kinds() == {kind for kind in KINDS if not kind.startswith("lti-")}
    copy = await new_scripted_api(data=tmp_path / "copy")
    await import_archive(
        copy.gateway.store, read_archive([line.decode() async for line in export_lines(store)], "file")
    )
    for route in ("cohorts/", "figures/", "interviews/1/", "review/", "study/"):
        assert await educator_of(copy).get(route) == await educator.get(route)
    assert len(await waiting(educator_of(copy), source="suggestions")) == 1

    await api.delete("/admin/students/s1", headers=ADMIN)
    of_cases = {"case-file", "case-version", "publication", "revision", "draft", "attachment"}
    assert await kinds() == {"account", "audit", "cohort", "suggestion", "upload", *of_cases}
    assert (await reviewed_corpus(store, "back_pain")).rows == (await educator.get("figures/"))["cases"] == []
    await delete_listed(store, BY_CREATION, time.time())
    assert await kinds() == {"account", "audit", "cohort", *of_cases}
