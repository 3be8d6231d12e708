"""The replies about a patient's past, medicines, family, habits and home."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bedside.chart.wording import denials
from bedside.drafting.claims import Claim
from bedside.drafting.complaint import Reply, joined, told
from bedside.drafting.cues import compiled, has
from bedside.drafting.facts import DraftFact
from bedside.drafting.library import drafting_data, questions_denying, terms_named
from bedside.drafting.person import ADULT_FROM, Person
from bedside.drafting.rubric import FERTILE_YEARS, SMALL_CHILD
from bedside.drafting.story import Telling
from bedside.drafting.terms import topics_of
from bedside.english.speech import with_lead
from bedside.vocabulary.terms import GENERAL, PROBLEMS

MOST_IN_A_LIST = 12
MOST_FROM_THE_STORY = 2


def background_replies(
    facts: Sequence[DraftFact], claims: Sequence[Claim], story: Sequence[Telling]
) -> Iterator[tuple[str, Reply]]:
    """Each with its question's name."""
    for question, rule in drafting_data("questions.yaml")["background"].items():
        about = [fact for fact in facts if _answers(fact, rule)]
        true = [fact for fact in about if fact.present]
        worded = [claim for claim in claims if "words" in rule and compiled(rule["words"]).search(claim.says)]
        true = [] if worded and "words_first" in rule else true
        tellings = [
            *map(told, _most_exact(true)),
            *(_with_what_it_refers_to(claim, claims) for claim in worded if not true or not claim.term),
        ]
        if reply := joined(tellings, MOST_IN_A_LIST):
            current = [fact for fact in true if not fact.past and fact.term.id not in rule.get("not for", ())]
            is_so = "whether" in rule and bool(current)
            yield question, Reply(with_lead(True, reply.text), reply.sources) if is_so else reply
            continue
        denial = None if "only_true" in rule else _denial(about, rule)
        words = "|".join(rule[name] for name in ("words", "touched by") if name in rule)
        if reply := denial or touching(words, story):
            yield question, reply


def touching(words: str, story: Sequence[Telling]) -> Reply | None:
    """A sentence that only touches on the question is safer than a default, which it may contradict."""
    found = (each for each in story if words and compiled(words).search(each.text))
    return joined([Reply(each.text, (each.sentence,)) for each in found], MOST_FROM_THE_STORY)


def invented_defaults(person: Person, facts: Sequence[DraftFact]) -> list[str]:
    """The questions whose default makes up a life, such as an office job, that the vignette may have ruled out."""
    data = drafting_data("questions.yaml")["invented"]
    years = ADULT_FROM if person.years is None else person.years
    is_fertile = person.sex == "female" and FERTILE_YEARS[0] <= years <= FERTILE_YEARS[1]
    is_at_school = SMALL_CHILD <= years < ADULT_FROM
    groups = {"anyone": True, "at school": is_at_school, "an adult": years >= ADULT_FROM, "who has periods": is_fertile}
    own = [fact for fact in facts if not fact.of]
    of_the_mind = terms_named(drafting_data("questions.yaml")["of the mind"])
    groups["troubled"] = any(fact.present and any(map(fact.term.implies, of_the_mind)) for fact in own)
    settled = {name for fact in own for name in questions_denying(fact.term)}.intersection(data["troubled"])
    return [name for group, applies in groups.items() if applies for name in data[group] if name not in settled]


def _with_what_it_refers_to(claim: Claim, claims: Sequence[Claim]) -> Reply:
    """ "I'm frightened that I have one too" needs the clause before it."""
    before = claims[: claims.index(claim)][-1:] if has("referring back", claim.says) else ()
    clauses = [each.says for each in (*before, claim) if each.sentence is claim.sentence]
    return Reply(" ".join(clauses).strip(), (claim.sentence,))


def doubtful_defaults(facts: Sequence[DraftFact]) -> dict[str, Reply]:
    """The vignette is silent on her nausea, but she vomits: she tells that, and says neither yes nor no."""
    found = {}
    for cause, likely in drafting_data("questions.yaml")["goes with"].items():
        true = joined([told(f) for f in facts if f.present and not (f.of or f.past) and f.term.id == cause])
        for term_id, question in likely.items():
            if true and not any(fact.term.is_a(term_id) and not fact.of for fact in facts):
                found[question] = true
    return found


def contradicted_defaults(facts: Sequence[DraftFact]) -> dict[str, Reply]:
    """A reply for each question whose default, such as "My appetite is fine", would be untrue of her."""
    symptoms = [fact for fact in facts if fact.present and not fact.of and fact.term.kind in ("symptom", "condition")]
    by_question: dict[str, list[DraftFact]] = {}
    for fact in symptoms:
        for question in questions_denying(fact.term):
            by_question.setdefault(question, []).append(fact)
    return {name: reply for name, true in by_question.items() if (reply := _instead_of_a_default(name, true, facts))}


def _instead_of_a_default(question: str, true: Sequence[DraftFact], facts: Sequence[DraftFact]) -> Reply | None:
    """To "any numbness or tingling?" she tells the one, and denies the other."""
    asked = [named.term for named in topics_of(question).findings if not named.healthy]
    has_some = [term for term in asked if any(f.present and not f.of and f.term.implies(term) for f in facts)]
    reply = joined([told(fact) for fact in true])
    if reply is None or not has_some:
        return reply
    lacks = denials([(term, None) for term in asked if term not in has_some])
    is_so = not lacks and not all(fact.past for fact in true)
    return Reply(with_lead(True, reply.text) if is_so else " ".join((reply.text, *lacks)), reply.sources)


def _answers(fact: DraftFact, rule: Mapping[str, Any]) -> bool:
    if "of" in rule:
        return bool(fact.of and fact.of.is_a(rule["of"]) and fact.term.kind != "habit")
    if fact.of:
        return False
    is_a_past_symptom = fact.term.kind == "symptom" and any(claim.sentence.section == "past" for claim in fact.claims)
    if "with_past_symptoms" in rule and (is_a_past_symptom or (fact.is_new_term and fact.term.kind == "condition")):
        return True
    return any(fact.term.implies(term) and term.id != PROBLEMS for term in terms_named(rule.get("terms", [])))


def _most_exact(facts: Sequence[DraftFact]) -> list[DraftFact]:
    """Of "I drink wine" and "I drink alcohol", the one that says more."""

    def says_less(fact: DraftFact, other: DraftFact) -> bool:
        is_related = other.of == fact.of and (other.term.implies(fact.term) or fact.term.implies(other.term))
        return is_related and fact.term.kind == "habit" and len(other.says) > len(fact.says)

    return [fact for fact in facts if not any(says_less(fact, other) for other in facts)]


def _denial(about: Sequence[DraftFact], rule: Mapping[str, Any]) -> Reply | None:
    """Only of the question's own term: "no diabetes" does not say that she has no illness."""
    exact = [fact for fact in about if fact.term.id in rule.get("terms", ())[:1] and fact.term.id not in GENERAL]
    if not exact:
        return None
    text = with_lead(False, " ".join(denials([(fact.term, fact.of) for fact in exact])))
    return Reply(text, told(exact[0]).sources)
