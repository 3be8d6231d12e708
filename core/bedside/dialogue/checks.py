"""Notice a turn that may be misunderstood, ask "Do you mean...?", and keep watch over the interview."""

from dataclasses import replace

from bedside.case import NO_ANSWER, Case
from bedside.chart import chart_of
from bedside.dialogue import check_wording as wording
from bedside.dialogue.alike import content_of
from bedside.dialogue.answer import answer_ask
from bedside.dialogue.compose import Draft, Step, joined
from bedside.dialogue.naming import with_its_question
from bedside.dialogue.signals import observation, probability_of_other_replies
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.state import Answer, Memory
from bedside.dialogue.subjects import mentioned_in_reply, remember
from bedside.dialogue.understand import Understood
from bedside.english.text import words
from bedside.english.yes_or_no import bare_verdict, opening_verdict
from bedside.memo import memoized
from bedside.opinions import Decision, Reading
from bedside.trouble.features import interview_features, observe, with_last_known, with_risk
from bedside.trouble.models import Predictor
from bedside.trouble.state import Trouble, Verdict, Watch

OTHER_REPLIES = 0.3  # A check needs this much of the classifier's probability on replies that tell something else.
LIKELY = 0.33  # From this confidence up, she may say a question back and answer it, in place of a check.
KNOWN_FOR_EACH_NEW = 2  # If only one word is new to that question, or one in this many.
MISSES_BEFORE_HINT = 2
MARK_FROM = 5  # Exchanges. Fewer say too little to mark an interview.
TROUBLED = 0.5  # Stage 2's chance, from which an interview is marked.
REFUSED = 1 / 3  # So it is with this share of `no answer`, which stalls a student even where each is right.


class Checker:
    """For one turn."""

    def __init__(self, case: Case, predictor: Predictor | None, memory: Memory, query: str) -> None:
        self._case, self._predictor, self._before, self._query = case, predictor, memory, query
        self._watch = memory.watch

    def risk(self, draft: Draft) -> float | None:
        """The chance that the turn was misunderstood. None where the model does not apply."""
        if self._predictor is None:
            return None
        seen = observation(self._case, self._predictor.trained, self._before, self._query, draft)
        if seen is None:
            return None
        features, tallies = observe(self._watch.tallies, seen)
        risk = self._predictor.models.turn.chance(features)
        self._watch = replace(self._watch, tallies=tallies, risks=with_risk(self._watch.risks, risk))
        return round(risk, 4)

    def is_doubtful(self, risk: float | None) -> bool:
        if self._predictor is None or risk is None or not self._case.about.checks:
            return False
        return risk > self._predictor.models.check_above

    def check(self, draft: Draft, risk: float | None) -> str:
        """What she says in place of a doubtful answer. It changes her words, and never the turn's labels."""
        return possible_check(self._case, draft) if self.is_doubtful(risk) else ""

    def noted(
        self,
        answer: Answer,
        *,
        risk: float | None = None,
        check: str = "",
        verdict: Verdict | None = None,
        asks: bool = True,
    ) -> Answer:
        """The answer with what was noticed in this turn, and the watch carried on."""
        watch = self._watch
        if verdict:
            watch = replace(watch, risks=with_last_known(watch.risks, verdict == "no"))
        missed = answer.label == NO_ANSWER
        misses = watch.misses + (missed or verdict == "no") if missed or check else 0
        troubled = misses >= MARK_FROM or _is_troubled(self._predictor, watch)
        hint = wording.hint(self._query if asks else "") if missed and misses >= MISSES_BEFORE_HINT else ""
        trouble = Trouble(risk, check, verdict, asks, hint, troubled, troubled and not watch.ever_troubled)
        pending = answer.label if check else ""
        watch = Watch(watch.tallies, watch.risks, pending, misses, troubled, troubled or watch.ever_troubled)
        return replace(answer, trouble=trouble, memory=replace(answer.memory, watch=watch))


def verdict_on_check(case: Case, memory: Memory, query: str) -> Verdict | None:
    """Whether the query says yes or no to a check in the turn before."""
    if memory.watch.pending not in case.questions:
        return None
    return bare_verdict(query) or opening_verdict(query)


def possible_check(case: Case, draft: Draft) -> str:
    """Empty where a check would cost the student a turn and tell them nothing."""
    answered = [step for step in draft.steps if step.part.answered]
    if len(answered) != 1 or draft.opening:
        return ""
    step = answered[0]
    reading, label = step.understood.reading, step.part.label
    if _says_what_it_answers(step) or tuple(words(reading.text)) in _wordings(case, label):
        return ""
    if reading.scores and probability_of_other_replies(case, case.root(label), reading.scores) < OTHER_REPLIES:
        return ""
    return wording.check_wording(case, label)


def said_back_instead(case: Case, draft: Draft) -> Draft | None:
    """Where a doubtful question has few words that are new to the one understood, a check would mostly get a yes.

    She then says the question back and answers it, so that the student sees what she took it for and loses no turn.
    """
    step = draft.last
    question = case.questions.get(step.part.label) if step else None
    if step is None or question is None or not step.understood.ask.is_question:
        return None
    ask = step.understood.ask
    content = {*ask.topics.rest, *ask.named_words}
    new = content - chart_of(case).scopes.wordings(question.label) - content_of(step.part.words)
    previous, decision = case.questions.get(step.before.previous), step.understood.reading.decision
    follows_on = decision.source == "rules" or (previous is not None and previous.topic == question.topic)
    follows_on |= question.subject in mentioned_in_reply(case, step.before.last_reply)
    names_something = bool(content) or "the complaint" in ask.clause.tags
    is_whole = names_something and ask.clause.tags.covered("question opening", "invitation")
    particles = {ask.clause.tokens[place].stem for place in ask.clause.tags.covered("particle")}
    new = {word for word in new - particles if not word.isdecimal()}
    is_mostly_known = len(new) <= 1 or len(content) >= KNOWN_FOR_EACH_NEW * len(new)
    if any(ask.clause.tokens[place].stem in new for place in ask.clause.tags.covered("past")):
        return None  # Why she stopped a drug is not why she takes it.
    if not is_mostly_known or decision.confidence < LIKELY or not (is_whole or follows_on):
        return None
    part = replace(step.part, words=with_its_question(case, question, step.part.words))
    if part.words == step.part.words and not follows_on:  # It could not be said back.
        return None
    return replace(draft, steps=tuple(replace(each, part=part) if each is step else each for each in draft.steps))


def confirmed_answer(case: Case, memory: Memory) -> Answer:
    """After a yes she answers as if the checked question had been put in its own words, so her chart has its say."""
    question = case.questions[memory.watch.pending]
    label = question.label
    subjects = remember(memory.subjects, [question.subject] if question.subject else [])
    speaker = Speaker(case, replace(memory, subjects=subjects, term="", relative=""))
    reading = Reading(label, None, None, Decision(label, "agreed", 1.0))
    understood = Understood(speaker.chart.scopes.by_name[label].ask, reading, question)
    part = answer_ask(speaker, understood)
    if not part.answered:
        part = Part(label, speaker.reply_to(question), question=label, emotion=question.emotion)
    step = Step(understood, replace(part, label=label), memory)
    return replace(joined(case, Draft((step,), speaker.memory)), reading=None)


def _says_what_it_answers(step: Step) -> bool:
    """A reply that names what was asked about cannot be taken for the answer to something else."""
    part, ask = step.part, step.understood.ask
    if part.from_chart or part.terms:
        return True
    content = {*ask.topics.rest, *ask.named_words}
    return bool(content) and content <= content_of(part.words)


@memoized(maxsize=1024)
def _wordings(case: Case, label: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(words(case.filled(phrasing))) for phrasing in case.phrasings_of(label))


def _is_troubled(predictor: Predictor | None, watch: Watch) -> bool:
    if predictor is None or watch.tallies.turns < MARK_FROM:
        return watch.troubled
    model, stalled = predictor.models.interview, watch.tallies.refused >= REFUSED * watch.tallies.turns
    return stalled or (model is not None and model.chance(interview_features(watch.tallies, watch.risks)) >= TROUBLED)
