"""Replicas, demotion and Sentinel, with real servers. tests/system/test_faults.py has the failover under load."""

import asyncio
from contextlib import suppress

import pytest
from redis import ResponseError

from bedside_gateway.errors import StoreError
from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import Change, open_store
from harness.processes import PATIENCE, free_port
from harness.sentinel import NAME, certificate_for_loopback, command, cut_off_replicas, follow, start_sentinel
from harness.servers import Redis

RECORD = [Change("a", b"x")]


def store_at(url, deadline=30, **settings):
    return open_store(StoreSettings(redis_url=url, store_deadline=deadline, **settings))


@pytest.fixture
def pair(tmp_path):
    """A primary and its replica."""
    with Redis(tmp_path / "a") as primary, Redis(tmp_path / "b") as replica:
        follow(replica.wait_ready(), primary.wait_ready())
        yield primary, replica
        primary.kill()  # Asked to stop, it would wait for its replica.


def swap(primary, replica):
    command(replica, "REPLICAOF", "NO", "ONE")
    command(primary, "REPLICAOF", "127.0.0.1", free_port())  # It follows nothing, and so stays behind.


@pytest.fixture
def move_name(monkeypatch):
    """Points the URL redis://127.0.0.1:1 at a server, for new connections only, as a managed service's DNS does."""
    connect = asyncio.open_connection

    def move(server):
        monkeypatch.setattr(asyncio, "open_connection", lambda **given: connect(**given | {"port": server.port}))
        return "redis://127.0.0.1:1"

    return move


@pytest.mark.parametrize("first_use", ["write", "read", "readiness"])
async def test_a_demoted_primary_is_left_at_the_first_use(pair, move_name, first_use):
    old, new = pair
    async with store_at(move_name(old)) as store:
        swap(old, new)
        move_name(new)
        async with store_at(new.url) as other_gateway:
            await other_gateway.write(1, RECORD)
        if first_use == "write":
            assert await store.write(1, [Change("a", b"y", b"x")])
        elif first_use == "readiness":
            await store.check_writable()
        assert await store.read(1, ["a"]) == [b"y" if first_use == "write" else b"x"]


async def test_until_the_name_moves_nothing_stale_is_read(pair, move_name):
    old, new = pair
    async with store_at(move_name(old)) as store:
        swap(old, new)
        for use in (store.check_writable, store.next_number, lambda: store.read_all(1)):
            with pytest.raises(StoreError, match="read only replica"):
                await use()
        move_name(new)
        assert await store.next_number() == 1


async def test_a_replica_can_be_read_for_a_backup_but_is_not_ready(pair):
    primary, replica = pair
    async with store_at(primary.url, redis_wait_replicas=1) as store, store_at(replica.url) as backup:
        await store.write(1, RECORD)
        assert (await backup.numbers(), await backup.read_all(1)) == ([1], {"a": b"x"})
        with pytest.raises(StoreError, match="read only replica"):
            await backup.check_writable()


async def test_what_no_replica_holds_is_neither_acknowledged_nor_read(pair):
    primary, replica = pair
    async with store_at(primary.url, 2, redis_wait_replicas=1) as store, store_at(primary.url) as unwaiting:
        replica.freeze()
        await unwaiting.write(1, RECORD)
        for use in (lambda: store.read(1, ["a"]), lambda: store.write(2, RECORD)):
            with pytest.raises(StoreError, match=r"0 replicas confirmed in time, of the 1 required|no answer"):
                await use()
        replica.thaw()
        assert await store.read(1, ["a"]) == [b"x"]
        cut_off_replicas(primary)
        with pytest.raises(StoreError):
            await store.check_writable()


async def test_a_full_redis_that_waits_for_a_replica_still_reads_and_deletes(pair):
    primary, replica = pair
    async with store_at(primary.url, redis_wait_replicas=1) as store:
        await store.write(1, RECORD)
        command(primary, "CONFIG", "SET", "maxmemory", 1)
        assert await store.read_all(1) == {"a": b"x"}
        await store.delete(1)
        assert command(replica, "DBSIZE") == 0


async def test_waiting_for_the_disk_works_or_names_the_version_that_it_needs(pair):
    primary, replica = pair
    waiting = store_at(primary.url, redis_wait_replicas=1, redis_wait_aof=True)
    if [int(part) for part in command(primary, "INFO")["redis_version"].split(".")] < [7, 2]:
        with pytest.raises(StoreError, match=r"WAITAOF needs Redis 7\.2"):
            await waiting.__aenter__()
        return
    async with waiting as store:
        await store.write(1, RECORD)
        assert command(replica, "EXISTS", "bedside:records:1")
        command(primary, "CONFIG", "SET", "maxmemory", 1)
        assert await store.read_all(1) == {"a": b"x"}
    command(replica, "CONFIG", "SET", "appendonly", "no")
    with pytest.raises(StoreError, match="0 replicas confirmed"):
        await store_at(primary.url, 2, redis_wait_replicas=1, redis_wait_aof=True).__aenter__()


async def test_the_store_follows_the_sentinels_past_one_that_is_frozen(pair, tmp_path):
    old, new = pair
    with start_sentinel(tmp_path, old, 30) as frozen, start_sentinel(tmp_path, old, 30) as sentinel:
        frozen.wait_ready().freeze()
        url = f"redis+sentinel://{frozen.address},{sentinel.wait_ready().address}/{NAME}/2"
        async with store_at(url, 3) as store, asyncio.timeout(PATIENCE):
            await store.write(1, RECORD)
            assert command(old, "INFO")["db2"]["keys"] == 1
            while "db2" not in command(new, "INFO") or "NOGOODSLAVE" in try_failover(sentinel):
                await asyncio.sleep(0.1)
            old.kill()
            while command(new, "INFO").get("db2", {}).get("keys") != 2:
                with suppress(StoreError):
                    await store.write(2, RECORD)
                await asyncio.sleep(0.1)
            assert await store.numbers() == [1, 2]


def try_failover(sentinel):
    try:
        return str(command(sentinel, "SENTINEL", "FAILOVER", NAME))
    except ResponseError as error:
        return str(error)


async def test_sentinels_with_tls_and_passwords_of_their_own(tmp_path):
    certificate, key = certificate_for_loopback(tmp_path)
    tls = {"tls-cert-file": certificate, "tls-key-file": key, "tls-ca-cert-file": certificate, "tls-auth-clients": "no"}
    redis_port, sentinel_port = free_port(), free_port()
    flags = [word for name, value in tls.items() for word in (f"--{name}", value)]
    with Redis(tmp_path, "--requirepass", "s3cret/1", "--tls-port", redis_port, *flags) as primary:
        primary.wait_ready().port = redis_port
        lines = [f"{name} {value}" for name, value in tls.items()]
        lines += [f"tls-port {sentinel_port}", "tls-replication yes", "requirepass s3cret-2"]
        with start_sentinel(tmp_path, primary, 30, [*lines, f"sentinel auth-pass {NAME} s3cret/1"]) as sentinel:
            sentinel.wait_ready()
            url = f"rediss+sentinel://:s3cret%2F1@127.0.0.1:{sentinel_port}/{NAME}?ssl_ca_certs={certificate}"
            async with store_at(f"{url}&sentinel_password=s3cret-2") as store:
                assert await store.write(1, RECORD)
            for wrong in (f"{url}&sentinel_password=s3cret-3", f"{url.replace(NAME, 'x')}&sentinel_password=s3cret-2"):
                with pytest.raises(StoreError, match="no Sentinel names a working primary") as raised:
                    await store_at(wrong).__aenter__()
                assert "s3cret" not in str(raised.value)
