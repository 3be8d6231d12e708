import sqlite3
from contextlib import closing

import pytest

from bedside_gateway.errors import StoreError
from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import Change, open_store
from bedside_gateway.store.sqlite import FILE_NAME


async def test_only_the_owner_can_read_the_files(tmp_path):
    async with open_store(StoreSettings(data=tmp_path / "new", store_deadline=30)) as store:
        await store.write(1, [Change("a", b"x")])
        assert {path.stat().st_mode & 0o077 for path in tmp_path.rglob("*")} == {0}


async def test_deleted_text_leaves_the_files(tmp_path):
    def on_disk():
        return any(b"a private matter" in path.read_bytes() for path in tmp_path.iterdir())

    async with open_store(StoreSettings(data=tmp_path, store_deadline=30)) as store:
        await store.write(1, [Change("a", b"a private matter")])
        assert on_disk()
        await store.delete(1)
        assert not on_disk()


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
