"""The classifier's gRPC service."""

import asyncio
from functools import partial

import grpc
import uvloop

from bedside.bundle import shared_loader
from bedside.logs import configure_logs
from bedside.registry import CaseRegistry
from bedside.rpc.server import Refused, Workload, held, one_by_one, serve
from bedside.rpc.wire import scores_to_wire
from bedside.settings import BackEndSettings, read_settings
from bedside.v1 import classifier_pb2, classifier_pb2_grpc
from bedside_cnn.classifier import Classifier
from bedside_cnn.embedding import Embedder
from bedside_cnn.network import Network

SERVICE = classifier_pb2.DESCRIPTOR.services_by_name["Classifier"].full_name


class Classifiers(classifier_pb2_grpc.ClassifierServicer):
    def __init__(self, registry: CaseRegistry[Classifier], workload: Workload) -> None:
        self._registry, self._workload = registry, workload
        self._in_order = asyncio.Lock()  # Calls that shared the time would all be late together.
        self._embedder = Embedder(workload)

    async def Classify(
        self, request: classifier_pb2.ClassifyRequest, context: grpc.aio.ServicerContext
    ) -> classifier_pb2.ClassifyResponse:
        try:
            pairs = zip(await held(self._registry, request.texts), request.texts, strict=True)
            with self._workload.admit(request.texts):
                async with self._in_order:
                    scores = [each.classify(text.text, text.previous) async for each, text in one_by_one(pairs)]
        except Refused as refusal:
            await context.abort(refusal.code, str(refusal))
        return classifier_pb2.ClassifyResponse(scores=map(scores_to_wire, scores))

    async def Embed(
        self, request: classifier_pb2.EmbedRequest, context: grpc.aio.ServicerContext
    ) -> classifier_pb2.EmbedResponse:
        try:
            classifiers = await held(self._registry, request.texts)
            texts = [(each.network, text.text) for each, text in zip(classifiers, request.texts, strict=True)]
            vectors = await self._embedder.embed(texts)
        except Refused as refusal:
            await context.abort(refusal.code, str(refusal))
        return classifier_pb2.EmbedResponse(vectors=vectors)


def run() -> None:
    settings = read_settings(BackEndSettings)
    configure_logs("cnn", settings.log_level)
    network_in = shared_loader(Network)
    registry = CaseRegistry(settings, lambda case: Classifier(network_in(case.bundle), case))
    register = partial(classifier_pb2_grpc.add_ClassifierServicer_to_server, Classifiers(registry, Workload(settings)))
    uvloop.run(serve(settings, SERVICE, register, lambda _: registry.watching()))
