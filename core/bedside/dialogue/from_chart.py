"""Answer an ask from the chart: tell the facts, and deny the rest by name."""

from collections.abc import Sequence
from dataclasses import replace

from bedside.case import NO_ANSWER, Question
from bedside.case.schema import Role
from bedside.chart import Chart, Fact, Lookup
from bedside.chart.details import detail_of
from bedside.chart.scopes import SHARED_ROLES
from bedside.chart.wording import affirmation_of_all, denial, denials
from bedside.dialogue.fit import said_in
from bedside.dialogue.reference import Reference
from bedside.dialogue.speaker import Part, Person, Speaker
from bedside.english.clauses import Clause
from bedside.english.quantities import quantities
from bedside.english.speech import after, said, with_lead, without_repeats
from bedside.english.text import normalize
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import GENERAL, PAIN, PROBLEMS

MOST_FACTS = 5  # For one term, such as "heart problems".
MOST_HINDRANCES = 2

# The role of the question that stands for a kind of term, where no question is about the term itself.
_ROLES: dict[str, Role] = {
    "condition": "conditions",
    "drug": "medicines",
    "procedure": "surgery",
    "test": "conditions",
    "allergen": "allergies",
}
_NUMERIC = ("since", "frequency", "dose", "age")


def from_chart(speaker: Speaker, ask: Ask, reference: Reference, matched: Question | None) -> Part:
    """`matched` is the question that the hybrid took the ask for."""
    of = reference.of
    found = {term: _with_the_detail(speaker.chart, term, of, ask.detail) for term in reference.terms}
    told = [(term, fact) for term, lookup in found.items() for fact in _to_tell(speaker, term, lookup)]
    absent = tuple((term, of) for term, lookup in found.items() if _is_denied(term, lookup))
    # Asked about a class of drug, she names hers without their doses.
    wants_names = not ask.detail or (ask.detail == "more" and "naming" in ask.clause.tags)
    listed = [
        fact for term, fact in told if fact.subject and fact.term.kind == "drug" and fact.term != term and wants_names
    ]
    names_only = affirmation_of_all([fact.term for fact in listed]) if listed else ""
    others = (
        _telling(speaker.chart, term, fact, ask, reference, found[term]) for term, fact in told if fact not in listed
    )
    words = without_repeats((names_only, *others))

    term, lookup = next(iter(found.items()))
    is_of_a_class = term.kind == "drug" and term.id not in GENERAL and len(told) == 1 and not told[0][1].subject
    treatment = _medicine_in(speaker.chart, words) if ask.detail == "treatment" or is_of_a_class else None
    speaker.spoke_of(treatment or term, of)
    label = _label(speaker, term, of, lookup, matched)
    if hindrances := _hindrances(speaker.chart, ask, of):
        words = without_repeats((*denials(absent), words, *(fact.says for fact in hindrances)))
        absent = ()
    elif not speaker.several:
        words, absent = _alone(ask, found, absent, words), ()
    is_denial = (
        lookup.present is False and (question := speaker.case.questions.get(label)) and question.role == "denial"
    )
    names = tuple(fact.name for _, fact in told if fact.present)
    return Part(label, words, absent, label if is_denial else "", reference.terms, of, names, from_chart=True)


def _hindrances(chart: Chart, ask: Ask, of: Person) -> list[Fact]:
    """ "Can you move your neck?" asks about weakness, but she must not say that it is fine if it is stiff."""
    sites = [named.term.site for named in ask.topics.findings if named.healthy and named.term.site and named.term.base]
    if of or not sites or "ability" not in ask.clause.tags:
        return []
    symptoms = (
        fact for fact in chart.facts if fact.present and not (fact.of or fact.past) and fact.term.kind == "symptom"
    )
    return [fact for fact in symptoms if fact.term.site in sites][:MOST_HINDRANCES]


def _with_the_detail(chart: Chart, term: Term, of: Person, detail: str) -> Lookup:
    """Asked how her infection was treated, she tells it of the chlamydia, where only that has the detail."""
    lookup = chart.look_up(term, of)
    if lookup.present is None and _is_ruled_out(chart, term, of, lookup):
        return Lookup(False, ())
    if not (detail and lookup.present) or term.id in GENERAL:
        return lookup
    if detailed := tuple(fact for fact in lookup.facts if detail in fact.details):
        return replace(lookup, facts=detailed) if detail == "onset" else lookup
    narrower = (fact for fact in chart.facts if fact.present and fact.of == of and fact.term.implies(term))
    detailed = tuple(fact for fact in narrower if detail in fact.details and not fact.subject)
    return replace(lookup, facts=detailed[:1]) if detailed else lookup


def _is_ruled_out(chart: Chart, term: Term, of: Person, lookup: Lookup) -> bool:
    """Vomiting does not tell whether she vomited blood. That she has had no bleeding does."""
    if term.kind != "symptom" or not all(fact.present and term.implies(fact.term) for fact in lookup.facts):
        return False
    wider = filter(None, map(chart.term, term.implied - GENERAL))
    return any(chart.look_up(each, of).present is False for each in wider)


def _medicine_in(chart: Chart, words: str) -> Term | None:
    """After "I take metformin for it", "how much?" is about the metformin."""
    return next((each.term for each in said_in(chart, words) if each.present and each.term.kind == "drug"), None)


def _to_tell(speaker: Speaker, term: Term, lookup: Lookup) -> list[Fact]:
    """In a list, a denial by name needs no word on what she has instead."""
    near = () if speaker.several and _is_denied(term, lookup) else lookup.near
    return [*lookup.facts, *near][:MOST_FACTS]


def _is_denied(term: Term, lookup: Lookup) -> bool:
    """Asked about chest tightness, a patient with chest pain says what she has, and denies nothing."""
    same_place = any(term.site and fact.term.site == term.site and not fact.of for fact in lookup.near)
    # Nor does she deny low mood in a family that has depression.
    in_the_family = any(fact.of and fact.term.id in term.near for fact in lookup.near)
    is_vague = term.base == PROBLEMS and any(not fact.of for fact in lookup.near)  # "Any chest problems?"
    has_something_like_it = term.kind == "symptom" and (same_place or in_the_family or is_vague)
    return lookup.present is False and not lookup.facts and not has_something_like_it


def _telling(chart: Chart, term: Term, fact: Fact, ask: Ask, reference: Reference, lookup: Lookup) -> str:
    if not ask.detail and fact.present and fact.term == term:  # "Is the swelling getting worse?"
        wanted = filter(None, (fact.details.get(detail_of(quality.term)) for quality in ask.topics.qualities))
        return without_repeats((fact.says, *(each.says for each in wanted if _adds_to(fact.says, each.says))))
    if lookup.present is None and fact in chart.complaints and "character" in fact.details:
        # Asked about a narrower form of her complaint, she says what hers is like.
        return without_repeats((fact.says, fact.details["character"].says))
    if not ask.detail or not fact.present or lookup.present is False:
        return fact.says
    if ask.detail == "more" or _asks_how_long_it_lasts(ask):
        details = (detail.says for detail in fact.details.values() if _adds_to(fact.says, detail.says))
        return without_repeats((fact.says, *details))
    if ask.detail == "occasion":
        return fact.says
    if _wants_the_whole(ask, fact):
        details = (fact.details[name].says for name in _NUMERIC if name in fact.details and name in ask.clause.tags)
        return without_repeats((fact.says, *(each for each in details if _adds_to(fact.says, each))))
    if _asks_when_she_last_did(ask, fact):
        return fact.says
    how_much_of_a_symptom = fact.details.get("severity") if ask.detail == "dose" else None
    if detail := fact.details.get(ask.detail, how_much_of_a_symptom):
        if (
            ask.detail == "dose" and fact.term.kind == "habit" and "frequency" in fact.details
        ):  # "Two." A day, or a week?
            frequency = fact.details["frequency"].says
            is_needed = "a rate" not in Clause.of(normalize(detail.says)).tags and _adds_to(detail.says, frequency)
            detail = replace(detail, says=f"{detail.says} {frequency}") if is_needed else detail
        if fact.term == term:
            return detail.says
        return f"{fact.says} {detail.says}" if _adds_to(fact.says, detail.says) else fact.says
    if ask.detail == "treatment" and (treatments := _treatments(chart, fact)):
        return without_repeats(each.says for each in treatments)
    # As to "what do you use for contraception?".
    is_her_whole_answer = ask.detail == "treatment" and fact.term.kind == "habit"
    if is_her_whole_answer or _holds_the_detail(fact, ask.detail):
        return fact.says
    if reference.is_follow_up and term.id in GENERAL and len(lookup.facts) > 1:
        return fact.says  # Among several, "I'm not sure" would not say of which.
    return said("not sure") if reference.is_follow_up else f"{fact.says} {said('not sure of more')}"


def _asks_how_long_it_lasts(ask: Ask) -> bool:
    """Since when she has had migraines does not tell how long they last."""
    ends_so = any(end == len(ask.clause.tokens) for _, end in ask.clause.tags.of("how long it lasts"))
    return ask.detail == "since" and ends_so


def _asks_when_she_last_did(ask: Ask, fact: Fact) -> bool:
    """For how long she has smoked does not tell when her last cigarette was."""
    since = fact.details.get("since")
    if not (since and ask.detail == "since" and "last time" in ask.clause.tags) or fact.past:
        return False
    return fact.term.kind in ("habit", "drug") and "one occasion" not in Clause.of(normalize(since.says)).tags


def _wants_the_whole(ask: Ask, fact: Fact) -> bool:
    """One detail does not answer "how many, and for how long?". Nor is why she took a drug why she stopped it."""
    tags = ask.clause.tags
    is_of_stopping = "past" in tags and fact.term.kind in ("drug", "habit")
    starts = {tags.of(name)[0][0] for name in ("since", "dose") if name in tags}
    return is_of_stopping or (len(starts) > 1 and ask.clause.has_separator)


def _adds_to(said_first: str, detail: str) -> bool:
    """ "It's been twelve years" adds nothing to "I've had diabetes for twelve years"."""
    clause = Clause.of(normalize(detail))
    empty = clause.tags.structural | clause.tags.covered("person")
    content = {token.stem for place, token in enumerate(clause.tokens) if place not in empty}
    first = Clause.of(normalize(said_first))
    if "once a day" in first.tags:  # "Once a day" adds nothing to "every morning".
        content -= {clause.tokens[place].stem for place in clause.tags.covered("once a day")}
    return not content <= {token.stem for token in first.tokens}


def _treatments(chart: Chart, fact: Fact) -> list[Fact]:
    """The medicines in whose words the fact is named."""
    medicines = (each for each in chart.facts if each.subject and each.term.kind == "drug")
    return [each for each in medicines if any(s.term.implies(fact.term) for s in said_in(chart, each.says))]


def _holds_the_detail(fact: Fact, detail: str) -> bool:
    """Whether her sentence may already say it, as "Type 2, for twelve years" says since when."""
    if detail not in _NUMERIC:
        return (fact.of is not None and detail == "reason") or (
            detail == "treatment" and bool({"take", "took"} & set(fact.says.split()))
        )
    clause = Clause.of(normalize(fact.says))
    units = {quantity.unit for quantity in quantities(clause.tokens)}
    if detail == "since":
        return "days" in units or "a time" in clause.tags or (fact.of is not None and bool(units))
    return bool(units - {"days"}) or (detail == "frequency" and "a frequency" in clause.tags)


def _alone(ask: Ask, found: dict[Term, Lookup], absent: Sequence[tuple[Term, Person]], words: str) -> str:
    """As the turn's only answer, it opens with the yes or no that is true of the question as it was put."""
    denied = [denial(*absent[0])] if len(absent) == 1 else denials(absent)
    text = " ".join((*denied, words)).strip()
    truths = {lookup.present for lookup in found.values()}
    lookup = next(iter(found.values()))
    if truths == {False} and (absent or lookup.facts) and not ask.detail:
        return opened(ask, False, text)
    is_exact = ask.is_plain and "time" not in ask.clause.tags and not all(fact.past for fact in lookup.facts)
    if ask.clause.tags.starts("past auxiliary", ask.clause.first) and all(term.kind == "habit" for term in found):
        is_exact = False  # "Did you use condoms?" is about one occasion.
    return opened(ask, True, text) if truths == {True} and is_exact else text


def opened(ask: Ask, present: bool, text: str) -> str:
    """With "Yes," or "No," only where neither can be misread. "So you don't smoke?" gets neither."""
    if any(named.healthy for named in ask.topics.findings):
        asks_if_well = ask.form == "yes or no" and ("healthy" in ask.clause.tags or "ability" in ask.clause.tags)
        if present:
            return text
        well = f"{said('healthy')} {text}"
        return with_lead(True, well) if asks_if_well and not ask.negative else well
    if ask.negative:
        return (
            after(said("disagreement with a negative"), text)
            if present
            else f"{said('agreement with a negative')} {text}"
        )
    if not ask.topics.findings and ("healthy" in ask.clause.tags or "ability" in ask.clause.tags):
        return text  # To "is he moving his neck okay?", a "No" about stiffness would mean the opposite.
    asks_yes_or_no = ask.form in ("yes or no", "statement") and (ask.is_plain or not (present or _is_buried(ask)))
    return with_lead(present, text) if asks_yes_or_no and not text.startswith("No") else text


def _is_buried(ask: Ask) -> bool:
    """In "do you need a seat to stop you fainting?", that she never faints need not be the answer."""
    before = set(range(ask.topics.findings[0].start)) if ask.topics.findings else set()
    return len(before - ask.clause.tags.structural - ask.topics.name_places) > 2


def _label(speaker: Speaker, term: Term, of: Person, lookup: Lookup, matched: Question | None) -> str:
    """The name of the case's question that is nearest to what was asked."""
    case, scopes = speaker.case, speaker.chart.scopes
    if of:
        scope = scopes.by_name[matched.label] if matched else None
        question = matched if scope and scope.relative else case.with_role("family")
        return question.label if question else NO_ANSWER
    wider = (speaker.chart.term(each) for each in sorted(term.implied - GENERAL - {PAIN}))
    asking = (scopes.asking_whether(each, None) for each in (term, *filter(None, wider)))
    about_it = [case.questions[scope.label] for scope in asking if scope]
    matched_terms = (each for scope in scopes.by_label[matched.label] for each in scope.covered) if matched else ()
    is_related = any(term.implies(each) and each.id != PAIN for each in matched_terms)
    candidates = [
        matched if is_related and matched and matched.role != "denial" else None,
        *sorted(about_it, key=lambda question: question.role in SHARED_ROLES),
        *(case.questions.get(fact.label) for fact in lookup.facts),
        case.with_role(_ROLES.get(term.kind, "denial" if lookup.present is False else "other symptoms")),
    ]
    usable = (each for each in candidates if each and not (each.role == "denial" and lookup.present is not False))
    return next((each.label for each in usable), NO_ANSWER)
