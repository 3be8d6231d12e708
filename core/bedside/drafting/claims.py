"""What each clause of the history says is true or false, of whom, and in which words the patient tells it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bedside.chart.wording import affirmation, denial
from bedside.drafting.clauses import Part
from bedside.drafting.cues import compiled, cue, first, has, rewritten, worded
from bedside.drafting.items import items_of
from bedside.drafting.new_terms import new_term
from bedside.drafting.outline import OF_SYMPTOMS, Sentence
from bedside.drafting.person import conjugated
from bedside.drafting.remarks import Remark, remark_in
from bedside.drafting.terms import findings_in, in_lay_words, is_plain, topics_of, with_article
from bedside.english.speech import capitalized
from bedside.vocabulary import Term, library_vocabulary
from bedside.vocabulary.terms import ALLERGIES, DEATH, FAMILY, GENERAL

_OF_REMARKS = ("history", "symptoms", "ideas")  # Sections.


@dataclass(frozen=True, slots=True)
class Claim:
    """One thing that the vignette says. With no term, it is only something that the patient can say."""

    term: Term | None
    says: str  # Empty where she has no plain words for it.
    text: str  # The vignette's words for it.
    sentence: Sentence
    present: bool = True
    of: Term | None = None
    past: bool = False
    time: str = ""  # Such as "for 3 weeks" or "2 years ago".
    is_new_term: bool = False
    is_complaint: bool = False
    answers: tuple[str, ...] = ()  # Of a remark: the details of the complaint that its words give.


def claims_of(part: Part, sentence: Sentence, relative: Term | None) -> Iterator[Claim]:
    """`relative` is the one whom the clause before was about."""
    if (reaction := cue("reaction").match(part.whole)) and _drugs_in(reaction["drug"]):
        yield from _allergies(Claim(None, "", f"{reaction['drug']} ({reaction['it']})", sentence))
        return
    may_be_a_remark = sentence.section in _OF_REMARKS and not (part.denies_all or _owner(part.whole))
    if may_be_a_remark and (remark := remark_in(part.whole)):
        yield from _of_a_remark(remark, part, sentence)
        return
    if part.form != "list":
        yield from _of_a_clause(part, sentence, relative)
        return
    items = items_of(part.text)
    times = _times(part, items, sentence)
    denied, of = part.denied, _family() if part.is_family or sentence.section == "family" else None
    reaches_far = part.denies_all or bool(compiled("or|nor").search(part.text))
    for number, (item, time) in enumerate(zip(items, times, strict=True)):
        if number and not reaches_far and (cue("describing").match(item) or time):
            denied = False
        of = _owner(item) or (_owner(part.text) if part.text.endswith(")") else None) or of
        is_denied = denied or has("denied after", item)
        for claim in _of_an_item(item, part, sentence, of, time, is_denied):
            yield replace(claim, is_complaint=part.is_complaint)


def _drugs_in(text: str) -> list[Term]:
    return [named.term for named in findings_in(text) if named.term.kind == "drug"]


def _of_a_remark(remark: Remark, part: Part, sentence: Sentence) -> Iterator[Claim]:
    """In "neither codeine nor rest helped", the "neither" does not deny that she took the drug."""
    says = _sentence_of(part.whole)
    yield Claim(None, says, part.whole, sentence, answers=remark.answers)
    is_untried = bool(compiled("(?:not|never) (?:tried|taken)").search(part.whole))
    for named in findings_in(cue("hedge").split(part.whole)[0]):
        if named.term.kind in remark.names:
            denied = is_untried if named.term.kind == "drug" else named.negated
            claim = Claim(named.term, says, part.whole, sentence, not denied, answers=remark.answers)
            yield replace(claim, says=denial(named.term) if denied else says or _in_few_words(claim))


def _sentence_of(clause: str) -> str:
    """Empty where a patient would not say it."""
    spoken = in_lay_words(conjugated(clause))
    is_whole = len(spoken.split()) > 1 and not compiled("(?-i:I) (?:am|was|have|had)").fullmatch(spoken)
    return f"{capitalized(spoken)}." if is_whole and is_plain(spoken) else ""


def time_in(text: str) -> str:
    return next(filter(None, (first(name, text) for name in ("for a length", "ago", "since", "when"))), "")


def _times(part: Part, items: Sequence[str], sentence: Sentence) -> list[str]:
    """In "fever and a cough for 3 days" both have lasted that long. In a list of past illnesses, each has its own."""
    times = [time_in(item) or part.time for item in items]
    is_shared = sentence.section in OF_SYMPTOMS and not part.is_history and not any(times[:-1])
    return [times[-1]] * len(times) if times and is_shared and not part.denied else times


def _of_an_item(item: str, part: Part, sentence: Sentence, of: Term | None, time: str, denied: bool) -> Iterator[Claim]:
    base = Claim(None, "", item, sentence, not denied, of, has("over", item), time)
    if has("allergy", item) or (sentence.section == "allergies" and item):
        yield from _allergies(base)
        return
    found = findings_in(_asserted(item))  # "Non-bilious vomiting" and "despite no change in diet" each deny a part.
    terms = [named.term for named in found if denied or not named.negated or _is_still_hers(named.term, item)]
    terms = _as_meant(terms, item, sentence)
    if not terms and (term := new_term(_asserted(item), part, sentence.section)):
        terms, base = [term], replace(base, is_new_term=True)
    if not terms:
        yield base
    for term in terms:
        is_over = base.past or term.kind in ("procedure", "test") or (part.is_history and has("ago", time))
        is_over |= sentence.section == "past" and term.kind == "condition" and has("bout", item)
        claim = replace(base, term=term, past=is_over)
        yield replace(claim, says=denial(term, of) if denied else _telling(claim))


def _is_still_hers(term: Term, item: str) -> bool:
    """She has taken the drug in "a fever that does not respond to ibuprofen"."""
    return term.kind == "drug" and not compiled("never|not (?:tak|us|on)\\w*").search(item)


def _of_a_clause(part: Part, sentence: Sentence, relative: Term | None) -> Iterator[Claim]:
    text, of = part.text, None
    if part.form == "other":
        of = _owner(text) or (relative if compiled("he|she|they").match(text) else None)
        of = None if compiled("me|found|noticed|observed|brought").search(text) else of
        text = _with_subject(text, of)
    if of is None and sentence.section == "family" and part.form == "own":
        of, text = relative, ""
    says = _sentence_of(f"{text} {part.time}") if text else ""
    base = Claim(
        None, says, part.text, sentence, of=of, past=has("over", part.text), time=time_in(part.text) or part.time
    )
    if has("allergy", part.text):
        yield from _allergies(replace(base, present=not topics_of(part.text).has_negation))
        return
    asserted = _asserted(part.text)
    found = {named.term: named.negated for named in findings_in(asserted)}
    has_negation = topics_of(asserted).has_negation and not has("no list", asserted)
    terms = _as_meant(list(found), asserted, sentence)
    if contacts := _sick_contacts(asserted, of):
        yield replace(base, term=contacts, of=None, present=not has_negation)
        terms = terms if of else []
    if has("the complaint", part.text):  # "It began after a takeaway" tells nothing of her diet.
        terms = [term for term in terms if term.kind != "habit"]
    for term in terms:
        denied = found.get(term, has_negation) and not (
            term.kind == "habit" and has("qualified", asserted.rpartition(" and ")[2])
        )
        claim = replace(base, term=term, present=not denied, past=base.past or term.kind in ("procedure", "test"))
        yield replace(claim, says=says or (denial(term, of) if denied else _in_few_words(claim)))
    if not terms:
        yield base


def _sick_contacts(text: str, of: Term | None) -> Term | None:
    """In "other children at daycare have diarrhea" the diarrhea is not hers."""
    others = cue("others who are ill").match(text)
    if not others:
        return None
    is_catching = any(each.term.kind == "symptom" or each.term.is_a("infection") for each in findings_in(text))
    is_so = has("ill too", text) or (is_catching and (not of or _is_close_and_recent(text)))
    return library_vocabulary().named("sick contacts") if is_so else None


def _is_close_and_recent(text: str) -> bool:
    """As "my boyfriend had a sore throat last month" is."""
    return has("shares a home", text) and has("lately", text)


def _asserted(text: str) -> str:
    """Less what is only feared, or only brings the complaint on: "worse with coughing" names no cough."""
    for name in ("worse", "better", "spreading"):
        text = cue(name).sub("", text) if name != "better" or not has("tried", text) else text
    return compiled("<since>|<when>|<names nothing of hers>").sub("", cue("hedge").split(text)[0])


def _as_meant(terms: list[Term], text: str, sentence: Sentence) -> list[Term]:
    """A vignette's "drinks" and "drug use" are alcohol and street drugs, whatever stands beside them."""
    vocabulary = library_vocabulary()
    meant = [term for term in terms if term.kind != "allergen" and not (term.id in GENERAL and has("well", text))]
    if compiled("(?<!blood )clots").search(text) and compiled("blood|bleed\\w*|periods?").search(sentence.text):
        meant = [term for term in meant if not term.is_a("blood clot")]
    if any(term.is_a("chewing tobacco") for term in meant) and not compiled("smok\\w+").search(text):
        meant = [term for term in meant if term.id != "tobacco"]  # Its words would be "I smoke".
    if has("overdose", text):
        meant = [term for term in meant if term.kind != "drug"]
    pregnancy, earlier = vocabulary.named("pregnancy"), vocabulary.named("past pregnancy")
    if earlier and not has("pregnant now", text):
        meant = [earlier if term == pregnancy else term for term in meant]
    if compiled("changes? in (?:\\w+ ){0,3}(?:exercise|physical activity)").search(sentence.text) and has(
        "exercise", text
    ):  # "No change in exercise" does not say that she takes none.
        meant = [term for term in meant if term.kind != "habit" or "change" in term.id]
    if has("drinking", text) and not has("soft drink", text):
        meant += filter(None, [vocabulary.named("alcohol")])
    if has("drug use", text) and (sentence.section == "social" or compiled("illicit|recreational|use").search(text)):
        meant += filter(None, [vocabulary.named("recreational drugs")])
    return list(dict.fromkeys(meant))


def _owner(text: str) -> Term | None:
    found = cue("whose relative").search(text)
    return topics_of(found[0]).relative if found else None


def _family() -> Term | None:
    return library_vocabulary().get(FAMILY)


def _with_subject(text: str, of: Term | None) -> str:
    """A note leaves out "the" and "my": "Father has asthma"."""
    if of:
        text = compiled("^(?:he|she)").sub(f"my {of.bare}", compiled("^the ").sub("my ", text))
    if compiled(
        "<determiner>|(?:\\w+ ){0,4}(?-i:I)|it|they|there|he|she|\\w+ing|nothing|neither|similar|<at first>|<adverb>"
        "|<subordinate>"
    ).match(text):
        return text
    return f"{'my' if of else 'the'} {text[0].lower()}{text[1:]}"


def _allergies(base: Claim) -> Iterator[Claim]:
    """What follows the drug, as in "penicillin (hives)", is her reaction and no symptom of today."""
    vocabulary = library_vocabulary()
    allergies = vocabulary.get(ALLERGIES)
    assert allergies
    topics = topics_of(f"allergic to {base.text}")
    terms = [vocabulary.pair(allergies, n.term) if n.term.kind == "drug" else n.term for n in topics.findings]
    named = [term for term in dict.fromkeys(terms) if term.is_a(ALLERGIES) and term != allergies]
    reactions = [term.spoken for term in terms if term.kind in ("symptom", "condition")]
    reaction = worded("reaction", it=" and ".join(reactions)) if reactions else ""
    unknown = compiled("(?:allerg\\w+ to )?(?P<it>[a-z][\\w -]+?)(?: allergy)?(?: \\(.*)?").fullmatch(
        base.text.removeprefix("I am ")
    )
    if base.present and not named and unknown and not reactions:
        thing = unknown["it"].lower()
        named = [vocabulary.pair(allergies, Term(thing, "allergen", thing))]
    for term in named or [allergies] * (not base.present):
        says = f"{affirmation(term)} {reaction}".strip() if base.present else denial(term)
        yield replace(base, term=term, says=says, of=None, past=False)


def _telling(claim: Claim) -> str:
    """Of an item in a list: its own words where they are plain, and else the lay name of its term."""
    assert claim.term
    term, item = claim.term, cue("hedge").split(claim.text)[0].strip(" ,")
    if has("not always cancer", item) and term.is_a("cancer") and not claim.of:
        return worded("had", it=f"{with_article(in_lay_words(_uncapitalized(item)))}")
    if claim.of or term.kind not in ("symptom", "condition", "procedure") or term.id in (*GENERAL, DEATH):
        return _in_few_words(claim)
    phrase = in_lay_words(conjugated(_uncapitalized(item)))
    is_a_list_of_its_own = term.kind == "procedure" or (term.kind != "symptom" and not claim.is_new_term)
    if is_a_list_of_its_own and (more := first("more of an illness", phrase)) and is_plain(more):
        return f"{_in_few_words(replace(claim, time='' if time_in(more) else claim.time)).rstrip('.')} {more}."
    if is_a_list_of_its_own or not is_plain(phrase) or ":" in phrase or not phrase or has("no thing", phrase):
        return _in_few_words(claim)
    if library_vocabulary().named(phrase) == term or cue("adjective").fullmatch(phrase):
        return _in_few_words(claim)
    time = "" if time_in(item) else claim.time
    if re.match(r"\w+ing\b", phrase) and not cue("not a verb in ing").match(phrase):
        return worded("was" if _is_a_moment(claim.time) else "been", it=f"{phrase} {time}")
    aside = cue("aside").search(phrase)  # The time comes before it: "pain for a week, worse on walking".
    thing, more = (phrase[: aside.start()], aside[0]) if aside else (phrase, "")
    return worded("had then" if _is_a_moment(claim.time) else "had", it=f"{with_article(thing)} {time}".strip() + more)


def _in_few_words(claim: Claim) -> str:
    assert claim.term
    term, time = claim.term, rewritten("words", claim.time)
    if claim.of or term.affirmation or term.kind in ("drug", "habit"):
        return f"{affirmation(term, claim.of).rstrip('.')} {time if claim.of else ''}".strip() + "."
    if claim.is_new_term and term.kind == "procedure":
        return worded("operation", it=f"{term.spoken} {time}".strip())
    if claim.is_new_term and not is_plain(term.spoken):
        return worded("told", it=term.spoken)
    if term.kind == "condition" and not (time or claim.past) and _is_lasting(term):
        return worded("have", it=term.spoken)
    if term.kind == "condition" and has("ago", time) and compiled("diagnosed").search(claim.sentence.text):
        return worded("had", it=f"{term.spoken} for {compiled('ago|prior|earlier|previously').sub('', time)}")
    return worded("had then" if _is_a_moment(time) else "had", it=f"{term.spoken} {time}")


def _is_lasting(term: Term) -> bool:
    """ "I have" suits asthma. A cancer, an infection or a stroke may be over."""
    if has("lasting illness", term.bare):
        return True
    return term.spoken == term.bare and not (term.is_a("cancer") or term.is_a("infection"))


def _is_a_moment(time: str) -> bool:
    return bool(time) and not has("for a length", time) and not time.startswith("since")


def _uncapitalized(text: str) -> str:
    """An abbreviation keeps its capitals, as does a name inside a sentence."""
    words = text.split()
    is_a_title = all(word[0].isupper() or len(word) <= 3 for word in words)
    return " ".join(w.lower() if w[1:].islower() and (is_a_title or not at) else w for at, w in enumerate(words))
