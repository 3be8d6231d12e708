import os
import threading

import pytest

from bedside.case import load_case
from bedside_chatscript.client import Address, ChatScriptClient
from harness.processes import PATIENCE
from harness.servers import serve
from tests.bridge.bots import TEAM
from tests.bridge.peer import Bots, Peer, relay_to


@pytest.fixture(scope="session")
def team():
    """A case that is a team's own bot."""
    return load_case(TEAM)


@pytest.fixture(scope="session")
def shared_peer(shipped):
    real = os.environ.get("BEDSIDE_TEST_CHATSCRIPT")
    with Peer(relay_to(Address.parse(real)) if real else Bots(shipped["back_pain"])) as peer:
        threading.Thread(target=peer.serve_forever, args=(0.01,), daemon=True).start()
        yield peer
        peer.shutdown()


@pytest.fixture
def peer(shared_peer):
    shared_peer.mend()
    yield shared_peer
    shared_peer.mend()


@pytest.fixture
def client(peer):
    return ChatScriptClient(peer.address, deadline=PATIENCE)


@pytest.fixture(scope="module")
def bridge(shared_peer, tmp_path_factory):
    """The service, switched to the peer, with an exported case and a team's bot."""
    settings = {"chatscript_address": shared_peer.address, "chatscript_deadline": 30, "chatscript_check_interval": 0.1}
    with serve("chatscript", tmp_path_factory.mktemp("bridge"), cases=f"back_pain,{TEAM}", **settings) as process:
        yield process.wait_ready()
