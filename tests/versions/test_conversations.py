"""A conversation keeps the version of its case that it began with."""

import gc
import shutil
import weakref
from dataclasses import replace

import pytest

from bedside.case import load_case
from bedside.dialogue import Memory
from bedside_gateway.interview.trial import try_turn
from bedside_gateway.store import SHARED
from bedside_gateway.store.records import BY_NUMBER
from bedside_gateway.store.sqlite import SqliteStore
from harness.api import samples
from harness.servers import ADMIN
from harness.versions import PETS, forget_version, llama_files, publish, write_files

RENAMED = llama_files("Three now.", "have you any llamas")


def brief(answer):
    return answer["label"], answer["reply"], answer["degraded"]


@pytest.mark.parametrize("change", ["edited", "renamed", "removed"])
async def test_a_change_to_the_folder_alters_neither_replies_nor_marks(new_api, shipped, tmp_path, change):
    """The back ends have never had this folder, and the second gateway has never had the first version."""
    folder = write_files(tmp_path / "llamas", llama_files("Two of them."))
    interview = await (await new_api({"llamas": load_case(folder)})).begin()
    assert brief(await interview.ask(PETS)) == ("do you keep llamas", "Two of them.", [])

    if change == "removed":
        shutil.rmtree(folder)
        case = shipped["headache"]
    else:
        case = load_case(write_files(folder.rename(tmp_path / "farm") if change == "renamed" else folder, RENAMED))
    after = await new_api({case.id: case})
    interview = replace(interview, client=after)
    assert brief(await interview.ask(PETS)) == ("do you keep llamas", "Two of them.", [])
    assert (await interview.post("finish/")).json()["score"] == 1
    assert "Two of them." in (await interview.get("model-interview/")).text
    if change != "removed":
        assert brief(await (await after.begin()).ask(PETS)) == ("have you any llamas", "Three now.", [])


async def test_one_from_before_there_were_versions_gets_the_current_one(api):
    first = await publish(api.gateway, llama_files("Two of them."))
    new, old = await api.begin(patient="llamas"), await api.begin(patient="llamas")
    await forget_version(api.gateway.store, old.num)
    await publish(api.gateway, RENAMED)
    assert [(await each.get()).json()["version"] for each in (new, old)] == [first, None]
    assert [(await each.ask(PETS))["reply"] for each in (new, old)] == ["Two of them.", "Three now."]


async def test_a_study_labels_a_turn_by_its_own_version(new_api):
    api = await new_api(study=True)
    await publish(api.gateway, llama_files("Two of them."))
    interview = await api.begin(patient="llamas")
    await interview.ask(PETS)
    await publish(api.gateway, RENAMED)
    page = (await api.get("/admin/sample/", headers=ADMIN)).text
    assert '<option value="do you keep llamas">' in page and "have you any llamas" not in page
    verdict = {"num": interview.num, "query_num": 1, "label": "do you keep llamas"}
    assert (await api.post("/admin/api/sample/", json=verdict, headers=ADMIN)).status_code == 200


async def test_a_turn_reads_once_and_writes_once_and_sends_no_files(new_scripted_api, scripted, monkeypatch):
    api = await new_scripted_api()
    older = await publish(api.gateway, llama_files("Two of them."))
    interviews = [await api.begin(), await api.begin(patient="llamas")]
    newer = await publish(api.gateway, RENAMED)
    interviews.append(await api.begin(patient="llamas"))

    uses = []

    def counted(name, method):
        def call(store, num, *arguments):
            uses.append((name, num))
            return method(store, num, *arguments)

        return call

    for name in ("read", "write"):
        monkeypatch.setattr(SqliteStore, name, counted(name, getattr(SqliteStore, name)))
    for interview in interviews:
        await interview.ask("Where is the pain?")
    besides_polls = [use for use in uses if use != ("read", SHARED)]
    assert besides_polls == [(name, each.num) for each in interviews for name in ("read", "write")]
    sent = [(text.version, bool(text.files)) for [text] in scripted["cnn"].calls]
    assert sent == [(version, False) for version in (api.gateway.cases["back_pain"].version, older, newer)]


async def test_a_trial_goes_on_across_an_edit_and_leaves_no_trace(api):
    gateway, before = api.gateway, await samples(api)
    drafts = [await gateway.served.load("draft", llama_files(reply)) for reply in ("Two of them.", "Three now.")]
    first = await try_turn(gateway, drafts[0], Memory(), PETS)
    second = await try_turn(gateway, drafts[1], first.answer.memory, PETS)
    assert (first.answer.reply, second.answer.reply, second.degraded) == ("Two of them.", "Three now.", ())
    assert "draft" not in gateway.cases and not await gateway.store.find(BY_NUMBER, limit=1)
    counts = {series: value for series, value in before.items() if series.endswith("latency_seconds_count")}
    assert counts and counts.items() <= (await samples(api)).items()


async def test_a_version_that_has_left_the_cache_is_freed(new_api, shipped):
    """A cache by case or chart must be `bedside.memo.memoized`, or each edit of a draft would stay in memory."""
    api = await new_api(cached_versions=1)
    files = shipped["chest_pain"].files
    await publish(api.gateway, dict(files) | {"case.yaml": files["case.yaml"] + b"\n# Edited.\n"}, "chest_pain")
    used = weakref.ref(api.gateway.cases["chest_pain"])
    interview = await api.begin(patient="chest_pain")
    for query in ("Where is the pain?", "Any cough or fever?", "ECG", "So you have had chest pain.", "what about it"):
        await interview.ask(query)
    (await interview.post("finish/", {"summary": "Chest pain for two hours."})).raise_for_status()
    (await interview.get("report.html")).raise_for_status()
    await publish(api.gateway, dict(files), "chest_pain")
    gc.collect()
    assert used() is None
