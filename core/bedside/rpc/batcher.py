"""Items that wait together are sent together."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Generic, TypeVar

from bedside import tracing

SLOW_BATCH = 0.05  # Seconds.
WORTH_A_CALL = 0.25  # Of a full batch. With more, both ends of a call idle in turn; with less, calls cost too much.

Q = TypeVar("Q")
A = TypeVar("A")


class Batcher(Generic[Q, A]):
    """Sends what is waiting as one batch, at once if none is under way. At most `lanes` are under way together.

    A call costs more than the items in it, so a further one begins only if enough wait, or the last one is slow.

    `send` answers each item in order, with an exception in place of an answer for an item that failed alone.
    """

    def __init__(
        self, send: Callable[[list[Q]], Awaitable[Sequence[A | Exception]]], *, deadline: float, size: int, lanes: int
    ) -> None:
        self._send, self._deadline, self._size, self._lanes = send, deadline, size, lanes
        self._busy, self._last_sent = 0, 0.0
        self._waiting: deque[tuple[Q, asyncio.Future[A], Any]] = deque()  # With the caller's span, if any.
        self._tasks: set[asyncio.Task[None]] = set()
        self._starting = False
        # Items expire in the order in which they came, so one timer serves them all.
        self._expiries: deque[tuple[float, asyncio.Future[A]]] = deque()
        self._timer: asyncio.TimerHandle | None = None

    async def submit(self, item: Q) -> A:
        """Raises TimeoutError at the deadline, which counts the wait for a lane. A late item may still be sent."""
        loop = asyncio.get_running_loop()
        future: asyncio.Future[A] = loop.create_future()
        self._forget_answered()
        self._expiries.append((loop.time() + self._deadline, future))
        if self._timer is None:
            self._timer = loop.call_later(self._deadline, self._expire)
        self._waiting.append((item, future, tracing.current_span.get()))
        if not self._starting and self._should_send(self._busy):
            self._busy, self._starting = self._busy + 1, True
            task = asyncio.create_task(self._drain())
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return await future

    @property
    def is_idle(self) -> bool:
        return not self._tasks

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _should_send(self, under_way: int) -> bool:
        if not self._waiting or under_way >= self._lanes:
            return False
        if not under_way or len(self._waiting) >= WORTH_A_CALL * self._size:
            return True
        return asyncio.get_running_loop().time() - self._last_sent >= SLOW_BATCH

    def _forget_answered(self) -> None:
        while self._expiries and self._expiries[0][1].done():
            self._expiries.popleft()

    def _expire(self) -> None:
        loop = asyncio.get_running_loop()
        self._forget_answered()
        while self._expiries and self._expiries[0][0] <= loop.time():
            self._expiries.popleft()[1].set_exception(TimeoutError())
            self._forget_answered()
        self._timer = loop.call_at(self._expiries[0][0], self._expire) if self._expiries else None

    async def _drain(self) -> None:
        self._starting = False
        try:
            while self._should_send(self._busy - 1):
                self._last_sent = asyncio.get_running_loop().time()
                taken = [self._waiting.popleft() for _ in range(min(self._size, len(self._waiting)))]
                if wanted := [(item, future, span) for item, future, span in taken if not future.done()]:
                    await self._settle(wanted)
        finally:
            self._busy -= 1

    async def _settle(self, batch: list[tuple[Q, asyncio.Future[A], Any]]) -> None:
        try:
            with tracing.shared_call_span([span for _, _, span in batch]):
                answers = await self._send([item for item, _, _ in batch])
        except Exception as error:
            answers = [error] * len(batch)
        for (_, future, _), answer in zip(batch, answers, strict=True):
            if future.done():
                continue
            if isinstance(answer, Exception):
                future.set_exception(answer)
            else:
                future.set_result(answer)
