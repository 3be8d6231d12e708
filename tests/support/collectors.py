"""Receivers of traces on loopback: one that speaks OTLP over HTTP and gRPC, and Jaeger."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self

import grpc
import httpx
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

from harness.processes import Process, free_port, listening


@dataclass(frozen=True)
class Span:
    service: str
    name: str
    trace: str
    id: str
    parent: str
    links: frozenset[str]  # The ids of other spans.
    attributes: dict[str, str]


class OtlpReceiver(trace_service_pb2_grpc.TraceServiceServicer):
    def __init__(self) -> None:
        self.spans: list[Span] = []
        self.received = b""  # Every byte.
        self._lock = threading.Lock()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["Content-Length"]))
                if self.path != "/v1/traces":
                    return self.send_error(404)
                receiver.Export(trace_service_pb2.ExportTraceServiceRequest.FromString(body), None)
                self.send_response(200)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_: object) -> None:
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._grpc = grpc.server(ThreadPoolExecutor(1))
        trace_service_pb2_grpc.add_TraceServiceServicer_to_server(self, self._grpc)
        self.http_url = f"http://127.0.0.1:{self._http.server_port}"
        self.grpc_url = f"http://127.0.0.1:{self._grpc.add_insecure_port('127.0.0.1:0')}"

    def Export(self, request, _):
        with self._lock:
            self.received += request.SerializeToString()
            for group in request.resource_spans:
                service = _as_dict(group.resource.attributes)["service.name"]
                self.spans += [_span(service, span) for scope in group.scope_spans for span in scope.spans]
        return trace_service_pb2.ExportTraceServiceResponse()

    def trace(self, trace_id: str) -> list[Span]:
        return [span for span in self.spans if span.trace == trace_id]

    def __enter__(self) -> Self:
        threading.Thread(target=self._http.serve_forever, daemon=True).start()
        self._grpc.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._http.shutdown()
        self._http.server_close()
        self._grpc.stop(0).wait()


def _span(service: str, span) -> Span:
    ids = (span.trace_id.hex(), span.span_id.hex(), span.parent_span_id.hex())
    links = frozenset(link.span_id.hex() for link in span.links)
    return Span(service, span.name, *ids, links, _as_dict(span.attributes))


def _as_dict(attributes) -> dict[str, str]:
    return {attribute.key: attribute.value.string_value for attribute in attributes}


class Jaeger(Process):
    """Each of its listeners is moved to a free port on loopback."""

    _LISTENERS = (
        *("admin.http.host-port", "collector.grpc-server.host-port", "collector.http-server.host-port"),
        *("collector.zipkin.host-port", "http-server.host-port"),
        *("query.grpc-server.host-port", "query.http-server.host-port"),
        *(f"processor.{name}.server-host-port" for name in ("jaeger-binary", "jaeger-compact", "zipkin-compact")),
    )

    def __init__(self, program: str, folder: Path) -> None:
        ports = {flag: free_port() for flag in self._LISTENERS}
        self._zipkin_port = ports["collector.zipkin.host-port"]
        self.zipkin_url = f"http://127.0.0.1:{self._zipkin_port}/api/v2/spans"
        flags = [f"--{flag}=127.0.0.1:{port}" for flag, port in ports.items()]
        flags.append(f"--reporter.grpc.host-port=127.0.0.1:{ports['collector.grpc-server.host-port']}")
        variables = {"JAEGER_DISABLED": "true"}  # Or it would trace itself, and send that to a default port.
        super().__init__([program, *flags], ports["query.http-server.host-port"], folder / "jaeger.log", variables)

    def trace(self, trace_id: str) -> list[tuple[str, str]]:
        """The service and name of each span."""
        answer = httpx.get(f"http://{self.address}/api/traces/{trace_id}", verify=False, trust_env=False, timeout=30)
        return [
            (trace["processes"][span["processID"]]["serviceName"], span["operationName"])
            for trace in answer.json()["data"] or ()
            for span in trace["spans"]
        ]

    def _ready(self) -> bool:
        return listening(self.port) and listening(self._zipkin_port)
