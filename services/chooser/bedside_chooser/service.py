"""The chooser's gRPC service."""

from functools import partial

import grpc
import uvloop

from bedside.bundle import CHOOSER, CLASSES, Bundle, Classes, shared_loader
from bedside.case import Case
from bedside.logs import configure_logs
from bedside.opinions import Decision
from bedside.registry import CaseRegistry
from bedside.rpc.server import Refused, Workload, held, one_by_one, serve
from bedside.rpc.wire import decision_to_wire, scores_from_wire
from bedside.settings import BackEndSettings, read_settings
from bedside.v1 import chooser_pb2, chooser_pb2_grpc
from bedside_chooser.chooser import Chooser, ChooserFile

SERVICE = chooser_pb2.DESCRIPTOR.services_by_name["Chooser"].full_name


class Trained:
    """The chooser's part of a bundle."""

    def __init__(self, bundle: Bundle) -> None:
        self.hash = bundle.hash
        self.model, self.classes = bundle.read(CHOOSER, ChooserFile).model, bundle.read(CLASSES, Classes)


class Held:
    def __init__(self, trained: Trained, case: Case) -> None:
        self.trained, self.chooser = trained, Chooser(trained.model, case.about.caution, case, trained.classes)


class Choosers(chooser_pb2_grpc.ChooserServicer):
    def __init__(self, registry: CaseRegistry[Held], workload: Workload) -> None:
        self._registry, self._workload = registry, workload

    async def Choose(
        self, request: chooser_pb2.ChooseRequest, context: grpc.aio.ServicerContext
    ) -> chooser_pb2.ChooseResponse:
        texts = [opinions.text for opinions in request.opinions]
        try:
            pairs = zip(await held(self._registry, texts), request.opinions, strict=True)
            with self._workload.admit(texts):
                decisions = [_decide(ours, opinions) async for ours, opinions in one_by_one(pairs)]
        except Refused as refusal:
            await context.abort(refusal.code, str(refusal))
        return chooser_pb2.ChooseResponse(decisions=map(decision_to_wire, decisions))


def _decide(ours: Held, opinions: chooser_pb2.Opinions) -> Decision | None:
    if opinions.scores.bundle != ours.trained.hash or not opinions.scores.labels:
        return None
    return ours.chooser.decide(opinions.text.text, scores_from_wire(opinions.scores), tuple(opinions.matches.labels))


def run() -> None:
    settings = read_settings(BackEndSettings)
    configure_logs("chooser", settings.log_level)
    trained_in = shared_loader(Trained)
    registry = CaseRegistry(settings, lambda case: Held(trained_in(case.bundle), case))
    register = partial(chooser_pb2_grpc.add_ChooserServicer_to_server, Choosers(registry, Workload(settings)))
    uvloop.run(serve(settings, SERVICE, register, lambda _: registry.watching()))
