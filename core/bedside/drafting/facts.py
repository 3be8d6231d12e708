"""From claims to the facts of a chart: one for each term of each person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bedside.chart.own_terms import known_term
from bedside.drafting.claims import Claim, time_in
from bedside.drafting.cues import compiled, cue, first, has, rewritten, worded
from bedside.drafting.terms import findings_in, in_lay_words, topics_of
from bedside.english.speech import capitalized, listing, without_repeats
from bedside.vocabulary import Term, library_vocabulary
from bedside.vocabulary.terms import ALLERGIES, GENERAL, are_related


@dataclass(frozen=True, slots=True)
class DraftFact:
    term: Term
    of: Term | None
    present: bool
    says: str
    past: bool
    claims: tuple[Claim, ...]
    details: dict[str, str] = field(default_factory=dict)  # Under the names of a case's fields.

    @property
    def name(self) -> str:
        """One by which the case finds the same term again."""
        names = (self.term.id.replace(f" {ALLERGIES}", " allergy"), self.term.id, self.term.spoken)
        return next((name for name in names if known_term(library_vocabulary(), name) == self.term), self.term.id)

    @property
    def is_new_term(self) -> bool:
        return self.claims[0].is_new_term


def facts_of(claims: Sequence[Claim]) -> list[DraftFact]:
    grouped: dict[tuple[Term, Term | None], list[Claim]] = {}
    for claim in _with_quitting(claims):
        if claim.term:
            grouped.setdefault((claim.term, claim.of), []).append(claim)
    facts = [_fact(term, of, group, claims) for (term, of), group in grouped.items()]
    return [fact for fact in facts if not any(_gives_way(fact, other) for other in facts)]


def _with_quitting(claims: Sequence[Claim]) -> Iterator[Claim]:
    """In "she smoked for years but quit in 2010", the last clause is about the habits of the one before."""
    habits: list[Claim] = []
    for claim in claims:
        if claim.term is None and has("quitting", claim.text):
            yield from (replace(claim, term=habit.term, of=habit.of) for habit in habits)
        if claim.term and claim.term.kind == "habit" and claim.present:
            habits = [*(each for each in habits if each.text == claim.text), claim]
        elif claim.term:
            habits = []
        yield claim


def _gives_way(fact: DraftFact, other: DraftFact) -> bool:
    """Beside knee pain, a bare "pain" adds nothing, and "no pain" can only have been about something else."""
    is_narrower = (
        other is not fact and other.present and other.term.implies(fact.term) and are_related(other.of, fact.of)
    )
    if not is_narrower:
        return False
    return not fact.present or ((fact.term.takes_site or fact.term.id in GENERAL) and other.term != fact.term)


def _fact(term: Term, of: Term | None, group: list[Claim], everything: Sequence[Claim]) -> DraftFact:
    true = [claim for claim in group if claim.present]
    if not true:
        return DraftFact(term, of, False, group[0].says, False, tuple(group))
    if term.kind == "drug" and of is None:
        return _medicine(term, true, everything)
    if term.kind == "habit" and of is None:
        return _habit(term, true)
    best = max(true, key=lambda claim: _telling_power(claim, term))
    details = _since(term, next(filter(None, (claim.time for claim in (best, *true))), ""))
    if not of and (drugs := _treatments(true, everything)):
        details["treated_with"] = listing(drugs)
    return DraftFact(term, of, True, best.says, all(claim.past for claim in true), (best, *true), details)


def _telling_power(claim: Claim, term: Term) -> tuple[bool, bool, bool, bool, int]:
    """Best are words that are about the term and little else, and that say since when in her own story."""
    named = [each.term for each in findings_in(claim.says)]
    is_about_it = (term in named or claim.is_new_term) and not claim.answers
    is_direct = bool(compiled("I've|I (?:have|had)|my").match(claim.says)) and len(named) <= 2
    return is_about_it, is_direct, bool(claim.time), claim.sentence.section != "systems", len(claim.says)


def _since(term: Term, time: str) -> dict[str, str]:
    if not time:
        return {}
    if has("for a length", time) or time.startswith("since"):
        sentence = "taken for" if term.kind == "drug" else "been for"
        return {"since": worded(sentence, it=compiled("^(?:over|during|within|in)").sub("for", time))}
    return {"since": worded("started" if term.kind == "symptom" else "that was", it=time)}


def _treatments(true: Sequence[Claim], everything: Sequence[Claim]) -> list[str]:
    """The drugs that are named in the same words as an illness: "diabetes, treated with metformin"."""
    if not true[0].term or true[0].term.kind != "condition":
        return []
    texts = {claim.text for claim in true}
    drugs = (claim for claim in everything if claim.text in texts and claim.present and not has("took", claim.text))
    return list(
        dict.fromkeys(c.term.bare for c in drugs if c.term and c.term.kind == "drug" and c.term.id not in GENERAL)
    )


def _medicine(term: Term, true: list[Claim], everything: Sequence[Claim]) -> DraftFact:
    own_words = [_words_about(term, claim.text) for claim in true]
    is_a_remedy = all("tried" in claim.answers for claim in true)  # Then "for an hour" may be how long it helps.
    dose = next(filter(None, (first("dose", text) for text in own_words)), "")
    frequency = next(filter(None, (first("frequency", text) for text in own_words)), "")
    time = "" if is_a_remedy else next(filter(None, map(time_in, own_words)), "")
    past = all(map(_is_over, true, own_words))
    illnesses = (c for c in everything if c.term and c.term.kind in ("condition", "symptom") and c.present)
    reason = next((c.term.bare for c in illnesses if c.term and _is_reason(c, true, own_words)), "")
    taken = " ".join(
        filter(None, (f"{term.spoken}, {dose}" if dose else term.spoken, frequency, f"for my {reason}" * bool(reason)))
    )
    details = {"dose": f"{dose} {frequency}".strip() * bool(dose), "frequency": frequency, **_since(term, time)}
    details["reason"] = worded("is for", it=reason) if reason else ""
    says = worded("took" if past else "take", it=taken)
    if is_a_remedy:
        says = worded("taken for it", it=taken)
    elif past:  # "I stopped it because of nosebleeds" says more than "I was on it".
        says = next((claim.says for claim in true if _is_a_clause_about(term, claim)), says)
    return DraftFact(term, None, True, says, past, tuple(true), {name: it for name, it in details.items() if it})


def _is_a_clause_about(drug: Term, claim: Claim) -> bool:
    drugs = [named.term for named in findings_in(claim.says) if named.term.kind == "drug"]
    return drugs == [drug] and not claim.says.startswith("I take") and has("took", claim.says)


def _is_over(use: Claim, own_words: str) -> bool:
    """She still takes what she "started 4 months ago"."""
    if compiled("started|began").search(own_words) and not has("quitting", own_words):
        return False
    return has("took", f"{use.text} {use.time}") or use.past or _is_told_in_passing(use)


def _is_told_in_passing(claim: Claim) -> bool:
    return (
        claim.sentence.section != "medicines"
        and bool(compiled("was|were|during|after").search(claim.text))
        and not has("takes", claim.text)
    )


def _is_reason(illness: Claim, uses: Sequence[Claim], own_words: Sequence[str]) -> bool:
    """It follows the drug after "for", or it is what the drug is said to treat."""
    for use, text in zip(uses, own_words, strict=True):
        if use.sentence is illness.sentence and _follows(illness, "for which", use.sentence.text):
            return True
        if use.text != illness.text:
            continue
        after_for = compiled("for .*").search(text)
        if after_for and any(named.term == illness.term for named in findings_in(after_for[0])):
            return True
        if (
            illness.term
            and illness.term.kind == "condition"
            and compiled("treated|managed|controlled|\\(?on").search(use.text)
        ):
            return True
    return False


def _follows(illness: Claim, words: str, text: str) -> bool:
    before, found, _ = text.partition(words)
    return bool(found) and [named.term for named in findings_in(before)][-1:] == [illness.term]


def _words_about(term: Term, text: str) -> str:
    """From the drug's name to the next drug's."""
    pieces = compiled(",(?!\\d)|and|;").split(text)
    kept: list[str] = []
    for piece in pieces:
        drugs = [named.term for named in topics_of(piece).findings if named.term.kind == "drug"]
        if kept and drugs:
            break
        if kept or term in drugs or len(pieces) == 1:
            kept.append(piece)
    return " ".join(kept)


def _habit(term: Term, true: list[Claim]) -> DraftFact:
    past = any(has("quitting", claim.text) for claim in true) or all(claim.past for claim in true)
    past = past and not (term.is_a("tobacco") and any(has("still smoking", claim.sentence.text) for claim in true))
    tellings = sorted(dict.fromkeys(_telling_of_habit(claim, term, past) for claim in true), key=len, reverse=True)
    quitting = [text for text in tellings if has("quitting", text)][:1]
    says = without_repeats((next((text for text in tellings if text not in quitting), ""), *quitting))
    text = " ".join(claim.text for claim in true)
    details = {"dose": in_lay_words(first("helping", text)), "frequency": first("frequency", text)}
    details |= {} if past else _since(term, first("for a length", text) or first("since", text))
    return DraftFact(
        term, None, True, says, past, tuple(true), {name: it for name, it in details.items() if it and not past}
    )


def _telling_of_habit(claim: Claim, term: Term, past: bool) -> str:
    """A clause is kept. From a list's item, such as "a 30-year history of smoking a pack a day", the amounts are."""
    if claim.says and claim.says != term.affirmation and not has("pack years", claim.text):
        return claim.says
    text = rewritten("words", claim.text)
    amounts = [
        first("helping", text).lower(),
        first("frequency", text),
        claim.time if has("for a length", claim.time) else "",
    ]
    opening = (term.affirmation or claim.says).rstrip(".")
    told = " ".join(filter(None, (opening.removesuffix(f" {term.bare}") if amounts[0] else opening, *amounts)))
    if past and told.startswith("I ") and cue("present verb").match(f"{told.split()[1]}s"):
        told = worded("used to", it=told.removeprefix("I "))
    years = first("pack years", claim.text)
    stopped = f"I quit {first('ago', text)}." if has("quitting", text) and has("ago", text) else ""
    return " ".join(filter(None, (f"{capitalized(told)}.", worded("pack years", it=years) * bool(years), stopped)))
