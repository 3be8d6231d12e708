"""The second stage: which question each ask means, and which asks of a turn get a reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside.case import NO_ANSWER, Case, Question
from bedside.chart import Chart
from bedside.dialogue.subjects import about_the_subject, bare_follow_up, mentioned, remember
from bedside.opinions import Decision, Reading
from bedside.vocabulary.asks import Ask

SURE = 0.5  # Beside other asks, one is answered, or credited, from this confidence up.


@dataclass(frozen=True, slots=True, eq=False)
class Understood:
    ask: Ask
    reading: Reading  # With the decision about the right subject.
    question: Question | None

    @property
    def is_sure(self) -> bool:
        return self.question is not None and self.reading.decision.confidence >= SURE

    @property
    def is_remark(self) -> bool:
        """Such as a greeting or empathy. "Any fever?" is none, whatever it was taken for."""
        if self.ask.form in ("declined", "repeat") or (self.ask.is_plain and self.ask.is_question):
            return False
        if self.ask.topics.relatives and self.ask.clause.questioning and not self.ask.topics.rest:
            return False  # "Mum?" calls nobody by name.
        return self.question is not None and not self.question.asks


def understand(
    case: Case, chart: Chart, subjects: tuple[str, ...], asks: Sequence[Ask], readings: Sequence[Reading]
) -> tuple[list[Understood], tuple[str, ...]]:
    """Also gives the subjects, with those of this turn first."""
    understood = []
    for ask, reading in zip(asks, readings, strict=True):
        named = _subjects_named(chart, ask)
        decision = _resolve(case, reading, (*named, *subjects))
        question = case.questions.get(decision.label)
        if question and _has_the_wrong_form(ask, question, decision.confidence):
            question = None
        resolved = Reading(reading.text, reading.scores, reading.matches, decision)
        understood.append(Understood(ask, resolved, question))
        if ask.form != "declined":
            own = [question.subject] if question and question.subject else []
            subjects = remember(subjects, [*own, *named, *mentioned(case, reading.text)])
    return understood, subjects


def to_answer(understood: Sequence[Understood]) -> list[Understood]:
    """Every question, or else the last ask that is more than a lead-in."""
    remarks = [each for each in understood if each.is_remark and each.is_sure]
    others = [each for each in understood if not each.is_remark]
    if questions := [each for each in others if each.ask.is_question]:
        return questions
    last = understood[-1:]
    on_topic = [each for each in others if each.question or each.ask.topics.findings or each.ask.form == "declined"]
    if remarks and (remarks[-1] is last[0] or not on_topic):
        return remarks[-1:]
    if sure := [each for each in on_topic if each.is_sure]:
        return sure[-1:]
    return on_topic[-1:] if on_topic else list(last)


def _has_the_wrong_form(ask: Ask, question: Question, confidence: float) -> bool:
    """Whether the ask's form rules out the question that the hybrid took it for."""
    if question.role == "repeat":  # The "did you hear" of "did you hear or see anything?".
        return ask.is_item
    if question.role == "since":  # "Did it bring it down?" does not ask when anything began.
        return ask.form == "yes or no" and "effect" in ask.clause.tags
    if question.role == "acknowledgement":  # A bare "Both?" asks something.
        return confidence < SURE and ask.clause.questioning and ask.form == "yes or no"
    return False


def _subjects_named(chart: Chart, ask: Ask) -> list[str]:
    """The listed medicines that an ask names, also by their class or with a typo, and the complaints at its sites."""
    drugs = [named.term for named in ask.topics.findings if named.term.kind == "drug" and named.term.implied]
    medicines = [fact.subject for drug in drugs for fact in chart.facts if fact.subject and fact.term.implies(drug)]
    placed = [(fact.subject, fact.term.site) for fact in chart.complaints if fact.term.site]
    return medicines + [subject for named in ask.topics.sites for subject, site in placed if site.implies(named.term)]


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
    return Decision(
        about_the_subject(case, decision.label, reading.text, subjects), decision.source, decision.confidence
    )
