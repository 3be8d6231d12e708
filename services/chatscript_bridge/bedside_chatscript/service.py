"""The bridge as a gRPC service."""

from functools import partial

import grpc
import uvloop

from bedside.logs import configure_logs
from bedside.rpc.server import Refused, Workload, held, serve
from bedside.settings import read_settings
from bedside.shelf import Shelf
from bedside.v1 import rules_pb2, rules_pb2_grpc
from bedside_chatscript.embedded import EmbeddedEngine
from bedside_chatscript.settings import BridgeSettings

SERVICE = rules_pb2.DESCRIPTOR.services_by_name["Rules"].full_name


class Rules(rules_pb2_grpc.RulesServicer):
    def __init__(self, shelf: Shelf[EmbeddedEngine], workload: Workload) -> None:
        self._shelf, self._workload = shelf, workload

    async def Match(
        self, request: rules_pb2.MatchRequest, context: grpc.aio.ServicerContext
    ) -> rules_pb2.MatchResponse:
        try:
            with self._workload.admit(len(request.texts)):
                found = [held(self._shelf, text.case_id).match(text.text) for text in request.texts]
        except Refused as refusal:
            await context.abort(refusal.code, str(refusal))
        return rules_pb2.MatchResponse(matches=[rules_pb2.Matches(labels=labels) for labels in found])


def run() -> None:
    settings = read_settings(BridgeSettings)
    configure_logs("chatscript", settings.log_level)
    shelf = Shelf(settings, EmbeddedEngine)
    register = partial(rules_pb2_grpc.add_RulesServicer_to_server, Rules(shelf, Workload(settings)))
    uvloop.run(serve(settings, SERVICE, register, lambda _: shelf.watching()))
