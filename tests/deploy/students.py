"""A small, steady load that never retries, so that every failure shows."""

import itertools
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Self

import httpx

from harness.processes import PATIENCE, wait_until
from tests.deploy.cluster import Pod

# The last is out of scope, so the chooser is asked too.
QUESTIONS = ("Where is the pain?", "Do you smoke?", "Any allergies?", "Who won the 1998 World Cup?")
TURNS_PER_INTERVIEW = 8
PAUSE = 0.5  # Between turns, unless `hurrying`. It leaves the cores to pods that are starting.


class Students:
    """Each request goes to the next of `gateways`, as a Service would send it. Each interview takes a listed case."""

    def __init__(self, *gateways: Pod, count: int = 2) -> None:
        self.gateways, self._count = list(gateways), count
        self.turns: list[dict] = []
        self.cases: dict[int, str] = {}  # Of each student's interview, by thread.
        self._calling: dict[int, Pod] = {}
        self._routing, self._hurry = threading.Lock(), threading.Event()
        self._requests, self._interviews, self._stop = itertools.count(), itertools.count(), threading.Event()
        self._client = httpx.Client(timeout=PATIENCE, verify=False, trust_env=False)

    def __enter__(self) -> Self:
        self._pool = ThreadPoolExecutor(self._count)
        self._students = [self._pool.submit(self._practise) for _ in range(self._count)]
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._hurry.set()
        self._pool.shutdown()
        self._client.close()
        self._raise_failure()

    @contextmanager
    def hurrying(self) -> Iterator[None]:
        self._hurry.set()
        yield
        self._hurry.clear()

    def take(self, count: int) -> list[dict]:
        """Wait for this many more turns."""
        first = len(self.turns)
        with self.hurrying():
            wait_until(lambda: self._raise_failure() or len(self.turns) >= first + count, f"{count} turns")
        return self.turns[first:]

    def leave(self, gateway: Pod) -> None:
        """As the preStop sleep would: wait until no request is on its way to this gateway."""
        with self._routing:
            self.gateways = [other for other in self.gateways if other is not gateway]
        wait_until(lambda: self._raise_failure() or gateway not in self._calling.values(), "requests to end")

    def _raise_failure(self) -> None:
        for student in self._students:
            if student.done():
                student.result()

    def _practise(self) -> None:
        while not self._stop.is_set():
            cases = self._send("GET", "/cases/")["cases"]
            case = self.cases[threading.get_ident()] = cases[next(self._interviews) % len(cases)]["id"]
            begun = self._send("POST", "/conversations/", json={"patient": case})
            secret = {"Authorization": f"Bearer {begun['uuid']}"}
            for question in itertools.islice(itertools.cycle(QUESTIONS), TURNS_PER_INTERVIEW):
                turn = self._send("POST", f"{begun['resource']}query/", json={"query": question}, headers=secret)
                self.turns.append(turn | {"case": case, "query": question})
                self._hurry.wait(PAUSE)

    def _send(self, method: str, path: str, **options: object) -> dict:
        with self._routing:
            gateway = self._calling[threading.get_ident()] = self.gateways[next(self._requests) % len(self.gateways)]
        response = self._client.request(method, f"http://{gateway.address}{path}", **options)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return response.json()
