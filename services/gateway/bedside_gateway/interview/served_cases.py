"""The cases that a gateway serves: its folders', the published ones, and older versions that are still in use."""

import asyncio
import logging
import math
from collections.abc import Callable, Mapping
from functools import partial
from time import monotonic

from bedside.case import Case, load_files
from bedside.case.version import Files, check_files, version_of
from bedside.chart import chart_of
from bedside.errors import BedsideError
from bedside.rules.rule_names import read_rule_names
from bedside.rules.rulebook import check_rules
from bedside.version_cache import VersionCache
from bedside_gateway.errors import Gone, Invalid, StoreError
from bedside_gateway.store import Store
from bedside_gateway.store.records import Conversation
from bedside_gateway.store.versions import PIN_SECONDS, keep_version, read_files, read_publications

POLL_INTERVAL = 0.5  # Seconds between looks at what is published.
KEEP_AGAIN_AFTER = PIN_SECONDS / 10

log = logging.getLogger(__name__)


class ServedCases:
    def __init__(self, folders: Mapping[str, Case], store: Store, cached_versions: int) -> None:
        self.folders = folders  # Under --reload it changes.
        self.published: dict[str, Case] = {}
        self.retired: frozenset[str] = frozenset()
        self.faults: dict[str, str] = {}  # For each published case that this release cannot load, the cause.
        self._store = store
        self._cache: VersionCache[Case] = VersionCache(cached_versions)
        self._kept_at: dict[str, float] = {}
        self._refreshing, self._reading, self._keeping = asyncio.Lock(), asyncio.Lock(), asyncio.Lock()

    @property
    def current(self) -> dict[str, Case]:
        """A published version outranks the folder of the same id."""
        return {**self.folders, **self.published}

    def can_begin(self, case_id: str) -> bool:
        """False where the published version does not load, too: its folder may hold the very error that it mended."""
        is_known = case_id in self.folders or case_id in self.published
        return is_known and case_id not in self.retired and case_id not in self.faults

    def held_case(self, case_id: str) -> Case:
        """Its current version, unless it has been removed or renamed."""
        case = self.published.get(case_id) or self.folders.get(case_id)
        if case is None:
            raise Gone(f"the case '{case_id}' is no longer offered: this interview can be read, but not continued")
        return case

    async def of(self, conversation: Conversation) -> Case:
        """The version that it began with. If it names none, or the store lacks that one, the current version."""
        if conversation.version is None:
            return self.held_case(conversation.case)
        try:
            case = await self._version(conversation.case, conversation.version)
        except StoreError:
            raise
        except BedsideError as error:  # Its message may quote the case, so students do not see it.
            log.error("a conversation's version does not load: %s", error, extra={"case": conversation.case})
            cause = f"the case '{conversation.case}' is no longer offered as it was when this interview began"
            raise Gone(f"{cause}: the interview can be read, but not continued") from None
        return case or self.held_case(conversation.case)

    async def load(self, case_id: str, files: Files) -> Case:
        """A draft, which is stored nowhere and offered to nobody. Raises unless the back ends could load it too."""
        try:
            check_files(files)
        except BedsideError as error:
            raise Invalid(str(error)) from None
        version = await asyncio.to_thread(version_of, case_id, files)
        if case := self._current_as(case_id, version):
            return case
        self._cache.start(version, partial(self._build_draft, case_id, files))
        return await self._cache.get(version)

    async def keep(self, case: Case) -> str:
        """Its version, once that is in the store. Call it before you write a record that names the version."""
        if self._is_due(case.version):
            async with self._keeping:
                if self._is_due(case.version):
                    began = monotonic()
                    await keep_version(self._store, case)
                    self._kept_at = {version: at for version, at in self._kept_at.items() if not self._is_due(version)}
                    self._kept_at[case.version] = began
        self._cache.put(case.version, case)  # So that its conversations need not wait for it after an edit.
        return case.version

    async def refresh(self) -> list[Case]:
        """Serve what is published now. Returns the versions that are new here."""
        async with self._refreshing:
            publications = await read_publications(self._store)
            published, faults = {}, {}
            for publication in publications:
                if publication.version is None:
                    continue
                try:
                    published[publication.id] = await self._published(publication.id, publication.version)
                except StoreError:
                    raise
                except BedsideError as error:
                    faults[publication.id] = str(error)
                    if self.faults.get(publication.id) != str(error):
                        log.error("a published case is not offered: %s", error, extra={"case": publication.id})
            new = [case for case in published.values() if case is not self.published.get(case.id)]
            self.published, self.faults = published, faults
            self.retired = frozenset(publication.id for publication in publications if publication.retired)
        for case in new:
            outranks = " in place of its folder" if case.id in self.folders else ""
            log.info("serving a published case%s", outranks, extra={"case": case.id, "version": case.version})
        return new

    async def follow(self, on_published: Callable[[Case], None]) -> None:
        """Refresh until cancelled. While the store is down, what was published before is still served."""
        while True:
            await asyncio.sleep(POLL_INTERVAL)
            try:
                for case in await self.refresh():
                    on_published(case)
            except StoreError as error:
                log.debug("could not read what is published: %s", error)
            except Exception:
                log.exception("could not load what is published")

    async def _published(self, case_id: str, version: str) -> Case:
        case = await self._version(case_id, version)
        if case is None:
            raise BedsideError(f"the store lacks the version {version}")
        return case

    async def _version(self, case_id: str, version: str) -> Case | None:
        if case := self._current_as(case_id, version):
            return case
        if version not in self._cache:
            async with self._reading:  # So that many turns that want one version read it once.
                if version not in self._cache:
                    files = await read_files(self._store, version)
                    if files is None:
                        return None
                    self._cache.start(version, partial(self._build, case_id, files))
        return await self._cache.get(version)

    def _current_as(self, case_id: str, version: str) -> Case | None:
        for source in (self.published, self.folders):
            if (case := source.get(case_id)) and case.version == version:
                return case
        return None

    def _is_due(self, version: str) -> bool:
        return monotonic() - self._kept_at.get(version, -math.inf) > KEEP_AGAIN_AFTER

    def _build(self, case_id: str, files: Files) -> Case:
        of_folder = self.folders.get(case_id)
        case = load_files(case_id, files, of_folder.bundle if of_folder else None)
        chart_of(case)  # Here, in a thread, so that its first turn does not wait for it.
        return case

    def _build_draft(self, case_id: str, files: Files) -> Case:
        """Only the bridge runs the rules. They are checked here once, and not by each gateway that serves the case."""
        case = self._build(case_id, files)
        if case.about.bot:
            read_rule_names(case)
        else:
            check_rules(case)
        return case
