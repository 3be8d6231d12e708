"""Schemathesis against the OpenAPI document. BEDSIDE_FUZZ_EXAMPLES=300 makes a long run of it."""

import os

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings, strategies
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.support.servers import ADMIN, serve_gateway

EXAMPLES = int(os.environ.get("BEDSIDE_FUZZ_EXAMPLES", 8))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def gateway(back_ends, tmp_path):
    """Not the shared one, which would be left with odd cohorts."""
    with serve_gateway(tmp_path, back_ends, cases="back_pain") as running:
        yield running.wait_ready()


def prepared(client, finished):
    """The number of a conversation with one turn, and its secret as a header."""
    begun = client.post("/conversations/").json()
    secret = {"Authorization": f"Bearer {begun['uuid']}"}
    client.post(f"{begun['resource']}query/", json={"query": "Marmalade?"}, headers=secret).raise_for_status()
    if finished:
        client.post(f"{begun['resource']}finish/", headers=secret).raise_for_status()
    return begun["conversation_num"], secret


def fuzz(operation, num, headers):
    """Returns the statuses that it got. Every second example names a real conversation, which few would by chance."""
    statuses = []

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(strategies.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode))
    def check(case):
        if len(statuses) % 2 == 0:
            real = {name: value for name, value in [("num", num), ("query_num", 1)] if name in case.path_parameters}
            case.path_parameters = {**case.path_parameters, **real}
        statuses.append(case.call_and_validate(headers=headers, checks=CHECKS, allow_redirects=False).status_code)

    check()
    return statuses


def test_every_route_keeps_to_the_document(gateway, subtests):
    schema = schemathesis.openapi.from_url(f"{gateway.url}/openapi.json")
    schema.config.generation.update(with_security_parameters=False)
    with httpx.Client(base_url=gateway.url, timeout=60) as client:
        for operation in (result.ok() for result in schema.get_all_operations()):
            with subtests.test(operation.label):
                num, secret = prepared(client, finished="report" in operation.path)
                statuses = fuzz(operation, num, ADMIN if operation.path.startswith("/admin") else secret)
                assert operation.method != "get" or 200 in statuses
