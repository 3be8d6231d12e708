"""The bridge as a gRPC service."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import grpc
import uvloop
from grpc_health.v1 import health

from bedside.logs import configure_logs
from bedside.rpc.server import Refused, Workload, held, serve
from bedside.settings import read_settings
from bedside.shelf import Shelf
from bedside.v1 import rules_pb2, rules_pb2_grpc
from bedside_chatscript.client import VolleyError
from bedside_chatscript.engine import Engine, engine_builder
from bedside_chatscript.readiness import reporting_health
from bedside_chatscript.settings import BridgeSettings

SERVICE = rules_pb2.DESCRIPTOR.services_by_name["Rules"].full_name


class Rules(rules_pb2_grpc.RulesServicer):
    def __init__(self, shelf: Shelf[Engine], workload: Workload) -> None:
        self._shelf, self._workload = shelf, workload

    async def Match(
        self, request: rules_pb2.MatchRequest, context: grpc.aio.ServicerContext
    ) -> rules_pb2.MatchResponse:
        try:
            with self._workload.admit(len(request.texts)):
                # In turn, since a ChatScript server runs one volley at a time anyway.
                found = [await held(self._shelf, text.case_id).match(text.text) for text in request.texts]
        except Refused as refusal:
            await context.abort(refusal.code, str(refusal))
        except VolleyError as error:
            await context.abort(grpc.StatusCode.UNAVAILABLE, str(error))
        return rules_pb2.MatchResponse(matches=[rules_pb2.Matches(labels=labels) for labels in found])


def run() -> None:
    settings = read_settings(BridgeSettings)
    configure_logs("chatscript", settings.log_level)
    shelf = Shelf(settings, engine_builder(settings))

    @asynccontextmanager
    async def background(checks: health.aio.HealthServicer) -> AsyncIterator[None]:
        async with shelf.watching(), reporting_health(shelf, checks, SERVICE, settings.chatscript_check_interval):
            yield

    register = partial(rules_pb2_grpc.add_RulesServicer_to_server, Rules(shelf, Workload(settings)))
    uvloop.run(serve(settings, SERVICE, register, background))
