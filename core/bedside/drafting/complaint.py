"""The complaint, and what the vignette says of it: since when, where, what it is like, and what changes it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bedside.chart.details import detail_of
from bedside.chart.wording import affirmation
from bedside.drafting.claims import Claim
from bedside.drafting.cues import compiled, cue, first, has, worded
from bedside.drafting.facts import DraftFact
from bedside.drafting.outline import Sentence
from bedside.drafting.terms import findings_in, in_lay_words, is_plain, topics_of
from bedside.english.speech import without_repeats
from bedside.vocabulary import Term
from bedside.vocabulary.terms import GENERAL, PAIN, PROBLEMS

MOST_IN_A_REPLY = 5  # Sentences.
_OF_TODAY = ("complaint", "history", "symptoms", "patient", "systems")


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    sources: tuple[Sentence, ...] = ()


def joined(replies: Sequence[Reply], most: int = MOST_IN_A_REPLY) -> Reply | None:
    kept = list({reply.text: reply for reply in replies if reply.text}.values())[:most]
    sources = tuple(dict.fromkeys(source for reply in kept for source in reply.sources))
    return Reply(without_repeats(reply.text for reply in kept), sources) if kept else None


def told(fact: DraftFact) -> Reply:
    return Reply(fact.says, tuple(claim.sentence for claim in fact.claims))


def main_complaint(facts: Sequence[DraftFact]) -> DraftFact | None:
    """The one that the vignette calls so, or else the first symptom that she comes with."""

    def rank(fact: DraftFact) -> tuple[bool, ...]:
        sections = {claim.sentence.section for claim in fact.claims}
        is_symptom = fact.term.kind == "symptom"
        is_stated = any(claim.is_complaint for claim in fact.claims)
        return "complaint" not in sections, not is_symptom, not is_stated, fact.past, sections.isdisjoint(_OF_TODAY)

    def place(fact: DraftFact) -> int:
        claims = [claim for claim in fact.claims if claim.sentence.section == "complaint"]
        return min((claim.sentence.text.find(claim.text[-8:]) for claim in claims), default=0)

    def may_be_it(fact: DraftFact) -> bool:
        is_named_so = any(claim.sentence.section == "complaint" or claim.is_complaint for claim in fact.claims)
        is_an_illness = fact.term.kind == "symptom" or (fact.term.kind == "condition" and is_named_so)
        return fact.present and not fact.of and is_an_illness and fact.term.id not in GENERAL

    return min(filter(may_be_it, facts), key=lambda fact: (rank(fact), place(fact)), default=None)


def complaint_replies(complaint: DraftFact, facts: Sequence[DraftFact], claims: Sequence[Claim]) -> dict[str, Reply]:
    """By the details of cases/library/drafting/questions.yaml."""
    today = [claim for claim in claims if claim.sentence.section in _OF_TODAY and not (claim.of or claim.answers)]
    about = [claim for claim in today if _is_about(claim, complaint.term, today)]
    symptoms = [fact for fact in facts if _is_a_symptom_today(fact)]
    others = [fact for fact in symptoms if fact.says != complaint.says and not _is_the_same(fact.term, complaint.term)]
    story = [Reply(claim.says, (claim.sentence,)) for claim in about if claim.present and not _is_of_her_job(claim)]
    found: dict[str, list[Reply]] = {}
    for claim in (claim for claim in claims if claim.says and not claim.term):
        for name in claim.answers:
            found.setdefault(name, []).append(Reply(claim.says, (claim.sentence,)))
    for name, reply in (each for claim in about for each in _details(claim, complaint.term)):
        found.setdefault(name, []).append(reply)
    for name, reply in (each for claim in claims for each in _from_anywhere(claim, complaint.term)):
        found.setdefault(name, []).append(reply)
    found["place"] = found.get("place") or sorted(found.pop("site", []), key=lambda reply: -len(reply.text))
    for name in ("since", "place", "severity", "pattern", "frequency", "onset", "before", "spreads to", "at the onset"):
        found[name] = found.get(name, [])[:1]
    found["since"] = found["since"] or _since_of_another(today)
    found["character"] = found.pop("description", []) or [*found.get("character", ()), told(complaint)]
    found["opening"] = [told(complaint), *(told(fact) for fact in others if _is_stated(fact))]
    found["story"] = [told(complaint), *(reply for reply in story if _adds_to(reply.text, complaint))]
    found["others"] = [told(fact) for fact in others]
    troubles = [told(fact) for fact in others if fact.is_new_term and has("trouble", fact.term.id)]
    found["effect"] = [*found.get("effect", ()), *troubles]
    found["at night"] = [told(fact) for fact in symptoms if fact.term.is_a("pain at night")]
    found["tried"] = found.get("tried") or [told(fact) for fact in facts if _was_tried(fact)]
    if not complaint.term.is_a(PAIN):
        pains = [told(fact) for fact in symptoms if fact.term.is_a(PAIN)]
        found["any pain"] = found["painful"] = pains or [Reply(worded("no pain"))]
    replies = {
        name: joined(each, most=2 * MOST_IN_A_REPLY if name == "others" else MOST_IN_A_REPLY)
        for name, each in found.items()
    }
    return {name: reply for name, reply in replies.items() if reply}


def _is_of_her_job(claim: Claim) -> bool:
    return claim.term is None and bool(compiled("I am an? (?:[\\w-]+ ){0,3}<occupation>").match(claim.text))


def _was_tried(fact: DraftFact) -> bool:
    return fact.term.kind == "drug" and any("tried" in c.answers or has("tried", c.text) for c in fact.claims)


def _is_a_symptom_today(fact: DraftFact) -> bool:
    is_today = any(claim.sentence.section in _OF_TODAY for claim in fact.claims)
    return fact.present and not fact.of and fact.term.kind == "symptom" and is_today


def _is_stated(fact: DraftFact) -> bool:
    return any(claim.sentence.section == "complaint" for claim in fact.claims)


def _adds_to(text: str, complaint: DraftFact) -> bool:
    return not text.startswith(("I've had", "I had")) or len(text) > len(complaint.says)


def _is_the_same(term: Term, complaint: Term) -> bool:
    """As "the pain" or "leg pain" is of knee pain, and as "trouble to walk" is of "trouble walking"."""
    if term.implies(complaint) or complaint.implies(term):
        return True
    return term.kind == complaint.kind and set(topics_of(term.id).rest or [term.id]) == set(
        topics_of(complaint.id).rest
    )


def _is_about(claim: Claim, complaint: Term, claims: Sequence[Claim]) -> bool:
    """A clause that names no symptom, such as "it is worse at night", is about the last one named."""
    if claim.term and (claim.term.kind == "symptom" or claim.term == complaint):
        return _is_the_same(claim.term, complaint) and (claim.present or has("earlier episodes", claim.text))
    if any(each.text == claim.text and each.term and each.term.kind in ("symptom", "condition") for each in claims):
        return False
    if has("the complaint", claim.text) or claim.sentence.section in ("symptoms", "complaint"):
        return True
    if claim.term or claim.sentence.section != "history":
        return False
    earlier = [each for each in claims[: claims.index(claim)] if each.term and each.present]
    last = [each.term for each in earlier if each.sentence is earlier[-1].sentence and each.term]
    return not last or any(_is_the_same(term, complaint) for term in last)


def _since_of_another(claims: Sequence[Claim]) -> list[Reply]:
    """Where the complaint has no time of its own, she says what has one, by its name."""
    timed = (
        c
        for c in claims
        if c.time
        and not has("earlier episodes", c.text)
        and c.present
        and c.says
        and (c.term.kind == "symptom" if c.term else not compiled("born").search(c.text))
    )
    lengths_first = sorted(timed, key=lambda claim: not _is_a_length(claim.time))
    return [Reply(claim.says, (claim.sentence,)) for claim in lengths_first if claim.sentence.section == "history"][:1]


def _details(claim: Claim, complaint: Term) -> Iterator[tuple[str, Reply]]:
    found = [*_factors(claim.text, claim.present), *_spreading(claim)]
    found += [*_times(claim), *_qualities(claim.text), *_places(claim, complaint)] if claim.present else []
    plain = [(name, text) for name, text in found if is_plain(text)]
    return ((name, Reply(text, (claim.sentence,))) for name, text in _as_it_is_now(plain, claim))


def _as_it_is_now(details: Sequence[tuple[str, str]], claim: Claim) -> Iterator[tuple[str, str]]:
    """In "at first in waves, but constant since Monday", it is constant, and it did not begin on Monday."""
    is_former = has("at first", claim.text)
    has_a_pattern = any(name == "pattern" for name, _ in details)
    has_changed = has_a_pattern and not is_former and has("at first", claim.sentence.text)
    for name, text in details:
        if name == "pattern" and has_changed:
            yield (
                name,
                " ".join((text, worded("so since", it=claim.time) * _is_a_length(claim.time), worded("changed"))),
            )
        elif not (name == "since" and has_changed) and not (name in ("pattern", "severity") and is_former):
            yield name, text


def _is_a_length(time: str) -> bool:
    return has("for a length", time) or time.startswith("since")


def _from_anywhere(claim: Claim, complaint: Term) -> Iterator[tuple[str, Reply]]:
    is_of_another = claim.term is not None and claim.term.kind == "symptom" and not _is_the_same(claim.term, complaint)
    if has("earlier episodes", claim.text) and not (claim.of or is_of_another or (claim.answers and claim.says)):
        is_first = not claim.present or topics_of(claim.text).has_negation
        yield "before", Reply(worded("first time" if is_first else "happened before"), (claim.sentence,))
    if claim.term and not claim.of and (idea := cue("own idea").search(claim.text)):
        cause = in_lay_words(idea["it"] or f"due to {idea['cause']}")
        if is_plain(cause):
            yield "idea", Reply(worded("idea", thing=claim.term.bare, it=cause), (claim.sentence,))


def _times(claim: Claim) -> Iterator[tuple[str, str]]:
    text = claim.text
    if claim.time and (claim.term is None or claim.term.kind != "drug") and not has("earlier episodes", text):
        is_a_length = _is_a_length(claim.time)
        time = compiled("^(?:over|during|within|in)").sub("for", claim.time) if is_a_length else claim.time
        if claim.term or has("the complaint", text) or has("beginning", text) or claim.is_complaint:
            yield "since", worded("been for" if is_a_length else "started", it=time)
    if lasting := first("lasting", text):
        yield "lasting", worded("lasts", it=in_lay_words(lasting))
    if found := cue("at the onset").search(text):
        yield (
            "at the onset",
            worded("started", it=in_lay_words(found["it"] or found["following"] or f"while I was {found['doing']}")),
        )
    if has("worsening", text):
        yield "course", worded("worsening")
    if frequency := first("frequency", text):
        yield "frequency", worded("happens", it=frequency)
    if has("recurring", text):
        yield "pattern", worded("recurring")


def _qualities(text: str) -> Iterator[tuple[str, str]]:
    if score := first("score", text):
        yield "severity", worded("score", it=score)
    if description := first("description", text):
        yield "description", worded("it is", it=in_lay_words(description))
    for named in topics_of(text).qualities:
        name = detail_of(named.term)
        if name not in ("place", "course") and not named.negated:
            yield name, affirmation(named.term)


def _factors(text: str, present: bool) -> Iterator[tuple[str, str]]:
    for name in ("worse", "better"):
        for found in cue(name).finditer(text):
            factor = in_lay_words(found["it"])
            if has("not before", text[: found.start()]) or not present:
                yield name, worded(f"no {name}", it=re.sub(r"^by", "with", factor))
            else:
                yield name, worded(f"made {name}" if factor.startswith("by ") else name, it=factor)


def _spreading(claim: Claim) -> Iterator[tuple[str, str]]:
    text = claim.text
    if has("not spreading", text) or (not claim.present and compiled("radiation").search(text)):
        yield "spreads to", worded("stays")
    elif spreading := first("spreading", text):
        start = in_lay_words(first("starting place", text))
        yield (
            "spreads to",
            worded("started and spread" if start else "spreads", it=in_lay_words(spreading), place=start),
        )


def _places(claim: Claim, complaint: Term) -> Iterator[tuple[str, str]]:
    text = claim.text
    lay = in_lay_words(cue("spreading").sub("", cue("worse").sub("", cue("better").sub("", text))))
    where = cue("place").search(lay)
    side = cue("side").search(lay)
    is_named = any(named.term == complaint for named in findings_in(text))
    if has("starting place", text):
        yield from (("place", words) for _, words in _spreading(claim))
    if claim.term and claim.term != complaint and claim.term.site != complaint.site and complaint.site and not is_named:
        return  # A sore scalp is not where the headache is.
    if where and (topics_of(where[0]).sites or has("landmark", where[0])):
        yield "place", worded("it is", it=re.sub(r"^of", "in", where[0]))
    elif complaint.site and complaint.base != PROBLEMS and is_named and (complaint.is_a(PAIN) or complaint.base):
        sides = [side[0].lower()] if side and side[0].lower() != "both" else []
        yield "site", worded("place", it=in_lay_words(" ".join((*sides, complaint.site.bare))))
