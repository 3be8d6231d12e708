"""What the three back ends share: a gRPC server with health checks, metrics, a bounded queue and a graceful stop."""

import asyncio
import gc
import logging
import math
import os
import signal
import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, contextmanager, suppress
from typing import TypeVar

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from prometheus_client import Gauge, Histogram, start_http_server

from bedside import tracing
from bedside.errors import BedsideError
from bedside.registry import CaseRegistry
from bedside.rpc.wire import MAX_CALL_BYTES
from bedside.settings import BackEndSettings
from bedside.v1.text_pb2 import Text

LATENCY_BUCKETS = (0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064, 0.128, 0.256, 0.512, 1, 2, 4)
FAREWELL = 0.1  # Seconds for gateways to hear that a replica is leaving, and for it to take up their last calls.

T = TypeVar("T")
log = logging.getLogger(__name__)


class Refused(Exception):
    """A call that the back end will not serve, with its gRPC status."""

    def __init__(self, code: grpc.StatusCode, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Workload:
    """Counts the texts that a back end has in hand, and refuses more than `max_queue`. One to a process.

    A call is counted only once the event loop takes it from gRPC. So work must not block the loop: run it in a
    thread, or go through a call's texts with `one_by_one`.
    """

    def __init__(self, settings: BackEndSettings) -> None:
        self._limit, self._depth = settings.max_queue, 0
        self._last_answered = -math.inf
        Gauge("bedside_queue_depth", "Texts received and not yet answered.").set_function(lambda: self._depth)
        self._batch = Histogram("bedside_batch_size", "Texts in a call.", buckets=(1, 2, 4, 8, 16, 32, 64, 128, 256))
        self._compute = Histogram(
            "bedside_compute_seconds", "Time from a call's admission to its answer.", buckets=LATENCY_BUCKETS
        )

    @property
    def idle_for(self) -> float:
        """Seconds since it last had a text in hand."""
        return 0 if self._depth else time.perf_counter() - self._last_answered

    @contextmanager
    def admit(self, texts: Sequence[Text]) -> Iterator[None]:
        """Also logs the call under the gateway's request ids: each one at debug level, and any that fails."""
        if self._depth + len(texts) > self._limit:
            raise Refused(grpc.StatusCode.RESOURCE_EXHAUSTED, "the queue is full")
        self._depth += len(texts)
        started = time.perf_counter()
        try:
            yield
        except Exception as error:
            for request_id in _request_ids(texts):
                log.warning("a call failed", extra={"request_id": request_id, "error": type(error).__name__})
            raise
        finally:
            self._last_answered = time.perf_counter()
            seconds = self._last_answered - started
            self._depth -= len(texts)
            self._batch.observe(len(texts))
            self._compute.observe(seconds)
        if log.isEnabledFor(logging.DEBUG):
            for request_id in _request_ids(texts):
                log.debug("answered", extra={"request_id": request_id, "batch": len(texts), "seconds": seconds})


def _request_ids(texts: Sequence[Text]) -> list[str]:
    return list(dict.fromkeys(text.request_id for text in texts))


async def one_by_one(items: Iterable[T]) -> AsyncIterator[T]:
    """Lets the event loop admit waiting calls between items. For short work, which gains nothing in a thread."""
    for index, item in enumerate(items):
        if index:
            await asyncio.sleep(0)
        yield item


async def held(registry: CaseRegistry[T], texts: Sequence[Text]) -> list[T]:
    """The case of each text, in its version. Call it before any work, since the caller may send the call again."""
    found: dict[tuple[str, str], T] = {}
    items = []
    for text in texts:
        key = text.case_id, text.version
        if key not in found:
            found[key] = await _held(registry, text)
        items.append(found[key])
    return items


async def _held(registry: CaseRegistry[T], text: Text) -> T:
    try:
        item = await registry.get(text.case_id, text.version, text.files)
    except BedsideError as error:
        log.error("cannot load a version: %s", error, extra={"case": text.case_id, "request_id": text.request_id})
        raise Refused(grpc.StatusCode.FAILED_PRECONDITION, f"this replica cannot load '{text.case_id}'") from None
    if item is None:
        what = f"the version {text.version} of the case" if text.version else "the case"
        raise Refused(grpc.StatusCode.NOT_FOUND, f"this replica does not hold {what} '{text.case_id}'")
    return item


def quieten_collector() -> None:
    """Call once the cases are loaded. They never become garbage, and turns leave little that needs the collector."""
    gc.freeze()
    gc.set_threshold(20_000)
    gc.enable()


def _yield_to_the_gateway() -> None:
    """On a shared machine, a back end that wakes should not interrupt the gateway, which limits the throughput.

    Its share of the CPU stays the same. Only Linux has this policy, and threads that start later inherit it.
    """
    if hasattr(os, "SCHED_BATCH"):
        with suppress(OSError):  # A sandbox may refuse it.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


async def serve(
    settings: BackEndSettings,
    service: str,
    register: Callable[[grpc.aio.Server], None],
    background: Callable[[health.aio.HealthServicer], AbstractAsyncContextManager[object]],
) -> None:
    """Serve until SIGTERM or SIGINT. `background` is open meanwhile, and may change the health of `service`."""
    _yield_to_the_gateway()
    server = grpc.aio.server(
        interceptors=tracing.server_interceptors(),
        options=[
            ("grpc.so_reuseport", 0),  # Or a taken port would be shared in silence.
            ("grpc.max_connection_age_ms", int(settings.max_connection_age * 1000)),
            ("grpc.max_receive_message_length", MAX_CALL_BYTES),
            ("grpc.http2.max_ping_strikes", 0),  # Gateways ping every second, to notice a frozen replica.
        ],
    )
    checks = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    await checks.set(service, health_pb2.HealthCheckResponse.SERVING)
    register(server)
    _listen(server, settings)
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    quieten_collector()
    async with background(checks):
        await server.start()
        log.info("serving", extra={"port": settings.port})
        await stop.wait()
        await checks.enter_graceful_shutdown()
        await asyncio.sleep(FAREWELL)
        await server.stop(settings.shutdown_grace)


def _listen(server: grpc.aio.Server, settings: BackEndSettings) -> None:
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    try:
        server.add_insecure_port(f"{host}:{settings.port}")
    except RuntimeError:
        raise BedsideError(f"cannot listen on {host}:{settings.port}: the port is in use or not allowed") from None
    if settings.metrics_port:
        try:
            start_http_server(settings.metrics_port, settings.host)
        except OSError as error:
            raise BedsideError(f"cannot listen on {host}:{settings.metrics_port}: {error.strerror}") from None
