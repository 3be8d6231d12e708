"""A case's whole hybrid in one process: the code of the four services, with no network and no store."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bedside.bundle import verify_bundle
from bedside.case import Case
from bedside.dialogue import Answer, Memory, respond
from bedside.opinions import Reading, agreement
from bedside.text import split_turn
from bedside_chatscript.embedded import EmbeddedEngine
from bedside_chooser.chooser import Chooser
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network


@dataclass(frozen=True, slots=True)
class Exchange:
    question: str
    before: Memory
    readings: tuple[Reading, ...]
    answer: Answer


class Patient:
    def __init__(self, case: Case) -> None:
        bundle = verify_bundle(case.bundle)
        self.case = case
        self.classifier = Classifier(Network(bundle), case)
        self.engine = EmbeddedEngine(case)
        self.chooser = Chooser.load(bundle, case)

    def read(self, question: str, previous: str = "") -> tuple[Reading, ...]:
        """`previous` is the label that was given to the turn before."""
        return tuple(self._read(part, previous) for part in split_turn(question))

    def ask(self, question: str, memory: Memory | None = None) -> Answer:
        """Pass the answer's `memory` to the next call to go on with the conversation."""
        memory = memory or Memory()
        return respond(self.case, memory, self.read(question, memory.previous))

    def interview(self, questions: Iterable[str]) -> Iterator[Exchange]:
        memory = Memory()
        for question in questions:
            readings = self.read(question, memory.previous)
            answer = respond(self.case, memory, readings)
            yield Exchange(question, memory, readings, answer)
            memory = answer.memory

    def _read(self, text: str, previous: str) -> Reading:
        scores, matches = self.classifier.classify(text, previous), self.engine.match(text)
        decision = agreement(self.case, scores, matches) or self.chooser.decide(text, scores, matches)
        return Reading(text, scores, matches, decision)
