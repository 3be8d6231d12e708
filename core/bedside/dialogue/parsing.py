"""The first stage: from a turn's text to its asks. It knows English and the vocabulary, and no fact of the patient."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bedside.case import Case
from bedside.chart import Chart, chart_of
from bedside.dialogue.informant import is_to_the_informant, put_to_the_patient, with_pronouns
from bedside.dialogue.lists import split_list
from bedside.encounter import results_of
from bedside.encounter.requests import Request, with_requests
from bedside.english.clauses import Clause, split_clauses, split_statements
from bedside.vocabulary import Vocabulary
from bedside.vocabulary.asks import Ask, read_ask
from bedside.vocabulary.terms import ALCOHOL, FEWER_FLUIDS, LIMBS

MAX_ASKS = 8


@dataclass(frozen=True, slots=True)
class Utterance:
    """A student's turn, parsed."""

    query: str
    asks: tuple[Ask, ...]
    more_statements: tuple[Ask, ...] = ()  # Past the limit. They are checked against the chart, but not classified.
    more_questions: bool = False  # There were questions past the limit, and she says so.

    @property
    def texts(self) -> list[str]:
        """What the classifier and the rules are given."""
        return [ask.text for ask in self.asks]


def parse(case: Case, query: str) -> Utterance:
    """Of too many asks the questions are kept before the statements, and the later before the earlier."""
    found: dict[str, Ask] = {}  # From the last to the first, so that what would be left out is not even read.
    for asks in _last_first(case, query):
        found |= {ask.text: ask for ask in reversed(asks) if ask.text not in found}
        if sum(ask.is_question for ask in found.values()) > MAX_ASKS:
            break
    asks = _with_the_feeling_named(chart_of(case).vocabulary, list(reversed(found.values())))
    ranked = sorted(range(len(asks)), key=lambda place: (asks[place].is_question, place))
    kept, left_out = sorted(ranked[-MAX_ASKS:]), [asks[place] for place in sorted(ranked[:-MAX_ASKS])]
    return Utterance(
        query,
        tuple(asks[place] for place in kept),
        more_statements=tuple(
            ask for ask in left_out if ask.form in ("statement", "summary") or isinstance(ask, Request)
        ),
        more_questions=any(ask.is_question and not ask.is_leading for ask in left_out),
    )


def _with_the_feeling_named(vocabulary: Vocabulary, asks: list[Ask]) -> list[Ask]:
    """ "Some people think of suicide. Have you felt that way?" is one question, about suicide."""
    if len(asks) < 2:
        return asks
    *earlier, lead_in, last = asks
    refers_back = "that feeling" in last.clause.tags and last.form == "yes or no" and not last.topics.findings
    if not refers_back or lead_in.is_question or not lead_in.topics.findings:
        return asks
    feeling = lead_in.topics.findings[-1].term
    return [*earlier, read_ask(vocabulary, Clause.of(f"have you had {feeling.id}", questioning=True))]


def _last_first(case: Case, query: str) -> Iterator[list[Ask]]:
    """The asks of each clause."""
    vocabulary, names = chart_of(case).vocabulary, results_of(case).names
    for written in reversed(split_clauses(with_pronouns(case, query))):
        clause, to_informant = put_to_the_patient(case, written), is_to_the_informant(case, written)
        names_the_patient = clause is not written
        for part in reversed(list(with_requests(names, [_with_the_limb(case, _with_its_heading(clause))]))):
            asks = _asks(vocabulary, part)
            if case.informant:
                asks = [replace(ask, to_informant=to_informant, about_patient=names_the_patient) for ask in asks]
                asks = [_of_a_childs_drinking(chart_of(case), ask) for ask in asks]
            yield asks


def _of_a_childs_drinking(chart: Chart, ask: Ask) -> Ask:
    """Asked of someone too young for alcohol, "is he drinking?" is about fluids."""
    fluids, findings = chart.term(FEWER_FLUIDS), ask.topics.findings
    is_only_drinking = len(findings) == 1 and findings[0].loose and findings[0].term.id == ALCOHOL
    if not (fluids and is_only_drinking and ask.about_patient and ALCOHOL in chart.denials):
        return ask
    return replace(
        ask, topics=replace(ask.topics, findings=(findings[0]._replace(term=fluids, healthy=True, loose=False),))
    )


def _with_its_heading(clause: Clause) -> Clause:
    """ "And your bowels, they're okay?" is "are your bowels okay?"."""
    tags = clause.tags
    for start, end in tags.of("resumed"):
        is_a_heading = tags.starts("determiner", clause.first) and tags.covered("auxiliary").isdisjoint(range(start))
        if is_a_heading and end == len(clause.tokens):
            return Clause.of(f"are {clause.between(clause.first, start)} okay", questioning=True)
    return clause


def _with_the_limb(case: Case, clause: Clause) -> Clause:
    """Asked of a painful knee, "is it red?" is "is your knee red?"."""
    spans = clause.tags.of("said of a limb")
    site = chart_of(case).complaints[0].term.site if spans and case.about.complaints else None
    if site is None or not any(site.is_a(each) for each in LIMBS):
        return clause
    pronoun = spans[0][0] + 1
    text = f"{clause.between(0, pronoun)} your {site.bare} {clause.between(pronoun + 1)}"
    return replace(Clause.of(text, clause.questioning), telling=clause.telling)


def _asks(vocabulary: Vocabulary, clause: Clause | Request) -> list[Ask]:
    if isinstance(clause, Request):
        return [clause]
    ask = read_ask(vocabulary, clause)
    may_be_a_list = ask.is_leading and ("example" in clause.tags or any(token.word == "or" for token in clause.tokens))
    if may_be_a_list and len(items := split_list(vocabulary, ask)) > 1:  # "You've had no fever or cough?"
        return [replace(item, form="yes or no") for item in items]
    if ask.form in ("statement", "summary") and _is_about_her(ask):
        parts = split_statements(clause)
        return [_as_a_statement(read_ask(vocabulary, part)) for part in parts] if len(parts) > 1 else [ask]
    return split_list(vocabulary, ask) if ask.is_question else [ask]


def _as_a_statement(part: Ask) -> Ask:
    """By itself, the "hasn't eaten" of "he's hot and hasn't eaten" would be read as a question."""
    lacks_its_subject = part.form == "yes or no" and (part.topics.has_negation or "effect" in part.clause.tags)
    is_asked = "question opening" in part.clause.tags
    return replace(part, form="statement", is_item=True) if lacks_its_subject and not is_asked else part


def _is_about_her(statement: Ask) -> bool:
    """ "Hi, I'm Sam, and I'm a student" is better classified whole."""
    tags = statement.clause.tags
    return statement.form == "summary" or "recalling" in tags or "first person" not in tags
