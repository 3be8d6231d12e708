"""Answer an ask with an author's reply. Its own "Yes" or "No" is kept only where it is true of the question as put."""

from dataclasses import replace
from functools import lru_cache

from bedside.case import Case, Question
from bedside.chart import Lookup, Scope
from bedside.chart.statements import clauses_of
from bedside.chart.wording import affirmation, denial
from bedside.dialogue.claims import check_qualities
from bedside.dialogue.defaults import instead_of_default
from bedside.dialogue.fit import said_in
from bedside.dialogue.from_chart import opened
from bedside.dialogue.naming import with_its_question, with_its_subject
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import Part, Speaker
from bedside.dialogue.subjects import mentioned_in_reply
from bedside.english.clauses import Clause
from bedside.english.speech import after, said, split_lead, spoken_sentences, with_lead, without_empty_opening
from bedside.english.text import normalize, words
from bedside.memo import memoized
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import CONDITIONS, DEATH, GENERAL

# In a reply to one of these she brings up something new, which "since when?" is then about.
_BRINGS_UP = ("agenda", "other symptoms", "conditions")


def from_reply(speaker: Speaker, question: Question, ask: Ask, reference: Reference) -> Part:
    if from_facts := instead_of_default(speaker, question, ask):
        return replace(from_facts, terms=reference.terms)
    scope = speaker.chart.scopes.by_name[question.label]
    reply = speaker.reply_to(question)
    if question.role == "medicines" and "all of them" in ask.clause.tags:  # Her first reply may hold some back.
        reply = max(question.replies, key=lambda each: len(mentioned_in_reply(speaker.case, each)))
    terms = reference.terms or ((reference.complaint.term,) if reference.complaint and _asks_for_it(ask, scope) else ())
    is_absent = (
        speaker.several
        and ask.is_plain
        and bool(terms)
        and all(_is_simply_absent(speaker, t, reference) for t in terms)
    )
    text = "" if is_absent else _as_true_of(speaker, ask, reference, scope, reply, terms)
    absent = tuple((term, reference.of) for term in terms if is_absent)
    text = with_its_subject(speaker, question, ask, reference, text)
    relative = reference.of or scope.relative or _relative_in(speaker, reply)
    speaker.spoke_of(_term_spoken_of(speaker, question, scope, reference, reply), relative)
    return Part(question.label, text, absent, question.label, terms, reference.of, emotion=question.emotion)


def _relative_in(speaker: Speaker, reply: str) -> Term | None:
    """After "my husband died two years ago", "he" is the husband."""
    relatives = {each.of for each in said_in(speaker.chart, reply) if each.of}
    return relatives.pop() if len(relatives) == 1 else None


def _is_simply_absent(speaker: Speaker, term: Term, reference: Reference) -> bool:
    """Then, in a list, it is denied in one breath with the others."""
    return (
        term.kind == "symptom" and term.id != DEATH and speaker.chart.look_up(term, reference.of) == Lookup(False, ())
    )


def _asks_for_it(ask: Ask, scope: Scope) -> bool:
    """Whether an ask that names a complaint asks only if she has it."""
    return ask.is_plain and scope.asks_whether and not any("time" in each.clause.tags for each in (ask, scope.ask))


def _as_true_of(
    speaker: Speaker, ask: Ask, reference: Reference, scope: Scope, reply: str, terms: tuple[Term, ...]
) -> str:
    lead, rest = split_lead(reply)
    question = speaker.case.questions[scope.label]
    if not speaker.several and _is_put_as_written(speaker.case, ask, reference, scope):
        return reply
    if _needs_its_lead(lead, rest) and (whole := with_its_question(speaker.case, question, reply)) != reply:
        return whole
    wants_its_dates = bool(lead) and "period" in ask.clause.tags
    needs_its_name = speaker.several or ask.negative or (lead is not None and ask.is_plain and not wants_its_dates)
    if terms and terms[0].id != DEATH and needs_its_name:
        return _naming(speaker, ask, terms[0], reference, rest)
    if ask.topics.qualities and not reference.terms and ask.form != "open":
        return _with_quality(speaker, ask, question, rest)
    if lead and scope.asks_whether and len(scope.terms) == 1 and "time" not in scope.ask.clause.tags:
        # Without its "Yes", a reply such as "Yes, on the stairs" no longer says of what.
        return _naming(
            speaker, scope.ask, next(iter(scope.terms)), replace(reference, of=scope.relative), rest, lead=False
        )
    stands_alone = without_empty_opening(rest)
    return stands_alone or (rest if ask.negative and rest else reply)


@lru_cache(maxsize=4096)
def _needs_its_lead(lead: bool | None, rest: str) -> bool:
    """Without their first word, "Yes, but it hurts" and "No, thank goodness" tell nothing."""
    if lead is None or not rest:
        return False
    first = Clause.of(normalize(spoken_sentences(rest)[0]))
    return first.between(0, 1) == "but" or len(first.tags.covered("relief")) == len(first.tokens)


def _is_put_as_written(case: Case, ask: Ask, reference: Reference, scope: Scope) -> bool:
    """The ask has the polarity of the question that the reply was written for, and adds nothing to it."""
    own, topics = scope.ask, ask.topics
    if ask.text == scope.name or tuple(words(ask.text)) in _own_phrasings(case, scope.label):
        return not ask.negative or own.negative
    if ask.negative != own.negative or ask.detail != own.detail or ask.form == "either or":
        return False
    if (ask.form == "open") != (own.form == "open") or ("healthy" in ask.clause.tags) != ("healthy" in own.clause.tags):
        return False
    if "ability" in ask.clause.tags and "ability" not in own.clause.tags:
        return False  # A "Yes" to "are you breathless lying flat?" is a "No" to "can you lie flat?".
    if (
        "time" in ask.clause.tags
        and "time" not in own.clause.tags
        and not all(t.kind == "symptom" for t in scope.terms)
    ):
        return False
    if (
        "period" in ask.clause.tags
        and "period" not in own.clause.tags
        and split_lead(case.questions[scope.label].replies[0])[0]
    ):
        return False  # That her shots are up to date does not mean that she had one this week.
    named = {each.term for each in (*topics.sites, *topics.qualities, *topics.relatives)} | set(reference.terms)
    if case.questions[scope.label].added and not reference.terms and not topics.rest and not topics.qualities:
        return bool(topics.findings)  # Its terms are named in the author's words.
    named |= {each.term for each in topics.findings if not reference.complaint}
    written = {each.term for each in (*own.topics.sites, *own.topics.qualities, *own.topics.relatives)} | scope.terms
    # The question's site may be part of a term's name, as in "does your knee lock".
    written |= {site.term for site in topics.sites if site.term.bare in words(own.text)}
    if own.topics.qualities and not topics.qualities:
        return False
    if len(scope.terms) > 1 and reference.terms and split_lead(case.questions[scope.label].replies[0])[0]:
        return False  # A "Yes" to "any numbness or tingling?" may be a "No" to "any tingling?".
    has_a_subject = bool(named or topics.rest or reference.complaint) or not (written or own.topics.rest)
    return has_a_subject and named <= written and set(topics.rest) <= {token.stem for token in own.clause.tokens}


@memoized(maxsize=1024)
def _own_phrasings(case: Case, label: str) -> frozenset[tuple[str, ...]]:
    """The wordings that the case's author gave beside the reply, and so wrote it for."""
    own = (phrasing for phrasing in case.phrasings_of(label) if phrasing.own and not phrasing.is_name)
    return frozenset(tuple(words(normalize(case.filled(phrasing)))) for phrasing in own)


def _naming(speaker: Speaker, ask: Ask, term: Term, reference: Reference, rest: str, *, lead: bool = True) -> str:
    """The reply in words that name the term, so that it cannot be taken for the answer to anything else."""
    lookup = speaker.chart.look_up(term, reference.of)
    whole, rest = rest, without_empty_opening(rest)
    first = spoken_sentences(rest)[:1]
    about_it = [each for sentence in first for each in said_in(speaker.chart, sentence) if each.term.implies(term)]
    if rest != whole:  # Of "Never. No miscarriages either.", what is left does not say that she was never pregnant.
        about_it = [each for each in about_it if each.present is not False or each.term.id == term.id]
    is_named = bool(about_it)
    if is_named:
        text = rest
    elif (rest and not ask.is_plain) or lookup.present is None or term.id in GENERAL:
        is_said = any(earlier.endswith(rest[1:]) for earlier in speaker.said if rest)  # For an earlier item of a list.
        with_its_topic = after(said("topic", bare=term.bare), rest) if speaker.several else rest
        text = "" if is_said else with_its_topic
    elif lookup.present:
        written = [fact.says for fact in lookup.facts if fact.source == "facts" or fact.says.endswith(rest[1:])]
        text = written[0] if written else f"{affirmation(term, reference.of)} {rest}".strip()
    else:  # The author's denial may be a guarded one: "I hadn't thought so, but I could be."
        written = [fact.says for fact in lookup.facts if fact.source == "facts"]
        text = written[0] if written else denial(term, reference.of)
    is_sure = lookup.present is not None and ask.is_plain and term.id not in GENERAL
    is_current = not lookup.present or ("time" not in ask.clause.tags and not all(fact.past for fact in lookup.facts))
    return opened(ask, bool(lookup.present), text) if lead and is_sure and is_current and not speaker.several else text


def _with_quality(speaker: Speaker, ask: Ask, question: Question, rest: str) -> str:
    """ "Was it gradual?" is answered by what the chart says of the onset, and then by the reply."""
    complaint = next((fact for fact in speaker.chart.complaints if fact.subject == question.subject), None)
    claims = check_qualities(complaint, ask.topics.qualities) if complaint else []
    if ask.topics.rest and question.role != "course":  # "Does it worsen at night?" is not about its course.
        claims = [claim for claim in claims if claim.detail != "course"]
    if not claims or (question.role == "factors" and "effect" in ask.clause.tags):  # "Does it improve when...?"
        return without_empty_opening(rest) or rest
    unnamed = [term for term in claims[0].instead[:1] if not _names_quality(speaker, rest, term)]
    text = " ".join((*map(affirmation, unnamed), without_empty_opening(rest))).strip()
    is_one_claim = len(ask.topics.qualities) == 1 and ask.form != "either or" and not ask.negative
    return with_lead(bool(claims[0].true), text) if is_one_claim and not (speaker.several or ask.topics.rest) else text


def _names_quality(speaker: Speaker, reply: str, quality: Term) -> bool:
    clauses = clauses_of(speaker.chart.vocabulary, reply)
    return any(named.term == quality for _, _, topics in clauses for named in topics.qualities)


def _term_spoken_of(
    speaker: Speaker, question: Question, scope: Scope, reference: Reference, reply: str
) -> Term | None:
    chart = speaker.chart
    if question.role in _BRINGS_UP:
        brought_up = [each.term for each in said_in(chart, reply) if each.present and not each.of]
        if brought_up and any(map(chart.complaint, brought_up)):
            return None
        if len(brought_up) == 1 or (brought_up and question.role != "conditions"):
            return brought_up[0]
    if any(question.subject == fact.subject for fact in chart.complaints):
        return None
    in_its_name = (named.term for named in scope.ask.topics.findings)  # In order, which `scope.terms` is not.
    own = [term for term in (*reference.terms, *in_its_name) if reference.of or not chart.complaint(term)]
    if own and own[0].kind == "drug" and own[0].id not in GENERAL:  # Asked about a class, she may name one drug.
        drugs = {each.term for each in said_in(chart, reply) if each.present and each.term.kind == "drug"}
        own = list(drugs) if len(drugs) == 1 else own
    about_their_health = scope.relative and (question.role == "family" or "healthy" in scope.ask.clause.tags)
    if own:
        return own[0]
    return chart.term(CONDITIONS) if about_their_health else None
