"""The caller's side of a back end: shared calls, deadlines, balancing over replicas, and a circuit breaker."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Generic, TypeVar

import grpc
from grpc_health.v1 import health_pb2, health_pb2_grpc

from bedside import tracing
from bedside.rpc.batcher import Batcher
from bedside.rpc.wire import MAX_CALL_BYTES

TURNS_PER_CALL = 32
LATE_CALLS_TO_OPEN = 3
WATCH_INTERVAL = 0.25
PING_INTERVAL_MS = 1000
LOAD_PATIENCE = 10  # Seconds for a call that makes a replica load a case.

_BATCHERS_KEPT = 256
_SILENT = (grpc.StatusCode.DEADLINE_EXCEEDED, grpc.StatusCode.UNAVAILABLE)
# A call that a dying replica dropped goes to another.
_RETRY = {
    "retryPolicy": {
        "maxAttempts": 2,
        "initialBackoff": "0.01s",
        "maxBackoff": "0.01s",
        "backoffMultiplier": 1,
        "retryableStatusCodes": ["UNAVAILABLE", "CANCELLED"],  # A stopping server cancels calls not begun.
    }
}
# A call with only one attempt waits, within its deadline, for a channel that is still reconnecting.
_SEND_ONCE = {"waitForReady": True}

Q = TypeVar("Q")
A = TypeVar("A")
log = logging.getLogger(__name__)


class CallFailed(Exception):
    """A back end gave no answer. The message says why, and holds no text of the request."""

    @property
    def lacks_case(self) -> bool:
        return bool(str(self) == grpc.StatusCode.NOT_FOUND.name)


def open_channel(target: str, service: str, patience: float = 1, *, retry: bool = True) -> grpc.aio.Channel:
    """A channel over every healthy replica that the target's name resolves to.

    A replica that leaves a ping unanswered for `patience` seconds gets no more calls until it answers again.
    Turn `retry` off for calls with side effects: a call that may have reached a replica is then never sent again.
    """
    config = {
        "loadBalancingConfig": [{"round_robin": {}}],
        "healthCheckConfig": {"serviceName": service},
        "methodConfig": [{"name": [{"service": service}], **(_RETRY if retry else _SEND_ONCE)}],
    }
    options = {
        "grpc.service_config": json.dumps(config),
        "grpc.service_config_disable_resolution": 1,
        "grpc.initial_reconnect_backoff_ms": 100,
        "grpc.max_reconnect_backoff_ms": 250,
        "grpc.dns_min_time_between_resolutions_ms": 1000,
        # The breaker cannot see one frozen replica among several, since the others' answers keep it closed.
        "grpc.keepalive_time_ms": PING_INTERVAL_MS,
        "grpc.keepalive_timeout_ms": int(patience * 1000),
        "grpc.http2.ping_timeout_ms": int(patience * 1000),
        "grpc.http2.max_pings_without_data": 0,
        "grpc.per_rpc_retry_buffer_size": MAX_CALL_BYTES,  # A larger call would not be tried on another replica.
        "grpc.use_local_subchannel_pool": 1,
        "grpc.enable_http_proxy": 0,
    }
    named = "://" in target or target.startswith(("dns:", "ipv4:", "ipv6:", "unix:"))
    return grpc.aio.insecure_channel(
        target if named else f"dns:///{target}", list(options.items()), interceptors=tracing.client_interceptors()
    )


class BackEnd(Generic[Q, A]):
    """One service. `call` makes its RPC for a list of items under a timeout, and `probe` is a harmless item.

    After a few late calls in a row the breaker opens: turns stop waiting, and probes find out when it is well again.
    """

    def __init__(
        self,
        name: str,
        channel: grpc.aio.Channel,
        call: Callable[[Sequence[Q], float], Awaitable[Sequence[A]]],
        probe: Q,
        *,
        deadline: float,
        lanes: int,
    ) -> None:
        self.name, self._channel, self._call, self._probe, self._deadline = name, channel, call, probe, deadline
        self._new_batcher = partial(Batcher, self._send, deadline=deadline, size=TURNS_PER_CALL, lanes=lanes)
        self._batchers: dict[str, Batcher[Sequence[Q], Sequence[A]]] = {}
        self._late = 0
        self._reached = False

    @property
    def down(self) -> bool:
        """Known not to answer: no replica is connected and healthy, or the breaker is open."""
        state = self._channel.get_state(try_to_connect=True)
        self._reached |= state is grpc.ChannelConnectivity.READY
        return self._late >= LATE_CALLS_TO_OPEN or state is grpc.ChannelConnectivity.TRANSIENT_FAILURE

    @property
    def ready(self) -> bool:
        return not self.down and self._reached

    async def ask(self, version: str, items: Sequence[Q]) -> Sequence[A]:
        """An answer for each item, or CallFailed. A call holds one version, since a replica refuses a call whole."""
        if version not in self._batchers:
            if len(self._batchers) >= _BATCHERS_KEPT:
                self._batchers = {name: batcher for name, batcher in self._batchers.items() if not batcher.is_idle}
            self._batchers[version] = self._new_batcher()
        try:
            return await self._batchers[version].submit(items)
        except TimeoutError:
            raise CallFailed("DEADLINE_EXCEEDED") from None

    async def ask_patiently(self, items: Sequence[Q]) -> Sequence[A]:
        """For items that bring their case's files. They wait for it to load, and being late opens no breaker."""
        try:
            answers = await self._call(items, max(self._deadline, LOAD_PATIENCE))
        except grpc.aio.AioRpcError as error:
            raise CallFailed(error.code().name) from None
        _check_count(items, answers)
        return answers

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watcher = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watcher.cancel()
            with suppress(asyncio.CancelledError):
                await watcher
            for batcher in self._batchers.values():
                await batcher.close()
            await self._channel.close()

    async def _send(self, turns: list[Sequence[Q]]) -> list[Sequence[A]]:
        items = [item for turn in turns for item in turn]
        try:
            answers = await self._call(items, self._deadline)
        except grpc.aio.AioRpcError as error:
            self._late += error.code() is grpc.StatusCode.DEADLINE_EXCEEDED
            raise CallFailed(error.code().name) from None
        self._late = 0
        _check_count(items, answers)
        remaining = iter(answers)
        return [[next(remaining) for _ in turn] for turn in turns]

    async def _watch(self) -> None:
        """Notices a frozen back end that no turn happens to call, and closes the breaker."""
        check = health_pb2_grpc.HealthStub(self._channel).Check
        was_down = False
        while True:
            if self._late < LATE_CALLS_TO_OPEN:
                status = await _status(check(health_pb2.HealthCheckRequest(), timeout=self._deadline))
                self._late += status is grpc.StatusCode.DEADLINE_EXCEEDED
            # A real call, since a back end may pass its health check and still be too slow.
            elif await _status(self._call([self._probe], self._deadline)) not in _SILENT:
                self._late = 0
            if self.down != was_down and self._reached:
                was_down = not was_down
                log.warning("a back end is down" if was_down else "a back end is back", extra={"system": self.name})
            await asyncio.sleep(WATCH_INTERVAL)


def _check_count(items: Sequence[object], answers: Sequence[object]) -> None:
    if len(answers) != len(items):
        raise CallFailed(f"{len(answers)} answers to {len(items)} texts")


async def _status(call: Awaitable[object]) -> grpc.StatusCode:
    try:
        await call
    except grpc.aio.AioRpcError as error:
        return error.code()
    return grpc.StatusCode.OK
