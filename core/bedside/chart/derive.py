"""The facts that a case's replies give, so that a case has a chart even where its author wrote none."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from bedside.case import Case, Question
from bedside.chart.model import Detail, Fact, Source
from bedside.chart.own_terms import known_term
from bedside.chart.sayings import sayings_in
from bedside.chart.scopes import SHARED_ROLES, Scope, Scopes
from bedside.chart.statements import Statement, clauses_of, meant, statements
from bedside.chart.wording import affirmation
from bedside.english.clauses import Clause
from bedside.english.speech import after, capitalized, said, split_lead, spoken_sentences, without_empty_opening
from bedside.english.text import normalize
from bedside.vocabulary import Term, Vocabulary
from bedside.vocabulary.terms import ALLERGIES, DEATH, GENERAL, OTHERS_SMOKE, PAIN, SMOKING
from bedside.vocabulary.topics import Named


def answers(case: Case, vocabulary: Vocabulary, scopes: Scopes, listed: Collection[Term]) -> Iterator[Fact]:
    """From the reply to each question that asks whether: "do you smoke" gives the fact about smoking.

    A `listed` finding also takes its words from a question whose default would have denied it.
    """
    for label, question in case.questions.items():
        scope = scopes.by_name[label]
        if question.added and split_lead(question.replies[0])[0] is not False:  # "Have you been back to Nigeria?"
            named = [each.term for each in meant(vocabulary, scope.ask.clause, scope.ask.topics)]
            named += filter(None, (vocabulary.get(each.term_id) for each in sayings_in(scope.ask.clause)))
            for term in named:
                says = after(said("topic", bare=term.bare), split_lead(question.replies[0])[1])
                yield Fact(term, None, None, says, "reply", question.origin, label)
        if not scope.asks_whether or question.role == "denial" or (question.inherited and label in case.covers):
            continue
        stated = list(statements(vocabulary, question.replies[0], scope.relative))
        also = [term for term in scope.covered - scope.terms if term in listed and not scope.relative]
        for term in sorted((*scope.terms, *also), key=lambda term: term.id):
            is_of_earlier_bouts = (
                question.subject is not None and "time" in scope.ask.clause.tags and not scope.relative
            )
            if term.id != PAIN and term.id not in GENERAL and not (is_of_earlier_bouts and term.kind == "symptom"):
                yield from _answer(vocabulary, question, scope, term, stated)


def mentions(case: Case, vocabulary: Vocabulary, scopes: Scopes) -> Iterator[Fact]:
    """From every sentence that the author wrote. A list of her illnesses comes first, and her opening words last."""
    own = [question for question in case.questions.values() if question.asks and not question.inherited]
    lists = (*SHARED_ROLES, "surgery", "allergies")
    for question in sorted(own, key=lambda question: (question.role not in lists, question.role == "opening")):
        about = scopes.by_name[question.label].relative
        for reply in question.replies:
            stated = list(_as_meant(vocabulary, question, reply, about))
            for statement in stated:
                if statement.term.id != PAIN and statement.term.id not in GENERAL:
                    yield replace(_mention(vocabulary, question, statement), details=_treatment(statement, stated))


def _treatment(illness: Statement, stated: Sequence[Statement]) -> dict[str, Detail]:
    """In "Asthma. I use an inhaler", the drug is for the reply's only illness."""
    own = [each for each in stated if each.present and not each.of]
    if [each for each in own if each.term.kind == "condition"] != [illness]:
        return {}
    drugs = (each for each in own[own.index(illness) :] if each.term.kind == "drug" and each.term.id not in GENERAL)
    return next(({"treatment": Detail(each.sentence)} for each in drugs), {})


def sore_places(case: Case, vocabulary: Vocabulary, complaints: Iterable[Fact]) -> Iterator[Fact]:
    """She cannot deny a pain where her complaint is or spreads to, nor after "I take ibuprofen for my knees"."""
    pain = vocabulary.get(PAIN)
    assert pain
    for complaint in (each for each in complaints if each.term.is_a(PAIN)):
        for detail in filter(None, map(complaint.details.get, ("place", "spreads to"))):
            says = after(said("topic", bare=f"the {complaint.term.bare}"), detail.says)
            sites = (term for term in detail.terms if term.kind == "site")
            yield from (Fact(vocabulary.pair(pain, site), None, None, says, "reply", None) for site in sites)
    for question in case.questions.values():
        if question.role in ("medicines", "medicine") and not question.inherited:
            for sentence, clause, topics in clauses_of(vocabulary, question.replies[0]):
                reasons = (
                    site for site in topics.sites if clause.between(max(site.start - 2, 0), site.start) == "for my"
                )
                for site in reasons:
                    yield Fact(vocabulary.pair(pain, site.term), None, None, sentence, "reply", question.origin)


def others_smoke(vocabulary: Vocabulary, facts: Iterable[Fact]) -> Iterator[Fact]:
    """After "her dad smokes" she cannot say that nobody smokes around her."""
    smoke, smoking = vocabulary.get(OTHERS_SMOKE), (fact for fact in facts if fact.term.is_a(SMOKING))
    for fact in (each for each in smoking if each.of and each.present and not each.past):
        if smoke:
            yield Fact(smoke, None, None, fact.says, "reply", fact.origin)


def in_passing(case: Case, vocabulary: Vocabulary) -> Iterator[Fact]:
    """What the words of a written fact name besides it. She repeats them, with no yes or no, and does not deny it."""
    # The words of an allergy name a drug that she does not take, and a reaction that she does not have now.
    written = (entries for name, entries in case.about.facts.items() if not _is_an_allergy(vocabulary, name))
    own = (entry for entries in written for entry in entries if not (entry.guarded or entry.of))
    for entry in own:
        for each in statements(vocabulary, entry.says):
            is_named = each.present and each.term.kind in ("symptom", "condition", "drug") and not each.of
            if is_named and each.term.id not in (PAIN, DEATH, *GENERAL):
                yield Fact(each.term, None, None, each.sentence, "reply", None)


def _is_an_allergy(vocabulary: Vocabulary, name: str) -> bool:
    term = known_term(vocabulary, name)
    return term is not None and term.is_a(ALLERGIES)


def left_open(case: Case, scopes: Scopes) -> Iterator[Fact]:
    """The terms of questions that fall under one of the author's replies, which cannot then be simply denied.

    "Could you be pregnant?" gets the reply about her last period, and not "I'm not pregnant".
    """
    for scope in scopes.by_name.values():
        question = case.questions[scope.label]
        if scope.name == scope.label or not scope.asks_whether or question.inherited or question.role in SHARED_ROLES:
            continue
        lead, says = split_lead(question.replies[0])
        if lead is False or question.subject in {normalize(each.name) for each in case.about.complaints}:
            continue
        for term in sorted(scope.terms, key=lambda term: term.id):
            if term.id not in (PAIN, DEATH, *GENERAL) and not scope.relative:
                yield Fact(term, None, None, says, "reply", question.origin, question.label)


def _as_meant(vocabulary: Vocabulary, question: Question, reply: str, about: Term | None) -> Iterator[Statement]:
    """A reply's words mean what its question makes them: "Penicillin" may be an allergy, or something she takes."""
    allergies = vocabulary.get(ALLERGIES)
    if question.role == "allergies" and allergies:
        yield from _allergies_in(vocabulary, allergies, reply)
        return
    for statement in statements(vocabulary, reply, about):
        if statement.sentence.endswith("?"):  # "Could it be meningitis?" tells nothing of her.
            continue
        if question.role == "ideas":
            yield Statement(statement.term, statement.of, None, statement.sentence, statement.past)
        elif question.role != "factors" or statement.term.kind == "drug" or statement.present is None:
            yield statement


def _allergies_in(vocabulary: Vocabulary, allergies: Term, reply: str) -> Iterator[Statement]:
    """The drugs that it names are allergies, except after a "No" and in "I've had amoxicillin with no trouble"."""
    lead, rest = split_lead(reply)
    tolerated = {
        named.term
        for _, clause, topics in clauses_of(vocabulary, reply)
        for named in topics.findings
        if lead is False or "tolerating" in clause.tags or _is_a_remedy(clause, named)
    }
    for statement in statements(vocabulary, f"Allergic to {rest}" if lead is not False else rest):
        is_a_drug = statement.term.kind == "drug"
        term = vocabulary.pair(allergies, statement.term) if is_a_drug else statement.term
        if term.is_a(ALLERGIES) and not (is_a_drug and statement.term in tolerated):
            yield Statement(term, None, statement.present, rest, past=False)


def _is_a_remedy(clause: Clause, named: Named) -> bool:
    """As the EpiPen is in "Bees. I carry an EpiPen"."""
    before = [token.stem for token in clause.tokens[: named.start]]
    is_used = "i" in before and not {"carry", "keep", "need", "use"}.isdisjoint(before)
    return is_used and "negation" not in clause.tags


def _answer(
    vocabulary: Vocabulary, question: Question, scope: Scope, term: Term, stated: list[Statement]
) -> Iterator[Fact]:
    reply = question.replies[0]
    # "Never, but my partner smokes" does not say that she does.
    about_it = [each for each in stated if each.term.implies(term) and (scope.relative or not each.of)]
    present = _stance(vocabulary, scope, term, reply, about_it)
    rest = split_lead(reply)[1]
    relatives = [named.term for _, _, topics in clauses_of(vocabulary, reply) for named in topics.relatives]
    persons = [s.of for s in about_it if s.present] or relatives[:1] if scope.relative and present else []
    for of in dict.fromkeys(persons or [scope.relative]):
        if present is False:
            says = ""
        elif about_it and rest.startswith(about_it[0].sentence) and _stands_alone(vocabulary, rest):
            says = rest
        elif present:
            says = f"{affirmation(term, of)} {without_empty_opening(rest)}".strip()
        else:
            says = after(said("topic", bare=term.bare), rest)
        source: Source = "default" if question.inherited else "reply"
        past = any(statement.past for statement in about_it)
        yield Fact(term, of, present, says, source, question.origin, question.label, past=past)


def _stance(vocabulary: Vocabulary, scope: Scope, term: Term, reply: str, about_it: list[Statement]) -> bool | None:
    """Whether a reply to "do you have this?" says that she has."""
    if any(statement.present for statement in about_it):
        return True
    if any(statement.present is False and statement.term == term for statement in about_it):
        return False
    lead = split_lead(reply)[0]
    _, clause, topics = next(clauses_of(vocabulary, reply), ("", None, None))
    if any(named.healthy for named in scope.ask.topics.findings):
        is_well = clause is not None and topics is not None and "healthy" in clause.tags and not topics.has_negation
        return False if is_well or lead else None
    if term.kind == "habit" and clause and "past" in clause.tags and not (topics and topics.has_negation):
        return None  # "No, I quit" denies neither "have you ever smoked?" nor "do you smoke?" by itself.
    if lead is False or (lead is None and clause and clause.tags.starts("plain denial", 0) and len(scope.terms) == 1):
        return False
    if lead is None and term.kind == "habit" and scope.terms == {term} and _gives_a_rate(vocabulary, reply):
        return True
    # With no "Yes" and no name, "I was, for 36 years" is left to speak for itself.
    return lead if term in scope.terms and len(scope.terms) == 1 else None


def _gives_a_rate(vocabulary: Vocabulary, reply: str) -> bool:
    """As "Twenty a day since I was 18" does, and "Twenty a day, until I quit" does not."""
    clauses = [clause for _, clause, _ in clauses_of(vocabulary, reply)]
    is_over = any(tag in clause.tags for clause in clauses for tag in ("past", "negation", "hedge"))
    if not clauses or is_over or any(token.word == "until" for clause in clauses for token in clause.tokens):
        return False
    rates = clauses[0].tags.of("a rate")
    return bool(rates) and all(start > rates[0][0] for start, _ in clauses[0].tags.of("past auxiliary"))


def _mention(vocabulary: Vocabulary, question: Question, statement: Statement) -> Fact:
    says = statement.sentence if statement.present is not False else ""
    if statement.term.id == DEATH and says:  # "They've both passed." The next sentence tells of what.
        reply = next(reply for reply in question.replies if says[1:] in reply)
        says += reply.partition(says[1:])[2]
    says = _without_conjunction(says)
    if statement.present and not _stands_alone(vocabulary, says):
        # "Penicillin." adds nothing to "I'm allergic to penicillin."
        informative = [sentence for sentence, _, topics in clauses_of(vocabulary, says) if topics.rest]
        informative = informative or _next_sentence(question, says)
        is_a_remedy = statement.term.kind == "drug" and question.subject is not None and question.role != "medicine"
        opening = f"I've tried {statement.term.spoken}." if is_a_remedy else affirmation(statement.term, statement.of)
        says = " ".join((opening, *dict.fromkeys(informative)))
    return Fact(
        statement.term,
        statement.of,
        statement.present,
        says,
        "reply",
        question.origin,
        question.label,
        past=statement.past,
    )


def _next_sentence(question: Question, sentence: str) -> list[str]:
    """The "Useless." of "Pepto-Bismol. Useless."."""
    sentences = spoken_sentences(question.replies[0])
    is_of_a_remedy = question.subject is not None and sentence in sentences
    return sentences[sentences.index(sentence) + 1 :][:1] if is_of_a_remedy else []


def _without_conjunction(sentence: str) -> str:
    """ "And I vomited twice" is told by itself too."""
    return capitalized(
        re.sub(r"^(?:(?:Not really|Not much|Not exactly), (?=but))?(?:[Aa]nd|[Bb]ut|Then),? ", "", sentence)
    )


def _stands_alone(vocabulary: Vocabulary, sentence: str) -> bool:
    """One with no subject, such as "Six months ago, for my diabetes", does not."""
    _, clause, topics = next(clauses_of(vocabulary, sentence))
    has_subject = clause.tags.starts("subject", clause.first) or any(t.word == "i" for t in clause.tokens)
    is_of_a_relative = any(clause.between(each.start - 2, each.start) != "from my" for each in topics.relatives)
    return has_subject or is_of_a_relative
