"""What a patient's sentences assert and deny, and of whom."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bedside.chart.sayings import Saying, sayings_in
from bedside.english.clauses import Clause, split_statements, without_hesitations
from bedside.english.speech import split_lead, spoken_sentences
from bedside.english.text import normalize
from bedside.vocabulary import Term, Vocabulary
from bedside.vocabulary.terms import ALLERGIES, GENERAL
from bedside.vocabulary.topics import Named, Topics, find_topics, subordinating

_MEANS = "means "
_LOOKED_FOR = ("condition", "procedure", "test")  # Kinds of term.


@dataclass(frozen=True, slots=True)
class Statement:
    term: Term
    of: Term | None
    present: bool | None  # None where it is hedged: "I'm afraid it's a slipped disc."
    sentence: str
    past: bool


def clauses_of(vocabulary: Vocabulary, reply: str) -> Iterator[tuple[str, Clause, Topics]]:
    """Each clause of a reply, with its sentence."""
    for sentence in spoken_sentences(split_lead(reply)[1]):
        for clause in split_statements(Clause.of(without_hesitations(normalize(sentence)))):
            yield sentence, clause, find_topics(vocabulary, clause)


def statements(vocabulary: Vocabulary, reply: str, about: Term | None = None) -> Iterator[Statement]:
    """`about` is the relative whom the question asked about, and so whom a clause with no subject is about."""
    earlier: tuple[Named, ...] = ()
    just_named: Term | None = None
    for sentence, clause, topics in clauses_of(vocabulary, reply):
        tags = clause.tags
        sayings = list(sayings_in(clause))
        findings = [named for named in topics.findings if not _is_a_trigger(clause, named)]
        findings = [named for named in findings if not _is_a_circumstance(clause, named)]
        findings = [named for named in findings if not _is_any_tablets(clause, named)]
        if not findings and topics.relatives and "the same" in tags:  # "..., and my brother had one."
            findings = [named._replace(start=len(clause.tokens)) for named in earlier[-1:]]
        findings += meant(vocabulary, clause, topics)
        findings = _with_sayings(vocabulary, clause, findings, sayings)
        doubted = {each.start for each in sayings if each.group == "hints at"}
        looked_for = min((each.end for each in sayings if each.group == "looked for"), default=len(clause.tokens) + 1)
        # In "My father was ill. It was cancer", the cancer is his.
        goes_on = tags.starts("telling of it", clause.first) and not topics.relatives
        whose = just_named if goes_on and just_named else about
        for named in findings:
            present: bool | None = named.negated == named.healthy
            if "hedge" in tags or (present and (named.healthy or _is_of_something_else(clause, named))):
                present = None
            if named.healthy and "healthy" not in tags:  # "It's my breathing" does not say that it is well.
                present = None
            if present and (named.start in doubted or (named.start >= looked_for and named.term.kind in _LOOKED_FOR)):
                present = None
            if present and named.term.is_a("vaccinations") and _is_excepted(clause, named):
                present = None
            if present and (_is_a_reaction(topics, named) or _is_of_others(clause, named)):
                continue
            if present and any(end <= named.start for _, end in tags.of("likening")):
                present = None
            is_hers = any(token.word == "me" for token in clause.tokens[named.start : named.end])
            for person in [None] if is_hers else people(clause, topics, named, whose):
                yield Statement(named.term, person, present, sentence, past=_is_over(clause, named, sentence, sayings))
        earlier = tuple(findings)
        just_named = topics.relative if not any(token.word == "i" for token in clause.tokens) else None
        about = topics.relative if topics.relative and about else about


def _with_sayings(
    vocabulary: Vocabulary, clause: Clause, findings: Sequence[Named], sayings: Sequence[Saying]
) -> list[Named]:
    """ "About to black out" is no blackout, and "I can't stop coughing" denies no cough."""
    if not sayings:
        return list(findings)
    in_sayings = {at for each in sayings for at in range(each.start, each.end)}
    negations = clause.tags.covered("negation") - in_sayings
    put = [
        Named(term, each.start, each.end, negated=any(at < each.start for at in negations))
        for each in sayings
        if (term := vocabulary.get(each.term_id))
    ]
    hints = {each.start for each in sayings if each.group == "hints at"}
    put = [named for named in put if not (named.negated and named.start in hints)]  # "I didn't trip" denies no fall.
    taken = {at for named in put for at in range(named.start, named.end)}
    taken |= {at for each in sayings if each.group == "names nothing" for at in range(each.start, each.end)}
    kept = [named for named in findings if taken.isdisjoint(range(named.start, named.end))]
    return [*(named._replace(negated=named.negated and bool(negations)) for named in kept), *put]


def meant(vocabulary: Vocabulary, clause: Clause, topics: Topics) -> Iterator[Named]:
    """The terms of the grammar's "means" tags: "I've lost two stone" states a weight loss."""
    for tag, spans in clause.tags.spans.items():
        term = vocabulary.get(tag.removeprefix(_MEANS)) if tag.startswith(_MEANS) else None
        if term and all(named.term != term for named in topics.findings):
            yield Named(term, *spans[0], negated=any(at < spans[0][0] for at in clause.tags.covered("negation")))


def _is_over(clause: Clause, named: Named, sentence: str, sayings: Sequence[Saying]) -> bool:
    """ "I took two weeks of antibiotics" does not say that she takes them."""
    if named.term.kind == "condition" and _ends_with_recovery(sentence, clause.text):
        return True
    in_sayings = {at for each in sayings for at in range(each.start, each.end)}  # The "stop" of "I can't stop".
    return bool(clause.tags.covered("past") - in_sayings) or (named.term.kind == "drug" and "took" in clause.tags)


def _ends_with_recovery(sentence: str, clause_text: str) -> bool:
    """As "I had asthma, but it went away" does, where the next clause is about this one."""
    after = Clause.of(normalize(sentence).partition(clause_text)[2].strip(" ,") or clause_text)
    return any(start <= after.first + 1 for start, _ in after.tags.of("over"))


def people(clause: Clause, topics: Topics, named: Named, about: Term | None) -> list[Term | None]:
    """Who has the term: the last person named before it, or else the relatives named after it."""
    speaker = max(
        (at for at, token in enumerate(clause.tokens[: named.start]) if token.word in ("i", "you")), default=-1
    )
    is_borrowed = speaker >= 0 and any(relative.end == named.start for relative in topics.relatives)
    is_borrowed |= any(clause.between(each.start - 2, each.start) in ("from my", "off my") for each in topics.relatives)
    if named.term.kind == "drug" and (is_borrowed or any(token.word == "me" for token in clause.tokens)):
        return [None]  # "I took my sister's codeine", and "my sister gave me some".
    before = [relative for relative in topics.relatives if speaker < relative.start < named.start]
    if before:
        earlier_finding = max((other.start for other in topics.findings if other.end <= before[-1].start), default=-1)
        return [relative.term for relative in before if relative.start > earlier_finding]
    if speaker >= 0:
        return [None]
    # In "no allergies, and no family history" the second "no" begins something else.
    relatives = [each for each in topics.relatives if not clause.tags.starts("negation", each.start - 1)]
    return [relative.term for relative in relatives] or [about]


def _is_of_something_else(clause: Clause, named: Named) -> bool:
    """ "The signal is weak" has a symptom's name with no site, and does not speak of her."""
    is_hers = any(token.word == "i" for token in clause.tokens[: named.start]) or "subject" not in clause.tags
    return named.term.takes_site and named.term.kind == "symptom" and not is_hers


def _is_a_reaction(topics: Topics, named: Named) -> bool:
    """As the rash is in "I'm allergic to sulfa, which gives me a rash"."""
    allergies = (each for each in topics.findings if each.term.is_a(ALLERGIES) and each.term.site)
    return named.term.kind == "symptom" and any(each.end <= named.start for each in allergies)


def _is_of_others(clause: Clause, named: Named) -> bool:
    """As the cough is in "someone at work has a cough", and not in "people say that I look pale"."""
    others = [end for _, end in clause.tags.of("other people") if end <= named.start]
    if not others or named.term.kind not in ("symptom", "condition"):
        return False
    between = {token.word for token in clause.tokens[others[-1] : named.start]}
    return between.isdisjoint(("i", "my", "me", "he", "she", "his", "her", "him")) and not between.isdisjoint(
        ("has", "have", "had")
    )


def _is_excepted(clause: Clause, named: Named) -> bool:
    """As the flu shot is in "all except the flu shot"."""
    return any(token.word in ("except", "apart") for token in clause.tokens[: named.start])


def _is_any_tablets(clause: Clause, named: Named) -> bool:
    """ "I took the pills" is not "I took the pill", though names are matched without their endings."""
    words = [token.word for token in clause.tokens[named.start : named.end] if token.word not in ("the", "on")]
    return words == ["pills"] and named.term.id not in GENERAL


def _is_a_trigger(clause: Clause, named: Named) -> bool:
    """As coughing is in "coughing makes it worse", which does not say that she has a cough."""
    if named.term.kind == "habit":  # "It eases with exercise."
        return any(end == named.start for tag in ("easing", "worsening") for _, end in clause.tags.of(tag))
    is_a_clause = any(token.word in ("hurts", "hurt") for token in clause.tokens[named.start : named.end])
    effects = clause.tags.of("effect")  # Not of "light hurts my eyes, and noise makes it worse".
    return named.term.kind == "symptom" and not is_a_clause and any(start >= named.end for start, _ in effects)


def _is_a_circumstance(clause: Clause, named: Named) -> bool:
    """As coughing is in "it doesn't hurt when I cough", which does not deny a cough."""
    if not named.negated:
        return False
    negation = max(start for start, _ in clause.tags.of("negation") if start < named.end)
    return any(negation < start and end <= named.start for start, end in subordinating(clause, "circumstance"))
