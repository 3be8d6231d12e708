"""Put simulated students to a patient, and write what was said as a corpus."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

from bedside.case import NO_ANSWER
from bedside.corpus import write_csv
from bedside.dialogue import Memory
from bedside_lab.evaluation.patient import Patient
from bedside_lab.progress import track
from bedside_lab.simulation.students import Student


@dataclass(frozen=True, slots=True)
class Response:
    labels: tuple[str, ...]
    reply: str
    checks: bool  # The reply ends in a check of the last label.
    credited: tuple[str, ...] = ()
    rule_label: str | None = None  # A gateway does not tell.


Conversation = Callable[[str], Response]


@dataclass(frozen=True, slots=True)
class Asked:
    question: str
    label: str  # What the student meant.
    response: Response
    reply: str  # After the student's yes or no, where the patient checked.
    earned: tuple[str, ...]


def in_process(patient: Patient) -> Conversation:
    memory = Memory()

    def ask(question: str) -> Response:
        nonlocal memory
        answer = patient.ask(question, memory)
        memory, matches = answer.memory, answer.reading.matches if answer.reading else None
        checks = bool(answer.trouble and answer.trouble.check)
        return Response(answer.labels, answer.reply, checks, answer.credited, matches[0] if matches else NO_ANSWER)

    return ask


def simulate(
    student: Student, begin: Callable[[], Conversation], students: int, seed: int, at_once: int = 1
) -> list[list[Asked]]:
    """Each student has a seed of their own, so the result does not depend on `at_once`."""
    pool = ThreadPoolExecutor(at_once)
    try:
        done = pool.map(lambda number: interview(student, begin(), Random(f"{seed}/{number}")), range(students))
        return list(track(done, "Students", students))
    finally:
        pool.shutdown(cancel_futures=True)


def interview(student: Student, conversation: Conversation, random: Random) -> list[Asked]:
    """Whatever the model, a student answers a check truthfully."""
    transcript = []

    def ask(label: str, question: str) -> bool:
        response = conversation(question)
        reply, earned = response.reply, (*response.credited, *response.labels)
        if response.checks:
            was_meant = response.labels[-1] == label
            reply = conversation("yes" if was_meant else "no").reply
            if not was_meant:
                earned = earned[:-1]
        transcript.append(Asked(question, label, response, reply, earned))
        return label in earned

    student(ask, random)
    return transcript


def write_corpus(path: Path, interviews: Sequence[Sequence[Asked]]) -> None:
    by_rules = interviews[0][0].response.rule_label is not None
    header = ("conversation", "turn", "question", "label", "reply", "understood_as", "checked", "rule_label")
    rows = (
        (number, turn, *_cells(asked))
        for number, transcript in enumerate(interviews, 1)
        for turn, asked in enumerate(transcript, 1)
    )
    width = len(header) if by_rules else -1
    write_csv(path, header[:width], (row[:width] for row in rows))


def _cells(asked: Asked) -> tuple[str | int | None, ...]:
    response = asked.response
    return asked.question, asked.label, asked.reply, response.labels[-1], int(response.checks), response.rule_label
