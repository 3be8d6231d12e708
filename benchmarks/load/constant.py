"""A back end of the floor: the real gRPC server, with a constant for an answer.

The classifier and the rules agree, so the chooser is never asked, and no real back ends could be faster.
"""

import sys
from contextlib import nullcontext
from functools import partial

import uvloop

from bedside.rpc.server import serve
from bedside.settings import BackEndSettings, read_settings
from bedside.v1 import chooser_pb2, chooser_pb2_grpc, classifier_pb2, classifier_pb2_grpc, rules_pb2, rules_pb2_grpc

LABEL = "where is the pain"
SCORES = classifier_pb2.Scores(labels=[LABEL], probabilities=[1], agreed_confidence=1)
MATCHES = rules_pb2.Matches(labels=[LABEL])
DECISION = chooser_pb2.Decision(label=LABEL, source="agreed", confidence=1)


class Constant(classifier_pb2_grpc.ClassifierServicer, rules_pb2_grpc.RulesServicer, chooser_pb2_grpc.ChooserServicer):
    async def Classify(self, request, _):
        return classifier_pb2.ClassifyResponse(scores=[SCORES] * len(request.texts))

    async def Match(self, request, _):
        return rules_pb2.MatchResponse(matches=[MATCHES] * len(request.texts))

    async def Choose(self, request, _):
        return chooser_pb2.ChooseResponse(decisions=[DECISION] * len(request.opinions))


SERVICES = {
    "cnn": ("bedside.v1.Classifier", classifier_pb2_grpc.add_ClassifierServicer_to_server),
    "chatscript": ("bedside.v1.Rules", rules_pb2_grpc.add_RulesServicer_to_server),
    "chooser": ("bedside.v1.Chooser", chooser_pb2_grpc.add_ChooserServicer_to_server),
}

if __name__ == "__main__":
    name, add = SERVICES[sys.argv[1]]
    uvloop.run(serve(read_settings(BackEndSettings), name, partial(add, Constant()), lambda _: nullcontext()))
