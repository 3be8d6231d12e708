"""The patient while she answers one turn, and what she says to one ask."""

from dataclasses import dataclass, replace

from bedside.case import NO_ANSWER, Case, Question
from bedside.case.schema import Emotion
from bedside.chart import chart_of
from bedside.dialogue.alike import DETAIL_ROLES
from bedside.dialogue.state import Memory
from bedside.dialogue.subjects import mentioned_in_reply, remember
from bedside.vocabulary import Term

Person = Term | None
"""A relative, or None for the patient."""


@dataclass(frozen=True, slots=True)
class Part:
    """The answer to one ask."""

    label: str
    words: str = ""
    absent: tuple[tuple[Term, Person], ...] = ()  # To be denied by name, together with the turn's others.
    question: str = ""  # The question that it earns.
    terms: tuple[Term, ...] = ()
    of: Person = None
    told: tuple[str, ...] = ()
    emotion: Emotion = "neutral"
    from_chart: bool = False  # It does not rest on the hybrid's label.
    follows_on: bool = False  # The ask's own words do not say what it is about, but the last answer did.
    is_informants: bool = False  # Its words are already in the voice of whoever speaks for the patient.

    @property
    def answered(self) -> bool:
        return self.label != NO_ANSWER


NOT_UNDERSTOOD = Part(NO_ANSWER)


class Speaker:
    """Holds the conversation's memory as it changes from one ask of a turn to the next."""

    def __init__(self, case: Case, memory: Memory) -> None:
        self.case, self.chart, self.memory = case, chart_of(case), memory
        self.several = False  # The turn has other answers too, so a bare "Yes" could be taken for one of theirs.
        self.said: list[str] = []  # Her answers to the earlier asks of this turn.

    def reply_to(self, question: Question) -> str:
        """A question's replies come in order, by how often it was asked."""
        times = self.memory.counts.get(question.label, 0)
        reply = question.replies[min(times, len(question.replies) - 1)]
        # If the student asked about ibuprofen, a reply that mentions aspirin does not change the subject.
        rivals = self.case.siblings.get(question.label, {})
        brought_up = [subject for subject in mentioned_in_reply(self.case, reply) if subject not in rivals]
        brought_up = [subject for subject in brought_up if not self._is_in_passing(subject, question)]
        counts = {**self.memory.counts, question.label: times + 1}
        self.memory = replace(self.memory, counts=counts, subjects=remember(self.memory.subjects, brought_up))
        return reply

    def _is_in_passing(self, subject: str, question: Question) -> bool:
        """As the dizziness is in her account of her falls, and the Tylenol in her description of a fever."""
        if question.role in DETAIL_ROLES:
            return subject != question.subject
        complaints = {fact.subject for fact in self.chart.complaints}
        if subject not in complaints or question.role in ("agenda", "other symptoms"):
            return False
        asked_about = complaints.intersection(mentioned_in_reply(self.case, question.label))
        return bool(asked_about) and subject not in asked_about

    def fallback_reply(self) -> str:
        times, replies = self.memory.counts.get(NO_ANSWER, 0), self.case.about.fallback_replies
        self.memory = replace(self.memory, counts={**self.memory.counts, NO_ANSWER: times + 1})
        return replies[times % len(replies)]

    def spoke_of(self, term: Term | None, of: Person) -> None:
        term_id, relative = term.id if term else "", of.id if of else ""
        if (term_id, relative) != (self.memory.term, self.memory.relative):
            self.memory = replace(self.memory, term=term_id, relative=relative)
