"""Publish, go back, retire, and what is refused."""

import asyncio
from dataclasses import replace

import pytest

from bedside.case import CaseError, load_case, load_files
from bedside.case.version import MAX_FILES, version_of
from bedside_gateway.errors import Conflict, Invalid, NotFound, StoreError
from bedside_gateway.interview import publishing
from bedside_gateway.store.sqlite import SqliteStore
from harness.api import refusal
from harness.versions import PETS, llama_files, publish, write_files

TWO, THREE = llama_files("Two of them."), llama_files("Three now.")


async def reply(api):
    return (await (await api.begin(patient="llamas")).ask(PETS))["reply"]


def test_a_version_is_the_hash_of_the_id_and_the_files_wherever_they_are(tmp_path):
    folder = write_files(tmp_path / "llamas", TWO | {"notes.txt": b"No part of the case.", ".pets.yaml": b"["})
    assert load_case(folder).version == load_files("llamas", TWO).version == version_of("llamas", TWO)
    others = [("llamas", THREE), ("farm", TWO), ("llamas", TWO | {"ecg.png": b""})]
    assert len({version_of("llamas", TWO), *(version_of(*each) for each in others)}) == 4
    assert version_of("a", {"case.yaml": b""}) == "a6bfb5d6fdb5446438a603e5"  # Stores and exports hold these.


async def test_a_history_begins_with_the_folder_and_any_entry_can_be_gone_back_to(new_api, tmp_path):
    folder = load_case(write_files(tmp_path / "llamas", TWO))
    api = await new_api({"llamas": folder})
    gateway, three = api.gateway, await publish(api.gateway, THREE)
    assert await reply(api) == "Three now."
    await publishing.go_back(gateway, "llamas", folder.version, over=three, who="Editor")
    assert await reply(api) == "Two of them."
    await publishing.go_back(gateway, "llamas", three, over=folder.version, who="Editor")
    await publishing.follow_folder(gateway, "llamas", over=three, who="Editor")
    assert gateway.cases["llamas"] is folder
    assert [(each.action, each.version, each.who) for each in await publishing.history(gateway, "llamas")] == [
        ("folder", folder.version, ""),
        ("published", three, "Author"),
        ("went back", folder.version, "Editor"),
        ("went back", three, "Editor"),
        ("followed folder", folder.version, "Editor"),
    ]
    with pytest.raises(NotFound):
        await publishing.go_back(gateway, "llamas", "0" * 24, over=folder.version, who="Editor")


async def test_a_retired_case_begins_no_interview_but_ends_none(api):
    interview = await api.begin(patient="back_pain")
    await publishing.retire(api.gateway, "back_pain", who="Editor")
    assert refusal(await api.post("/conversations/", json={"patient": "back_pain"}))[0] == 410
    assert "back_pain" not in (await api.get("/cases/")).text + (await api.get("/?patient=back_pain")).text
    assert (await (await api.begin()).get()).json()["patient"] != "back_pain"
    assert (await interview.ask("Where is the pain?"))["label"] == "where is the pain"
    await publishing.reinstate(api.gateway, "back_pain", who="Editor")
    await api.begin(patient="back_pain")


async def test_of_two_rival_publishers_one_is_told(new_api, either_store):
    one, two = await new_api(**either_store), await new_api(**either_store)
    rivals = [
        publishing.publish(api.gateway, "llamas", files, over=None, who="Author")
        for api, files in ((one, TWO), (two, THREE))
    ]
    results = await asyncio.gather(*rivals, return_exceptions=True)
    [won] = [each for each in results if not isinstance(each, Conflict)]
    assert await publishing.history(two.gateway, "llamas") == [won]
    with pytest.raises(Conflict, match="has changed since you last saw it"):
        await publishing.publish(two.gateway, "llamas", TWO, over="0" * 24, who="Author")


async def test_what_could_not_be_served_is_not_published(api, shipped):
    taken = f"number: {shipped['back_pain'].about.number}\n".encode()
    refused = [
        ("llamas", TWO | {"pets.yaml": b"questions: ["}, CaseError, r"pets\.yaml:\d"),
        ("llamas", TWO | {"pets.yaml": TWO["pets.yaml"].replace(b"(llama)", b"(~beasts)")}, CaseError, "beasts"),
        ("llamas", {"pets.yaml": TWO["pets.yaml"]}, CaseError, "the file is missing"),
        ("llamas", TWO | {"../ecg.png": b""}, Invalid, "no path inside a case"),
        ("llamas", TWO | {f"{n}.png": b"" for n in range(MAX_FILES)}, Invalid, "at most 200 files"),
        ("llamas", TWO | {"ecg.png": bytes(2**25)}, Invalid, "at most 32 MiB"),
        ("llamas", TWO | {"case.yaml": TWO["case.yaml"] + taken}, Invalid, "'back_pain' already has the number"),
        ("My llamas", TWO, Invalid, "small letters"),
        ("12", TWO, Invalid, "is not a number"),
    ]
    for case_id, files, kind, cause in refused:
        with pytest.raises(kind, match=cause):
            await publish(api.gateway, files, case_id)
    assert await api.gateway.store.numbers() == [] and api.gateway.cases.keys() == shipped.keys()


async def test_a_publisher_that_stops_after_any_write_has_published_all_or_nothing(new_api, monkeypatch):
    author, other = await new_api(), await new_api()
    await publish(author.gateway, TWO)
    write, allowed, served = SqliteStore.write, 0, []

    async def write_then_fail(*arguments):
        nonlocal left
        written, left = await write(*arguments), left - 1
        if not left:
            raise StoreError("the connection was lost")
        return written

    monkeypatch.setattr(SqliteStore, "write", write_then_fail)
    while not served or served[-1] == "Two of them.":
        left = allowed = allowed + 1
        with pytest.raises(StoreError):
            await publish(author.gateway, llama_files(f"Now {allowed}."))
        await other.gateway.served.refresh()
        served.append(await reply(other))
    assert served == ["Two of them."] * 3 + ["Now 4."]  # After a pin, a file, the version and the publication.


async def test_a_published_version_that_no_longer_loads_is_withheld_and_spoils_no_other(new_api, monkeypatch):
    """As after an upgrade to a stricter release."""
    before = await new_api()
    await publish(before.gateway, TWO)
    interview = await before.begin(patient="llamas")

    def refuse(case_id, *_):
        return load_files(case_id, {})

    monkeypatch.setattr("bedside_gateway.interview.served_cases.load_files", refuse)
    after = await new_api()
    assert "llamas" in after.gateway.served.faults and "llamas" not in (await after.get("/cases/")).text
    response = await replace(interview, client=after).post("query/", {"query": PETS})
    assert refusal(response)[0] == 410 and "case.yaml" not in response.text
    await (await after.begin()).ask("Where is the pain?")
