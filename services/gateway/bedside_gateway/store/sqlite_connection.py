"""Connections to the SQLite file: opening them, running steps on them, and keeping the write-ahead log safe."""

import asyncio
import fcntl
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, cast

from bedside.rpc.batcher import Batcher
from bedside_gateway.errors import StoreError, StoreFull

_SETUP = """
PRAGMA fullfsync = ON; -- On macOS, a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
PRAGMA journal_size_limit = 16777216; -- The log grows while another program reads. It shrinks to this afterwards.
CREATE TABLE IF NOT EXISTS numbering (id INTEGER PRIMARY KEY CHECK (id = 0), last INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS records (
    num INTEGER NOT NULL, name TEXT NOT NULL, body BLOB NOT NULL, PRIMARY KEY (num, name)
);
CREATE TABLE IF NOT EXISTS entries (
    num INTEGER NOT NULL, name TEXT NOT NULL, list TEXT NOT NULL, score REAL NOT NULL, PRIMARY KEY (num, name, list)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS entries_by_score ON entries (list, score, num, name);
"""
_CHECKPOINT_PATIENCE_MS = 20  # Writes wait while a checkpoint waits for readers. Bedside's own reads are shorter.

T = TypeVar("T")
Step = Callable[[sqlite3.Connection], T]


class Reader:
    """A connection on a thread of its own. Steps that wait together share one transaction."""

    _BEGIN = "BEGIN"

    def __init__(self, path: Path, deadline: float) -> None:
        self._path, self._deadline = path, deadline
        self._db = _connect(path, deadline)
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._batcher: Batcher[Step[object], object] = Batcher(
            lambda steps: self._on_thread(lambda: self._transact(steps)), deadline=deadline, size=256, lanes=1
        )

    async def run(self, step: Step[T]) -> T:
        try:
            return cast(T, await self._batcher.submit(step))
        except TimeoutError:
            raise StoreError(f"{self._path} did not answer in time") from None
        except sqlite3.Error as error:
            kind = StoreFull if _code(error) == sqlite3.SQLITE_FULL else StoreError
            raise kind(f"{self._path}: {error}") from None

    async def rows(self, sql: str, *values: object) -> list[Any]:
        return await self.run(lambda db: db.execute(sql, values).fetchall())

    async def close(self) -> None:
        await self._batcher.close()
        await self._on_thread(self._db.close)
        self._thread.shutdown()

    async def _on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def _transact(self, steps: list[Step[object]]) -> list[object]:
        with self._db:
            self._db.execute(self._BEGIN)
            return [step(self._db) for step in steps]


class Writer(Reader):
    """The one connection of this process that writes. Steps that wait together share one fsync."""

    _BEGIN = "BEGIN IMMEDIATE"

    def __init__(self, path: Path, deadline: float) -> None:
        super().__init__(path, deadline)
        self.disk_failed = False  # Set when the disk refuses a write. Whoever sees it take one again clears it.
        # The folder is what gets locked, since closing a handle of the file would drop SQLite's own locks.
        self._folder = os.open(path.parent, os.O_RDONLY)

    async def close(self) -> None:
        await super().close()
        os.close(self._folder)

    async def empty_log(self) -> bool:
        """Copy the log into the main file, and empty it. False if that must wait, as for another program's read."""
        try:
            return await asyncio.wait_for(self._on_thread(self._checkpoint), self._deadline)
        except (sqlite3.Error, TimeoutError):
            return False

    def _transact(self, steps: list[Step[object]]) -> list[object]:
        try:
            with _only_writer(self._folder, self._deadline):
                return super()._transact(steps)
        except sqlite3.Error as error:
            # A quota or a limit on a file's size shows as an I/O error, and not as a full disk.
            if _code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY):
                self.disk_failed = True
            raise

    def _checkpoint(self) -> bool:
        self._db.execute(f"PRAGMA busy_timeout = {_CHECKPOINT_PATIENCE_MS}")
        try:
            with _only_writer(self._folder, self._deadline):
                [(blocked, _, _)] = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            return not blocked
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {round(self._deadline * 1000)}")


@contextmanager
def _only_writer(folder: int, deadline: float) -> Iterator[None]:
    """Keeps Bedside's other processes from writing or checkpointing meanwhile.

    Before 3.51.3, SQLite can corrupt the file if one connection checkpoints while another commits (the "WAL-reset
    bug"). Any commit may end in a checkpoint, which SQLite runs after it has released its own write lock.
    """
    give_up = time.monotonic() + deadline
    while not _try_lock(folder):
        if time.monotonic() > give_up:
            raise TimeoutError
        time.sleep(0.001)
    try:
        yield
    finally:
        fcntl.flock(folder, fcntl.LOCK_UN)


def _try_lock(handle: int) -> bool:
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _connect(path: Path, deadline: float) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=deadline, isolation_level=None, check_same_thread=False)
    give_up = time.monotonic() + deadline
    while True:
        try:
            db.executescript(_SETUP)
            return db
        except sqlite3.Error as error:
            # Switching a new file to WAL does not wait for another gateway that is doing the same.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                db.close()
                raise
            time.sleep(0.02)


def _code(error: sqlite3.Error) -> int:
    """SQLite's primary result code, which is the low byte of the extended one."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
