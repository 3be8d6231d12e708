"""The gateway's settings."""

from pathlib import Path

from pydantic import Field, SecretStr

from bedside.settings import CommaList, Settings


class StoreSettings(Settings):
    data: Path = Field(Path(".bedside"), description="The folder of the SQLite file, used when no Redis is set.")
    redis_url: SecretStr | None = Field(
        None,
        description="`redis://[:password@]host[:port][/db]`, `rediss://` for TLS, or "
        "[`redis+sentinel://`](storage.md#failover). Default: use SQLite.",
    )
    redis_wait_replicas: int = Field(
        0, ge=0, description="Redis replicas that must hold a turn before it is acknowledged (`WAIT`)."
    )
    redis_wait_aof: bool = Field(
        False, description="The primary and those replicas must have synced it to disk too (`WAITAOF`, Redis 7.2)."
    )
    store_deadline: float = Field(3, gt=0, description="Seconds that a read or write may take.")


class GatewaySettings(StoreSettings):
    port: int = Field(8000, ge=1, le=65535, description="The HTTP port.")
    metrics_port: int | None = Field(
        None, ge=1, le=65535, description="Serve `/metrics` on this port only. Default: on the HTTP port."
    )
    hidden_cases: CommaList = Field(
        (), description="Cases that are not listed or the default, but are served when named."
    )
    cnn_target: str = Field("127.0.0.1:50051", description="The classifier, as `host:port` or `dns:///name:port`.")
    bridge_target: str = Field("127.0.0.1:50052", description="The ChatScript bridge, in the same form.")
    chooser_target: str = Field("127.0.0.1:50053", description="The chooser, in the same form.")
    back_end_deadline: float = Field(1, gt=0, description="Seconds that a turn waits for each back end.")
    back_end_calls: int = Field(
        2, ge=1, description="Most calls in progress to each back end, per case. Waiting turns share a call."
    )
    max_in_flight: int = Field(256, ge=1, description="Turns that run or wait for a place; more get 503.")
    max_turns: int = Field(1000, ge=1, description="Turns in a conversation; more get 429.")
    rate_limit: int = Field(
        120_000, ge=0, description="Requests a minute from one address to one gateway; more get 429. 0: no limit."
    )
    conversations_per_address: int = Field(
        100_000, ge=0, description="Conversations that one address may begin in a day; more get 429. 0: no limit."
    )
    mib_per_address: float = Field(
        512, ge=0, description="MiB that one address may add to the store in a day; more gets 429. 0: no limit."
    )
    worker_idle: float = Field(
        120, gt=0, description="Seconds without work after which the process for console pages and PDFs is stopped."
    )
    worker_niceness: int = Field(
        10, ge=0, le=19, description="How far that process gives way to turns. At 10 it gets a tenth of a busy core."
    )
    trusted_proxies: CommaList = Field(
        (), description="Addresses or networks whose `X-Forwarded-For` is believed, with commas between."
    )
    cors_origins: CommaList = Field((), description="Sites whose pages may call the API, with commas between, or `*`.")
    admin_key: SecretStr | None = Field(None, description="The bearer token of `/admin/`. Without it, use accounts.")
    open_conversations: bool = Field(False, description="Let clients post queries with no secret. Reading needs it.")
    require_cohort: bool = Field(False, description="Refuse a conversation that names no cohort of the console's.")
    public_url: str | None = Field(
        None, description="The address that people use, with any path prefix. Default: the one in the request."
    )
    study: bool = Field(False, description="Put each new conversation in the `control` or `test` arm, at random.")
    retention_days: float | None = Field(
        None, gt=0, description="Delete each conversation this many days after it began. Default: keep all."
    )
    # A proxy that reuses a connection as the gateway closes it gives 502. Traefik keeps one for 90 s, Caddy for 120 s.
    keep_alive: int = Field(
        130, ge=1, description="Seconds that an idle connection stays open. Keep it longer than your proxy's."
    )
    shutdown_grace: float = Field(10, ge=0, description="Seconds that requests in progress get at shutdown.")
