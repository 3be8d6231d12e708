"""Opinions to and from their protobuf messages."""

from typing import cast

from bedside.opinions import Decision, Scores, Source
from bedside.v1 import chooser_pb2, classifier_pb2


def scores_to_wire(scores: Scores) -> classifier_pb2.Scores:
    return classifier_pb2.Scores(
        labels=scores.labels,
        probabilities=scores.probabilities,
        entropy=scores.entropy,
        strength=scores.strength,
        familiarity=scores.familiarity,
        agreed_confidence=scores.agreed_confidence,
        bundle=scores.bundle,
    )


def scores_from_wire(message: classifier_pb2.Scores) -> Scores:
    return Scores(
        tuple(message.labels),
        tuple(message.probabilities),
        message.entropy,
        message.strength,
        message.familiarity,
        message.agreed_confidence,
        message.bundle,
    )


def decision_to_wire(decision: Decision | None) -> chooser_pb2.Decision:
    if decision is None:
        return chooser_pb2.Decision(other_bundle=True)
    return chooser_pb2.Decision(label=decision.label, source=decision.source, confidence=decision.confidence)


def decision_from_wire(message: chooser_pb2.Decision) -> Decision | None:
    """None where the chooser holds another bundle than the classifier did."""
    return None if message.other_bundle else Decision(message.label, cast(Source, message.source), message.confidence)
