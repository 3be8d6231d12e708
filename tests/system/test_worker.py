"""Heavy reads are answered by a second process, which is there only while it is needed."""

import asyncio
import io
import os
import pickle
import subprocess
import sys
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace

import httpx
import psutil
import pytest
from pypdf import PdfReader

from bedside_gateway.errors import Unavailable
from bedside_gateway.http.app import create_app
from bedside_gateway.http.worker import lanes
from bedside_gateway.http.worker.offload import LONG, VIEWS
from bedside_gateway.http.worker.process import Worker
from bedside_gateway.store.records import Finish
from harness.api import Api, refusal, samples
from harness.interviews import lengthen
from harness.processes import PATIENCE, wait_until
from harness.servers import ADMIN, serve_gateway


async def pad_report(store, num):
    """Make its PDF take many seconds."""
    [old] = await store.read(num, [Finish.kind])
    finish = Finish.decode(old)
    long_turn = finish.report.transcript[0].model_copy(update={"query": "Where is the pain? " * 100})
    report = finish.report.model_copy(update={"transcript": (long_turn,) * 1000})
    assert await store.write(num, [finish.model_copy(update={"report": report}).change(num, old)])


def workers(pid=None):
    found = []
    for child in psutil.Process(pid).children():
        try:
            found += [child] if "bedside_gateway.http.worker" in child.cmdline() else []
        except psutil.NoSuchProcess:
            continue
    return found


async def until(check):
    async with asyncio.timeout(PATIENCE):
        while not check():
            await asyncio.sleep(0.02)


@contextmanager
def with_worker(api):
    """A client of the same gateway, this time with a worker."""
    worker = Worker(api.gateway)
    try:
        yield Api(transport=httpx.ASGITransport(create_app(api.gateway, worker)), base_url="http://gateway")
    finally:
        worker.close()


async def test_the_worker_answers_as_the_gateway_would(new_api, either_store):
    alone = await new_api(**either_store, worker_niceness=10)
    with with_worker(alone) as api:
        short = await api.begin(first="Zoë")
        await short.ask("Where is the pain?")
        await short.post("finish/")
        long = await api.begin()
        await long.ask("Do you smoke?")
        await lengthen(alone.gateway.store, long.num, LONG + 1)
        assert (await long.post("finish/")).status_code == 200
        assert (await short.get("report.html")).status_code == 200
        assert (await api.get(f"/conversations/{long.num}/report.pdf")).status_code == 404
        assert not workers()

        assert len(await long.transcript()) == LONG + 1
        [worker] = workers()
        assert worker.nice() == min(19, os.nice(0) + 10)
        assert "Zoë" in PdfReader(io.BytesIO((await short.get("report.pdf")).content)).pages[0].extract_text()
        assert (await long.post("finish/")).json() == (await long.get("report/")).json()
        for path in ("", "turns.csv", "api/cohorts", "api/interviews/2/", "api/interviews/9/", "review/", "nowhere"):
            for headers in (ADMIN, {}):
                there, here = [await one.get(f"/admin/{path}", headers=headers) for one in (api, alone)]
                assert (there.status_code, there.text) == (here.status_code, here.text)
                assert sorted(there.headers) == sorted(here.headers)
        counted = await samples(alone)
        assert counted['bedside_requests_total{method="GET",route="/admin/turns.csv",status="200"}'] == 2
        assert workers() == [worker]
    assert not workers()


async def test_a_short_conversation_goes_there_once_it_is_asked_for_too_often(api):
    with with_worker(api) as client:
        interview = await client.begin()
        for _ in range(VIEWS):
            await interview.transcript()
        assert not workers()
        assert await interview.transcript() == []
        assert workers()


def test_the_worker_starts_without_the_vocabulary(shipped):
    script = """
import pickle, sys
import bedside_gateway.http.worker.__main__
from bedside.vocabulary.load import library_vocabulary
pickle.load(sys.stdin.buffer)
print(library_vocabulary.cache_info().currsize)
"""
    cases = pickle.dumps([replace(case) for case in shipped.values()])
    assert subprocess.check_output([sys.executable, "-c", script], input=cases) == b"0\n"


async def test_it_is_the_same_under_a_prefix(new_api):
    with with_worker(await new_api(public_url="https://school.example/bedside/", conversations_per_address=1)) as api:
        assert 'href="/bedside/static/' in (await api.get("/bedside/admin/", headers=ADMIN)).text
        assert workers()
        assert [(await api.post("/bedside/conversations/")).status_code for _ in range(2)] == [201, 429]


async def test_a_worker_is_replaced_when_it_dies_or_a_case_changes_and_stops_when_idle(new_api, shipped):
    cases = dict(shipped)
    with with_worker(await new_api(cases, worker_idle=0.3)) as api:
        waiting = asyncio.create_task(api.get("/admin/", headers=ADMIN))
        await until(workers)
        workers()[0].kill()
        assert refusal(await waiting) == (503, "the process that makes pages and reports is not answering")
        await until(lambda: not workers())

        earlier = asyncio.create_task(api.get("/admin/review/", headers=ADMIN))
        await until(workers)
        case = cases["back_pain"]
        cases["back_pain"] = replace(case, about=case.about.model_copy(update={"title": "A new title"}))
        assert "A new title" in (await api.get("/admin/review/", headers=ADMIN)).text
        assert case.about.title in (await earlier).text
        await until(lambda: not workers())


async def test_a_pdf_stops_when_its_client_leaves_and_the_worker_ends_with_the_gateway(back_ends, tmp_path, api):
    interview = await api.begin()
    await interview.ask("Where is the pain?")
    await interview.post("finish/")
    await pad_report(api.gateway.store, interview.num)
    other = await api.begin()
    await other.post("finish/")
    with serve_gateway(tmp_path, back_ends, log_level="debug") as gateway:
        async with Api(base_url=gateway.wait_ready().url) as client:
            interview, other = (replace(one, client=client) for one in (interview, other))
            assert (await other.get("report.pdf")).content.startswith(b"%PDF")
            [worker] = workers(gateway.pid)
            before = worker.cpu_times().user
            downloads = [asyncio.create_task(interview.get("report.pdf")) for _ in range(4)]
            await until(lambda: worker.cpu_times().user > before + 0.3)
            assert (await other.get("report.pdf")).status_code == 200
            assert not any(download.done() for download in downloads)
            for download in downloads:
                download.cancel()
            await until(lambda: gateway.output.count('"status":499') == 4)
            left = worker.cpu_times().user
            await asyncio.sleep(1)
            await until(lambda: all(psutil.Process(thread.id).status() != "running" for thread in worker.threads()))
            assert worker.cpu_times().user < left + 0.3
        gateway.kill()
        wait_until(lambda: not worker.is_running() or worker.status() == psutil.STATUS_ZOMBIE, "the worker to end")


async def test_one_address_can_take_neither_every_place_nor_the_whole_queue():
    lane, leave = lanes.Lane(places=2, per_address=1, per_subject=1), asyncio.Event()

    async def hold(subject):
        async with lane.place("greedy", subject):
            await leave.wait()

    held = [asyncio.create_task(hold(str(n))) for n in range(lanes.MAX_QUEUE_PER_ADDRESS)]
    await asyncio.sleep(0)
    with pytest.raises(Unavailable):
        await hold("one more")
    async with lane.place("modest", "mine"):
        leave.set()
    await asyncio.gather(*held)
    await hold("one more")


async def test_a_wait_for_a_place_ends(monkeypatch):
    monkeypatch.setattr(lanes, "PATIENCE", 0.01)
    lane = lanes.Lane(places=1, per_address=1, per_subject=1)
    async with AsyncExitStack() as held:
        await held.enter_async_context(lane.place("one", "a"))
        with pytest.raises(Unavailable):
            await held.enter_async_context(lane.place("two", "b"))
