"""From the interpreted parts of a turn to the patient's answer. The gateway and the evaluation both run this."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bedside.case import NO_ANSWER, Case
from bedside.case.schema import Emotion
from bedside.opinions import Decision, Reading, Source
from bedside.subjects import about_the_subject, bare_follow_up, mentioned, remember
from bedside.text import is_statement, normalize
from bedside.trouble.state import Trouble, Watch

MAX_ANSWERS = 3
SUMMARY = "to summarize"
SURE = 0.5  # An earlier part of a turn is answered, or credited, from this confidence up.


@dataclass(frozen=True, slots=True)
class Memory:
    """What a conversation carries from turn to turn. Its size does not grow with the number of turns."""

    counts: Mapping[str, int] = field(default_factory=dict)  # How often each label was answered.
    subjects: tuple[str, ...] = ()  # The latest first.
    previous: str = ""  # The last turn's label.
    watch: Watch = field(default_factory=Watch)


@dataclass(frozen=True, slots=True)
class Answer:
    labels: tuple[str, ...]  # All that were answered, in order, or just `no answer`.
    credited: tuple[str, ...]  # Remarks, such as empathy, that were understood but gave way to a question.
    reply: str
    emotion: Emotion
    confidence: float
    source: Source
    reading: Reading | None  # The part that gave `label`; None if the turn had no words.
    memory: Memory  # For the next turn.
    trouble: Trouble | None = None  # None where none was looked for: see `bedside.trouble.watch`.

    @property
    def label(self) -> str:
        return self.labels[-1]


def respond(case: Case, memory: Memory, readings: Sequence[Reading], check: str = "") -> Answer:
    resolved, subjects = [], memory.subjects
    for reading in readings:
        decision = _resolve(case, reading, subjects)
        resolved.append(replace(reading, decision=decision))
        subjects = remember(subjects, _subjects_of(case, decision.label, reading.text))
    answered = _answered(case, resolved)
    remarks = [r.decision for r in resolved if r not in answered and _is_remark(case, r)]
    labels = [r.decision.label for r in answered] or [NO_ANSWER]
    answer = say(case, replace(memory, subjects=subjects), labels, check)
    if not answered:
        return answer
    last = answered[-1]
    credited = tuple(dict.fromkeys(remark.label for remark in remarks if remark.confidence >= SURE))
    return replace(
        answer, credited=credited, confidence=last.decision.confidence, source=last.decision.source, reading=last
    )


def say(case: Case, memory: Memory, labels: Sequence[str], check: str = "") -> Answer:
    """The patient's replies to these labels, each chosen by how often it was asked.

    A `check` takes the place of the last reply, which then does not count as given.
    """
    counts, subjects, replies = dict(memory.counts), memory.subjects, []
    emotion: Emotion = "neutral"
    for label in labels[:-1] if check else labels:
        asked = counts.get(label, 0)
        counts[label] = asked + 1
        if question := case.questions.get(label):
            reply = question.replies[min(asked, len(question.replies) - 1)]
            emotion = question.emotion
            # A reply may bring up a new subject, but a passing word for a rival does not displace the one asked about.
            rivals = case.siblings.get(label, {})
            subjects = remember(subjects, [s for s in _mentioned_in_reply(case, reply) if s not in rivals])
        else:
            reply = case.about.fallback_replies[asked % len(case.about.fallback_replies)]
        replies.append(reply)
    replies += [check] if check else []
    memory = Memory(counts, subjects, labels[-1], memory.watch)
    source: Source = "no answer" if labels[-1] == NO_ANSWER else "agreed"
    return Answer(tuple(labels), (), " ".join(dict.fromkeys(replies)), emotion, 1.0, source, None, memory)


@lru_cache(maxsize=2048)
def _mentioned_in_reply(case: Case, reply: str) -> list[str]:
    return mentioned(case, normalize(reply))


def _resolve(case: Case, reading: Reading, subjects: Sequence[str]) -> Decision:
    """Turn a kind of question into the question about the right subject."""
    decision = reading.decision
    if label := bare_follow_up(case, reading.text, subjects):
        return Decision(label, "rules", max(decision.confidence, SURE))
    if decision.label not in case.questions:  # Also a label from a replica that holds another version of the case.
        return decision if decision.label == NO_ANSWER else Decision(NO_ANSWER, "no answer", 0.0)
    by_rule = reading.matches[0] if reading.matches else NO_ANSWER
    if by_rule in case.roots and case.roots[by_rule] == case.root(decision.label):
        return replace(decision, label=by_rule)
    return replace(decision, label=about_the_subject(case, decision.label, reading.text, subjects))


def _subjects_of(case: Case, label: str, text: str) -> list[str]:
    question = case.questions.get(label)
    return [*([question.subject] if question and question.subject else []), *mentioned(case, text)]


def _is_remark(case: Case, reading: Reading) -> bool:
    question = case.questions.get(reading.decision.label)
    return question is not None and not question.asks


def _answered(case: Case, readings: Sequence[Reading]) -> list[Reading]:
    """The parts that get a reply: every distinct question, or else the last part that is not a mere preamble."""
    understood = [r for r in readings if r.decision.label in case.questions]
    remarks = [r for r in understood if _is_remark(case, r) and r.decision.confidence >= SURE]
    on_topic = [r for r in understood if not _is_remark(case, r)]
    questions = [r for r in on_topic if not is_statement(r.text)]
    if not questions:  # The facts in a recap, or before a kind word, are not asked again.
        if summaries := [r for r in on_topic if r.decision.label == SUMMARY]:
            return summaries[-1:]
        if remarks and (remarks[-1] is readings[-1] or (not on_topic and is_statement(readings[-1].text))):
            return remarks[-1:]
        questions = on_topic
    sure = [r for r in questions if r.decision.confidence >= SURE] or questions[-1:] or readings[-1:]
    return list({r.decision.label: r for r in sure}.values())[-MAX_ANSWERS:]
