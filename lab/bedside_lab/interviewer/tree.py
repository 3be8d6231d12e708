"""A dialogue tree: the doctor's questions, the kinds of answer to each, and the question that each kind leads to."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

END = "end"  # The state of the closing sentence.

Route = tuple[str, ...]  # The states of one patient turn: one answer, or two where it covers the next question too.


@dataclass(frozen=True, slots=True)
class Answer:
    id: str  # "question.kind"
    question: str
    next: str
    examples: tuple[str, ...]

    @property
    def kind(self) -> str:
        return self.id.removeprefix(f"{self.question}.")


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    topic: str
    wordings: tuple[str, ...]  # Any after the first are for a patient who did not understand it.
    always: bool  # Asked even if an earlier answer covered it.
    answers: tuple[Answer, ...]

    @property
    def text(self) -> str:
        return self.wordings[0]


@dataclass(frozen=True)
class Tree:
    title: str
    questions: Mapping[str, Question]  # In file order, then `END`.
    short: Mapping[Route, tuple[str, ...]]  # The author's own examples of the short form.

    @property
    def first(self) -> str:
        return next(iter(self.questions))

    @cached_property
    def answers(self) -> dict[str, Answer]:
        return {answer.id: answer for question in self.questions.values() for answer in question.answers}

    @cached_property
    def routes(self) -> dict[str, list[Route]]:
        """Every way to answer each question."""
        return {
            question.id: [
                *((answer.id,) for answer in question.answers),
                *((answer.id, covered.id) for answer in question.answers for covered in self._coverable(answer)),
            ]
            for question in self.questions.values()
        }

    def asked(self, route: Route) -> str:
        return self.answers[route[0]].question

    def after(self, route: Route) -> str:
        return self.answers[route[-1]].next

    def children(self, state: str) -> set[str]:
        return {answer.next for answer in self.questions[state].answers}

    def _coverable(self, answer: Answer) -> tuple[Answer, ...]:
        following = self.questions[answer.next]
        return () if following.always else following.answers
