"""Say what a reply is about, where a student could take it for the answer to something else."""

from bedside.case import NO_ANSWER, Case, Question
from bedside.chart import Chart, Fact
from bedside.dialogue.alike import content_of
from bedside.dialogue.questions import addressed, is_for_whoever_speaks, spoken
from bedside.dialogue.reference import Reference, is_bare
from bedside.dialogue.speaker import Speaker
from bedside.dialogue.subjects import mentioned_in_reply
from bedside.english.clauses import Clause
from bedside.english.person import echoed
from bedside.english.speech import after, said
from bedside.english.text import normalize
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import are_related


def with_its_subject(speaker: Speaker, question: Question, ask: Ask, reference: Reference, reply: str) -> str:
    if not reply or (reference.terms and not reference.is_follow_up):
        return reply
    is_unclear = _is_far_fetched(speaker.chart, question, ask, reply) or _is_of_another_it(speaker, question, ask)
    if (speaker.several and question.role == "factors") or is_unclear:
        return with_its_question(speaker.case, question, reply)
    fact = next((fact for fact in speaker.chart.facts if fact.subject and fact.subject == question.subject), None)
    is_named = reference.complaint is not None or question.subject in mentioned_in_reply(speaker.case, reply)
    is_of_them_all = fact is not None and fact.term.kind == "drug" and "{" not in question.key and not question.added
    if fact is None or is_named or is_of_them_all or not _changes_the_subject(speaker, ask, fact):
        return reply
    return after(said("topic", bare=f"the {fact.term.bare}"), reply)


def with_its_question(case: Case, question: Question, reply: str) -> str:
    """As in "What makes the pain better? Resting."."""
    written = spoken(case, question.label)  # With capitals for the patient's name.
    is_its_name = written.lower().rstrip(".?") == question.label
    text = written if is_its_name else question.label
    echo = echoed(text if is_for_whoever_speaks(case, question) else addressed(case, text))
    if case.informant and "first person" in Clause.of(normalize(echo)).tags:
        return reply  # The informant's own "I" would be taken for the patient's, and turned.
    return reply if reply.startswith(echo) else f"{echo} {reply}".strip()


def _is_far_fetched(chart: Chart, question: Question, ask: Ask, reply: str) -> bool:
    """Most of the ask's words of content are in no wording of the question, nor in its reply."""
    content = {*ask.topics.rest, *ask.named_words}
    if not ask.is_question or not content or ask.topics.unknown or question.courtesy or question.role == "opening":
        return False
    new = content - chart.scopes.wordings(question.label)
    if ask.form == "yes or no" and new == content:
        return True
    new -= content_of(reply)
    return len(new) > 1 and 2 * len(new) > len(content)


def _is_of_another_it(speaker: Speaker, question: Question, ask: Ask) -> bool:
    """After a discharge, "does it smell?" may be taken for the question about her urine."""
    last = speaker.chart.term(speaker.memory.term) if speaker.memory.term else None
    if last is None or question.subject or not ask.clause.tags.starts("about a thing", ask.clause.first):
        return False
    covered = speaker.chart.scopes.by_name[question.label].covered
    return bool(covered) and not any(are_related(last, term) for term in covered)


def _changes_the_subject(speaker: Speaker, ask: Ask, fact: Fact) -> bool:
    """After "Any cough?" "No", a student may mean the cough by "how bad is it?". After a list, any of the medicines."""
    if speaker.memory.previous == NO_ANSWER and ask.detail and is_bare(ask) and "pronoun" not in ask.clause.tags:
        return True  # "Since when?" may follow up what she did not understand.
    last = speaker.chart.term(speaker.memory.term) if speaker.memory.term else None
    if last is None or last == fact.term or last.kind != fact.term.kind:
        return False
    is_a_rival = ask.form == "open" or bool(speaker.chart.look_up(last).present)
    return fact.term.kind == "drug" or (is_a_rival and "pronoun" in ask.clause.tags)
