"""A case's questions in the words that a student might use."""

import re

from bedside.case import NO_ANSWER, Case, Question
from bedside.case.schema import RubricItem
from bedside.chart import chart_of
from bedside.chart.guarded import secrets_of
from bedside.dialogue.credit import named_terms
from bedside.english.clauses import Clause
from bedside.english.speech import capitalized, phrase
from bedside.english.text import normalize

SENTENCE_WORDS = 6
_HABIT = re.compile(r"I don't ((?:(?!\b(?:I|my|me)\b)[^.])+)\.")  # "I don't inject drugs." gives its question.


def suggestion(case: Case, item: RubricItem) -> str | None:
    """A question that earns the item."""
    answerable = (name for name in map(normalize, item.names) if case.names.get(name, NO_ANSWER) != NO_ANSWER)
    if name := next(answerable, None):
        is_about_the_patient = not is_for_whoever_speaks(case, case.questions[case.names[name]])
        return addressed(case, spoken(case, name)) if is_about_the_patient else spoken(case, name)
    about_a_term = _about_a_term(case, item)
    return f"{_opener(case, item)} {addressed(case, about_a_term)}".strip() if about_a_term else None


def _opener(case: Case, item: RubricItem) -> str:
    """What must be said first, where the item is earned only by being told a guarded fact."""
    if item.terms or not (item.facts and case.has_secrets):
        return ""
    wanted = {term for term, _ in named_terms(chart_of(case), item.facts[0])}
    secrets = (secret for secret in secrets_of(case) if any(fact.term in wanted for fact in secret.facts))
    openers = (opener for secret in secrets for opener in secret.openers if opener != "asking again")
    return next((phrase("opener", opener) for opener in openers), "")


def addressed(case: Case, text: str) -> str:
    """Words about the patient, put to whoever speaks for the patient."""
    return case.informant.to_informant(text) if case.informant else text


def is_for_whoever_speaks(case: Case, question: Question) -> bool:
    is_conversation = question.courtesy or not question.asks or question.role in ("opening", "ideas", "closing")
    return is_conversation or question.label in case.defaults.informants_questions


def _about_a_term(case: Case, item: RubricItem) -> str | None:
    for term, of in (named for name in (*item.terms, *item.facts) for named in named_terms(chart_of(case), name)):
        if not of and (habit := _HABIT.fullmatch(term.denial)):
            return phrase("question", "habit", term=habit[1])
        of_her_own = "drug" if term.kind == "drug" else "other"
        return phrase("question", "family" if of else of_her_own, term=term.spoken)
    return None


def spoken(case: Case, name: str) -> str:
    """A name that is only a tag, and no sentence, gives way to one of the question's phrasings."""
    text = name
    if not (_is_a_question(name) or Clause.of(name).tags.starts("invitation", 0)):
        keys = {phrasing.key for phrasing in case.phrasings if phrasing.is_name and phrasing.text == name}
        phrasings = (p.text for p in case.phrasings if p.key in keys and "{" not in p.text)
        text = next((phrasing for phrasing in phrasings if len(phrasing.split()) >= SENTENCE_WORDS), name)
    patient, mark = case.about.patient, "?" if _is_a_question(text) else "."
    for proper in filter(None, ("I", patient.title, patient.first_name, patient.nickname, patient.last_name)):
        text = re.sub(rf"(?<!\w){re.escape(proper.lower())}(?!\w)", proper.replace("\\", ""), text)
    return capitalized(text).rstrip(".?") + mark


def _is_a_question(text: str) -> bool:
    tags = Clause.of(normalize(text)).tags
    return any(tags.starts(tag, 0) for tag in ("question opening", "auxiliary")) and not tags.starts("invitation", 0)
