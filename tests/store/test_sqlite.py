import asyncio
import fcntl
import os
import sqlite3
from contextlib import AsyncExitStack, closing

import pytest

from bedside_gateway.errors import StoreError
from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import Change, open_store, sqlite
from bedside_gateway.store.sqlite import FILE_NAME
from harness.processes import PATIENCE


async def test_only_the_owner_can_read_the_files(tmp_path):
    async with open_store(StoreSettings(data=tmp_path / "new", store_deadline=30)) as store:
        await store.write(1, [Change("a", b"x")])
        assert {path.stat().st_mode & 0o077 for path in tmp_path.rglob("*")} == {0}


def on_disk(folder):
    return any(b"a private matter" in path.read_bytes() for path in (folder / FILE_NAME, folder / f"{FILE_NAME}-wal"))


async def test_deleted_text_leaves_the_files(tmp_path):
    async with open_store(StoreSettings(data=tmp_path, store_deadline=30)) as store:
        await store.write(1, [Change("a", b"a private matter")])
        assert on_disk(tmp_path)
        await store.delete(1)
        assert not on_disk(tmp_path)


@pytest.mark.parametrize("restart", [False, True])
async def test_an_outside_reader_blocks_no_write_and_only_delays_the_erasure(tmp_path, monkeypatch, restart):
    monkeypatch.setattr(sqlite, "ERASE_INTERVAL", 0.02)
    # Longer than the test's patience, so that a checkpoint which waited for the reader would fail the test.
    settings = StoreSettings(data=tmp_path, store_deadline=2 * PATIENCE)
    async with AsyncExitStack() as opened, asyncio.timeout(PATIENCE):
        store = await opened.enter_async_context(open_store(settings))
        await store.write(1, [Change("a", b"a private matter")])
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as viewer:
            viewer.executescript("BEGIN; SELECT * FROM records")
            await store.delete(1)
            assert await store.write(2, [Change("a", b"x")])
            if restart:
                await opened.aclose()
                await opened.enter_async_context(open_store(settings))
            assert on_disk(tmp_path)
            viewer.rollback()
            while on_disk(tmp_path):
                await asyncio.sleep(0.01)


async def test_no_commit_or_checkpoint_runs_during_another_process_s(tmp_path):
    async with open_store(StoreSettings(data=tmp_path, store_deadline=1)) as store:
        await store.write(1, [Change("a", b"x")])
        other_process = os.open(tmp_path, os.O_RDONLY)
        fcntl.flock(other_process, fcntl.LOCK_EX)
        with pytest.raises(StoreError, match="did not answer in time"):
            await store.write(2, [Change("a", b"x")])
        assert not await store._writer.empty_log()
        assert await store.numbers() == [1]
        os.close(other_process)
        assert await store.write(3, [Change("a", b"x")])


async def test_commits_are_synced_through_a_mac_s_drive_cache(tmp_path):
    async with open_store(StoreSettings(data=tmp_path, store_deadline=30)) as store:
        assert [await store._writer.rows(f"PRAGMA {name}") for name in ("fullfsync", "synchronous")] == [[(1,)], [(2,)]]


async def test_an_old_sqlite_is_named_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"Bedside needs 3\.35 or later"):
        await open_store(StoreSettings(data=tmp_path / "new")).__aenter__()
    assert not (tmp_path / "new").exists()


async def test_a_damaged_file_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("not a database, but someone's notes " * 50)
    with pytest.raises(StoreError, match=f"cannot open .*{FILE_NAME}: file is not a database"):
        async with open_store(StoreSettings(data=tmp_path)):
            pass
    assert (tmp_path / FILE_NAME).read_text().startswith("not a database")


async def test_a_locked_file_fails_writes_by_the_deadline_and_serves_reads(tmp_path):
    async with open_store(StoreSettings(data=tmp_path, store_deadline=1)) as store:
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as rival:
            rival.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreError):
                await store.write(1, [Change("a", b"x")])
            assert await store.read_all(1) == {}
