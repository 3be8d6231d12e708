"""The services, started and probed as the rendered manifests say."""

import http.client
import json
import threading
from contextlib import closing

import pytest
import redis

from harness.api import Api
from harness.processes import free_port, wait_until
from harness.servers import Redis
from tests.bridge.peer import Bots, Peer
from tests.deploy.cluster import SECRETS, Cluster, new_address
from tests.deploy.manifests import render, run
from tests.deploy.students import Students


def test_every_probe_passes(pods):
    for name, pod in pods.items():
        kinds = [key.removesuffix("Probe") for key in pod.container if key.endswith("Probe")]
        assert [kind for kind in kinds if not pod.passes(kind)] == [], name


async def test_a_turn_goes_through_every_service_into_redis(pods):
    async with Api(base_url=f"http://{pods['gateway'].address}") as api:
        interview = await api.begin(patient="back_pain")
        turn = await interview.ask("Where is the pain?")
    assert (turn["label"], turn["degraded"]) == ("where is the pain", [])
    with redis.Redis(pods["redis"].ip, password=SECRETS["bedside"]["redis-password"]) as store:
        assert store.exists(f"bedside:records:{interview.num}")


def test_redis_needs_its_password_and_keeps_every_write(pods):
    with redis.Redis(pods["redis"].ip, protocol=2, retry=None) as stranger, pytest.raises(redis.AuthenticationError):
        stranger.ping()
    with redis.Redis(pods["redis"].ip, password=SECRETS["bedside"]["redis-password"]) as store:
        durable = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}
        assert store.config_get(*durable) == durable


@pytest.mark.parametrize(
    "path",
    ["/metrics", "/metrics/", "/%6detrics", "/metrics%2f", "//metrics", "/cases/../metrics", "/static/%2e%2e/metrics"],
)
def test_no_spelling_of_metrics_is_served_on_the_port_behind_the_ingress(pods, path):
    with closing(http.client.HTTPConnection(pods["gateway"].address)) as connection:
        connection.request("GET", path)
        assert connection.getresponse().status == 404


def test_logs_are_json_and_hold_no_secret(pods):
    for name in ("gateway", "cnn", "chatscript", "chooser"):
        assert {json.loads(line)["service"] for line in pods[name].output.splitlines()} == {name}
        assert not any(secret in pods[name].output for secret in SECRETS["bedside"].values())


def test_a_managed_redis_over_tls(cluster, pods, tmp_path):
    authority = tmp_path / "bedside-gateway" / "redis-ca" / "ca.crt"  # Where the pod's volume is.
    authority.parent.mkdir(parents=True)
    key, tls_port = tmp_path / "redis.key", free_port()
    subject = ["-subj", "/CN=redis", "-addext", "subjectAltName=IP:127.0.0.1"]
    run("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes", "-keyout", key, "-out", authority, *subject)
    tls = ["--tls-port", tls_port, "--tls-cert-file", authority, "--tls-key-file", key, "--tls-auth-clients", "no"]
    url = f"rediss://:hunter2@127.0.0.1:{tls_port}?ssl_ca_certs=/etc/bedside/redis/ca.crt"
    manifests = render("managed-redis")
    assert "bedside-redis" not in manifests.pods()

    def install(redis_url):
        managed = Cluster(manifests, tmp_path, {"bedside": {"admin-key": "key", "redis-url": redis_url}})
        managed.pods = list(cluster.pods)
        return managed

    with (
        Redis(tmp_path / "redis", "--requirepass", "hunter2", *tls).wait_ready() as server,
        install(url) as trusting,
        install(url.partition("?")[0]) as doubting,
    ):
        gateway, refused = (one.start("gateway", cases="back_pain") for one in (trusting, doubting))
        with Students(gateway.wait_ready()) as students:
            students.take(2)
        with redis.Redis("127.0.0.1", server.port, password="hunter2") as store:
            assert store.exists("bedside:records:1")
        with pytest.raises(RuntimeError, match="certificate verify failed"):
            refused.wait_ready()
        assert "hunter2" not in refused.output

        server.kill()
        wait_until(lambda: not gateway.passes("readiness"), "the gateway to leave its Service")
        assert gateway.passes("liveness")


def test_the_bridge_is_ready_only_while_the_external_server_answers(loopback_network, shipped, tmp_path):
    address = new_address()

    class Server(Peer):
        def server_bind(self):
            self.server_address = (address, 1024)
            super().server_bind()

    with Cluster(render("external-chatscript"), tmp_path) as cluster:
        cluster.hosts["chatscript"] = address
        bridge = cluster.start("chatscript", cases="back_pain")
        wait_until(lambda: bridge.passes("startup"), "the bridge to start")
        assert bridge.passes("liveness") and not bridge.passes("readiness")
        with Server(Bots(shipped["back_pain"])) as server:
            threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
            bridge.wait_ready()
            server.shutdown()
        assert server.volleys
