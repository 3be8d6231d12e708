"""The guards on requests to a platform. Refusals are checked with no connection made."""

import threading

import pytest

from bedside_gateway.errors import Invalid
from bedside_gateway.lti import calls
from bedside_gateway.lti.addresses import check_address
from bedside_gateway.lti.calls import PlatformError, call
from harness.processes import free_port


@pytest.mark.parametrize(
    "url", ["https://lms.example/a?b=c", "http://localhost:8/", "http://127.0.0.2", "http://[::1]:8"]
)
def test_https_and_loopback_are_accepted(url):
    assert check_address(url, "it") == url


@pytest.mark.parametrize(
    "url",
    [
        *("http://lms.example", "http://localhost.example", "http://127.0.0.1.example", "http://localhost@lms.example"),
        *("lms.example", "ftp://localhost", "javascript://localhost/", "https://", "https://lms.example:99999", ""),
        *("https://*", "https://lms.example; script-src *", "https://lms.example/\r\nX: y", "https://[x"),
    ],
)
def test_other_addresses_are_refused(url):
    with pytest.raises(Invalid):
        check_address(url, "it")


def test_a_platform_on_another_machine_may_not_name_loopback():
    with pytest.raises(Invalid, match="on loopback"):
        check_address("http://127.0.0.1:8/", "it", named_by="https://lms.example")


async def test_plain_http_is_refused_before_a_client_is_made(monkeypatch):
    monkeypatch.delattr(calls.httpx, "AsyncClient")
    with pytest.raises(Invalid, match="HTTPS"):
        await call("it", "GET", "http://lms.example/")


async def test_a_call_is_bounded_in_size_and_time_and_follows_no_redirect(unknown_lms, monkeypatch):
    lms, released = unknown_lms, threading.Event()
    lms.instead["large"] = lambda _: (200, "x" * (calls.MAX_ANSWER + 1))
    lms.instead["moved"] = lambda _: (302, f"{lms.url}/jwks")
    lms.instead["slow"] = lambda _: (released.wait(), (200, ""))[1]
    for url, cause in [
        (f"{lms.url}/large", "over 256 KiB"),
        (f"{lms.url}/moved", "answered 302"),
        (f"http://127.0.0.1:{free_port()}", "connection refused"),
    ]:
        with pytest.raises(PlatformError, match=cause):
            await call("it", "GET", url)
    assert lms.calls["jwks"] == 0
    monkeypatch.setattr(calls, "DEADLINE", 0.1)
    with pytest.raises(PlatformError, match="did not answer"):
        await call("it", "GET", f"{lms.url}/slow")
    released.set()
