"""The patient's answer to a summary or an echo: she confirms what is true, and corrects what is not."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from bedside.case import Case, Question
from bedside.chart import Chart, Fact
from bedside.chart.statements import clauses_of
from bedside.dialogue.alike import DETAIL_ROLES
from bedside.dialogue.claims import Claim, check_claims, other_words
from bedside.dialogue.naming import with_its_question
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.understand import Understood
from bedside.english.clauses import Clause
from bedside.english.quantities import quantities
from bedside.english.speech import listing, said, split_lead, without_repeats
from bedside.memo import memoized
from bedside.vocabulary.asks import Ask

NAMED_AT_MOST = 3  # Of the claims that she confirms.


@dataclass(frozen=True, slots=True)
class Recap:
    """The statements of one turn that are about the patient."""

    statements: tuple[Ask, ...]
    claims: tuple[Claim, ...]
    is_summary: bool
    subject: Fact | None = None  # The last that they named.

    @property
    def corrections(self) -> list[str]:
        return [claim.words for claim in self.claims if claim.true is False]


def recap(speaker: Speaker, understood: Sequence[Understood], more: Sequence[Ask]) -> Recap:
    questions = {each.ask.text: each.question for each in understood if each.is_sure or _is_of_a_complaint(each)}
    asks = [*more, *(each.ask for each in understood)]
    taken_for_one = any(each.question and each.question.role == "summary" for each in understood)
    announced = taken_for_one or any(ask.form == "summary" for ask in asks)
    statements = tuple(ask for ask in asks if _states_something(ask, announced) and not _is_sympathy(ask))
    if not statements:
        return Recap((), (), is_summary=False)
    claims: list[Claim] = []
    claiming = 0
    subject = _subject(speaker)
    for ask in statements:
        checked, subject = check_claims(speaker.case, speaker.chart, ask, subject)
        claiming += len({(claim.about, claim.words) for claim in checked})
        if not checked and (denial := _denial_of(speaker.chart, ask, questions.get(ask.text))):
            checked = [Claim("", False, denial)]
        elif not _only_leads_in(ask) and _has_unchecked_words(speaker.case, speaker.chart, ask):
            # "That's right about the pain" would seem to confirm whatever else the statement says of it.
            checked = [claim for claim in checked if not (claim.true and claim.about == subject.term.bare)]
            checked.append(Claim("", None, _in_her_own_words(speaker.case, ask, subject, questions.get(ask.text))))
        claims += checked
    others = [each for each in understood if each.ask not in statements]
    goes_on = any(each.ask.is_question and not each.is_remark for each in others) or (
        others and others[-1] is understood[-1]
    )
    is_put_to_her = bool(claiming) and len(statements) > 1 and statements[-1].is_leading
    has_several_claims = claiming > 1 or is_put_to_her
    return Recap(statements, tuple(claims), announced or (has_several_claims and not goes_on), subject)


def answer_summary(speaker: Speaker, checked: Recap) -> Part | None:
    question = speaker.case.with_role("summary")
    if question is None or not checked.is_summary:
        return None
    reply = speaker.reply_to(question)
    speaker.spoke_of(None, None)
    return Part(
        question.label, _verdict(checked) if checked.claims else reply, question=question.label, from_chart=True
    )


def _denial_of(chart: Chart, statement: Ask, question: Question | None) -> str:
    """ "It came on after a fall" must not be confirmed if her reply to "did you fall" is a no."""
    if question is None or question.role == "denial" or statement.topics.has_negation:
        return ""
    lead, rest = split_lead(question.replies[0])
    shares_a_word = not set(statement.topics.rest).isdisjoint(chart.scopes.by_name[question.label].ask.named_words)
    return rest if lead is False and shares_a_word else ""


def _is_of_a_complaint(understood: Understood) -> bool:
    return understood.question is not None and understood.question.role in DETAIL_ROLES


def _only_leads_in(ask: Ask) -> bool:
    """As "I want to summarize what we talked about" does."""
    tags = ask.clause.tags
    return (
        "first person" in tags
        and "second person" not in tags
        and not (ask.topics.name_places or "the complaint" in tags)
    )


def _is_sympathy(ask: Ask) -> bool:
    return ask.to_informant and "sympathy" in ask.clause.tags


def _verdict(checked: Recap) -> str:
    """What she cannot check she does not confirm: she says it again in her own words."""
    own_words = [claim.words for claim in checked.claims if claim.true is None]
    unchecked = [each for each in own_words if not any(each and each in other and each != other for other in own_words)]
    # After "...and you don't smoke?", a "Yes" or a "No" could be read either way.
    last = checked.statements[-1]
    is_negative_question = last.negative and last.is_leading and last.form != "summary"
    if checked.corrections:
        opening = said("echo wrong" if is_negative_question else "summary wrong")
        doubt = "" if all(unchecked) else said("summary unchecked")  # Silence would pass for agreement.
        return without_repeats((opening, *checked.corrections, *unchecked, doubt))
    if not unchecked:
        return said("agreement with a negative" if is_negative_question else "summary right")
    right = list(dict.fromkeys(claim.about for claim in checked.claims if claim.true))
    confirmed = said("summary partly right", bare=listing(right)) if right else ""
    confirmed = said("summary mostly right") if len(right) > NAMED_AT_MOST else confirmed
    doubt = "" if all(unchecked) else said("summary unchecked" if right or any(unchecked) else "not sure")
    return without_repeats((confirmed, *unchecked, doubt))


def _in_her_own_words(case: Case, ask: Ask, subject: Fact, understood: Question | None) -> str:
    """What she would say if the statement were a question. Of what eases or worsens a complaint, she tells both."""
    questions = [understood] if understood and understood.asks and understood.role not in ("summary", "denial") else []
    questions = [question for question in questions if not question.inherited]
    if "effect" in ask.clause.tags:
        factors = (case.questions.get(label) for label in case.roles.get("factors", ()))
        own = [each for each in factors if each and each.subject == subject.subject and not each.inherited]
        if both := [each for each in own if "making" in Clause.of(each.label).tags][:2]:
            return without_repeats(with_its_question(case, each, each.replies[0]) for each in both)
    names_it = any(subject.term.implies(named.term) for named in ask.topics.findings)
    return without_repeats(split_lead(each.replies[0])[1] for each in questions) or (subject.says if names_it else "")


def _states_something(ask: Ask, in_summary: bool) -> bool:
    """ "You have a cough" does. "You may have a cough" and "I'm sorry about your cough" do not."""
    tags = ask.clause.tags
    if ask.form == "summary":
        return True
    if "announcing" in tags:  # "We'll have 15 minutes for your back pain."
        return False
    if ask.form != "statement":  # In a summary, "No allergies." is a statement too.
        return in_summary and ask.form == "yes or no" and "question opening" not in tags and not ask.clause.questioning
    if not in_summary and _is_only_a_site(ask):  # "And the ankles?"
        return False
    speaks_of_self = tags.covered("first person") - tags.covered("recalling", "opener")
    has_a_subject = tags.starts("subject", ask.clause.first) or ask.is_item or ask.is_leading
    concludes = ask.clause.between(0, 1) == "so" and bool(ask.topics.findings)  # "So no fever and no cough."
    is_about_her = in_summary or "recalling" in tags or has_a_subject or concludes
    return is_about_her and not speaks_of_self and "hedge" not in tags


def _is_only_a_site(ask: Ask) -> bool:
    tags, topics = ask.clause.tags, ask.topics
    names_no_more = bool(topics.sites) and not (topics.findings or topics.rest)
    return names_no_more and "auxiliary" not in tags and "pronoun" not in tags


def _subject(speaker: Speaker) -> Fact:
    """The complaint last spoken of."""
    by_subject = {fact.subject: fact for fact in speaker.chart.complaints}
    return next((by_subject[s] for s in speaker.memory.subjects if s in by_subject), speaker.chart.complaints[0])


def _has_unchecked_words(case: Case, chart: Chart, ask: Ask) -> bool:
    """Words that are no term count as checked where one of her replies has them all, with the same polarity."""
    rest = other_words(ask)
    if "first of its kind" in ask.clause.tags and not ask.topics.qualities:
        return True
    if not rest:
        return bool(ask.topics.relatives) and not ask.topics.findings
    rest |= {
        token.stem
        for each in quantities(ask.clause.tokens)
        for token in ask.clause.tokens[each.start : each.end]
        if not ask.topics.findings
    }
    negated = ask.topics.has_negation and not any(named.negated for named in ask.topics.findings)
    own = _own_words(case, chart, negated)
    return not all(any(claim <= words for words in own) for claim in _by_claim(ask, rest))


def _by_claim(ask: Ask, words: set[str]) -> Iterator[set[str]]:
    """The words between each two separators. In "worse with stairs and cold", the cold too is "worse"."""
    clause = ask.clause
    cuts = sorted(clause.tags.covered("separator") - ask.topics.name_places)
    effects, effect = clause.tags.covered("effect"), set[str]()
    for start, end in pairwise((-1, *cuts, len(clause.tokens))):
        places = range(start + 1, end)
        effect = {clause.tokens[place].stem for place in places if place in effects} or effect
        if own := words & {clause.tokens[place].stem for place in places}:
            yield own | (effect & words)


@memoized(maxsize=256)
def _own_words(case: Case, chart: Chart, negated: bool) -> list[frozenset[str]]:
    """For each of the author's replies, the stems of what it denies, or of what it asserts."""
    words = []
    for question in (each for each in case.questions.values() if not each.inherited):
        for reply in question.replies:
            clauses = [
                clause for _, clause, topics in clauses_of(chart.vocabulary, reply) if topics.has_negation == negated
            ]
            # "Resting" says that rest makes it better only together with its question.
            asked = (
                [chart.scopes.by_name[question.label].ask.clause]
                if clauses and split_lead(reply)[0] is not False
                else []
            )
            words.append(frozenset(token.stem for clause in (*clauses, *asked) for token in clause.tokens))
    return words
