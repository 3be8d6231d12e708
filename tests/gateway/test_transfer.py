"""`bedside export` and `bedside import`."""

import json
import math
import tracemalloc
from contextlib import closing
from dataclasses import replace

import pytest

from bedside.errors import BedsideError
from bedside_gateway.store import LAST_POSSIBLE, SHARED
from bedside_gateway.store.records import BY_NUMBER, KINDS, Record
from bedside_gateway.store.transfer import import_archive, read_archive, restore
from harness.servers import ADMIN
from tests.support.commands import run_command, store_options


async def run(*arguments, stdin=None):
    return (await run_command(*arguments, stdin=stdin)).stdout


def lines_of(text):
    return [line + "\n" for line in text.removesuffix("\n").split("\n")]


def as_older(text):
    """Without its first and last lines."""
    return "".join(lines_of(text)[1:-1])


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
    records = exported.count("\n") - 3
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
    lines, older = lines_of(exported), as_older(exported)
    turn = next(line for line in lines if json.loads(line)["kind"] == "turn")
    flag = next(line for line in lines if json.loads(line)["kind"] == "flag")
    last_state = [line for line in lines if json.loads(line)["kind"] == "state"][-1]
    at_turn = f"-:{lines.index(turn) + 1}"
    damaged = {
        f"-:{len(lines)}: not a whole JSON object": exported[:-20],
        "conversation 2 has no 'state' record": older.replace(last_state, ""),
        "conversation 1 has no 'conversation' or 'upload' record": flag,
        f"had {len(lines)} lines when written, and now has {len(lines) - 1}": exported.replace(flag, ""),
        "lost its beginning": "".join(lines[1:]),
        f"-:{len(lines) + 1}: this line belongs to another export": exported + turn,
        "-:3: this line belongs to another export": "".join(lines[:2]) + exported,
        "- is empty": " \n",
        "conversation 1 should have turns 1 to 1": older.replace(turn, ""),
        "has another 'turn/1' earlier on": older + turn.replace("Where", "There"),
        "-:1: this version of Bedside reads records of format 1, not 2": exported.replace('"format":1', '"format":2'),
        f"{at_turn}: this version of Bedside has no record of the kind 'tern'": exported.replace('"turn"', '"tern"'),
        f"{at_turn}: reply: Field required": exported.replace('"reply"', '"replay"'),
        "is not UTF-8 text": exported.encode("utf-16"),
    }
    for cause, content in damaged.items():
        with pytest.raises(BedsideError, match=cause):
            await run("import", "-", "--data", tmp_path / "new", stdin=content)
    assert not (tmp_path / "new").exists()


async def test_a_wrong_path_is_named(interview, tmp_path):
    with pytest.raises(BedsideError, match=r"no store in .*typo"):
        await run("export", "--data", tmp_path / "typo")
    (tmp_path / "mined.csv").write_text("question,label\nany cigars,do you smoke\n")
    with pytest.raises(BedsideError, match=r"no store in .*typo"):
        await run("review", "import", tmp_path / "mined.csv", "--data", tmp_path / "typo")
    with pytest.raises(BedsideError, match=r"cannot write .*typo/out"):
        await run("export", "--data", tmp_path / "data", "--out", tmp_path / "typo" / "out")
    with pytest.raises(BedsideError, match=r"cannot read .*typo"):
        await run("import", tmp_path / "typo", "--data", tmp_path / "data")
    assert not (tmp_path / "typo").exists()


async def test_a_file_cut_after_any_line_is_refused(exported):
    lines = lines_of(exported)
    first, last = json.loads(lines[0]), json.loads(lines[-1])
    assert first == {"kind": "export", "conversation": 0, "record": {"format": 1}}
    assert last == {"kind": "end", "conversation": 0, "record": {"format": 1, "lines": len(lines)}}
    for kept in range(len(lines)):
        with pytest.raises(BedsideError, match="was cut short: it lacks its last line" if kept else "is empty"):
            read_archive(lines[:kept], "file")


async def test_an_older_export_imports_in_any_order_with_a_warning(exported, tmp_path):
    shuffled = "".join(sorted(lines_of(as_older(exported))))
    older = await run_command("import", "-", "--data", tmp_path / "new", stdin=shuffled)
    assert "cannot be shown to be whole" in older.stderr
    assert await run("export", "--data", tmp_path / "new") == exported
    assert (await run_command("import", "-", "--data", tmp_path / "new", stdin=exported)).stderr == ""


@pytest.mark.parametrize("number", [math.nan, "NaN", "nan", math.inf, "-Infinity"])
async def test_a_number_that_is_none_is_refused_at_any_depth(exported, number):
    places = {
        "turn": lambda record: record.update(confidence=number),
        "finish": lambda record: record["report"]["sections"][0].update(score=number),
        "grade": lambda record: record.update(score=number),
    }
    for kind, spoil in places.items():
        lines = [json.loads(line) for line in lines_of(exported)]
        spoil(next(line for line in lines if line["kind"] == kind)["record"])
        with pytest.raises(BedsideError, match=f"a number in this {kind} is NaN or infinite"):
            read_archive(map(json.dumps, lines), "file")


async def test_a_student_may_type_nan(exported, tmp_path):
    typed = exported.replace("Where is the pain?", "NaN")
    await run("import", "-", "--data", tmp_path / "new", stdin=typed)
    assert await run("export", "--data", tmp_path / "new") == typed


async def test_an_empty_store_replaces_a_backup_only_by_force(exported, new_api, either_store, tmp_path):
    await new_api(**either_store)
    backup, link = tmp_path / "backup.jsonl", tmp_path / "latest.jsonl"
    backup.write_text(exported)
    link.symlink_to(backup)
    for out in (backup, link):
        with pytest.raises(BedsideError, match=r"no conversations, so .* was left as it is"):
            await run("export", *store_options(either_store), "--out", out)
    assert backup.read_text() == exported
    await run("export", *store_options(either_store), "--out", tmp_path / "first.jsonl")
    await run("export", *store_options(either_store), "--out", link, "--force")
    assert link.is_symlink() and backup.read_text() == (tmp_path / "first.jsonl").read_text() != exported
    await run("import", backup, "--data", tmp_path / "new")


async def test_a_new_kind_of_record_needs_only_its_place_in_kinds(api, redis_url, tmp_path, monkeypatch):
    class Note(Record):
        kind = "note"
        number: int

        @property
        def name(self):
            return f"note/{self.number}"

    monkeypatch.setitem(KINDS, Note.kind, Note)
    await api.begin()
    for num, count in ((SHARED, 1200), (LAST_POSSIBLE, 1), (-1, 7)):
        await api.gateway.store.write(num, [Note(number=number).change(num) for number in range(count)])
    exported = await run("export", "--data", tmp_path / "data")
    await run("import", "-", "--redis-url", redis_url, stdin=exported)
    assert exported.count('"kind":"note"') == 1201
    assert await run("export", "--redis-url", redis_url) == exported


async def test_an_import_holds_little_of_the_file_in_memory(api, exported, monkeypatch):
    monkeypatch.setattr(restore, "_AT_ONCE", 20)
    template = [line for line in map(json.loads, lines_of(exported)) if line["conversation"] == 1]
    template[0]["record"]["padding"] = "x" * 100_000
    numbers = range(3, 63)
    lines = (json.dumps(line | {"conversation": num}) for num in numbers for line in template)
    tracemalloc.start()
    try:
        with closing(read_archive(lines, "file")) as archive:
            await import_archive(api.gateway.store, archive)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(numbers) * len(json.dumps(template)) / 3
    assert len(await api.gateway.store.find(BY_NUMBER, low=3, limit=9999)) == len(numbers)
