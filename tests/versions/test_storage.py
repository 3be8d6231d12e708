"""Versions in exports, and their collection."""

import base64
import json
import time
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bedside.case import load_case, load_files
from bedside.errors import BedsideError
from bedside_gateway.interview import publishing
from bedside_gateway.store import versions
from bedside_gateway.store.records.cases import VERSIONS_NUMBER
from bedside_gateway.store.transfer import read_archive
from bedside_gateway.store.versions import collect_versions, keep_version, read_files
from harness.versions import PETS, llama_files, publish, write_files
from tests.support.commands import run_command

ECG = b"tests:\n  ECG:\n    result: Sinus rhythm.\n    picture: {file: pictures/ecg.png, alt: An ECG.}\n"


def with_picture(picture):
    files = llama_files("Two of them.")
    return files | {
        "case.yaml": files["case.yaml"].replace(b"format: 1", b"format: 2") + ECG,
        "pictures/ecg.png": picture,
    }


async def picture_of(interview):
    await interview.ask("ECG")
    return (await interview.get("pictures/ecg/")).content


@pytest.fixture
def expire_pins(monkeypatch):
    def expire():
        later = time.time() + versions.PIN_SECONDS + 1
        monkeypatch.setattr(versions, "time", SimpleNamespace(time=lambda: later))

    return expire


async def test_an_export_carries_folders_and_published_cases_with_their_pictures(new_api, redis_url, tmp_path):
    old, new = b"\x89PNG\x00\xff old", b"\x89PNG" + bytes(range(256)) * 8000
    source = await new_api({"llamas": load_case(write_files(tmp_path / "llamas", with_picture(old)))})
    interview = await source.begin()
    await publish(source.gateway, with_picture(new))
    exported = (await run_command("export", "--data", tmp_path / "data")).stdout
    assert exported.count('"kind":"case-file"') == 4  # The two versions share their text.
    for _ in range(2):
        await run_command("import", "-", "--redis-url", redis_url, stdin=exported)
    assert (await run_command("export", "--redis-url", redis_url)).stdout == exported

    moved = await new_api(redis_url=redis_url)
    assert await picture_of(replace(interview, client=moved)) == old
    assert await picture_of(await moved.begin(patient="llamas")) == new
    assert await publishing.history(moved.gateway, "llamas") == await publishing.history(source.gateway, "llamas")


async def test_an_export_with_a_damaged_case_is_refused(api, tmp_path):
    await publish(api.gateway, with_picture(b"picture"))
    lines = (await run_command("export", "--data", tmp_path / "data")).stdout.splitlines()[1:-1]
    picture, other = (base64.b64encode(content).decode() for content in (b"picture", b"another"))

    def without(kind):
        return [line for line in lines if json.loads(line)["kind"] != kind]

    damaged = {
        "the content does not match its hash": [line.replace(picture, other) for line in lines],
        "the list of files does not match its hash": [line.replace("ecg.png", "ekg.png") for line in lines],
        "lacks its file 'pictures/ecg.png'": [line for line in lines if picture not in line],
        "lacks its published version": without("case-version"),
        "lacks revision 1 of its history": without("revision"),
    }
    for cause, content in damaged.items():
        with pytest.raises(BedsideError, match=cause):
            read_archive(content, "file")


async def test_only_what_nothing_uses_is_collected(new_api, either_store, expire_pins):
    cases = {name: load_files(name, llama_files(f"{name}.")) for name in ("used", "unused")}
    api = await new_api(cases, **either_store)
    store, used, unused = api.gateway.store, await api.begin(patient="used"), await api.begin(patient="unused")
    in_history = [await publish(api.gateway, llama_files(reply)) for reply in ("Two of them.", "Three now.")]
    await store.delete(unused.num)
    assert await collect_versions(store) == 0  # Another conversation may be about to name it.

    expire_pins()
    assert await collect_versions(store) == 1
    assert await read_files(store, cases["unused"].version) is None
    kinds = sorted(name.partition("/")[0] for name in await store.read_all(VERSIONS_NUMBER))
    assert kinds == ["case-file"] * 4 + ["case-version"] * 3  # All had the same case.yaml.
    assert await publishing.files_of(api.gateway, in_history[0]) == llama_files("Two of them.")
    assert (await replace(used, client=await new_api(**either_store)).ask(PETS))["reply"] == "used."


@pytest.mark.parametrize("removal", ["case-version", "case-file"])
async def test_a_version_that_is_wanted_during_its_collection_is_whole_afterwards(
    api, expire_pins, monkeypatch, removal
):
    store, case = api.gateway.store, load_files("llamas", llama_files("Two of them."))
    await keep_version(store, case)
    expire_pins()
    remove, kept = store.remove, []

    async def keep_then_remove(num, name, indexes):
        if name.startswith(removal) and not kept:
            kept.append(await keep_version(store, case))
        await remove(num, name, indexes)

    monkeypatch.setattr(store, "remove", keep_then_remove)
    await collect_versions(store)
    assert kept and await read_files(store, case.version) == case.files
