"""The head of the queue: flagged turns first, then the least confident, with duplicates folded."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from bedside.case import Case
from bedside_gateway.review.candidates import Candidate, candidates, opinions
from bedside_gateway.review.folds import Asked, Fold, folds_in_order
from bedside_gateway.review.follow_ups import turns_before
from bedside_gateway.review.handouts import Handouts, hand_out
from bedside_gateway.review.history import PAGE, Given, Selection, given, select_labels
from bedside_gateway.review.places import Place, Visible, only_visible, places
from bedside_gateway.school import audit
from bedside_gateway.school.anonymity import name_hider
from bedside_gateway.school.person import Person, visible_numbers
from bedside_gateway.store import Store
from bedside_gateway.store.listing import Entry, listed
from bedside_gateway.store.records import Label, Suggestion, Turn
from bedside_gateway.store.records.indexes import doubtful, flagged, labelled, suggested

Source = Literal["students", "suggestions"]


@dataclass(frozen=True, slots=True)
class QueueItem:
    num: int
    query_num: int
    question: str
    label: str  # What the patient understood, or the machine suggested.
    confidence: float | None
    flagged: bool
    times: int  # With its duplicates.
    before: str | None  # What the patient had just said.
    candidates: list[Candidate]
    given: Given | None  # None while it waits.


@dataclass(frozen=True, slots=True)
class Queue:
    items: list[QueueItem]
    waiting: int  # Before folding.
    labelled: int
    with_others: bool = False  # No question is left for this reviewer, but some are open on others' pages.
    more: bool = False  # There is another page of labelled questions.


@dataclass(frozen=True, slots=True)
class _Lists:
    """What the indexes say of one case, as far as one person may see it."""

    kind: type[Asked]
    visible: Visible
    labels: list[Entry]
    settled: set[Place]  # Labelled, and not merely refused.
    flags: set[Place]
    waiting: list[Place]


def queue_name(case_id: str, kind: type[Asked]) -> str:
    return f"{kind.kind}/{case_id}"


async def review_queue(store: Store, case: Case, source: Source, person: Person, selection: Selection) -> Queue:
    """Indexes give the order, so only the turns near the head are read, however long the queue is."""
    lists = await _read_lists(store, case, Turn if source == "students" else Suggestion, person)
    labels: dict[Place, Label] = {}
    if selection.view == "waiting":
        choose = partial(_waiting_folds, store, lists, person.id)
        folds = await hand_out(store, queue_name(case.id, lists.kind), person.id, choose)
        with_others = not folds and bool(await choose(Handouts()))
        waiting = len(lists.waiting) if folds or with_others else 0
    else:
        labels = await select_labels(store, lists.labels, Label, person, selection)
        folds = await _page_of_folds(store, lists, labels, selection)
        with_others, waiting = False, len(lists.waiting)

    shown = folds[:PAGE]
    nums = [fold.num for fold in shown if isinstance(fold.asked, Turn)]
    if nums:
        await audit.record(store, person, "read", "the review queue", interviews=nums)
    hide = await name_hider(store, person, nums)
    before = await turns_before(store, [fold.place for fold in shown])
    items = [
        _item(case, fold, lists.flags, before.get(fold.place), given(labels.get(fold.place), person), hide)
        for fold in shown
    ]
    return Queue(items, waiting, len(lists.settled), with_others, more=len(folds) > PAGE)


async def settled_places(store: Store, case_id: str, visible: Visible) -> set[Place]:
    return set(places(only_visible(await store.find(labelled(case_id), low=0, limit=2**31 - 1), visible)))


async def _read_lists(store: Store, case: Case, kind: type[Asked], person: Person) -> _Lists:
    visible = await visible_numbers(store, person)
    labels = only_visible(await listed(store, labelled(case.id)), visible)
    if kind is Turn:
        flags, others = await listed(store, flagged(case.id)), await listed(store, doubtful(case.id))
    else:
        flags, others = [], await listed(store, suggested(case.id))
    done = set(places(labels))
    in_order = dict.fromkeys(places(only_visible([*flags, *others], visible)))
    waiting = [place for place in in_order if place not in done]
    return _Lists(kind, visible, labels, await settled_places(store, case.id, visible), set(places(flags)), waiting)


async def _waiting_folds(store: Store, lists: _Lists, reviewer: str, handouts: Handouts) -> list[Fold]:
    """What this reviewer has skipped comes last."""
    held = {place for _, place in handouts.held_by_others(reviewer)}
    skips = set(handouts.skips.get(reviewer, ()))
    fresh: list[Fold] = []
    skipped: list[Fold] = []
    async for fold in folds_in_order(store, lists.waiting, lists.kind, lists.visible):
        members = fold.places
        # A duplicate of a labelled question needs no second look, unless a student has objected since.
        is_settled = bool(members & lists.settled) and fold.place not in lists.flags
        if is_settled or members & held:
            continue
        (skipped if members & skips else fresh).append(fold)
        if len(fresh) == PAGE:
            break
    return [*fresh, *skipped][:PAGE]


async def _page_of_folds(store: Store, lists: _Lists, wanted: Iterable[Place], selection: Selection) -> list[Fold]:
    """With the first of the next page, if there is one."""
    folds = []
    async for fold in folds_in_order(store, wanted, lists.kind, lists.visible):
        folds.append(fold)
        if len(folds) > selection.start + PAGE:
            break
    return folds[selection.start :]


def _item(
    case: Case,
    fold: Fold,
    flags: set[Place],
    before: Turn | None,
    labels: Given | None,
    hide: Callable[[int, str], str],
) -> QueueItem:
    asked, is_flagged = fold.asked, fold.place in flags
    guesses = opinions(asked.reading) if isinstance(asked, Turn) else []
    # A student said that this label was wrong, so it is offered last.
    rivals = [label for label in guesses if label != asked.label][:2] if is_flagged else []
    chosen = labels.labels if labels else []
    return QueueItem(
        num=fold.num,
        query_num=asked.query_num,
        question=hide(fold.num, asked.query),
        label=asked.label,
        confidence=asked.confidence if isinstance(asked, Turn) else None,
        flagged=is_flagged,
        times=len(fold.members),
        before=hide(fold.num, before.reply) if before else None,
        candidates=candidates(case, asked.query, [*chosen, *rivals, asked.label, *guesses]),
        given=labels,
    )
