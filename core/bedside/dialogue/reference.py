"""What and whom an ask is about, where it leaves that to the conversation: "since when?", "how did he die?"."""

from dataclasses import dataclass

from bedside.chart import Chart, Fact
from bedside.dialogue.speaker import Person
from bedside.dialogue.state import Memory
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import (
    ALLERGIES,
    CONDITIONS,
    FAMILY,
    GENERAL,
    MEDICINES,
    OTHERS_SMOKE,
    PAIN,
    PARTNER,
    PROBLEMS,
    SMOKING,
    are_related,
)
from bedside.vocabulary.topics import Named, is_allergen

MEANS = "means "  # The grammar's tags that begin so end with a term's id.


@dataclass(frozen=True, slots=True)
class Reference:
    terms: tuple[Term, ...]  # Other than her complaints.
    complaint: Fact | None  # The one that the ask names.
    of: Person
    is_follow_up: bool = False  # The terms are the last ask's.


def refer(chart: Chart, memory: Memory, ask: Ask) -> Reference:
    of = None if _only_mentions_a_relative(ask) else ask.topics.relative or _relative_meant(chart, memory, ask)
    named = [_at_her_complaint(chart, ask, each) for each in ask.topics.findings if not _is_set_aside(ask, each)]
    named = [_as_done_by_others(chart, ask, term) for term in named] if of is None else named
    named = [_as_an_allergy(chart, term) for term in named]
    named = named or _meant_by_a_phrase(chart, ask) or _other_illnesses(chart, ask)
    named += [fact.term for fact in left_out(chart, ask)] if of is None else []
    named += _classes(chart, named) if "or the like" in ask.clause.tags else []
    complaints = {} if of else {term: _complaint_named(chart, ask, term) for term in named}
    complaint = next(filter(None, complaints.values()), None)
    terms = [term for term in named if not complaints.get(term)]
    specific = [term for term in terms if term.id not in GENERAL]
    last = chart.term(memory.term) if memory.term else None
    if last and last.is_a(ALLERGIES) and (allergy := _allergy_meant(chart, ask)):
        return Reference((allergy,), None, None)
    if last and (moved := _at_another_site(chart, ask, last)):
        person = chart.term(memory.relative)
        complaint = None if person else chart.complaint(moved)
        return Reference(() if complaint else (moved,), complaint, person)
    leaves_it_out = not named or (ask.detail == "treatment" and not specific and not complaint)
    if last and leaves_it_out and _follows_up(chart, memory, ask, last):
        is_of_herself = not ask.detail and not ask.topics.relatives
        person = None if is_of_herself else of or chart.term(memory.relative)
        last = (chart.term(SMOKING) if is_of_herself and last.id == OTHERS_SMOKE else None) or last  # "And you?"
        return Reference((last,), None, person, is_follow_up=True)
    return Reference(tuple(dict.fromkeys(specific or terms)), complaint, of)


def _as_an_allergy(chart: Chart, term: Term) -> Term:
    """An allergen is a term only beside a word for allergy, though other words may part the two."""
    allergies = chart.term(ALLERGIES) if is_allergen(term) else None
    return chart.vocabulary.pair(allergies, term) if allergies else term


def _only_mentions_a_relative(ask: Ask) -> bool:
    """ "Do you get angry with your children?" is about her."""
    topics, tags = ask.topics, ask.clause.tags
    if not (topics.relatives and topics.findings and tags.starts("second person", ask.clause.first + 1)):
        return False
    first, relative = topics.findings[0], topics.relatives[0]
    return any(first.start < start < relative.start for start, _ in tags.of("towards someone"))


def left_out(chart: Chart, ask: Ask) -> list[Fact]:
    """The other medicines, or illnesses, that make "you only take metformin?" untrue."""
    if "exclusive" not in ask.clause.tags or ask.topics.rest or ask.topics.relatives:
        return []
    named = [each.term for each in ask.topics.findings if each.term.kind in ("drug", "condition")]
    hers = (fact for fact in chart.facts if fact.present and not (fact.of or fact.past))
    alike = [fact for fact in hers if any(fact.term.kind == term.kind for term in named)]
    listed = [fact for fact in alike if fact.subject or fact.term.kind == "condition"]
    return [fact for fact in listed if not any(are_related(fact.term, term) for term in named)]


def _other_illnesses(chart: Chart, ask: Ask) -> list[Term]:
    """Of "apart from diabetes, anything else?", whose only terms are set aside."""
    findings, conditions = ask.topics.findings, chart.term(CONDITIONS)
    are_illnesses = bool(findings) and all(named.term.kind == "condition" for named in findings)
    return [conditions] if conditions and are_illnesses and "exception" in ask.clause.tags and is_bare(ask) else []


def _meant_by_a_phrase(chart: Chart, ask: Ask) -> list[Term]:
    """As travel is by "have you been to Peru?"."""
    ids = (tag.removeprefix(MEANS) for tag in ask.clause.tags.spans if tag.startswith(MEANS))
    return list(filter(None, map(chart.term, ids)))


def _is_set_aside(ask: Ask, named: Named) -> bool:
    """As in "anything besides ibuprofen?", and in "when you exercise, does it hurt?"."""
    tags = ask.clause.tags
    first = ask.topics.findings[0]
    if any(first.end <= start < named.start for start, _ in tags.of("cause")):  # "Do you skip pills because of nausea?"
        return True
    if _is_only_an_occasion(ask, named):
        return True
    stops = [start for tag in ("separator", "yes or no opening") for start, _ in tags.of(tag)]
    openers = [*tags.of("exception"), *(span for span in tags.of("condition") if span[0] == ask.clause.first)]
    return any(start < named.start and not any(end <= stop < named.end for stop in stops) for start, end in openers)


def _is_only_an_occasion(ask: Ask, named: Named) -> bool:
    """As the cough is in "a bulge in your groin when you cough?". What sets off her complaint is seen to elsewhere."""
    tags, topics = ask.clause.tags, ask.topics
    occasions = [start for start, end in tags.of("occasion of hers") if end <= named.start <= end + 1]
    if not occasions or "the complaint" in tags:
        return False
    before = (each for each in (*topics.findings, *topics.sites) if each.end <= occasions[0])
    return any(not each.term.is_a(PAIN) for each in before)


def _at_her_complaint(chart: Chart, ask: Ask, named: Named) -> Term:
    """To a patient who came with her knee, "the swelling" is that of the knee, if it is swollen."""
    term, site = named.term, chart.complaints[0].term.site if chart.complaints else None
    if not (site and term.takes_site and ask.clause.between(max(named.start - 1, 0), named.start) == "the"):
        return term
    there = chart.vocabulary.pair(term, site)
    return there if term.id != PAIN and not chart.complaint(term) and chart.look_up(there).present else term


def _classes(chart: Chart, named: list[Term]) -> list[Term]:
    """ "Ibuprofen or anything like it?" asks about the narrowest class that ibuprofen is in."""
    drugs = (term for term in named if term.kind == "drug")
    parents = ([each for each in map(chart.term, sorted(drug.implied - GENERAL)) if each] for drug in drugs)
    narrowest = (max(terms, key=lambda term: len(term.implied)) for terms in parents if terms)
    return [term for term in narrowest if chart.look_up(term).present]


def _as_done_by_others(chart: Chart, ask: Ask, term: Term) -> Term:
    """ "Does anyone smoke at home?" asks about the smoke that she breathes."""
    tags = ask.clause.tags
    is_of_others = bool(tags.covered("other people") - tags.covered("frame")) and "second person" not in tags
    is_of_others |= any(token.word == "smokers" for token in ask.clause.tokens)
    return (chart.term(OTHERS_SMOKE) if is_of_others and term.id == SMOKING else None) or term


def _complaint_named(chart: Chart, ask: Ask, term: Term) -> Fact | None:
    """ "Any injury?" asks about injuries, but "when was the injury?" may use the case's own word for the complaint."""
    by_word = None if ask.is_plain else chart.complaint_words.get(term.id)
    return chart.complaint(term) or by_word


def _allergy_meant(chart: Chart, ask: Ask) -> Term | None:
    """Of a bare "Penicillin?" or "Latex?" after a question on allergies."""
    topics, allergies = ask.topics, chart.vocabulary.get(ALLERGIES)
    is_to = ask.clause.between(ask.clause.first, ask.clause.first + 1) == "to"  # "To medicines?"
    causes = [
        *(named.term for named in topics.findings if named.term.is_a(MEDICINES) and (named.term.implied or is_to)),
        *topics.allergens,
    ]
    is_bare = "second person" not in ask.clause.tags and len(topics.rest) <= len(topics.allergens) and not ask.detail
    is_paired = any(named.term.is_a(ALLERGIES) for named in topics.findings)
    return chart.vocabulary.pair(allergies, causes[0]) if allergies and causes and is_bare and not is_paired else None


def _relative_meant(chart: Chart, memory: Memory, ask: Ask) -> Person:
    """The relative last spoken of, for "he" or "they", and for a bare "diabetes?" after a question on their health."""
    if not memory.relative or "second person" in ask.clause.tags:
        return None
    conditions = [
        named for named in ask.topics.findings if named.term.kind == "condition" and named.term.id not in GENERAL
    ]
    if conditions and "other people" in ask.clause.tags and "contact" not in ask.clause.tags:
        return chart.term(FAMILY)  # "Anyone with colitis?"
    asked_last = chart.scopes.by_name.get(memory.previous)
    was_asked_about = asked_last is not None and _is_one_of_her_family(asked_last.relative)
    illnesses = [each for each in ask.topics.findings if each.term.kind == "condition" or each.term.base == PROBLEMS]
    is_of_their_health = bool(memory.term and conditions) or (was_asked_about and bool(illnesses))
    goes_on = is_of_their_health and _is_fragment(ask)
    return chart.term(memory.relative) if goes_on or "person" in ask.clause.tags else None


def _is_one_of_her_family(relative: Person) -> bool:
    return relative is not None and FAMILY in relative.implied and not relative.is_a(PARTNER)


def _is_fragment(ask: Ask) -> bool:
    return ask.is_plain and not any(token.word in ("you", "your") for token in ask.clause.tokens)


def is_bare(ask: Ask) -> bool:
    """It names nothing but, perhaps, a person: "how much in a normal week, roughly?"."""
    topics = ask.topics
    approximations = {
        ask.clause.tokens[place].stem for place in ask.clause.tags.covered("approximation", "other people", "person")
    }
    return approximations.issuperset(topics.rest) and not (topics.sites or topics.qualities)


def _at_another_site(chart: Chart, ask: Ask, last: Term) -> Term | None:
    """Of "and the ankles?" after a question on swollen calves."""
    topics = ask.topics
    base = chart.term(last.base) if last.base else last
    if len(topics.sites) != 1 or topics.findings or topics.rest or topics.qualities or topics.relatives or ask.detail:
        return None
    is_a_fragment = "auxiliary" not in ask.clause.tags and "pronoun" not in ask.clause.tags
    can_move = base is not None and base.takes_site and base.id != ALLERGIES
    return chart.vocabulary.pair(base, topics.sites[0].term) if base and can_move and is_a_fragment else None


def _asks_the_same_of_another(ask: Ask) -> bool:
    """As "and your mother?", "have you?" and "and you?" do, and "do you have a sister?" does not."""
    clause, relatives = ask.clause, ask.topics.relatives
    auxiliaries = [start for start, _ in clause.tags.of("auxiliary")]
    if not relatives:
        start = clause.tags.skip("wondering", clause.first) + (auxiliaries == [clause.first])
        return [token.word for token in clause.tokens[start:]] in (["you"], ["yourself"])
    if not auxiliaries:
        return True
    is_cut_short = auxiliaries == [clause.first] and relatives[-1].end == len(clause.tokens)
    return is_cut_short and "second person" not in clause.tags and "there" not in clause.text.split()


def _follows_up(chart: Chart, memory: Memory, ask: Ask, last: Term) -> bool:
    topics = ask.topics
    stopping = {ask.clause.tokens[place].stem for place in ask.clause.tags.covered("past")}
    if ask.detail and topics.rest and stopping.issuperset(topics.rest):  # "When did you stop?"
        return last.kind in ("drug", "habit") and last.id not in GENERAL
    if not is_bare(ask):
        return False
    if ask.detail == "more" and "her own view" in ask.clause.tags:  # "What do you think is going on?"
        return False
    if ask.is_item and ask.detail == "treatment":  # "Do you have asthma, or take anything for it?"
        return True
    if not ask.detail:
        is_about_health = bool(memory.relative) or last.kind == "condition" or "auxiliary" in ask.clause.tags
        return _asks_the_same_of_another(ask) and last.id not in GENERAL and is_about_health
    has_a_place = last.takes_site or last.is_a(PAIN) or any("place" in f.details for f in chart.look_up(last).facts)
    if topics.relatives or (ask.detail == "place" and not has_a_place):
        return False
    if ask.detail == "age" and not memory.relative and "past auxiliary" not in ask.clause.tags:
        return False
    present = chart.look_up(last, chart.term(memory.relative)).present
    if present is False:  # "When did it start?" goes back to her complaint. A bare "how much?" has nowhere else to go.
        is_taken = last.kind in ("drug", "habit") and ask.detail in ("dose", "frequency")
        return is_taken or not ("auxiliary" in ask.clause.tags or "pronoun" in ask.clause.tags or ask.detail == "more")
    is_guarded = any(fact.source == "guarded" for fact in chart.look_up(last).facts)  # Then this is asking again.
    return present or is_guarded or last.kind != "habit"
