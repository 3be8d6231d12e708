import sys

import pytest

from tests.deploy.cluster import Cluster
from tests.deploy.manifests import render


@pytest.fixture(scope="session")
def loopback_network():
    if sys.platform != "linux":
        pytest.skip("each pod needs a loopback address of its own, which only Linux gives unasked")


@pytest.fixture(scope="session")
def cluster(loopback_network, tmp_path_factory):
    with Cluster(render("production"), tmp_path_factory.mktemp("cluster")) as running:
        yield running


@pytest.fixture(scope="session")
def pods(cluster):
    """One ready pod of each workload of the production overlay. They are shared: do not stop them."""
    return {"redis": cluster.start("redis").wait_ready()} | cluster.start_all()
