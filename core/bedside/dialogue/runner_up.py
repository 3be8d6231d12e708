"""A question that the author added, and that the classifier put second, comes before a default or "I don't follow"."""

from bedside.case import Question
from bedside.chart.everyday import content_stems
from bedside.chart.scopes import SHARED_ROLES
from bedside.dialogue.naming import with_its_question
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.state import Memory
from bedside.dialogue.understand import Understood
from bedside.vocabulary.terms import GENERAL

LIKELY = 0.075  # An untrained question's probability is low even where it is meant.


def answer_by_the_runner_up(speaker: Speaker, before: Memory, understood: Understood, part: Part) -> Part | None:
    """In place of a `part` that the author did not write. She says the question back, as it may be the wrong one."""
    question = _runner_up(speaker, understood) or _in_fewer_words(speaker, understood)
    if question is None or _denies_another_term(speaker, part):
        return None
    speaker.memory = before
    words = with_its_question(speaker.case, question, speaker.reply_to(question))
    speaker.spoke_of(None, None)
    return Part(question.label, words, question=question.label, terms=part.terms, of=part.of, emotion=question.emotion)


def _runner_up(speaker: Speaker, understood: Understood) -> Question | None:
    scores = understood.reading.scores
    if scores is None:
        return None
    likely = (label for label, chance in zip(scores.labels, scores.probabilities, strict=True) if chance >= LIKELY)
    questions = filter(None, map(speaker.case.questions.get, likely))
    return next((each for each in questions if each.added and each.asks and not each.inherited), None)


def _in_fewer_words(speaker: Speaker, understood: Understood) -> Question | None:
    """An author's "how high has it been" is the library's "how high was the fever"."""
    heard = understood.question
    if heard is None or not (heard.inherited and understood.is_sure):
        return None
    scopes = speaker.chart.scopes.by_name
    library = scopes[heard.label].ask
    for question in (each for each in speaker.case.questions.values() if each.added and each.asks):
        own = scopes[question.label].ask
        words = content_stems(own.clause)
        if words and words <= content_stems(library.clause) and own.form == library.form == "open":
            return question
    return None


def _denies_another_term(speaker: Speaker, part: Part) -> bool:
    """An author's "any clots in the family?" resembles "any diabetes in the family?", and does not answer it."""
    if all(term.id in GENERAL for term in part.terms):
        return False
    question = speaker.case.questions.get(part.question)
    return question is None or question.role in SHARED_ROLES
