"""A gateway inside the test's own process, and a student's side of the HTTP API."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import httpx

from bedside.case import Case
from bedside_gateway.http.app import create_app
from bedside_gateway.interview.gateway import Gateway, open_gateway
from bedside_gateway.settings import GatewaySettings
from harness.processes import PATIENCE


@dataclass(frozen=True)
class Interview:
    client: httpx.AsyncClient
    num: int
    secret: str

    @property
    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.secret}"}

    async def get(self, path: str = "") -> httpx.Response:
        return await self.client.get(f"/conversations/{self.num}/{path}", headers=self.headers)

    async def post(self, path: str, body: object = None, key: str | None = None) -> httpx.Response:
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        return await self.client.post(f"/conversations/{self.num}/{path}", json=body, headers=headers)

    async def ask(self, query: str, key: str | None = None) -> dict[str, Any]:
        response = await self.post("query/", {"query": query}, key)
        assert response.status_code == 201, response.text
        return dict(response.json())

    async def transcript(self) -> list[dict[str, Any]]:
        return list((await self.get("query/")).raise_for_status().json()["queries"])


class Api(httpx.AsyncClient):
    """`Api(base_url=...)` calls a running gateway. From `open_api` it calls `gateway` directly."""

    gateway: Gateway

    def __init__(self, **options: Any) -> None:
        # Loading certificates would take longer than most tests.
        super().__init__(**{"timeout": PATIENCE, "verify": False, "trust_env": False} | options)

    async def begin(self, **fields: object) -> Interview:
        response = await self.post("/conversations/", json=fields)
        assert response.status_code == 201, response.text
        return Interview(self, response.json()["conversation_num"], response.json()["uuid"])

    async def wait_degraded(self, *systems: str) -> None:
        """Until exactly these back ends are not answering."""
        async with asyncio.timeout(PATIENCE):
            while self.gateway.back_ends.unready() != list(systems):
                await asyncio.sleep(0.005)


@asynccontextmanager
async def open_api(cases: Mapping[str, Case], **settings: Any) -> AsyncIterator[Api]:
    """Does not wait for the back ends: see `wait_degraded`."""
    async with (
        open_gateway(GatewaySettings(**settings), cases) as gateway,
        Api(transport=httpx.ASGITransport(create_app(gateway)), base_url="http://gateway") as api,
    ):
        api.gateway = gateway
        yield api


def from_address(api: Api, host: str) -> Api:
    """A client of the same in-process gateway, at another address."""
    return Api(transport=httpx.ASGITransport(create_app(api.gateway), client=(host, 1)), base_url="http://gateway")


def refusal(response: httpx.Response) -> tuple[int, str]:
    """The status and the detail of an error, which must have the documented form."""
    body = response.json()
    assert body.keys() == {"status", "detail"} and body["status"] == "error", body
    return response.status_code, body["detail"]


async def samples(api: Api) -> dict[str, float]:
    """Each series of /metrics, as it is written there, and its value."""
    lines = (await api.get("/metrics")).raise_for_status().text.splitlines()
    return {series: float(value) for series, value in (line.rsplit(" ", 1) for line in lines if line[0] != "#")}
