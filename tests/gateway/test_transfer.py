"""`bedside export` and `bedside import`."""

import asyncio
import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bedside.errors import BedsideError
from bedside_cli.main import app
from tests.support.servers import ADMIN


async def run(*arguments, stdin=None):
    """On a thread, since the commands run an event loop of their own."""
    invoke = CliRunner().invoke
    result = await asyncio.to_thread(invoke, app, list(map(str, arguments)), stdin, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture
async def interview(api):
    """The second of two conversations, in the SQLite store of `api`."""
    finished = await api.begin(student_id="s1", first="Zoë\u2028")
    await finished.ask("Where is the pain?")
    await finished.post("query/1/flag/")
    await finished.post("finish/")
    interview = await api.begin()
    await interview.ask("Any other problems?", key="k")
    await interview.ask("👍")
    return interview


@pytest.fixture
async def exported(interview, tmp_path):
    return await run("export", "--data", tmp_path / "data")


async def test_data_moves_from_sqlite_to_redis_and_back(interview, exported, new_api, redis_url, tmp_path):
    file = tmp_path / "moved.jsonl"
    await run("import", "-", "--redis-url", redis_url, stdin=exported)
    await run("export", "--redis-url", redis_url, "--out", file)
    await run("import", file, "--data", tmp_path / "back")
    assert exported == file.read_text() == await run("export", "--data", tmp_path / "back")
    assert file.stat().st_mode & 0o077 == 0

    moved = replace(interview, client=await new_api(redis_url=redis_url))
    first = await moved.ask("Any other problems?", key="k")
    again = await moved.ask("Any other problems?")
    assert (first["query_num"], again["query_num"]) == (1, 3) and first["reply"] != again["reply"]
    assert (await moved.client.begin()).num == 3
    assert (await moved.client.delete("/admin/students/s1", headers=ADMIN)).json()["deleted"] == 1


async def test_importing_again_adds_nothing(exported, tmp_path):
    records = exported.count("\n") - 1
    as_windows_saves_it = "\ufeff" + exported.replace("\n", "\r\n") + "\r\n"
    reports = [
        await run("import", "-", "--data", tmp_path / "new", stdin=text) for text in (as_windows_saves_it, exported)
    ]
    assert reports == [
        f"Added {records} records; 0 were already there.\n",
        f"Added 0 records; {records} were already there.\n",
    ]


async def test_an_import_overwrites_nothing(interview, exported, tmp_path):
    await interview.ask("Do you smoke?")
    before = await run("export", "--data", tmp_path / "data")
    with pytest.raises(BedsideError, match="already holds another conversation 2, so nothing was imported"):
        await run("import", "-", "--data", tmp_path / "data", stdin=exported)
    assert await run("export", "--data", tmp_path / "data") == before


async def test_a_damaged_file_is_refused_whole(exported, tmp_path):
    lines = exported.removesuffix("\n").split("\n")
    turn = next(line for line in lines if json.loads(line)["kind"] == "turn")
    damaged = {
        f"-:{len(lines)}: not a whole JSON object": exported[:-20],
        "conversation 2 has no 'state' record": "\n".join(lines[:-2]),
        "conversation 1 should have turns 1 to 1": exported.replace(turn, ""),
        "has another 'turn/1' earlier on": exported + turn.replace("Where", "There"),
        "-:1: this version of Bedside reads records of format 1, not 2": exported.replace('"format":1', '"format":2'),
        "-:2: this version of Bedside has no record of the kind 'tern'": exported.replace('"turn"', '"tern"'),
        "-:2: reply: Field required": exported.replace('"reply"', '"replay"'),
        "is not UTF-8 text": exported.encode("utf-16"),
    }
    for cause, content in damaged.items():
        with pytest.raises(BedsideError, match=cause):
            await run("import", "-", "--data", tmp_path / "new", stdin=content)
    assert not (tmp_path / "new").exists()


async def test_a_wrong_path_is_named(interview, tmp_path):
    with pytest.raises(BedsideError, match=r"no store in .*typo"):
        await run("export", "--data", tmp_path / "typo")
    with pytest.raises(BedsideError, match=r"cannot write .*typo/out"):
        await run("export", "--data", tmp_path / "data", "--out", tmp_path / "typo" / "out")
    with pytest.raises(BedsideError, match=r"cannot read .*typo"):
        await run("import", tmp_path / "typo", "--data", tmp_path / "data")
    assert not (tmp_path / "typo").exists()
