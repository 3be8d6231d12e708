"""The pods of the `redis-sentinel` overlay, run by their own scripts. Loopback addresses stand for the pods' names."""

import asyncio
import re
import shutil
from contextlib import ExitStack

import pytest
import redis

from bedside_gateway.errors import StoreError
from bedside_gateway.settings import StoreSettings
from bedside_gateway.store import Change, open_store
from harness.processes import PATIENCE, wait_until
from tests.deploy.cluster import SECRETS, Cluster, Pod, new_address
from tests.deploy.manifests import container, render

PASSWORD = SECRETS["bedside"]["redis-password"]


class StatefulSets(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder, self._manifests = folder, render("redis-sentinel")
        self._cluster = self.enter_context(Cluster(self._manifests, folder))
        sets = self._manifests.all("StatefulSet")
        names = [f"{name}-{n}.{name}" for name, one in sets.items() for n in range(one["spec"]["replicas"])]
        self.addresses = {name: new_address() for name in names}
        self.pods = {name: self._start(name) for name in names}

    def variables(self, workload, pod_name=""):
        found = self._cluster.variables(container(self._manifests.pods()[workload]), pod_name)
        return {key: re.sub(r"[\w-]+-\d\.[\w-]+", lambda n: self.addresses[n[0]], text) for key, text in found.items()}

    def _start(self, name):
        pod_name, workload = name.split(".")
        template = self._manifests.pods()[workload]
        for volume in template["spec"]["volumes"]:
            (self._folder / name / volume["name"]).mkdir(parents=True)
            for file, text in self._manifests.all("ConfigMap")[volume["configMap"]["name"]]["data"].items():
                (self._folder / name / volume["name"] / file).write_text(text)
        pod = Pod(template, self.variables(workload, pod_name), self._folder / name, self.addresses[name])
        self.callback(pod.kill)
        return pod

    def info(self, name):
        with redis.Redis(self.addresses[name], self.pods[name].port, password=PASSWORD, protocol=2) as client:
            return client.info()

    def wait_whole(self):
        whole = {"status": "ok", "slaves": 2, "sentinels": 3}
        for pod in self.pods.values():
            pod.wait_ready()
        for name in self.pods:
            if "sentinel" in name:
                wait_until(lambda one=name: whole.items() <= self.info(one)["master0"].items(), "the Sentinels")


async def stored_names(store):
    async with asyncio.timeout(PATIENCE):
        while True:
            try:
                return set(await store.read_all(1))
            except StoreError:
                await asyncio.sleep(0.1)


@pytest.fixture
def running(loopback_network, tmp_path):
    with StatefulSets(tmp_path) as sets:
        sets.wait_whole()
        yield sets


async def test_records_outlive_the_primary_s_volume_and_then_a_restart_of_everything(running, tmp_path):
    gateway = running.variables("bedside-gateway")
    settings = StoreSettings(
        redis_url=gateway["BEDSIDE_REDIS_URL"], redis_wait_replicas=gateway["BEDSIDE_REDIS_WAIT_REPLICAS"]
    )
    first = "bedside-redis-0.bedside-redis"
    async with open_store(settings) as store:
        await store.write(1, [Change("before", b"x")])
        running.pods[first].kill()
        shutil.rmtree(tmp_path / first / "data" / "appendonlydir")
        running.pods[first].start()
        assert await stored_names(store) == {"before"}
        assert "has lost its volume" in running.pods[first].output
        running.pods[first].wait_ready()
        wait_until(lambda: running.info(first).get("master_link_status") == "up", "it to copy the new primary")

        running.pods[first].kill()
        await store.write(1, [Change("after", b"x")])
        for pod in running.pods.values():
            pod.kill()
        for pod in running.pods.values():
            pod.start()
        assert await stored_names(store) == {"before", "after"}
        running.pods[first].wait_ready()
        assert running.info(first)["role"] == "slave"
