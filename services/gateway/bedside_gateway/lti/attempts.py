"""A learner's attempts at one link. Each is a conversation, so deleting one gives the attempt back."""

import asyncio
import hmac
import random
import secrets
import uuid
from dataclasses import dataclass
from datetime import timedelta

from bedside_gateway.errors import Conflict, Forbidden, Gone
from bedside_gateway.interview import conversations
from bedside_gateway.interview.cohort_access import case_for
from bedside_gateway.interview.gateway import Gateway
from bedside_gateway.interview.routes.conversations import draw_arm
from bedside_gateway.lti.assignments import Assignment
from bedside_gateway.lti.tickets import Ticket
from bedside_gateway.lti.tool_keys import tool_keys
from bedside_gateway.store import Store
from bedside_gateway.store.cohorts import read_cohort
from bedside_gateway.store.listing import listed
from bedside_gateway.store.records import Conversation, Finish, digest
from bedside_gateway.store.records.lti import Attempt, Delivery, attempts_of


class Learner(Ticket):
    """What a launch said of a learner and the link. The room's forms carry it."""

    kind = "learner"
    lifetime = timedelta(hours=8)
    refusal = "this page has expired: open the activity from your course again"

    platform: str
    series: str
    user_id: str
    first: str
    last: str
    cohort: str
    title: str | None = None
    line_item: str | None = None
    assignment: Assignment


@dataclass(frozen=True, slots=True)
class StoredAttempt:
    num: int
    attempt: Attempt
    conversation: Conversation
    finish: Finish | None
    delivery: Delivery | None


async def read_attempts(store: Store, series: str) -> list[StoredAttempt]:
    """The earliest first."""
    nums = [num for num, _ in await listed(store, attempts_of(series))]
    return [found for found in await asyncio.gather(*(read_attempt(store, num) for num in nums)) if found]


async def read_attempt(store: Store, num: int) -> StoredAttempt | None:
    names = [Attempt.kind, Conversation.kind, Finish.kind, Delivery.kind]
    attempt, conversation, finish, delivery = await store.read(num, names)
    if attempt is None:
        return None
    return StoredAttempt(
        num,
        Attempt.decode(attempt),
        Conversation.decode(conversation),
        Finish.decode(finish) if finish else None,
        Delivery.decode(delivery) if delivery else None,
    )


async def open_attempt(gateway: Gateway, attempts: list[StoredAttempt]) -> StoredAttempt | None:
    """One whose case cannot be had any more cannot be finished. It is passed over, and uses up no attempt."""
    if not attempts or attempts[-1].finish:
        return None
    try:
        await gateway.served.of(attempts[-1].conversation)
    except Gone:
        return None
    return attempts[-1]


def has_attempts_left(assignment: Assignment, attempts: list[StoredAttempt]) -> bool:
    used = sum(attempt.finish is not None for attempt in attempts)
    return not assignment.attempts or used < assignment.attempts


async def begin_attempt(gateway: Gateway, learner: Learner, patient: str | None) -> None:
    """Unless one is open. `patient` counts only where the link names none."""
    store = gateway.store
    while True:
        earlier = await read_attempts(store, learner.series)
        if await open_attempt(gateway, earlier):
            return
        if not has_attempts_left(learner.assignment, earlier):
            raise Conflict("you have used all your attempts at this activity")
        num = await _begin(gateway, learner, patient, earlier)
        # Two tabs may begin an attempt at once, and no write covers two conversations.
        # So an attempt that now sees another new one is undone.
        now_listed = {other for other, _ in await listed(store, attempts_of(learner.series))}
        if now_listed <= {num, *(attempt.num for attempt in earlier)}:
            return
        await store.delete(num)
        await asyncio.sleep(random.uniform(0, 0.2))


async def is_untouched(store: Store, attempt: StoredAttempt) -> bool:
    state = (await conversations.load(store, attempt.num)).state
    return not (state.query_count or state.hints or state.finished)


async def withdraw_attempt(gateway: Gateway, learner: Learner) -> None:
    """Take back the choice of a patient. After a question or a hint it stands, or a limit on attempts would be none."""
    attempt = await open_attempt(gateway, await read_attempts(gateway.store, learner.series))
    if attempt and not learner.assignment.patient and await is_untouched(gateway.store, attempt):
        await gateway.store.delete(attempt.num)


async def secret_of(store: Store, stored: StoredAttempt) -> str:
    """The conversation's secret, for a learner whose ticket has been checked."""
    secret = await _secret(store, stored.attempt.salt)
    if digest(secret) != stored.conversation.secret_hash:  # The keys were rotated after it began.
        [old] = await store.read(stored.num, [Conversation.kind])
        if old:
            renewed = Conversation.decode(old).model_copy(update={"secret_hash": digest(secret)})
            await store.write(stored.num, [renewed.change(stored.num, old)])
    return secret


async def _begin(gateway: Gateway, learner: Learner, patient: str | None, earlier: list[StoredAttempt]) -> int:
    store, assignment = gateway.store, learner.assignment
    cohort = await read_cohort(store, learner.cohort)
    if cohort is None:
        raise Forbidden(learner.refusal)
    if cohort.closed:
        raise Forbidden("this course is closed in Bedside, so no interview can begin in it")
    case = case_for(gateway, cohort, assignment.patient or patient)
    finished = [attempt.num for attempt in earlier if attempt.finish and attempt.conversation.case == case.id]
    details = {
        "case": case.id,
        "version": await gateway.served.keep(case),
        "previous": max(finished, default=None),
        "arm": draw_arm(gateway),
        "cohort": cohort.cohort,
        "student_id": learner.user_id,
        "first": learner.first or None,
        "last": learner.last or None,
        "client": "lti",
        "time_limit": assignment.time_limit,
    }
    known = learner.model_dump(include={"series", "platform", "user_id", "line_item"})
    attempt = Attempt(**known, salt=secrets.token_hex(16), rule=assignment.mark, graded=assignment.graded)
    num, _ = await conversations.begin(store, details, secret=await _secret(store, attempt.salt), beside=[attempt])
    return num


async def _secret(store: Store, salt: str) -> str:
    signature = hmac.digest((await tool_keys(store)).secret.encode(), f"attempt\n{salt}".encode(), "sha256")
    return str(uuid.UUID(bytes=signature[:16], version=4))
