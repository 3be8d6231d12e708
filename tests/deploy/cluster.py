"""Runs the pods of rendered manifests as processes, and does the work of the kubelet and the cluster's DNS.

Each pod has a loopback address of its own, so it keeps its ports. Its command, variables and probes are the manifest's,
but for what a container would give it: its own address, its volumes, and the place to look up names.
The gateway's deadlines are longer, so that a busy machine does not turn a turn into a fallback.
"""

import itertools
import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import grpc
from dnslib import QTYPE, RCODE, RR, A
from dnslib.server import BaseResolver, DNSLogger, DNSServer
from grpc_health.v1 import health_pb2, health_pb2_grpc
from prometheus_client.parser import text_string_to_metric_families

from harness.processes import PATIENCE, Process, environment, wait_until
from harness.servers import ADMIN_KEY, UNHURRIED
from tests.deploy.manifests import Manifests, container, port, selects

BACK_ENDS = ("cnn", "chatscript", "chooser")
SECRETS = {"bedside": {"admin-key": ADMIN_KEY, "redis-password": "5f0c9a1de2b74863"}}
IMAGE = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "ORT_DISABLE_TELEMETRY": "1"}

_hosts = itertools.count(1)


def new_address() -> str:
    """In a block that depends on this process, so that two test runs do not meet."""
    return f"127.{1 + os.getpid() // 256 % 254}.{os.getpid() % 256}.{next(_hosts)}"


def fetch(address: str, path: str, timeout: float = PATIENCE) -> str:
    """Through no proxy: the usual exceptions to one name only 127.0.0.1."""
    with build_opener(ProxyHandler({})).open(f"http://{address}{path}", timeout=timeout) as page:
        return page.read().decode()


class Pod(Process):
    def __init__(self, template: dict, variables: Mapping[str, str], folder: Path, ip: str | None = None) -> None:
        self.template, self.ip, self._folder = template, ip or new_address(), folder
        self.container, self.ready = container(template), False
        local = {name: self._local(value) for name, value in variables.items()}
        words = [*self.container["command"], *self.container.get("args", ())]
        command = [self._local(_expand(word, variables)) for word in words]
        for mount in self.container["volumeMounts"]:
            (folder / mount["name"]).mkdir(parents=True, exist_ok=True)
        everything = environment(UNHURRIED) | IMAGE | local
        [serving] = [opened["containerPort"] for opened in self.container["ports"] if opened["name"] != "metrics"]
        super().__init__(command, serving, folder / f"{self.ip}.log", everything)

    @property
    def address(self) -> str:
        return f"{self.ip}:{self.port}"

    @property
    def metrics_address(self) -> str:
        return f"{self.ip}:{port(self.template, 'metrics')}"

    def metric(self, name: str) -> float:
        families = text_string_to_metric_families(fetch(self.metrics_address, "/metrics"))
        return sum(sample.value for family in families for sample in family.samples if sample.name == name)

    def passes(self, kind: str) -> bool:
        probe = self.container[f"{kind}Probe"]
        timeout = probe["timeoutSeconds"]
        try:
            match probe:
                case {"httpGet": {"port": named, "path": path}}:
                    fetch(f"{self.ip}:{port(self.template, named)}", path, timeout)
                case {"tcpSocket": {"port": named}}:
                    socket.create_connection((self.ip, port(self.template, named)), timeout).close()
                case {"exec": {"command": words}}:
                    command = [self._local(word) for word in words]
                    subprocess.run(command, env=self._variables, timeout=timeout, capture_output=True, check=True)
                case {"grpc": {"port": int(number), **rest}}:
                    with grpc.insecure_channel(f"{self.ip}:{number}", [("grpc.enable_http_proxy", 0)]) as channel:
                        request = health_pb2.HealthCheckRequest(service=rest.get("service", ""))
                        answer = health_pb2_grpc.HealthStub(channel).Check(request, timeout=timeout)
                    return answer.status == answer.SERVING
                case _:
                    raise ValueError(f"not a probe: {probe}")
        except (OSError, grpc.RpcError, subprocess.SubprocessError):
            return False
        return True

    def _ready(self) -> bool:
        with socket.socket() as knock:  # Much cheaper than a probe, while the pod is still starting.
            if knock.connect_ex((self.ip, self.port)):
                return False
        self.ready = all(self.passes(kind) for kind in ("startup", "readiness") if f"{kind}Probe" in self.container)
        return self.ready

    def _local(self, text: str) -> str:
        if text in ("0.0.0.0", "127.0.0.1"):
            return self.ip
        for mount in self.container["volumeMounts"]:
            if mount["mountPath"] != "/tmp":  # The tests' own files are there.
                text = re.sub(rf"(^|=){mount['mountPath']}", rf"\1{self._folder / mount['name']}", text)
        return text


class Cluster(ExitStack, BaseResolver):
    """`hosts` holds the addresses of names that the system resolves, and not gRPC: they are written into the values."""

    def __init__(self, manifests: Manifests, folder: Path, secrets: Mapping[str, Mapping[str, str]] = SECRETS) -> None:
        super().__init__()
        self.manifests, self._folder, self._secrets = manifests, folder, secrets
        self.pods: list[Pod] = []
        self.hosts: dict[str, str] = {}
        self._dns = DNSServer(self, address="127.0.0.1", port=0, logger=DNSLogger(logf=lambda _: None))
        self._dns.start_thread()
        self.callback(self._dns.server.server_close)
        self.callback(self._dns.stop)

    def start(self, component: str, **settings: object) -> Pod:
        """`settings` are what an operator would add to the ConfigMap."""
        name = f"bedside-{component}"
        template = self.manifests.pods()[name]
        variables = self.variables(container(template)) | {f"BEDSIDE_{k.upper()}": str(v) for k, v in settings.items()}
        pod = self.enter_context(Pod(template, variables, self._folder / name))
        self.pods.append(pod)
        self.hosts[name] = pod.ip
        return pod

    def start_all(self, **settings: object) -> dict[str, Pod]:
        """One new pod of each service, side by side. Returns once the gateway has reached the other three."""
        pods = {name: self.start(name, **settings) for name in (*BACK_ENDS, "gateway")}
        for pod in pods.values():
            pod.wait_ready()
        wait_until(lambda: json.loads(fetch(pods["gateway"].address, "/readyz"))["degraded"] == [], "the back ends")
        return pods

    def resolve(self, request, handler):
        """A headless Service's name gives its pods."""
        reply = request.reply()
        service = self.manifests.all("Service").get(str(request.q.qname).rstrip("."), {}).get("spec", {})
        if service.get("clusterIP") != "None":
            reply.header.rcode = RCODE.NXDOMAIN
        elif request.q.qtype == QTYPE.A:
            for pod in self.pods:
                listed = pod.child.poll() is None and (pod.ready or service.get("publishNotReadyAddresses"))
                if listed and selects({"matchLabels": service["selector"]}, pod.template):
                    reply.add_answer(RR(request.q.qname, rdata=A(pod.ip), ttl=5))
        return reply

    def variables(self, spec: dict, pod_name: str = "") -> dict[str, str]:
        variables = {}
        for source in spec.get("envFrom", ()):
            variables |= self.manifests.all("ConfigMap")[source["configMapRef"]["name"]]["data"]
        for entry in spec.get("env", ()):
            if "value" in entry:
                variables[entry["name"]] = _expand(entry["value"], variables)
            elif entry["valueFrom"] == {"fieldRef": {"fieldPath": "metadata.name"}}:
                variables[entry["name"]] = pod_name
            else:
                reference = entry["valueFrom"]["secretKeyRef"]
                variables[entry["name"]] = self._secrets[reference["name"]][reference["key"]]
        return {name: self._reachable(value) for name, value in variables.items()}

    def _reachable(self, value: str) -> str:
        if value.startswith("dns:///"):
            return value.replace("///", f"//127.0.0.1:{self._dns.server.server_address[1]}/")
        return re.sub(r"(?:^|(?<=@))[\w-]+(?=:\d+)", lambda name: self.hosts.get(name[0], name[0]), value)


def _expand(text: str, variables: Mapping[str, str]) -> str:
    return re.sub(r"\$\((\w+)\)", lambda reference: variables[reference[1]], text)
