"""What Bedside 0.1.0 stored, in each of its three forms, opens whole and goes on."""

import json
import shutil
from pathlib import Path

import pytest
import redis

from harness.api import Interview
from harness.servers import ADMIN
from tests.support.commands import run_command, store_options

RELEASED = Path(__file__).with_name("released")
ANSWERS = json.loads((RELEASED / "answers.json").read_bytes())


def json_lines(name):
    return [json.loads(line) for line in (RELEASED / name).read_bytes().splitlines()]


def only_old_fields(now, then):
    """`now` without the fields that were added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: only_old_fields(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return [only_old_fields(*pair) for pair in zip(now, then, strict=True)]
    return now


@pytest.fixture(params=["sqlite", "redis", "export"])
async def store(request, tmp_path):
    """The settings of a store that holds the released records."""
    if request.param == "redis":
        url = request.getfixturevalue("redis_url")
        with redis.Redis.from_url(url) as server:
            for command in json_lines("redis.jsonl"):
                server.execute_command(*command)
        return {"redis_url": url}
    if request.param == "sqlite":
        shutil.copy(RELEASED / "bedside.sqlite3", tmp_path)
    else:
        await run_command("import", RELEASED / "export.jsonl", "--data", tmp_path)
    return {"data": tmp_path}


@pytest.fixture
async def api(new_api, store):
    return await new_api(**store)


def resume(api, name):
    return Interview(api, ANSWERS[name]["num"], ANSWERS[name]["secret"])


async def as_educator(api, path):
    return (await api.get(f"/admin/{path}", headers=ADMIN)).raise_for_status()


async def test_every_record_is_exported_again(store):
    exported = (await run_command("export", *store_options(store))).stdout_bytes
    today = [json.loads(line) for line in exported.splitlines()]
    for line in json_lines("export.jsonl"):
        assert line in [only_old_fields(candidate, line) for candidate in today]


async def test_the_old_export_matches_the_old_store(store):
    report = await run_command("import", RELEASED / "export.jsonl", *store_options(store))
    assert report.stdout.startswith("Added 0 records; 27 were")


async def test_students_read_what_they_read_before(api):
    for name in ("finished", "unfinished", "checked", "in_study"):
        then = ANSWERS[name]["transcript"]
        assert only_old_fields(await resume(api, name).transcript(), then) == then
    finished, then = resume(api, "finished"), ANSWERS["finished"]["report"]
    assert only_old_fields((await finished.get("report/")).json(), then) == then
    assert "Low back pain." in (await finished.get("report.html")).text


async def test_educators_see_what_they_saw_before(api):
    figures = (await as_educator(api, "api/figures/")).json()
    for now, before in zip(figures["cases"], ANSWERS["figures"]["cases"], strict=True):
        # The red flags are now listed beside these.
        missed = {(item["section"], item["item"]): item for item in now["most_missed"]}
        now["most_missed"] = [missed[item["section"], item["item"]] for item in before["most_missed"]]
    assert only_old_fields(figures, ANSWERS["figures"]) == ANSWERS["figures"]
    cohorts = (await as_educator(api, "api/cohorts/")).json()["cohorts"]
    assert {c["cohort"]: c["access_code"] for c in cohorts} == {"Année 2": "maple-river", "open": None}
    listed = (await as_educator(api, "api/interviews/")).json()["interviews"]
    assert [row["num"] for row in listed] == [10, 3, 2, 1]
    for row in listed:
        assert (await as_educator(api, f"api/interviews/{row['num']}/")).json()["turns"]
    assert "Who won the 1998 World Cup?" in (await as_educator(api, "turns.csv")).text
    assert "Are you a smoker at all?" in (await as_educator(api, "api/review/?source=suggestions")).text


async def test_reviewers_labels_still_make_a_corpus(store):
    corpus = (await run_command("review", "export", *store_options(store))).stdout
    assert "and work?,how is work" in corpus and "World Cup?,no answer" in corpus


async def test_an_unfinished_conversation_goes_on_where_it_was(api):
    interview, [first, *_] = resume(api, "unfinished"), ANSWERS["unfinished"]["transcript"]
    retried = await interview.ask(first["query"], key="first-key")
    assert (retried["query_num"], retried["reply"]) == (1, first["reply"])
    again = await interview.ask(first["query"])
    assert (again["query_num"], again["label"]) == (4, first["label"])
    assert again["reply"] != first["reply"]
    report = (await interview.post("finish/")).raise_for_status().json()
    credited = [item["query"] for section in report["sections"] for item in section["items"] if item["covered"]]
    assert "Do you take any medicines?" in credited


async def test_a_pending_check_takes_its_yes(api, shipped):
    confirmed = await resume(api, "checked").ask("yes")
    assert (confirmed["label"], confirmed["confirmed"]) == ("how is work", True)
    assert confirmed["reply"] in shipped["back_pain"].questions["how is work"].replies


async def test_numbers_access_codes_and_deletion_carry_on(api):
    wrong = await api.post("/conversations/", json={"cohort": "Année 2", "access_code": "wrong"})
    assert wrong.status_code == 403
    assert (await api.begin(cohort="Année 2", access_code="maple-river")).num > 11
    assert (await api.delete("/admin/students/s1", headers=ADMIN)).json()["deleted"] == 1
    assert (await resume(api, "finished").get()).status_code == 404
