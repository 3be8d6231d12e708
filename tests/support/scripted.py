"""Real gRPC back ends, inside the test's process, whose answers and faults the test sets."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import grpc

from bedside.v1 import chooser_pb2, chooser_pb2_grpc, classifier_pb2, classifier_pb2_grpc, rules_pb2, rules_pb2_grpc
from bedside.v1.text_pb2 import Text
from harness.processes import free_port


class Scripted:
    """Gives `answer` for every text, once `gate` is set, unless it is to `fail`."""

    def __init__(self) -> None:
        self.answer: object = None
        self.address = f"127.0.0.1:{free_port()}"
        self.fail: grpc.StatusCode | None = None
        self.calls: list[list[Text]] = []  # Probes are left out.
        self.gate = asyncio.Event()
        self.gate.set()

    async def start(self) -> None:
        self._server = grpc.aio.server()
        self._register(self._server)
        self._server.add_insecure_port(self.address)
        await self._server.start()

    async def stop(self) -> None:
        await self._server.stop(None)

    async def called(self, times: int = 1) -> None:
        async with asyncio.timeout(60):
            while len(self.calls) < times:
                await asyncio.sleep(0.002)

    def _register(self, server: grpc.aio.Server) -> None:
        raise NotImplementedError

    async def _answers(self, texts: Sequence[Text], context: grpc.aio.ServicerContext) -> list[object]:
        if texts[0].request_id != "probe":
            self.calls.append(list(texts))
        await self.gate.wait()
        if self.fail:
            await context.abort(self.fail, "as the test asked")
        return [self.answer] * len(texts)


class Classifier(Scripted, classifier_pb2_grpc.ClassifierServicer):
    def says(self, label: str, probability: float) -> None:
        self.answer = classifier_pb2.Scores(labels=[label], probabilities=[probability], agreed_confidence=probability)

    def _register(self, server):
        classifier_pb2_grpc.add_ClassifierServicer_to_server(self, server)

    async def Classify(self, request, context):
        return classifier_pb2.ClassifyResponse(scores=await self._answers(request.texts, context))


class Rules(Scripted, rules_pb2_grpc.RulesServicer):
    def says(self, *labels: str) -> None:
        self.answer = rules_pb2.Matches(labels=labels)

    def _register(self, server):
        rules_pb2_grpc.add_RulesServicer_to_server(self, server)

    async def Match(self, request, context):
        return rules_pb2.MatchResponse(matches=await self._answers(request.texts, context))


class Chooser(Scripted, chooser_pb2_grpc.ChooserServicer):
    def says(self, label: str, source: str) -> None:
        self.answer = chooser_pb2.Decision(label=label, source=source, confidence=0.75)

    def _register(self, server):
        chooser_pb2_grpc.add_ChooserServicer_to_server(self, server)

    async def Choose(self, request, context):
        texts = [opinions.text for opinions in request.opinions]
        return chooser_pb2.ChooseResponse(decisions=await self._answers(texts, context))


@asynccontextmanager
async def run_scripted(label: str) -> AsyncIterator[dict[str, Scripted]]:
    """At first all three are sure of `label`."""
    cnn, rules, chooser = Classifier(), Rules(), Chooser()
    cnn.says(label, 0.99)
    rules.says(label)
    chooser.says(label, "agreed")
    back_ends: dict[str, Scripted] = {"cnn": cnn, "chatscript": rules, "chooser": chooser}
    for back_end in back_ends.values():
        await back_end.start()
    try:
        yield back_ends
    finally:
        for back_end in back_ends.values():
            await back_end.stop()
