"""What a hostile neighbour does. Each nuisance prepares, and gives the step that the neighbour's clients repeat."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from itertools import count, cycle

import httpx

from bedside_gateway.http.worker.offload import LONG
from bedside_gateway.store import Store
from harness.api import Api, Interview
from harness.interviews import lengthen
from harness.servers import ADMIN, Web

ADDRESS = "127.0.0.2"
CLIENTS = 4  # Shared between the gateways.
HALF_REQUESTS = 200
QUESTION = "Where is the pain?"

Step = Callable[[Api], Awaitable[httpx.Response]]


class Neighbour:
    def __init__(self, gateways: Sequence[Web], store: Store) -> None:
        self.gateways, self._store = gateways, store
        self.apis = [
            Api(base_url=gateway.url, transport=httpx.AsyncHTTPTransport(local_address=ADDRESS, verify=False))
            for gateway in gateways
        ]
        self.statuses: Counter[str] = Counter()
        self.begun: list[int] = []

    async def interview(self, turns: int) -> Interview:
        interview = await self.apis[0].begin()
        self.begun.append(interview.num)
        await interview.ask(QUESTION)
        await lengthen(self._store, interview.num, turns)
        (await interview.post("finish/")).raise_for_status()
        return interview

    @asynccontextmanager
    async def repeating(self, step: Step) -> AsyncIterator[None]:
        """Its clients do not pause, whatever they are told. At the end they leave without waiting for their answers."""

        async def repeat(api: Api) -> None:
            while True:
                self.statuses[str((await step(api)).status_code)] += 1

        async with asyncio.TaskGroup() as group:
            clients = [group.create_task(repeat(self.apis[n % len(self.apis)])) for n in range(CLIENTS)]
            yield
            for client in clients:
                client.cancel()

    async def clear_up(self) -> None:
        for api in self.apis:
            await api.aclose()
        for num in self.begun:
            await self._store.delete(num)


async def _fetching(neighbour: Neighbour, paths: Sequence[str], headers: dict[str, str]) -> Step:
    """The workers are started first: the measure is of a nuisance that goes on."""
    for api in neighbour.apis:
        (await api.get("/admin/api/cohorts/", headers=ADMIN)).raise_for_status()
    turns = cycle(paths)
    return lambda api: api.get(next(turns), headers=headers)


async def pdfs(neighbour: Neighbour) -> Step:
    interview = await neighbour.interview(1000)
    return await _fetching(neighbour, [f"/conversations/{interview.num}/report.pdf"], interview.headers)


async def reports(neighbour: Neighbour) -> Step:
    """Of the longest conversation that a gateway would answer by itself."""
    interview = await neighbour.interview(LONG)
    paths = [f"/conversations/{interview.num}/{view}" for view in ("query/", "report/", "report.html")]
    return await _fetching(neighbour, paths, interview.headers)


async def console(neighbour: Neighbour) -> Step:
    interview = await neighbour.interview(1000)
    paths = [f"/admin/{page}" for page in ("", f"interviews/{interview.num}/", "turns.csv", "review/")]
    return await _fetching(neighbour, paths, ADMIN)


async def guesses(neighbour: Neighbour) -> Step:
    cohort = {"cohort": "neighbours", "access_code": "not a number"}
    (await neighbour.apis[0].post("/admin/api/cohorts/", json=cohort, headers=ADMIN)).raise_for_status()
    codes = count()
    return lambda api: api.post("/conversations/", json=cohort | {"access_code": next(codes)})


async def sockets(neighbour: Neighbour) -> Step:
    """Each client holds many half requests open, while it sends a head that is too large."""

    async def step(api: Api) -> httpx.Response:
        async with AsyncExitStack() as held:
            for _ in range(HALF_REQUESTS // CLIENTS):
                _, writer = await asyncio.open_connection(api.base_url.host, api.base_url.port, local_addr=(ADDRESS, 0))
                held.enter_context(closing(writer)).write(b"GET / HTTP/1.1\r\nHost: be")
            await asyncio.sleep(0.5)
            return await api.get("/", headers={"X-Padding": "a" * 2**20})

    return step


async def storage(neighbour: Neighbour) -> Step:
    """Finishing stores a whole report, even with no turn in it."""

    async def step(api: Api) -> httpx.Response:
        begun = await api.post("/conversations/")
        if begun.is_error:
            return begun
        interview = Interview(api, begun.json()["conversation_num"], begun.json()["uuid"])
        return await interview.post("finish/", {"summary": "\U0001f4be" * 5000})

    return step


NUISANCES = {nuisance.__name__: nuisance for nuisance in (pdfs, reports, console, guesses, sockets, storage)}
