"""The worker itself. It serves one request on each connection, until its standard input closes."""

import asyncio
import logging
import os
import pickle
import shutil
import socket
import sys
from contextlib import closing, suppress
from functools import partial

import uvloop
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bedside.logs import configure_logs
from bedside_gateway.errors import StoreError
from bedside_gateway.http.app import create_routes
from bedside_gateway.http.worker.messages import Setup, read_message, write_message
from bedside_gateway.interview.gateway import Gateway, open_gateway

VERSIONS = 8  # Kept in memory. Each edit of a draft makes one of about 6 MiB, which is never wanted again.
_PIECE = 64 * 1024

log = logging.getLogger("bedside_gateway.worker")


def main() -> None:
    setup: Setup = pickle.load(sys.stdin.buffer)
    configure_logs("gateway-worker", setup.settings.log_level)
    os.nice(setup.settings.worker_niceness)  # Before any thread starts: on Linux, each has a priority of its own.
    sys.setswitchinterval(0.001)  # A page gets the interpreter back sooner from a thread that prints a PDF.
    try:
        uvloop.run(_serve(setup))
    except StoreError as error:
        log.error("%s", error, extra={"system": "store"})
    finally:
        shutil.rmtree(setup.folder, ignore_errors=True)


async def _serve(setup: Setup) -> None:
    settings = setup.settings.model_copy(update={"cached_versions": min(setup.settings.cached_versions, VERSIONS)})
    async with open_gateway(settings, setup.cases, upkeep=False) as gateway:
        gateway.served.published = setup.published
        answer = partial(_answer, _up_to_date(gateway, create_routes(gateway)))
        server = await asyncio.start_unix_server(answer, sock=socket.socket(fileno=setup.listener))
        with closing(server):
            await asyncio.to_thread(sys.stdin.buffer.read)  # Ends too when the gateway is killed.


def _up_to_date(gateway: Gateway, app: ASGIApp) -> ASGIApp:
    """The worker does not poll. It looks at what is published before each request."""

    async def refreshed(scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(StoreError):  # The request will meet the same fault, and report it.
            await gateway.served.refresh()
        await app(scope, receive, send)

    return refreshed


async def _answer(app: ASGIApp, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    """The gateway closes the connection when its client leaves, which cancels the work."""
    with closing(writer), suppress(EOFError, ConnectionError):
        scope = await read_message(reader)
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        if not scope.pop("body_follows"):
            inbox.put_nowait({"type": "http.request"})
        work = asyncio.create_task(_run(app, scope, inbox.get, writer))
        try:
            while True:
                inbox.put_nowait(await read_message(reader))
        finally:
            work.cancel()


async def _run(app: ASGIApp, scope: Message, receive: Receive, writer: asyncio.StreamWriter) -> None:
    async def send(message: Message) -> None:
        if message["type"] == "http.response.start":
            return await write_message(writer, {**message, "route": getattr(scope.get("route"), "path_format", None)})
        # In pieces, so that the gateway never holds or copies a large file at once.
        body = message.get("body", b"")
        while len(body) > _PIECE:
            await write_message(writer, {**message, "body": bytes(body[:_PIECE]), "more_body": True})
            body = memoryview(body)[_PIECE:]
        await write_message(writer, {**message, "body": bytes(body)})

    try:
        await app(scope, receive, send)
    except Exception:
        if not writer.is_closing():
            log.exception("a request failed", extra={"request_id": scope["request_id"]})
        writer.close()


if __name__ == "__main__":
    main()
