"""Answer each ask of a turn, and put the answers together as one person would say them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside.case import NO_ANSWER, Case
from bedside.case.schema import Emotion
from bedside.chart.wording import denials
from bedside.dialogue.informant import in_her_voice
from bedside.dialogue.parsing import Utterance
from bedside.dialogue.recalled import answer_or_recall, answer_or_recall_exactly, is_long
from bedside.dialogue.speaker import NOT_UNDERSTOOD, Part, Speaker
from bedside.dialogue.state import Answer, Asked, Memory
from bedside.dialogue.summary import answer_summary, recap
from bedside.dialogue.understand import Understood, to_answer, understand
from bedside.english.speech import said, without_repeats
from bedside.opinions import Decision, Reading
from bedside.vocabulary.terms import CONDITIONS


@dataclass(frozen=True, slots=True)
class Step:
    """One ask and its answer."""

    understood: Understood
    part: Part
    before: Memory  # To go back to, if the answer is withheld.


@dataclass(frozen=True, slots=True)
class Draft:
    """A turn's answers, before they are checked and joined."""

    steps: tuple[Step, ...]
    memory: Memory
    credited: tuple[str, ...] = ()
    opening: str = ""  # A correction of something that the student said in passing.
    closing: str = ""

    @property
    def last(self) -> Step | None:
        """The step that gives the turn its label."""
        return next(
            (step for step in reversed(self.steps) if step.part.answered), self.steps[-1] if self.steps else None
        )


def draft_answers(case: Case, memory: Memory, utterance: Utterance, readings: Sequence[Reading]) -> Draft:
    speaker = Speaker(case, memory)
    understood, subjects = understand(case, speaker.chart, memory.subjects, utterance.asks, readings)
    if subjects != memory.subjects:
        speaker.memory = replace(memory, subjects=subjects)
    stated = recap(speaker, understood, utterance.more_statements)
    if stated.subject and stated.subject not in speaker.chart.complaints:  # "You have asthma. Since when?"
        speaker.spoke_of(stated.subject.term, stated.subject.of)
    elif relative := next((ask.topics.relative for ask in stated.statements if not ask.is_question), None):
        speaker.spoke_of(speaker.chart.term(CONDITIONS), relative)  # "You mentioned an aunt. What happened to her?"
    steps, before = [], speaker.memory
    if summary := answer_summary(speaker, stated):
        statements = [each for each in understood if each.ask in stated.statements] or understood
        steps.append(Step(statements[-1], summary, before))
        wanted = [each for each in understood if each not in statements and each.ask.is_question and each.is_sure]
        wanted = [each for each in wanted if not each.is_remark and each.question and each.question.role != "summary"]
    else:
        wanted = to_answer(understood)
    speaker.several = len({each.question or each.ask.text for each in wanted if _is_answerable(each)}) + len(steps) > 1
    speaker.several |= sum(bool(each.ask.topics.findings) for each in wanted) > 1
    speaker.several |= sum(each.ask.is_item for each in wanted) > 1
    corrections = [] if summary else stated.corrections
    answer = answer_or_recall_exactly if is_long(case) else answer_or_recall
    for each in wanted:
        before = speaker.memory
        if corrections and each.ask in stated.statements and not each.ask.is_plain:
            part, corrections = _corrected(case, each, corrections), []
        else:
            part = _once(steps, each) or _off_the_subject(speaker, steps, each) or answer(speaker, each)
            corrections = [] if each.ask in stated.statements and len(stated.statements) == 1 else corrections
        steps.append(Step(each, part, before))
        speaker.said.append(part.words)

    remarks = (each for each in understood if each.is_remark and each.is_sure and each not in wanted)
    credited = tuple(dict.fromkeys(each.reading.decision.label for each in remarks))
    opening = without_repeats((said("echo wrong"), *corrections)) if corrections else ""
    return Draft(tuple(steps), speaker.memory, credited, opening, said("too many") if utterance.more_questions else "")


def joined(case: Case, draft: Draft, check: str = "") -> Answer:
    """A `check` takes the place of the last answer, which then does not count as given."""
    last = draft.last
    withheld = last if check else None
    speaker = Speaker(case, withheld.before if withheld else draft.memory)
    parts = [step.part for step in draft.steps if step is not withheld]
    labels = tuple(dict.fromkeys(step.part.label for step in reversed(draft.steps) if step.part.answered))[::-1]
    if labels:
        missed = said("part not understood") if any(map(_was_missed, draft.steps)) else ""
        reply = without_repeats((draft.opening, *_in_order(parts), missed, draft.closing, check))
        reply = reply or said("not sure")  # Without its "Yes" or "No", a very short reply has nothing left.
    else:
        fallback = speaker.fallback_reply()
        reply = without_repeats((draft.opening or fallback, draft.closing))
    reply = in_her_voice(case, reply, (check, *(part.words for part in parts if part.is_informants)))
    label = labels[-1] if labels else NO_ANSWER
    memory = replace(speaker.memory, previous=label, last_reply=reply)
    emotion: Emotion = next((part.emotion for part in reversed(parts) if part.emotion != "neutral"), "neutral")
    asked = tuple(_asked(step, step is not withheld) for step in draft.steps)
    if last is None:
        return Answer((NO_ANSWER,), (), reply, emotion, 1.0, "no answer", None, memory)
    reading = _as_answered(last)
    decision = reading.decision
    return Answer(
        labels or (NO_ANSWER,),
        draft.credited,
        reply,
        emotion,
        decision.confidence,
        decision.source,
        reading,
        memory,
        asked=asked,
    )


def _corrected(case: Case, understood: Understood, corrections: Sequence[str]) -> Part:
    """The answer to a false statement that was put as a question: "It came on gradually, didn't it?"."""
    asked = understood.question if understood.is_sure and not understood.is_remark else None
    question = asked or case.with_role("summary")
    words = without_repeats(
        (said("echo wrong" if understood.ask.topics.has_negation else "summary wrong"), *corrections)
    )
    return Part(question.label, words, question=question.label, from_chart=True) if question else NOT_UNDERSTOOD


def _is_answerable(understood: Understood) -> bool:
    return understood.is_sure or bool(understood.ask.topics.findings) or bool(understood.ask.detail)


def _once(steps: Sequence[Step], understood: Understood) -> Part | None:
    """A question that is put twice in one turn, in other words, is answered once."""
    if understood.question is None or understood.question.role == "denial" or understood.ask.topics.findings:
        return None
    said_already = (step.part for step in steps if step.part.question == understood.question.label)
    return next((replace(part, words="", absent=()) for part in said_already), None)


def _off_the_subject(speaker: Speaker, steps: Sequence[Step], understood: Understood) -> Part | None:
    """In "what did you last eat, and when?", the "when" must not get the time at which her complaint began."""
    ask, complaints = understood.ask, [fact.subject for fact in speaker.chart.complaints]
    earlier = speaker.case.questions.get(steps[-1].part.question) if steps else None
    if not (earlier and understood.question and ask.detail):
        return None
    goes_on = len(ask.clause.tokens) == 1 or "something else" in ask.clause.tags
    strays = understood.question.subject in complaints and earlier.subject not in complaints
    return NOT_UNDERSTOOD if goes_on and strays and not ask.topics.findings else None


def _in_order(parts: Sequence[Part]) -> list[str]:
    """What she does not have is said together, in the place of the last of it."""
    absent = [each for part in parts for each in part.absent]
    last = max((place for place, part in enumerate(parts) if part.absent), default=0)
    words = [part.words for part in parts]
    return [*words[:last], *denials(absent), *words[last:]]


def _was_missed(step: Step) -> bool:
    """A question that got no answer, and not a stray word or two."""
    ask = step.understood.ask
    return step.part is NOT_UNDERSTOOD and "question opening" in ask.clause.tags and bool(ask.topics.rest)


def _as_answered(step: Step) -> Reading:
    """The hybrid's reading, with the label that was answered in the end."""
    reading, part = step.understood.reading, step.part
    decision = reading.decision
    if not part.answered:
        return (
            reading if decision.label == NO_ANSWER else replace(reading, decision=Decision(NO_ANSWER, "no answer", 0.0))
        )
    if part.label == decision.label:
        return reading
    return replace(reading, decision=Decision(part.label, "rules", decision.confidence))


def _asked(step: Step, given: bool) -> Asked:
    part = step.part
    named = part.terms or tuple(each.term for each in step.understood.ask.topics.findings if not part.answered)
    return Asked(
        text=step.understood.ask.text,
        label=part.label,
        terms=tuple(term.id for term in named),
        answered=part.answered and given,
        of=part.of.id if part.of else "",
        question=part.question,
        told=part.told if given else (),
    )
