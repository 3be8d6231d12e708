"""Schemathesis against the OpenAPI document. BEDSIDE_FUZZ_EXAMPLES=300 makes a long run of it."""

import os

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings, strategies
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from harness.processes import PATIENCE
from harness.servers import ADMIN, serve_gateway
from tests.support.studio import API as STUDIO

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
    with serve_gateway(tmp_path, back_ends, cases="back_pain,chest_pain") as running:
        yield running.wait_ready()


def prepared(client, finished):
    """The number of a conversation with one turn, and its secret as a header."""
    begun = client.post("/conversations/").json()
    secret = {"Authorization": f"Bearer {begun['uuid']}"}
    client.post(f"{begun['resource']}query/", json={"query": "Marmalade?"}, headers=secret).raise_for_status()
    if finished:
        client.post(f"{begun['resource']}finish/", headers=secret).raise_for_status()
    return begun["conversation_num"], secret


def prepared_picture(client):
    """As `prepared`, and the item whose picture that conversation may see."""
    begun = client.post("/conversations/", json={"patient": "chest_pain"}).json()
    secret = {"Authorization": f"Bearer {begun['uuid']}"}
    answer = client.post(f"{begun['resource']}query/", json={"query": "Order an ECG"}, headers=secret).json()
    item = answer["finding"]["pictures"][0]["resource"].rstrip("/").rsplit("/", 1)[1]
    return begun["conversation_num"], secret, item


def prepared_draft(client):
    """The id of a draft, and the path of its picture."""
    draft_id = client.post(f"{STUDIO}drafts/", json={"begin_from": "sketch"}, headers=ADMIN).json()["id"]
    picture = client.post(f"{STUDIO}drafts/{draft_id}/pictures/", content=b"\x89PNG", headers=ADMIN).json()["path"]
    return draft_id, picture


def fuzz(operation, real, headers):
    """Returns the statuses that it got. Every second example names real things, which few would by chance."""
    statuses = []

    @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck), phases=[Phase.generate])
    @given(strategies.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode))
    def check(case):
        if len(statuses) % 2 == 0:
            case.path_parameters = {name: real.get(name, value) for name, value in case.path_parameters.items()}
            if operation.path.endswith("/picture") and "path" in real:
                case.query = {"path": real["path"]}
        response = case.call_and_validate(headers=headers, checks=CHECKS, allow_redirects=False, timeout=PATIENCE)
        statuses.append(response.status_code)

    check()
    return statuses


def test_every_route_keeps_to_the_document(gateway, subtests):
    schema = schemathesis.openapi.from_url(f"{gateway.url}/openapi.json")
    schema.config.generation.update(with_security_parameters=False)
    with httpx.Client(base_url=gateway.url, timeout=60) as client:
        for operation in (result.ok() for result in schema.get_all_operations()):
            with subtests.test(operation.label):
                is_debrief = "report" in operation.path or "model-interview" in operation.path
                num, secret = prepared(client, finished=is_debrief)
                real = {"num": num, "query_num": 1, "case_id": "back_pain"}
                if "{item}" in operation.path:
                    real["num"], secret, real["item"] = prepared_picture(client)
                if "{draft_id}" in operation.path:
                    real["draft_id"], real["path"] = prepared_draft(client)
                statuses = fuzz(operation, real, ADMIN if operation.path.startswith("/admin") else secret)
                assert operation.method != "get" or 200 in statuses
