"""The cases that a service holds, each as whatever that service builds from it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Generic, TypeVar

from bedside.case import Case, load_case, load_cases
from bedside.errors import BedsideError
from bedside.settings import Settings

T = TypeVar("T")
log = logging.getLogger(__name__)


class Shelf(Generic[T]):
    def __init__(self, settings: Settings, build: Callable[[Case], T]) -> None:
        cases = load_cases(settings.cases)
        self._build, self._reload = build, settings.reload
        self._folders = {case.id: case.folder for case in cases.values()}
        self.items: dict[str, T] = {case.id: build(case) for case in cases.values()}

    @asynccontextmanager
    async def watching(self) -> AsyncIterator[None]:
        """With the `reload` setting, swap in each case that changes, once it has loaded beside the old one."""
        stop = asyncio.Event()
        watcher = asyncio.create_task(self._watch(stop)) if self._reload else None
        try:
            yield
        finally:
            stop.set()
            if watcher:
                await watcher

    async def _watch(self, stop: asyncio.Event) -> None:
        from watchfiles import awatch

        async for changes in awatch(*self._folders.values(), stop_event=stop):
            for case_id, folder in self._folders.items():
                if not any(_belongs(Path(path), folder) for _, path in changes):
                    continue
                try:
                    self.items[case_id] = await asyncio.to_thread(self._load, case_id)
                except BedsideError as error:
                    log.error("kept the old case: %s", error, extra={"case": case_id})
                except Exception:  # Such as a file that vanished while it was read. The next change may mend it.
                    log.exception("kept the old case", extra={"case": case_id})
                else:
                    log.info("reloaded the case", extra={"case": case_id})

    def _load(self, case_id: str) -> T:
        return self._build(load_case(self._folders[case_id]))


def _belongs(path: Path, folder: Path) -> bool:
    """Hidden files, such as those of a bundle that is still being trained, are no part of a case."""
    return path.is_relative_to(folder) and not any(part.startswith(".") for part in path.relative_to(folder).parts)
