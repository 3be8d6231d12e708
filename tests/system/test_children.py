import json
import os
import sys

from bedside_cli.children import Child
from harness.processes import wait_until

ENTRY = {"time": "2026-03-02T09:14:59+00:00", "level": "error", "service": "cnn", "message": "it broke", "case": "knee"}


def test_a_terminal_gets_log_entries_as_plain_lines(monkeypatch):
    screen, terminal = os.openpty()
    with os.fdopen(screen, encoding="utf-8") as shown, os.fdopen(terminal, "w") as stderr:
        monkeypatch.setattr(sys, "stderr", stderr)
        child = Child("cnn", ["printf", r"%s\n[1]\nnot JSON\n", json.dumps(ENTRY)], {})
        child.release()
        first, *others = (shown.readline() for _ in range(3))
        wait_until(lambda: child.status == 0)
        child.reap(0)
    assert first.endswith(":59 error in cnn: it broke [case: knee]\n")
    assert others == ["[1]\n", "not JSON\n"]
