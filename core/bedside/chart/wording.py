"""How the patient affirms or denies a term where no author gave her the words."""

from collections.abc import Sequence

from bedside.english.speech import listing, phrase
from bedside.vocabulary import Term
from bedside.vocabulary.terms import ALLERGIES, DEATH, FAMILY


def affirmation(term: Term, of: Term | None = None) -> str:
    return term.affirmation if term.affirmation and not of else _sentence("affirmation", [term], of, "and")


def affirmation_of_all(terms: Sequence[Term]) -> str:
    """Of terms of one kind: "I take aspirin and ibuprofen."."""
    return _sentence("affirmation", terms, None, "and")


def denial(term: Term, of: Term | None = None) -> str:
    return term.denial if term.denial and not of else _sentence("denial", [term], of, "or")


def denials(absent: Sequence[tuple[Term, Term | None]]) -> list[str]:
    """One sentence for all the terms of a kind: "No cough, and no fever. I don't take warfarin or aspirin."."""
    groups: dict[object, list[Term]] = {}
    people: dict[object, Term | None] = {}
    for term, of in dict.fromkeys(absent):
        key = of or (term if term.denial else _template(term, None))
        groups.setdefault(key, []).append(term)
        people[key] = of
    return [_denial_of_all(terms, people[key]) for key, terms in groups.items()]


def _denial_of_all(terms: Sequence[Term], of: Term | None) -> str:
    if not of and terms[0].kind == "symptom" and not terms[0].denial:
        *first, last = (term.bare for term in terms)
        return f"No {', no '.join(first)}, and no {last}." if first else f"No {last}."
    return denial(terms[0], of) if len(terms) == 1 else _sentence("denial", terms, of, "or")


def _sentence(stance: str, terms: Sequence[Term], of: Term | None, conjunction: str) -> str:
    template = _template(terms[0], of)
    if template == "allergy":
        terms = [term.site or term for term in terms]
    spoken, bare = listing([t.spoken for t in terms], conjunction), listing([t.bare for t in terms], conjunction)
    return phrase(stance, template, term=spoken, bare=bare, relative=of.bare if of else "")


def _template(term: Term, of: Term | None) -> str:
    if of is None:
        return "allergy" if term.is_a(ALLERGIES) and term.site else term.kind
    if of.id == FAMILY:
        return "family"
    return "death" if term.id == DEATH else "relative"
