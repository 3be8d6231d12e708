"""A question that the author added, and that the classifier put second, comes before a default or "I don't follow"."""

from dataclasses import replace

from bedside.case import Question
from bedside.chart.everyday import content_stems, with_alike
from bedside.chart.scopes import SHARED_ROLES
from bedside.dialogue.naming import with_its_question
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.state import Memory
from bedside.dialogue.understand import SURE, Understood
from bedside.english.clauses import Clause
from bedside.english.speech import split_lead
from bedside.english.text import normalize
from bedside.opinions import Decision
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, PAIN

LIKELY = 0.075  # An untrained question's probability is low even where it is meant.
CHOOSER_IS_SURE = 0.8


def with_the_authors_question(speaker: Speaker, understood: Understood) -> Understood:
    """The chooser learned on the library's questions, and often overrules a classifier that found the author's."""
    reading = understood.reading
    best = speaker.case.questions.get(reading.scores.labels[0]) if reading.scores else None
    if reading.scores is None or best is None or not best.added or best is understood.question:
        return understood
    chance = reading.scores.probabilities[0]
    if chance < SURE or reading.decision.confidence >= CHOOSER_IS_SURE:
        return understood
    decision = Decision(best.label, "classifier", chance)
    return Understood(understood.ask, replace(reading, decision=decision), best)


def answer_by_the_runner_up(speaker: Speaker, before: Memory, understood: Understood, part: Part) -> Part | None:
    """In place of a `part` that the author did not write. She says the question back, as it may be the wrong one."""
    question = _runner_up(speaker, understood) or _in_fewer_words(speaker, understood)
    if question is None or _is_about_something_else(speaker, question, part):
        question = _about_a_wider_term(speaker, part)
    return _said_back(speaker, before, question, part) if question else None


def answer_by_a_shared_word(speaker: Speaker, before: Memory, ask: Ask, part: Part) -> Part | None:
    """In place of "I don't follow", the one added question whose name has half of the ask's words."""
    asked = content_stems(ask.clause)
    if not asked or ask.topics.unknown or speaker.several:
        return None
    scopes, added = speaker.chart.scopes.by_name, (each for each in speaker.case.questions.values() if each.added)
    shared = {each: asked & with_alike(content_stems(scopes[each.label].ask.clause)) for each in added if each.asks}
    found = [question for question, words in shared.items() if 2 * len(words) >= len(asked)]
    return _said_back(speaker, before, found[0], part) if len(found) == 1 else None


def as_the_author_wrote_it(speaker: Speaker, before: Memory, understood: Understood, part: Part) -> Part | None:
    """Where the ask surely means a question that the author added, and the answer has lost what her reply tells."""
    ask, question = understood.ask, understood.question
    if not (question and question.added and understood.is_sure) or part.follows_on or speaker.several:
        return None
    if part.label == question.label:  # To "no rash?", the "No" of "No, I looked" is the answer.
        has_lost_its_no = ask.negative and split_lead(question.replies[0])[0] is False
        says_no_otherwise = "negation" in Clause.of(normalize(part.words)).tags
        return _said_back(speaker, before, question, part) if has_lost_its_no and not says_no_otherwise else None
    # "How long do the spells go on for?" is not since when she has had them.
    asks_the_same = bool(ask.detail) and ask.detail == speaker.chart.scopes.by_name[question.label].ask.detail
    is_of_her_complaint = all(map(speaker.chart.complaint, (named.term for named in ask.topics.findings)))
    return _said_back(speaker, before, question, part) if asks_the_same and is_of_her_complaint else None


def _said_back(speaker: Speaker, before: Memory, question: Question, part: Part) -> Part:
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


def _about_a_wider_term(speaker: Speaker, part: Part) -> Question | None:
    """With a reply to "how is your voice", she cannot deny a hoarse one unheard."""
    chart = speaker.chart
    denied = [term for term in part.terms if term.kind == "symptom" and chart.look_up(term, part.of).present is False]
    for question in (each for each in speaker.case.questions.values() if each.added and each.asks and denied):
        scope = chart.scopes.by_name[question.label]
        wider = [term for term in scope.terms if term.id not in (PAIN, *GENERAL) and not chart.complaint(term)]
        if scope.relative == part.of and any(term.implies(each) for term in denied for each in wider):
            return question
    return None


def _is_about_something_else(speaker: Speaker, question: Question, part: Part) -> bool:
    """An author's "any clots in the family?" resembles "any diabetes in the family?", and does not answer it."""
    asked = [term for term in part.terms if term.id not in GENERAL]
    heard = speaker.case.questions.get(part.question)
    if not asked or (heard and heard.role not in SHARED_ROLES):
        return False
    own = speaker.chart.scopes.by_name[question.label]
    named = [term for term in own.terms if term.id != PAIN]
    if any(term.implies(each) or each.implies(term) for term in asked for each in named):
        return False
    is_elsewhere = bool(own.ask.topics.sites) and any(term.site for term in asked)
    return bool(named) or is_elsewhere or any(term.kind in ("drug", "condition") for term in asked)
