"""Limits on a connection, over real sockets."""

import asyncio
import json

import pytest
import uvicorn

from bedside_gateway.http.app import create_app
from bedside_gateway.http.connection import MAX_HEAD, Connection
from bedside_gateway.http.listen import listen
from harness.processes import PATIENCE

GET = b"GET /healthz HTTP/1.1\r\nHost: x\r\n"
POST = b"POST /conversations/ HTTP/1.1\r\nHost: x\r\n"
CLOSE = b"Connection: close\r\n\r\n"


@pytest.fixture
async def server(api):
    config = uvicorn.Config(create_app(api.gateway), http=Connection, ws="none", lifespan="off", log_config=None)
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    with listen("127.0.0.1", 0) as listener:
        server.address = listener.getsockname()
        await server.startup([listener])
        yield server
        await server.shutdown()


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(Connection, "patience", 0.2)


async def exchange(server, *pieces, pause=0):
    """All that the server says until it closes the connection."""
    reader, writer = await asyncio.open_connection(*server.address)
    try:
        for piece in pieces:
            writer.write(piece)
            await asyncio.sleep(pause)
        return await asyncio.wait_for(reader.read(), PATIENCE)
    finally:
        writer.close()


def refusal(answer):
    head, _, body = answer.partition(b"\r\n\r\n")
    return int(head.split()[1]), json.loads(body)["detail"]


def padded(size):
    return GET + b"X-Pad: ".ljust(size - len(GET + CLOSE) - 2, b"a") + b"\r\n" + CLOSE


async def test_a_head_may_have_exactly_64_kib(server):
    assert (await exchange(server, padded(MAX_HEAD))).startswith(b"HTTP/1.1 200")
    assert refusal(await exchange(server, padded(MAX_HEAD + 1)))[0] == 431


@pytest.mark.parametrize(
    "pieces",
    [
        [GET + b"X-Pad: " + b"a" * 2**20],
        [GET, *[b"X-Pad: a\r\n" * 1000] * 7],
        [b"GET /" + b"a" * 2**17],
        [POST + b"Transfer-Encoding: chunked\r\n\r\n0\r\nX-Trailer: " + b"a" * 2**18],
    ],
    ids=["one header", "many headers", "path", "trailer"],
)
async def test_an_endless_head_is_refused_before_it_ends(server, pieces):
    assert refusal(await exchange(server, *pieces)) == (431, "the request line and headers are over 64 KiB")


async def test_heads_and_bodies_do_not_add_up_over_a_connection(server):
    large = POST + b"X-Pad: " + b"a" * 40_000 + b"\r\nContent-Length: 40002\r\n\r\n{}" + b" " * 40_000
    assert (await exchange(server, large, large, GET + CLOSE)).count(b"HTTP/1.1 20") == 3


@pytest.mark.parametrize(
    ("length", "status"), [(b"9" * 5000, 400), (b"0" * 5000 + b"70000", 413), (b"0" * 5000 + b"2", 201), (b"-1", 400)]
)
async def test_any_content_length_gets_a_plain_answer(server, length, status):
    answer = await exchange(server, POST + b"Content-Length: " + length + b"\r\n" + CLOSE + b"{}")
    assert int(answer.split()[1]) == status
    assert json.loads(answer.partition(b"\r\n\r\n")[2])["status"] == ("ok" if status == 201 else "error")


@pytest.mark.parametrize("half", [b"GET /hea", GET, POST + b"Content-Length: 10\r\n\r\n{"])
async def test_half_a_request_is_closed(server, impatient, half):
    assert refusal(await exchange(server, half))[0] == 408
    assert b"HTTP/1.1 408" in await exchange(server, GET + b"\r\n", half, pause=0.02)


async def test_neither_silence_nor_a_trickle_holds_a_connection(server, impatient):
    assert await exchange(server) == b""
    assert refusal(await exchange(server, GET, *[b"a"] * 8, b": b\r\n" + CLOSE, pause=0.05))[0] == 408


async def test_a_connection_may_rest_between_requests(server, impatient):
    assert (await exchange(server, GET + b"\r\n", GET + CLOSE, pause=0.4)).count(b"HTTP/1.1 200") == 2


@pytest.mark.parametrize("count", [30, 3000], ids=["does not read", "floods"])
async def test_a_client_that_sends_and_never_reads_is_dropped(server, impatient, count):
    _, writer = await asyncio.open_connection(*server.address)
    writer.write(b"GET /docs-assets/swagger-ui-bundle.js HTTP/1.1\r\nHost: x\r\n\r\n" * count)
    await asyncio.sleep(0.05)
    async with asyncio.timeout(PATIENCE):
        while server.server_state.connections:
            await asyncio.sleep(0.02)
    assert server.server_state.total_requests < 30
    writer.close()


@pytest.mark.parametrize("path", [b"/", b"/cases/", b"/readyz", b"/static/room.js"])
async def test_head_is_get_without_the_body(server, path):
    got, headed = [await exchange(server, b"%s %s HTTP/1.1\r\n%s" % (verb, path, CLOSE)) for verb in (b"GET", b"HEAD")]
    assert headed.startswith(b"HTTP/1.1 200") and headed.endswith(b"\r\n\r\n")
    assert b"content-length: %d\r\n" % len(got.partition(b"\r\n\r\n")[2]) in headed
