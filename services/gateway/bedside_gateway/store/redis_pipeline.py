"""Send commands to Redis so that they reach the primary, and, if the settings ask, its replicas."""

import asyncio
from dataclasses import dataclass
from typing import Any, cast

import hiredis
from redis import ReadOnlyError, RedisError, ResponseError
from redis.asyncio.connection import AbstractConnection, Connection
from redis.asyncio.sentinel import MasterNotFoundError
from redis.exceptions import OutOfMemoryError

from bedside.rpc.batcher import Batcher
from bedside_gateway.errors import StoreError, StoreFull
from bedside_gateway.store.redis_client import client_for

Command = tuple[str | bytes | float, ...]

# Redis refuses this whenever it would refuse a write. Otherwise it does nothing, since the key never exists.
WRITE_PROBE: Command = ("SET", "bedside:probe", "", "XX")
# WAIT covers only what its own connection sent to the replicas. This sends them something, after all that came before,
# and needs no memory. So a retry that reads another gateway's turn is acknowledged only once that turn is safe.
_REPLICATION_MARK: Command = ("PUBLISH", "bedside:replicated", "")
# WAITAOF needs a real write for that. A script that begins by deleting is let through even when memory is full.
_DISK_MARK: Command = ("EVAL", "redis.call('DEL', KEYS[1]) redis.call('SET', KEYS[1], '')", 1, "bedside:synced")


@dataclass(frozen=True, slots=True)
class Replication:
    replicas: int = 0  # How many must hold all that a command wrote or read, before it is answered.
    on_disk: bool = False


class Pipeline:
    """Commands that wait together are sent together, so they share one fsync and one wait for the replicas."""

    def __init__(self, url: str, deadline: float, replication: Replication) -> None:
        self._deadline, self._replication = deadline, replication
        self._client = client_for(url, deadline)
        self.name = self._client.name
        self._has_seen_primary = False
        self._connection: AbstractConnection | None = None
        self._batcher: Batcher[Command, Any] = Batcher(self._send, deadline=deadline, size=256, lanes=1)

    async def run(self, *command: str | bytes | float) -> Any:
        try:
            return await self._batcher.submit(command)
        except TimeoutError:
            raise StoreError(f"cannot use {self.name}: no answer in {self._deadline:g} s") from None
        except MasterNotFoundError:
            cause = "no Sentinel names a working primary (a failover, or a wrong name, address or sentinel_password)"
            raise StoreError(f"cannot use {self.name}: {cause}") from None
        except (RedisError, OSError) as error:
            kind = StoreFull if isinstance(error, OutOfMemoryError) else StoreError
            raise kind(f"cannot use {self.name}: {' '.join(str(error).split())}") from None

    async def aclose(self) -> None:
        await self._batcher.close()
        await self._client.aclose()

    async def _send(self, commands: list[Command]) -> list[Any]:
        async with asyncio.timeout(self._deadline):
            try:
                return await self._send_to_primary(commands)
            except ReadOnlyError:
                return await self._send_to_primary(commands)  # Over a new connection.

    async def _send_to_primary(self, commands: list[Command]) -> list[Any]:
        # The probe goes with reads too: a demoted primary would answer them, but without the latest turns.
        probe, *answers = await self._exchange([WRITE_PROBE, *commands, *self._waiting_commands()])
        answers, waited = answers[: len(commands)], answers[len(commands) :]
        try:
            self._check_role(probe, answers)
            self._check_replicas(waited)
        except RedisError:
            await self._reconnect()
            raise
        return answers

    async def _exchange(self, commands: list[Command]) -> list[Any]:
        """One connection is kept, since the library's pool and pipeline cost more than the exchange itself."""
        if self._connection is None:
            self._connection = await self._client.redis.connection_pool.get_connection()
        connection = self._connection
        return await connection.retry.call_with_retry(
            lambda: self._exchange_over(connection, commands), lambda _: connection.disconnect()
        )

    async def _exchange_over(self, connection: AbstractConnection, commands: list[Command]) -> list[Any]:
        """A command that Redis refuses has the error for its answer."""
        if not connection.is_connected:
            await connection.connect()
        answers = []
        try:
            packed = map(hiredis.pack_command, commands)  # type: ignore[arg-type]  # Its stub takes only 1-tuples.
            await connection.send_packed_command(b"".join(packed))
            for command in commands:
                try:
                    answers.append(
                        await self._client.redis.parse_response(cast("Connection", connection), str(command[0]))
                    )
                except ResponseError as error:
                    answers.append(error)
        except BaseException:  # Or the next exchange would read this one's answers.
            await connection.disconnect(nowait=True)
            raise
        return answers

    async def _reconnect(self) -> None:
        """The next connection resolves the name, or asks the Sentinels, again."""
        await self._client.redis.connection_pool.disconnect()

    def _check_role(self, probe: object, answers: list[Any]) -> None:
        if not isinstance(probe, ReadOnlyError):
            self._has_seen_primary = True
            return
        # A server that was a replica from the start may be read on purpose, as for a backup.
        if self._has_seen_primary or any(isinstance(answer, ReadOnlyError) for answer in answers):
            raise probe

    def _waiting_commands(self) -> list[Command]:
        replicas = self._replication.replicas
        if not replicas and not self._replication.on_disk:
            return []
        patience_ms = max(1, round(self._deadline * 500))  # Half the deadline, so that the error can name the cause.
        if self._replication.on_disk:
            return [_DISK_MARK, ("WAITAOF", 1, replicas, patience_ms)]
        return [_REPLICATION_MARK, ("WAIT", replicas, patience_ms)]

    def _check_replicas(self, waited: list[Any]) -> None:
        if not waited:
            return
        for answer in waited:
            if isinstance(answer, Exception):
                needs = "WAITAOF needs Redis 7.2 and appendonly" if self._replication.on_disk else "WAIT failed"
                raise RedisError(f"{needs}: {answer}")
        primary_has_it, confirmed = waited[-1] if self._replication.on_disk else (True, waited[-1])
        if not primary_has_it:
            raise RedisError("its append-only file was not synced in time")
        if confirmed < self._replication.replicas:
            raise RedisError(f"{confirmed} replicas confirmed in time, of the {self._replication.replicas} required")
