"""A Redis primary, its two replicas and three Sentinels, as real processes."""

import subprocess
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import redis

from harness.processes import Process, free_port, wait_until
from harness.servers import Redis

NAME = "Bedside"


def command(server: Process, *words: object, password: str | None = None) -> Any:
    with redis.Redis("127.0.0.1", server.port, password=password, protocol=2, decode_responses=True) as client:
        return client.execute_command(*words)


def follow(replica: Redis, primary: Redis) -> None:
    command(primary, "CONFIG", "SET", "repl-diskless-sync-delay", 0)
    command(replica, "REPLICAOF", "127.0.0.1", primary.port)
    wait_until(lambda: command(replica, "INFO").get("master_link_status") == "up", "the replica's first copy")


def cut_off_replicas(primary: Redis) -> None:
    """As a network fault between them would, while clients and Sentinels still reach all."""
    command(primary, "ACL", "SETUSER", "default", "-psync", "-sync")
    command(primary, "CLIENT", "KILL", "TYPE", "replica")


def start_sentinel(folder: Path, primary: Redis, down_after: float, more: Sequence[str] = ()) -> Process:
    port = free_port()
    lines = [
        f"bind 127.0.0.1\nport {port}\ndir {folder}",
        f"sentinel monitor {NAME} 127.0.0.1 {primary.port} 2",
        f"sentinel down-after-milliseconds {NAME} {round(down_after * 1000)}",
        f"sentinel failover-timeout {NAME} 5000",
        *more,
    ]
    config = folder / f"sentinel-{port}.conf"
    config.write_text("\n".join(lines) + "\n")
    return Process([primary.command[0], config, "--sentinel"], port, config.with_suffix(".log"))


def certificate_for_loopback(folder: Path) -> tuple[Path, Path]:
    """A self-signed certificate, and its key."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(["openssl", *request.split(), *names, "-keyout", key, "-out", certificate], check=True)
    return certificate, key


class SentinelGroup(ExitStack):
    """`down_after` is the seconds of silence after which the Sentinels replace the primary."""

    def __init__(self, folder: Path, down_after: float) -> None:
        super().__init__()
        with ExitStack() as starting:
            self.servers = [starting.enter_context(Redis(folder / f"redis-{n}")) for n in range(3)]
            first, *others = (server.wait_ready() for server in self.servers)
            for server in others:
                follow(server, first)
            self.sentinels = [starting.enter_context(start_sentinel(folder, first, down_after)) for _ in range(3)]
            for sentinel in self.sentinels:
                sentinel.wait_ready()
            for server in self.servers:
                starting.callback(server.kill)  # Asked to stop, a primary would wait for its replicas.
            self.wait_whole()
            self.push(starting.pop_all())

    @property
    def url(self) -> str:
        return f"redis+sentinel://{','.join(sentinel.address for sentinel in self.sentinels)}/{NAME}"

    def primary(self) -> Redis:
        _, port = command(self.sentinels[0], "SENTINEL", "GET-MASTER-ADDR-BY-NAME", NAME)
        return next(server for server in self.servers if server.port == int(port))

    def rejoin(self, server: Redis) -> None:
        """Start a server that was killed, as a replica of the present primary."""
        server.start()
        follow(server.wait_ready(), self.primary())

    def wait_whole(self) -> None:
        """Until every Sentinel knows the other two and both replicas, and so could lead a failover."""
        whole = {"status": "ok", "slaves": 2, "sentinels": 3}
        for sentinel in self.sentinels:
            wait_until(lambda one=sentinel: whole.items() <= command(one, "INFO")["master0"].items(), "the Sentinels")
