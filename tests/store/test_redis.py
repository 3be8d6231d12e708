import pytest
import redis

from bedside_gateway.errors import StoreError
from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import Change, open_store
from harness.processes import free_port
from harness.sentinel import certificate_for_loopback
from harness.servers import Redis

PASSWORD = "s3cret/word"


def store_at(url, deadline=30):
    return open_store(StoreSettings(redis_url=url, store_deadline=deadline))


async def refusal(url):
    with pytest.raises(StoreError) as raised:
        async with store_at(url):
            pass
    assert "s3cret" not in str(raised.value) and "\n" not in str(raised.value)
    return str(raised.value)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """The address of a Redis that wants TLS and a password, and its certificate."""
    folder, port = tmp_path_factory.mktemp("tls"), free_port()
    certificate, key = certificate_for_loopback(folder)
    tls = ["--tls-port", port, "--tls-cert-file", certificate, "--tls-key-file", key, "--tls-auth-clients", "no"]
    with Redis(folder, "--requirepass", PASSWORD, *tls) as server:
        server.wait_ready()
        yield f"127.0.0.1:{port}", certificate


async def test_tls_and_a_password(guarded):
    address, certificate = guarded
    async with store_at(f"rediss://:s3cret%2Fword@{address}/2?ssl_ca_certs={certificate}") as store:
        assert await store.write(1, [Change("a", b"x")])
        assert await store.read(1, ["a"]) == [b"x"]


async def test_an_unknown_certificate_is_refused(guarded):
    assert "certificate verify failed" in await refusal(f"rediss://:s3cret%2Fword@{guarded[0]}")


@pytest.mark.parametrize("credentials", ["", ":s3cret-not@"])
async def test_a_missing_or_wrong_password_is_named(guarded, credentials):
    address, certificate = guarded
    message = await refusal(f"rediss://{credentials}{address}?ssl_ca_certs={certificate}")
    assert address in message and ("password" in message or "Authentication" in message)


@pytest.mark.parametrize(
    "url",
    [
        "127.0.0.1:{}",
        "http://127.0.0.1:{}",
        "redis://:s3cret/word@127.0.0.1:{}",
        "redis://127.0.0.1:{}?s3cret=1",
        "redis+sentinel://:s3cret@127.0.0.1:{}",
        "redis+sentinel://127.0.0.1:{},/name",
        "redis+sentinel://127.0.0.1:s3cret/name",
        "redis+sentinel://127.0.0.1:{}/name?s3cret=1",
        "http+sentinel://127.0.0.1:{}/name",
    ],
)
async def test_a_malformed_url_is_explained(url):
    assert "not of the form redis://" in await refusal(url.format(free_port()))


async def test_an_acknowledged_write_survives_a_crash_and_the_store_reconnects(tmp_path):
    with Redis(tmp_path) as server:
        async with store_at(server.wait_ready().url) as store:
            await store.write(1, [Change("a", b"x")])
            server.kill()
            with pytest.raises(StoreError, match=f"cannot use Redis at {server.address}"):
                await store.read(1, ["a"])
            server.start()
            server.wait_ready()
            assert await store.read(1, ["a"]) == [b"x"]


async def test_a_late_answer_is_not_taken_for_the_next_one(tmp_path):
    with Redis(tmp_path) as server:
        async with store_at(server.wait_ready().url, deadline=1) as store:
            await store.skip_to(7)
            server.freeze()
            with pytest.raises(StoreError, match="no answer in 1 s"):
                await store.read(1, ["a"])
            server.thaw()
            assert await store.last_number() == 7


async def test_a_full_redis_refuses_a_write_whole_and_still_deletes(tmp_path):
    with Redis(tmp_path) as server, redis.Redis("127.0.0.1", server.wait_ready().port) as admin:
        async with store_at(server.url) as store:
            await store.write(1, [Change("a", b"x", indexes={"list": 1})])
            admin.config_set("maxmemory", 1)
            with pytest.raises(StoreError, match="maxmemory"):
                await store.write(1, [Change("b", b"y"), Change("c", b"z")])
            assert await store.read_all(1) == {"a": b"x"}
            await store.delete(1)
            assert admin.keys() == []
