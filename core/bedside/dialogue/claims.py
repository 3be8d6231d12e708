"""Check what a student states about the patient, claim by claim, against her chart."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bedside.case import Case
from bedside.chart import Chart, Detail, Fact
from bedside.chart.details import detail_of
from bedside.chart.statements import people
from bedside.chart.wording import affirmation, denial
from bedside.dialogue.reference import left_out
from bedside.english.clauses import Clause
from bedside.english.quantities import Quantity, quantities
from bedside.english.speech import said, spoken_sentences, without_repeats
from bedside.english.text import normalize
from bedside.vocabulary import Term
from bedside.vocabulary.asks import Ask
from bedside.vocabulary.terms import CONDITIONS, FAMILY, MEDICINES, PAIN, SIDE
from bedside.vocabulary.topics import Named

# The scores out of ten that each word for severity stands for.
_SCORES = {"mild": (0, 3), "moderate": (4, 6), "severe": (7, 10)}


@dataclass(frozen=True, slots=True)
class Claim:
    about: str  # What she would call it.
    true: bool | None  # None where the chart cannot tell.
    words: str  # What is so, in her words.
    instead: tuple[Term, ...] = ()  # For a quality, those that the chart has.
    term: Term | None = None  # What it is about. None for her age.
    of: Term | None = None  # The relative.
    detail: str = ""  # Such as "since". Empty where it claims only that someone has the term, or has not.


def check_claims(case: Case, chart: Chart, ask: Ask, subject: Fact) -> tuple[list[Claim], Fact]:
    """`subject` is the fact that "it" means. Also returns the one that it will mean in the next clause."""
    topics, claims = ask.topics, list(_about_the_person(case, chart, ask))
    named_facts: list[tuple[int, Fact]] = []
    for named in (each for each in topics.findings if not _is_a_trigger(ask, each)):
        for of in people(ask.clause, topics, named, None):
            complaint = None if of else chart.complaint(named.term) or _complaint_narrowed(chart, named)
            if complaint and (named.term.id == PAIN or not named.negated):
                named_facts.append((named.start, complaint))
                claims += (
                    [] if named.negated else [Claim(complaint.term.bare, True, complaint.says, term=complaint.term)]
                )
            else:
                claims.append(_finding(chart, ask, named, of))
                facts = [fact for fact in chart.look_up(named.term, of).facts if fact.present and not named.negated]
                if not (facts or of or named.negated):  # The details of "upper back pain" are still her back pain's.
                    facts = [fact for fact in chart.complaints if named.term.implies(fact.term)]
                named_facts += [(named.start, _with_details(chart, fact)) for fact in facts[:1]]
    claims += [Claim(fact.term.bare, False, fact.says, term=fact.term) for fact in left_out(chart, ask)]
    if not named_facts and any(not _is_a_trigger(ask, named) for named in topics.findings):
        # The details are of something that she does not have, but her age is still hers.
        ages = [each for each in quantities(ask.clause.tokens) if each.unit == "years old"]
        return [*claims, *(claim for age in ages for claim in _quantity(case, subject, age, ask, False))], subject

    def described(place: int) -> Fact:
        """The fact named last before a detail, or else the first after it."""
        before = [fact for start, fact in named_facts if start <= place]
        if before:
            return before[-1]
        return named_facts[0][1] if named_facts else subject

    for named in topics.qualities:
        has_spread = any(start < named.start for start, _ in ask.clause.tags.of("spreading"))
        claims += check_qualities(described(named.end), [named], "spreads to" if has_spread else "place")
    claims += _sites(described(topics.sites[0].start if topics.sites else len(ask.clause.tokens)), ask)
    for quantity in quantities(ask.clause.tokens):
        if quantity.start not in topics.name_places:
            claims += _quantity(case, described(quantity.start), quantity, ask, bool(named_facts))
    return claims, named_facts[-1][1] if named_facts else subject


def check_qualities(fact: Fact, qualities: Sequence[Named], place: str = "place") -> list[Claim]:
    """Leaves out those that the chart cannot tell. `place` is the detail that "left" and "right" are about."""
    claims = []
    for named in qualities:
        name = place if named.term.is_a(SIDE) else detail_of(named.term)
        detail = fact.details.get(name)
        has = _has_quality(detail, named.term) if detail else None
        if detail and has is not None:
            instead = (named.term,) if has else tuple(term for term in detail.terms if term.kind == "quality")
            words = _with_quality(detail, instead)
            claims.append(Claim(fact.term.bare, has != named.negated, words, instead, fact.term, fact.of, name))
    return claims


def _is_a_trigger(ask: Ask, named: Named) -> bool:
    """ "Coughing makes it worse" does not claim that she has a cough."""
    return "effect" in ask.clause.tags and ask.clause.tags.starts("trigger", named.start)


def _complaint_narrowed(chart: Chart, named: Named) -> Fact | None:
    """The complaint that "lower abdominal pain" is a part of, where the chart has no word against it."""
    lookup = chart.look_up(named.term)
    wider = (fact for fact in lookup.facts if lookup.present is None and fact in chart.complaints)
    return next((fact for fact in wider if "place" not in fact.details or not _sites_in(fact.details["place"])), None)


def _with_details(chart: Chart, fact: Fact) -> Fact:
    """The details of "a thunderclap headache" are those of her headache, unless it has its own."""
    if fact.details or fact.of:
        return fact
    return next((complaint for complaint in chart.complaints if fact.term.implies(complaint.term)), fact)


def _sites_in(detail: Detail) -> list[Term]:
    return [term for term in detail.terms if term.kind == "site"]


def other_words(ask: Ask) -> set[str]:
    """The stems of a statement's content that are no term and no number, and do not merely link those."""
    clause = ask.clause
    numbers = {place for each in quantities(clause.tokens) for place in range(each.start, each.end)}
    return set(ask.topics.rest) - {
        clause.tokens[place].stem
        for place in numbers | clause.tags.covered("spreading", "narrating", "past", "male", "female")
    }


def _finding(chart: Chart, ask: Ask, named: Named, of: Term | None) -> Claim:
    lookup = chart.look_up(named.term, of)
    current = [fact for fact in lookup.facts if not fact.past]
    facts = current if current and named.term.id == MEDICINES else lookup.facts
    words = without_repeats(fact.says for fact in facts[:3]) or denial(named.term, of)
    claimed = named.negated == named.healthy
    is_over = bool(lookup.present) and all(fact.past for fact in lookup.facts)
    if _is_said_to_be_over(ask, named):
        true = is_over if lookup.present else None
    else:
        is_unclear = lookup.present is None or is_over or _only_names_a_function(ask, named)
        true = None if is_unclear else lookup.present == claimed
    return Claim(named.term.bare, true, words, term=named.term, of=of)


def _only_names_a_function(ask: Ask, named: Named) -> bool:
    """ "You noticed your heartbeat" does not say that it is normal."""
    return named.healthy and not named.negated and not ask.clause.tags.covered("healthy", "ability")


def _is_said_to_be_over(ask: Ask, named: Named) -> bool:
    """As in "an ex-smoker" and "you used to take aspirin"."""
    follows_the_word = any(0 <= named.start - end <= 1 for _, end in ask.clause.tags.of("past"))
    return follows_the_word and named.term.kind in ("habit", "drug")


def _about_the_person(case: Case, chart: Chart, ask: Ask) -> Iterator[Claim]:
    """Claims that name no term: her sex, and "no family history"."""
    tags, topics = ask.clause.tags, ask.topics
    own_sex = Clause.of(normalize(case.about.patient.sex)).tags
    for sex in ("male", "female"):
        other = "female" if sex == "male" else "male"
        if sex in tags and other in own_sex and not topics.relatives:
            yield Claim("sex", False, said(other))
    conditions = chart.term(CONDITIONS)
    for relative in topics.relatives[-1:]:
        names_no_illness = all(named.end < relative.start for named in topics.findings)
        is_denied = relative.term.id == FAMILY and tags.starts("negation", relative.start - 1)
        if conditions and is_denied and names_no_illness:
            yield _finding(chart, ask, relative._replace(term=conditions), relative.term)


def _has_quality(detail: Detail, quality: Term) -> bool | None:
    if quality in detail.terms:  # "It's dull. It was sharp for a moment" is not simply sharp.
        earlier = detail.terms[: detail.terms.index(quality)]
        return None if any(term.id in quality.opposite for term in earlier) else True
    scores = [each.most for each in detail.quantities if each.unit == "out of ten"]
    if scores and quality.id in _SCORES:
        least, most = _SCORES[quality.id]
        return any(least <= score <= most for score in scores)
    if quality in detail.denied or any(term.id in quality.opposite for term in detail.terms):
        return False
    if any(term.id in quality.opposite for term in detail.denied) and len(quality.opposite) == 1:
        return True
    return False if detail_of(quality) == "character" and detail.terms else None


def _with_quality(detail: Detail, qualities: Sequence[Term]) -> str:
    """ "One second I was fine" does not say "suddenly", so that is said first."""
    unnamed = [term for term in qualities[:1] if term.bare not in detail.says.lower() and term.opposite]
    return without_repeats((*map(affirmation, unnamed), detail.says))


def _sites(fact: Fact, ask: Ask) -> Iterator[Claim]:
    spreads = ask.clause.tags.covered("spreading") - ask.clause.tags.covered("other moving", "beginning")
    name = "spreads to" if spreads else "place"
    details = [fact.details[each] for each in dict.fromkeys((name, "place", "spreads to")) if each in fact.details]
    known = [term for detail in details for term in detail.terms] + ([fact.term.site] if fact.term.site else [])
    can_tell = name in fact.details and (name == "spreads to" or _sites_in(fact.details[name]))
    for named in ask.topics.sites if can_tell else ():
        has = any(term.implies(named.term) or named.term.implies(term) for term in known)
        yield _of_detail(fact, name, has != named.negated, fact.details[name].says)
    says_only_that = not ask.topics.sites and (ask.topics.has_negation or not other_words(ask))
    if name == "spreads to" and says_only_that and len(ask.topics.findings) <= 1:  # "It doesn't spread."
        spread = fact.details.get(name)
        own_sites = _sites_in(fact.details["place"]) if "place" in fact.details else []
        elsewhere = set(_sites_in(spread)) - set(own_sites) if spread else set()  # "It stays in my back" names a site.
        is_true = bool(elsewhere) != ask.topics.has_negation if spread else None
        yield _of_detail(fact, name, is_true, spread.says if spread else "")


def _quantity(case: Case, fact: Fact, quantity: Quantity, ask: Ask, is_named: bool) -> Iterator[Claim]:
    if quantity.unit == "years old" or (quantity.unit == "count" and not is_named and _is_an_age(ask, quantity)):
        age = case.about.patient.age
        if age.isdecimal() and not ask.topics.relatives:
            yield Claim("age", quantity.least == int(age), said("age", value=age), detail="age")
        return
    if quantity.unit == "days" and (reply := _how_long_it_lasts(case, fact, quantity, ask)):
        lengths = [each for each in quantities(Clause.of(normalize(reply)).tokens) if each.unit == "days"]
        yield _of_detail(fact, "duration", True if any(map(quantity.agrees_with, lengths)) else None, reply)
        return
    name = {"days": "since", "out of ten": "severity"}.get(quantity.unit, "dose")
    detail = fact.details.get(name)
    words = detail.says if detail else fact.says
    known = [*(detail.quantities if detail else ()), *quantities(Clause.of(normalize(fact.says)).tokens)]
    comparable = [each for each in known if each.measures_the_same(quantity)]
    if name == "since" and detail:  # In "Two days ago. I'd had a cold for a week", the week is the cold's.
        opening = quantities(Clause.of(normalize(spoken_sentences(words)[0])).tokens, since=True)
        comparable = [each for each in opening if each.measures_the_same(quantity)] or comparable
    if not is_named and other_words(ask):  # "You've been married for ten years" is not about the complaint.
        return
    if any(map(quantity.agrees_with, comparable)):
        yield _of_detail(fact, name, True, words)
    elif quantity.unit != "count" or is_named:
        tags = ask.clause.tags
        is_same_measure = bool(comparable) and "a frequency" not in tags and "lasting" not in tags
        yield _of_detail(fact, name, False if is_same_measure else None, words)


def _how_long_it_lasts(case: Case, fact: Fact, quantity: Quantity, ask: Ask) -> str:
    """Her reply on how long each bout lasts, where that is what the quantity is said to be."""
    if not any(end == quantity.start for _, end in ask.clause.tags.of("each bout")):
        return ""
    about_it = (each for each in case.questions.values() if each.subject == fact.subject and not each.inherited)
    return next((each.replies[0] for each in about_it if _asks_how_long_it_lasts(each.label)), "")


def _asks_how_long_it_lasts(label: str) -> bool:
    tags = Clause.of(label).tags
    return "since" in tags and "how long it lasts" in tags


def _of_detail(fact: Fact, name: str, true: bool | None, words: str) -> Claim:
    return Claim(fact.term.bare, true, words, term=fact.term, of=fact.of, detail=name)


def _is_an_age(ask: Ask, quantity: Quantity) -> bool:
    """As in "you are 64"."""
    return [token.word for token in ask.clause.tokens[: quantity.start]][-2:] == ["you", "are"]
