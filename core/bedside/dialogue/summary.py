"""The patient's answer to a summary or an echo: she confirms what is true, and corrects what is not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bedside.case import Case, Question
from bedside.chart import Chart, Fact
from bedside.dialogue.alike import DETAIL_ROLES
from bedside.dialogue.claims import Claim, check_claims
from bedside.dialogue.naming import with_its_question
from bedside.dialogue.own_words import has_unchecked_words, tells_of_an_effect
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.understand import Understood
from bedside.english.clauses import Clause
from bedside.english.speech import listing, said, split_lead, without_repeats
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
        matched = questions.get(ask.text)
        checked, subject = check_claims(speaker.case, speaker.chart, ask, subject)
        claiming += len({(claim.about, claim.words) for claim in checked})
        if not checked and (denial := _denial_of(speaker.chart, ask, matched)):
            checked = [Claim("", False, denial)]
        elif not _only_leads_in(ask) and has_unchecked_words(speaker.case, speaker.chart, ask, matched):
            checked = _partly_checked(speaker, ask, checked, subject, matched)
        claims += checked
    others = [each for each in understood if each.ask not in statements]
    goes_on = any(each.ask.is_question and not each.is_remark for each in others) or (
        others and others[-1] is understood[-1]
    )
    is_put_to_her = statements[-1].is_leading or statements[0].clause.between(0, 1) == "so"
    lists_factors = statements[0].clause.has_separator and tells_of_an_effect(statements[0])
    can_answer_some = (len(statements) > 1 or lists_factors) and any(claim.words for claim in claims)
    has_several_claims = claiming > 1 or (is_put_to_her and can_answer_some)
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


def _partly_checked(
    speaker: Speaker, ask: Ask, claims: Sequence[Claim], subject: Fact, matched: Question | None
) -> list[Claim]:
    """ "That's right about the pain" would seem to confirm whatever else the statement says of it."""
    described = {subject.term, *(fact.term for fact in speaker.chart.complaints)}
    is_of_an_effect = tells_of_an_effect(ask)  # Nor is she right about a drug that is said not to help.
    withheld = [claim for claim in claims if claim.true and (is_of_an_effect or claim.term in described)]
    own_words = _in_her_own_words(speaker.case, ask, subject, matched)
    restated = [] if own_words else [replace(claim, true=None) for claim in withheld if claim.detail]
    return [*(claim for claim in claims if claim not in withheld), *restated, Claim("", None, own_words)]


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
    if tells_of_an_effect(ask):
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
    claims_something = bool(ask.topics.findings) or tells_of_an_effect(ask)
    concludes = ask.clause.between(0, 1) == "so" and claims_something  # "So no fever and no cough."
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
