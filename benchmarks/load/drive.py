"""Clients that each put one question after another, in conversations, as fast as they are answered."""

import asyncio
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import cycle
from time import perf_counter

import orjson

from bedside.errors import BedsideError
from benchmarks.load.client import Connection, Reply, address_of, connect

Script = Iterator[list[bytes]]


def script(interviews: Sequence[Sequence[str]]) -> Script:
    """The request bodies of each interview, over and over."""
    return cycle([[orjson.dumps({"query": question}) for question in interview] for interview in interviews])


async def drive(
    ports: Sequence[int], interviews: Script, *, clients: int = 1, turns: float = math.inf, seconds: float = math.inf
) -> list[float]:
    """Each turn's seconds, until `turns` are asked or `seconds` are over. The clients are spread evenly over `ports`.

    A refusal or a fallback stops the run, since either would flatter the figures.
    """
    latencies: list[float] = []
    asked, end = 0, perf_counter() + seconds

    async def client(connection: Connection) -> None:
        nonlocal asked
        for bodies in interviews:
            path, secret = address_of(_created(await connection.post(b"/conversations/", b"{}")))
            for body in bodies:
                if (started := perf_counter()) > end or asked >= turns:
                    return
                asked += 1
                reply = await connection.post(path, body, b"%sIdempotency-Key: %s\r\n" % (secret, _key()))
                latencies.append(perf_counter() - started)
                if b'"degraded":[]' not in _created(reply).body:
                    raise BedsideError(f"a turn was answered without {reply.json()['degraded']}")

    async def connected(port: int) -> None:
        with closing(await connect(port)) as connection:
            await client(connection)

    await asyncio.gather(*(connected(ports[number % len(ports)]) for number in range(clients)))
    return latencies


def milliseconds(latencies: Sequence[float], percent: float) -> float:
    """The percentile, by nearest rank."""
    return round(1000 * sorted(latencies)[math.ceil(len(latencies) * percent / 100) - 1], 3)


def _key() -> bytes:
    return os.urandom(8).hex().encode()


def _created(reply: Reply) -> Reply:
    if reply.status != 201:
        raise BedsideError(f"a request got {reply.status}: {reply.body.decode()}")
    return reply
