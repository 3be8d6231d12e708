"""Traces of the four real services, as a collector receives them."""

import asyncio
import secrets
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack

import pytest

from bedside.errors import BedsideError
from bedside.tracing import exporter_names, exporting
from harness.api import Api
from harness.processes import environment, free_port, wait_until
from harness.servers import run_back_ends, serve_gateway
from tests.deploy.manifests import program
from tests.support.collectors import Jaeger, OtlpReceiver

DISPUTED = "Who won the Quidditch cup?"  # Out of scope, so the chooser is asked.
CALLER = "00f067aa0ba902b7"
BACK_END_SPANS = {
    ("bedside-cnn", "bedside.v1.Classifier/Classify"): "cnn",
    ("bedside-chatscript", "bedside.v1.Rules/Match"): "chatscript",
    ("bedside-chooser", "bedside.v1.Chooser/Choose"): "chooser",
}
STEPS = ["store", "parse", "cnn", "chatscript", "chooser", "answer", "store"]
WHOLE_TURN = Counter([*(("bedside-gateway", name) for name in ("turn", *STEPS)), *BACK_END_SPANS])
PROMPT = {"cases": "back_pain", "OTEL_BSP_SCHEDULE_DELAY": 50}


@pytest.fixture(scope="module")
def receiver():
    with OtlpReceiver() as running:
        yield running


@pytest.fixture(scope="module")
def jaeger(tmp_path_factory):
    with Jaeger(program("jaeger-all-in-one"), tmp_path_factory.mktemp("jaeger")) as running:
        yield running.wait_ready()


@pytest.fixture(scope="module")
def gateways(receiver, jaeger, tmp_path_factory):
    """The back ends export over gRPC and the gateways over HTTP. All send to Jaeger too."""
    both = PROMPT | {"OTEL_TRACES_EXPORTER": "otlp,zipkin_json", "OTEL_EXPORTER_ZIPKIN_ENDPOINT": jaeger.zipkin_url}
    by_grpc = both | {"OTEL_EXPORTER_OTLP_ENDPOINT": receiver.grpc_url, "OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"}
    settings = {
        "usual": both | {"OTEL_EXPORTER_OTLP_ENDPOINT": receiver.http_url},
        "study": PROMPT | {"OTEL_EXPORTER_OTLP_ENDPOINT": receiver.http_url, "study": True},
    }
    with run_back_ends(tmp_path_factory.mktemp("traced"), **by_grpc) as back_ends, ExitStack() as running:
        started = {
            name: running.enter_context(serve_gateway(tmp_path_factory.mktemp(name), back_ends, **variables))
            for name, variables in settings.items()
        }
        yield {name: gateway.wait_ready() for name, gateway in started.items()}


@pytest.fixture
async def traced(gateways):
    async with Api(base_url=gateways["usual"].url) as api:
        yield api


async def ask(interview, query=DISPUTED, *, flags="01", status=201, **headers):
    """Returns the id of the trace that the request named."""
    trace_id = secrets.token_hex(16)
    headers = interview.headers | {"traceparent": f"00-{trace_id}-{CALLER}-{flags}"} | headers
    path = f"/conversations/{interview.num}/query/"
    response = await interview.client.post(path, json={"query": query}, headers=headers)
    assert response.status_code == status, response.text
    return trace_id


def names(spans):
    return Counter((span.service, span.name) for span in spans if span.name != "shared call")


def whole_trace(receiver, trace_id):
    wait_until(lambda: names(receiver.trace(trace_id)) >= WHOLE_TURN, "every span of the turn")
    return receiver.trace(trace_id)


async def test_a_turn_is_one_tree_under_the_callers_span(traced, receiver):
    spans = whole_trace(receiver, await ask(await traced.begin(), **{"X-Request-ID": "turn-7"}))
    assert names(spans) == WHOLE_TURN
    name_of = {span.id: span.name for span in spans} | {CALLER: "caller"}
    for span in spans:
        expected = "caller" if span.name == "turn" else BACK_END_SPANS.get((span.service, span.name), "turn")
        assert name_of[span.parent] == expected
    [turn] = [span for span in spans if span.name == "turn"]
    assert turn.attributes == {"bedside.request_id": "turn-7", "bedside.case": "back_pain"}


async def test_jaeger_shows_the_whole_turn(traced, jaeger):
    trace_id = await ask(await traced.begin())
    wait_until(lambda: Counter(jaeger.trace(trace_id)) >= WHOLE_TURN, "Jaeger to hold every span")
    assert Counter(jaeger.trace(trace_id)) == WHOLE_TURN


async def test_a_malformed_traceparent_begins_a_trace_and_an_unsampled_one_records_none(traced, receiver):
    interview = await traced.begin()
    unsampled = await ask(interview, flags="00")
    await ask(interview, traceparent="00-nonsense", **{"X-Request-ID": "fresh"})
    [turn] = wait_until(lambda: [s for s in receiver.spans if s.attributes.get("bedside.request_id") == "fresh"])
    whole_trace(receiver, turn.trace)
    assert turn.parent == "" and receiver.trace(unsampled) == []


async def test_turns_that_share_a_call_link_to_it_and_each_keeps_its_whole_trace(traced, receiver):
    interviews = [await traced.begin() for _ in range(24)]
    trace_ids = await asyncio.gather(*map(ask, interviews))
    spans = {span.id: span for trace_id in trace_ids for span in whole_trace(receiver, trace_id)}
    assert all(names(receiver.trace(trace_id)) == WHOLE_TURN for trace_id in trace_ids)
    calls = [span for span in spans.values() if span.name == "shared call"]
    assert {"store", "cnn"} <= {spans[call.parent].name for call in calls}
    for call in calls:
        owner, others = spans[call.parent], [spans[link] for link in call.links]
        assert others and all(other.links == {call.id} and other.name == owner.name for other in others)
        served = {span.parent for span in spans.values() if span.service != call.service and span.links == {call.id}}
        assert served == (set() if owner.name == "store" else {owner.id, *call.links})


async def test_nothing_of_a_student_is_exported_even_from_a_turn_that_fails(traced, receiver):
    interview = await traced.begin(first="Wilhelmina", student_id="s-99817")
    whole_trace(receiver, await ask(interview, tracestate="who=Wilhelmina", baggage="who=Wilhelmina"))
    await interview.post("finish/")
    failed = await ask(interview, status=409)
    [turn] = wait_until(lambda: [span for span in receiver.trace(failed) if span.name == "turn"])
    assert turn.attributes["error.type"] == "Conflict"
    for private in ("quidditch", "wilhelmina", "s-99817", interview.secret, "is finished", "no answer", "127.0.0.1"):
        assert private.encode() not in receiver.received.lower()


async def test_a_study_s_arms_have_the_same_spans(gateways, traced, receiver):
    async with Api(base_url=gateways["study"].url) as api:
        trace_ids = [await ask(await api.begin()) for _ in range(24)]  # One arm alone has a chance of 2 in 2 ** 24.
    wait_until(lambda: ("bedside-gateway", "turn") in names(receiver.trace(trace_ids[-1])))
    whole_trace(receiver, await ask(await traced.begin()))  # So the back ends have sent all that they had.
    for trace_id in trace_ids:
        shape = sorted((span.name, *span.attributes, *span.links) for span in receiver.trace(trace_id))
        assert shape == [("store",), ("turn", "bedside.request_id", "bedside.case")]


async def test_turns_are_answered_while_the_collector_is_down(back_ends, tmp_path):
    nowhere = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{free_port()}", "OTEL_EXPORTER_OTLP_TIMEOUT": 0.2}
    with serve_gateway(tmp_path, back_ends, **PROMPT, **nowhere) as gateway:
        async with Api(base_url=gateway.wait_ready().url) as api:
            interview = await api.begin()
            await ask(interview)
            wait_until(lambda: "export" in gateway.output, "the failure to be logged")
            assert (await interview.ask("Where is the pain?"))["degraded"] == []


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, []),
        ({"OTEL_SERVICE_NAME": "x", "OTEL_EXPORTER_OTLP_ENDPOINT": ""}, []),
        ({"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT": "x"}, ["otlp"]),
        ({"OTEL_EXPORTER_OTLP_ENDPOINT": "x", "OTEL_SDK_DISABLED": "True"}, []),
        ({"OTEL_EXPORTER_OTLP_ENDPOINT": "x", "OTEL_TRACES_EXPORTER": "none"}, []),
        ({"OTEL_TRACES_EXPORTER": "console, otlp"}, ["console", "otlp"]),
    ],
)
def test_tracing_is_on_only_where_a_variable_names_a_receiver(variables, expected):
    assert exporter_names(variables) == expected


@pytest.mark.parametrize(
    ("variables", "cause"),
    [
        ({"OTEL_TRACES_EXPORTER": "pigeon"}, "no exporter 'pigeon' is installed"),
        ({"OTEL_TRACES_EXPORTER": "otlp", "OTEL_EXPORTER_OTLP_PROTOCOL": "smoke"}, "http/protobuf or grpc"),
    ],
)
def test_a_wrong_variable_is_named(monkeypatch, variables, cause):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    with pytest.raises(BedsideError, match=cause), exporting("gateway"):
        pass


def test_the_sdk_is_needed_only_while_tracing_is_on():
    without_sdk = (
        "import sys; sys.modules['opentelemetry'] = None\n"
        "import bedside.rpc.client, bedside.rpc.server, bedside.tracing as tracing\n"
        "with tracing.exporting('cnn'), tracing.turn_span({}, 'id'), tracing.span('parse'): pass"
    )
    off, on = (
        subprocess.run([sys.executable, "-c", without_sdk], env=environment(variables), capture_output=True, text=True)
        for variables in ({}, {"OTEL_TRACES_EXPORTER": "console"})
    )
    assert off.returncode == 0, off.stderr
    assert "pip install 'bedside[tracing]'" in on.stderr
