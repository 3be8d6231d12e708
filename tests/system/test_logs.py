"""The shared services log at debug level, so these tests see all that could ever be logged."""

import json
import logging

import pytest

from bedside.logs import JsonFormatter
from harness.api import Api
from harness.processes import wait_until
from harness.servers import ADMIN, ADMIN_KEY


async def test_one_request_id_crosses_the_services_and_nothing_private_is_logged(stack, back_ends):
    async with Api(base_url=stack.url) as api:
        interview = await api.begin(first="Xylophone", student_id="xylophone-1")
        await interview.post("query/", {"query": "xylophone " * 300})
        await api.get("/xylophone?xylophone")
        await api.delete("/admin/students/xylophone-2", headers=ADMIN)
        api.headers["X-Request-ID"] = "follow-me"
        await interview.ask("Xylophone marmalade?", key="xylophone-3")  # No rule matches, so the chooser is asked.
    wait_until(lambda: "follow-me" in stack.output)
    for name, process in {"gateway": stack, **back_ends}.items():
        entries = [json.loads(line) for line in process.output.splitlines()]
        assert {entry["service"] for entry in entries if entry.get("request_id") == "follow-me"} == {name}
        assert not any(private in process.output.lower() for private in ("xylophone", interview.secret, ADMIN_KEY))


def test_an_exception_is_logged_without_its_message():
    text = "".join(["pri", "vate"])
    with pytest.raises(KeyError) as raised:
        {}[text]
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (raised.type, raised.value, raised.tb)})
    line = JsonFormatter("test").format(record)
    assert json.loads(line)["error"] == "KeyError" and "test_logs.py" in line and text not in line
