"""Fold the duplicates of a question into one, so that a reviewer labels them with one keystroke."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from bedside_gateway.review.follow_ups import contexts, is_follow_up
from bedside_gateway.review.places import Place, Visible, only_visible, place_of, places
from bedside_gateway.store import Store
from bedside_gateway.store.listing import Entry, listed, read_each
from bedside_gateway.store.records import Flag, Suggestion, Turn

Asked = Turn | Suggestion

_LOOK_AHEAD = 60


@dataclass(frozen=True, slots=True)
class Fold:
    num: int
    asked: Asked
    members: list[Entry]  # The question itself, and then its duplicates.

    @property
    def place(self) -> Place:
        return self.num, self.asked.query_num

    @property
    def places(self) -> set[Place]:
        return set(places(self.members))


async def folds_in_order(
    store: Store, wanted: Iterable[Place], kind: type[Asked], visible: Visible
) -> AsyncIterator[Fold]:
    """Each fold once, at its first place. It reads only a little further than the caller goes."""
    passed: set[Place] = set()
    unread = (place for place in wanted if place not in passed)
    while batch := [(num, kind.name_of(query_num)) for num, query_num in islice(unread, _LOOK_AHEAD)]:
        found = await read_each(store, batch, kind)
        for fold in await find_folds(store, {entry: found[entry] for entry in batch if entry in found}, visible):
            if fold.place not in passed:
                passed |= fold.places
                yield fold


async def find_folds(store: Store, questions: Mapping[Entry, Asked], visible: Visible) -> list[Fold]:
    """Duplicates have the same wording and label. Those of a follow-up must also follow the same thing."""
    alike: defaultdict[str, dict[Entry, Asked]] = defaultdict(dict)
    for entry, asked in questions.items():
        alike[asked.fold][entry] = asked
    members: dict[Entry, list[Entry]] = {}
    for found in await asyncio.gather(*(_members(store, same, visible) for same in alike.values())):
        members |= found
    return [Fold(entry[0], asked, list(dict.fromkeys([entry, *members[entry]]))) for entry, asked in questions.items()]


async def _members(store: Store, same: Mapping[Entry, Asked], visible: Visible) -> dict[Entry, list[Entry]]:
    asked = next(iter(same.values()))
    # A confident turn is in the index only as its flag, so each flag's name is turned into its turn's.
    listed_alike = [(num, name.replace(Flag.kind, Turn.kind)) for num, name in await listed(store, asked.fold)]
    entries = only_visible(listed_alike, visible)
    if not is_follow_up(asked.query):
        return dict.fromkeys(same, entries)
    context_of = await contexts(store, set(places([*entries, *same])))
    by_context: defaultdict[str | None, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_context[context_of.get(place_of(entry))].append(entry)
    return {entry: by_context[context_of.get(place_of(entry))] for entry in same}
