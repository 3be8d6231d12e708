"""Each download runs in a process of its own, since the client reads its variables once."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from bedside.errors import BedsideError
from bedside_lab.hub import HubModel
from harness.processes import PATIENCE

MODEL = HubModel("school/model", "ab" * 20, ("tokenizer.json",), "BEDSIDE_COPY")
PROGRAM = f"""
import sys
from bedside.errors import BedsideError
from bedside_lab.hub import HubModel
try:
    with {MODEL!r}.folder() as folder:
        print(folder)
except BedsideError as error:
    sys.exit(str(error))
"""


class RefusingProxy(BaseHTTPRequestHandler):
    def do_CONNECT(self):
        self.send_error(407)


@pytest.fixture
def download(tmp_path):
    """Through a proxy that refuses everything, with `tmp_path` as the cache."""
    with HTTPServer(("127.0.0.1", 0), RefusingProxy) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        variables = {
            "PATH": os.environ["PATH"],
            "HF_HOME": str(tmp_path),
            "HF_ENDPOINT": "https://127.0.0.1:1",
            "HTTPS_PROXY": f"http://lee:secret@127.0.0.1:{proxy.server_port}",
        }
        command = [sys.executable, "-c", PROGRAM]
        yield lambda: subprocess.run(command, env=variables, capture_output=True, text=True, timeout=PATIENCE)
        proxy.shutdown()


def test_a_proxy_that_refuses_gives_one_plain_line(download):
    assert download().stderr.splitlines() == [
        "cannot download school/model through the proxy (check HTTPS_PROXY): 407 Proxy Authentication Required. "
        "BEDSIDE_COPY may name a folder with a copy"
    ]


def test_the_pinned_revision_comes_from_the_cache_with_no_network(download, tmp_path):
    snapshot = tmp_path / "hub" / "models--school--model" / "snapshots" / MODEL.revision
    snapshot.mkdir(parents=True)
    (snapshot / "tokenizer.json").touch()
    assert download().stdout.strip() == str(snapshot)


def test_a_copy_that_lacks_a_file_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("BEDSIDE_COPY", str(tmp_path))
    cause = f"cannot load school/model from {tmp_path}: .*tokenizer.json"
    with pytest.raises(BedsideError, match=cause), MODEL.folder() as folder:
        (folder / "tokenizer.json").read_text()
