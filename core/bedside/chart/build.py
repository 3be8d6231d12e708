"""Put a case's chart together. Where two sources speak of one term, the earlier here stands."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from bedside.case import Case, Origin
from bedside.chart.derive import answers, in_passing, left_open, mentions, others_smoke, sore_places
from bedside.chart.details import details_of_terms, replied_details, written_details
from bedside.chart.informant import of_the_right_people
from bedside.chart.model import Chart, Fact
from bedside.chart.own_terms import known_term, own_term, read_name
from bedside.chart.scopes import Scopes
from bedside.chart.signs import signs
from bedside.chart.suited import not_known, spoken_for
from bedside.chart.treatments import likely_treatment
from bedside.chart.wording import affirmation
from bedside.english.speech import split_lead
from bedside.english.text import normalize
from bedside.vocabulary import Term, Vocabulary, library_vocabulary
from bedside.vocabulary.terms import PAIN


def chart_of(case: Case) -> Chart:
    """Built once for each loaded case, and only by the programs that need it."""
    if Chart not in case.memo:
        case.memo[Chart] = _build(case)
    chart: Chart = case.memo[Chart]
    return chart


def keep_chart(case: Case, chart: Chart) -> None:
    """For a case that was made from another, whose chart need not be built again."""
    case.memo[Chart] = chart


def _build(case: Case) -> Chart:
    vocabulary = library_vocabulary().extended()
    # These may add terms of their own, so they come before anything reads a question or a reply.
    written = list(_written(case, vocabulary))
    complaints, medicines = list(_complaints(case, vocabulary)), list(_medicines(case, vocabulary))
    findings = list(_findings(case, vocabulary))
    scopes = Scopes(case, vocabulary)
    answered = answers(case, vocabulary, scopes, {fact.term for fact in findings})
    is_drafted = any(entry.source for entries in case.about.facts.values() for entry in entries)
    # A draft's denials are among its facts. In its long sentences a "not" may seem to reach further than it does.
    mentioned = list(mentions(case, vocabulary, scopes))
    mentioned = (
        [replace(each, label="") for each in mentioned if each.present is not False] if is_drafted else mentioned
    )

    # A complaint takes its words only from a reply to "do you have it?".
    is_complaint = {fact.name for fact in complaints}
    replied = [fact for fact in answered if fact.name not in is_complaint or fact.present]
    replied += [fact for fact in (*mentioned, *left_open(case, scopes)) if fact.name not in is_complaint]
    replied += [fact for fact in in_passing(case, vocabulary) if fact.name not in is_complaint]
    replied += [fact for fact in spoken_for(case, vocabulary) if fact.name not in is_complaint]
    replied = [*of_the_right_people(case, vocabulary, replied), *not_known(case.defaults, vocabulary)]
    replied += [fact for fact in signs(case, vocabulary) if fact.name not in is_complaint]
    replied = [fact for fact in replied if not overruled_by(fact, written)]
    facts = _merged([*written, *complaints, *medicines, *_in_order(replied, findings)])
    for name, details in details_of_terms(case, vocabulary, scopes).items():
        if name in facts and not facts[name].subject:
            facts[name] = replace(facts[name], details={**details, **facts[name].details})
    listed = list(facts.values())
    for illness in listed:
        if treatment := likely_treatment(illness, listed):
            facts[illness.name] = replace(illness, details={**illness.details, "treatment": treatment})
    for complaint in complaints:
        fact, replied_to = facts[complaint.name], replied_details(case, vocabulary, scopes, complaint.subject)
        facts[fact.name] = replace(fact, details={**replied_to, **fact.details})
    complaints = [facts[each.name] for each in complaints]
    for place in sore_places(case, vocabulary, complaints):
        if place.name not in facts or facts[place.name].source == "default":
            facts[place.name] = place
    names, words = _ways_to_name(case, vocabulary, complaints)
    for term, complaint in names.items():
        if term.id != PAIN and (term.id not in facts or facts[term.id].source == "findings"):
            facts[term.id] = replace(complaint, term=term)
    for smoke in others_smoke(vocabulary, list(facts.values())):
        if smoke.name not in facts or facts[smoke.name].source == "default":
            facts[smoke.name] = smoke
    denials = case.defaults.denials
    return Chart(tuple(facts.values()), tuple(complaints), vocabulary, scopes, names, words, denials, is_drafted)


def overruled_by(derived: Fact, facts: Iterable[Fact]) -> Fact | None:
    """The author's "chest pain: no" outweighs a rib pain that was only read from the words of a reply."""
    if not derived.present or derived.past:
        return None
    denied = (fact for fact in facts if fact.source == "facts" and fact.present is False and fact.of == derived.of)
    return next((fact for fact in denied if derived.term.implies(fact.term)), None)


def _ways_to_name(
    case: Case, vocabulary: Vocabulary, complaints: list[Fact]
) -> tuple[dict[Term, Fact], dict[str, Fact]]:
    """The terms that each complaint is `called`, and those among its `words`. An earlier complaint keeps its own."""
    names: dict[Term, Fact] = {}
    words: dict[str, Fact] = {}
    for fact, about in zip(complaints, case.about.complaints, strict=True):
        for term in (fact.term, *filter(None, (known_term(vocabulary, name) for name in about.called))):
            names.setdefault(term, fact)
        texts = (text for word in about.words for text in (word, f"{about.site} {word}"))
        for term in filter(None, (known_term(vocabulary, text) for text in texts)):
            words.setdefault(term.id, fact)
    return names, words


def _in_order(replied: list[Fact], findings: list[Fact]) -> list[Fact]:
    """What is said plainly comes before what is hedged, and the library's defaults come last.

    A listed finding is true. It takes its words from a reply that does not deny it.
    """
    listed = {fact.name for fact in findings}
    worded = [replace(fact, present=True) for fact in replied if fact.name in listed and fact.present is not False]
    own = [fact for fact in replied if fact.source != "default"]
    sure = [fact for fact in own if fact.present is not None]
    return [*(fact for fact in worded if fact.source != "default"), *findings, *sure, *own, *replied]


def _merged(facts: Iterable[Fact]) -> dict[str, Fact]:
    """By name. The first says whether it is so, and later ones fill in what it leaves out."""
    merged: dict[str, Fact] = {}
    for fact in facts:
        first = merged.setdefault(fact.name, fact)
        if first is not fact and fact.present == first.present:
            filled = {part: getattr(first, part) or getattr(fact, part) for part in ("says", "label", "subject")}
            term = fact.term if fact.source == "medicines" else first.term  # It has her own word for the drug.
            merged[fact.name] = replace(first, term=term, **filled)
    return {name: _with_words(fact) for name, fact in merged.items()}


def _with_words(fact: Fact) -> Fact:
    return replace(fact, says=affirmation(fact.term, fact.of)) if fact.present and not fact.says else fact


def _written(case: Case, vocabulary: Vocabulary) -> Iterator[Fact]:
    for name, entries in case.about.facts.items():
        for entry in entries:
            term = own_term(vocabulary, name, entry.kind, entry.called)
            says, details = split_lead(entry.says)[1], written_details(vocabulary, entry)
            people: list[Term | None] = [_relative(vocabulary, relative) for relative in entry.of]
            for of in people or [None]:
                origin = _origin(case, "facts", name)
                yield Fact(term, of, entry.has, says, "facts", origin, past=entry.past, details=details)


def _relative(vocabulary: Vocabulary, name: str) -> Term:
    """One that the library lacks, such as a stepfather, becomes a term of the case."""
    return vocabulary.add(Term(normalize(name), "relative", name), name)


def _complaints(case: Case, vocabulary: Vocabulary) -> Iterator[Fact]:
    for index, complaint in enumerate(case.about.complaints):
        name = complaint.full_name or complaint.name
        if complaint.site and known_term(vocabulary, name) == vocabulary.get(PAIN):
            name = f"{complaint.site} {name}"
        term = own_term(vocabulary, name, called=complaint.called)
        origin = _origin(case, "complaints", index)
        yield Fact(term, None, True, "", "complaints", origin, subject=normalize(complaint.name))


def _medicines(case: Case, vocabulary: Vocabulary) -> Iterator[Fact]:
    about = (case.questions.get(name) for name in case.roles.get("medicine", ()))
    questions = {question.subject: question for question in about if question and not question.inherited}
    for index, medicine in enumerate(case.about.medicines):
        term, subject = own_term(vocabulary, medicine.name, "drug", medicine.called), normalize(medicine.name)
        term, question = replace(term, spoken=medicine.name), questions.get(subject)  # Salbutamol, if that is her word.
        says = f"{affirmation(term)} {question.replies[0]}" if question else ""
        label = question.label if question else ""
        yield Fact(term, None, True, says, "medicines", _origin(case, "medicines", index), label, subject)


def _findings(case: Case, vocabulary: Vocabulary) -> Iterator[Fact]:
    """A finding that only a library question knows, such as "pets", is that question's to answer, and no term."""
    of_questions = {normalize(text) for texts in case.covers.values() for text in texts}
    for index, finding in enumerate(case.about.findings):
        topics = read_name(vocabulary, finding)
        if topics.relative or normalize(finding) in of_questions:
            terms = [named.term for named in topics.findings if not topics.rest]
        else:
            terms = [own_term(vocabulary, finding)]
        yield from (Fact(t, topics.relative, True, "", "findings", _origin(case, "findings", index)) for t in terms)


def _origin(case: Case, *location: str | int) -> Origin | None:
    return case.origin(*location) if case.origin else None
