"""Readiness and the metrics of space, as the store fills and is emptied."""

import asyncio
import shutil
import sys

import pytest

from bedside_gateway.store import space_metrics
from harness.api import Api, refusal, samples
from harness.processes import PATIENCE, wait_until
from harness.sentinel import command
from harness.servers import ADMIN, Redis, serve_gateway, up

FULL = (503, "the store is full")


async def used_share(api, at_least=0.0):
    async with asyncio.timeout(PATIENCE):
        while True:
            series = await samples(api)
            used, limit = (series.get(f"bedside_store_{name}_bytes", 0) for name in ("used", "limit"))
            if limit and used / limit > at_least:
                return used / limit
            await asyncio.sleep(0.01)


async def test_a_redis_that_turns_fill_is_not_ready_until_there_is_room(new_scripted_api, tmp_path, monkeypatch):
    monkeypatch.setattr(space_metrics, "INTERVAL", 0.02)
    with Redis(tmp_path / "redis") as server:
        api = await new_scripted_api(redis_url=server.wait_ready().url)
        kept, interview = await api.begin(), await api.begin(student_id="s1")
        await kept.ask("Where is the pain?")
        command(server, "CONFIG", "SET", "maxmemory", command(server, "INFO")["used_memory"] + 600_000)
        assert (await api.get("/readyz")).status_code == 200
        assert await used_share(api) < 0.8
        while (answer := await interview.post("query/", {"query": "word " * 400})).status_code == 201:
            pass
        assert refusal(answer) == refusal(await api.get("/readyz")) == FULL
        assert await used_share(api, at_least=0.9) < 1.2
        assert (await api.get("/healthz")).status_code == 200
        assert len(await kept.transcript()) == 1
        assert (await api.delete("/admin/students/s1", headers=ADMIN)).json()["deleted"] == 1
        assert (await api.get("/readyz")).status_code == 200
        await kept.ask("Where is the pain?")


async def test_a_redis_that_forbids_info_is_still_ready_until_it_refuses_writes(new_scripted_api, tmp_path):
    with Redis(tmp_path / "redis") as server:
        command(server.wait_ready(), "ACL", "SETUSER", "default", "-info")
        api = await new_scripted_api(redis_url=server.url)
        assert (await api.get("/readyz")).status_code == 200
        command(server, "CONFIG", "SET", "maxmemory", 1)
        assert refusal(await api.get("/readyz")) == FULL


async def test_a_disk_with_no_room_is_not_ready_before_any_turn_fails(new_scripted_api, tmp_path, monkeypatch):
    api, disk = await new_scripted_api(), shutil.disk_usage(tmp_path)
    assert await used_share(api) == pytest.approx(disk.used / (disk.used + disk.free), abs=0.02)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: disk._replace(free=4096))
    assert refusal(await api.get("/readyz")) == FULL


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
async def test_a_disk_that_refuses_writes_is_not_ready_until_it_takes_them(back_ends, tmp_path):
    with serve_gateway(tmp_path, back_ends, cases="back_pain") as gateway:
        async with Api(base_url=gateway.wait_ready().url) as api:
            interview = await api.begin()
            with gateway.unable_to_write():
                assert (await interview.post("query/", {"query": "Do you smoke?"})).status_code == 503
                assert [(await api.get("/readyz")).status_code for _ in range(2)] == [503, 503]
                assert await interview.transcript() == []
            assert (await api.get("/readyz")).status_code == 200
            assert (await interview.ask("Do you smoke?"))["query_num"] == 1


def test_up_starts_on_a_full_store_and_says_that_it_is_full(tmp_path):
    with (
        Redis(tmp_path / "redis", "--maxmemory", 1) as server,
        up(tmp_path, "--redis-url", server.wait_ready().url, "--case", "back_pain") as running,
    ):
        wait_until(lambda: "Bedside is ready" in running.output or running.child.poll() is not None)
        assert "Bedside is ready" in running.output and "maxmemory" in running.output
