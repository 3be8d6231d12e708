"""Sentences that share no word with an ask, and may still make a denial or a default untrue."""

from collections.abc import Sequence

from bedside.case import Question
from bedside.chart.everyday import content_stems
from bedside.chart.recall import Passage, passages_of
from bedside.chart.scopes import SHARED_ROLES
from bedside.dialogue.speaker import Part, Person, Speaker
from bedside.dialogue.understand import Understood
from bedside.english.speech import split_lead
from bedside.english.text import normalize
from bedside.english.tokens import stems
from bedside.vocabulary import Term
from bedside.vocabulary.terms import PAIN, PROBLEMS, SURGERY, are_related

_ANY_ILLNESS = frozenset({"disease", "problem", "disorder", "condition", "illness", "trouble"})


def near_the_terms(speaker: Speaker, denied: Sequence[Term], of: Person) -> Passage | None:
    """One about the same part of the body, or the same relative."""
    if of is None:
        vague = [term for term in denied if speaker.chart.is_drafted or term.base == PROBLEMS]
        return _at_its_site(speaker, vague) or _operated_on(speaker, denied)
    if passage := _in_the_family(speaker, of, denied) or _of_the_question_asked(speaker, of, denied):
        return passage
    return _of_a_relative(speaker, of) if speaker.chart.is_drafted else None


def by_a_clue(speaker: Speaker, understood: Understood, part: Part) -> Passage | None:
    """ "I've gone up two dress sizes" must come before "I haven't had weight gain"."""
    chart, passages = speaker.chart, passages_of(speaker.case)
    question = speaker.case.questions.get(part.question)
    has_own_default = question is not None and question.role not in SHARED_ROLES
    terms = list(part.terms)
    if has_own_default and not terms:
        terms = sorted(chart.scopes.by_name[part.question].covered, key=lambda term: term.id)
    if any(term.base == SURGERY for term in terms):
        terms += filter(None, [chart.term(SURGERY)])  # An operation with no site may have been there.
    own = [term for term in terms if not (part.of or chart.complaint(term) or term.id == PAIN)]
    found = [each for term in own for each in passages.with_a_clue_to(term.id) if _may_be_hers(speaker, each, term)]
    if part.of:  # "My mother takes sertraline."
        about = (each for term in part.terms for each in passages.with_a_clue_to(term.id))
        found += [each for each in about if each.is_of_a_relative and are_related(each.relative, part.of)]
    placed = (term for term in own if term.site and term.kind == "symptom")
    hinting = (each for term in placed for each in passages.naming(term) if _may_be_hers(speaker, each, term))
    found += [each for each in hinting if any(map(each.hints_at, own)) and not each.has_negation]
    found += passages.with_a_clue_to(_question_meant(understood, part, has_own_default))
    asked = content_stems(understood.ask.clause)
    is_denied = split_lead(part.words)[0] is False or bool(part.absent)
    new = (each for each in found if is_denied or each.text[1:] not in part.words)
    return max(new, key=lambda passage: len(asked & passage.stems), default=None)


def _question_meant(understood: Understood, part: Part, has_own_default: bool) -> str:
    """Empty for "any diarrhea?", which not every sentence about her bowels answers."""
    asks_whether = understood.ask.is_plain and not any(named.healthy for named in understood.ask.topics.findings)
    if asks_whether and not part.of and any(term.kind == "symptom" for term in part.terms):
        return ""
    if has_own_default:
        return part.question
    heard = understood.question
    return heard.label if heard and heard.inherited and understood.is_sure and not part.of else ""


def _may_be_hers(speaker: Speaker, passage: Passage, term: Term) -> bool:
    """Neither her mother's shivers, nor the rash that penicillin gives her, is a symptom of today."""
    question = speaker.case.questions.get(passage.label)
    if question and question.role in ("family", "allergies"):
        return False
    return term.kind != "symptom" or not passage.is_of_a_relative or "me" in passage.text.split()


def _in_the_family(speaker: Speaker, relative: Term, denied: Sequence[Term]) -> Passage | None:
    """An illness that the vocabulary lacks, such as "kidney reflux", may still name the part that was asked about."""
    family = speaker.case.with_role("family")
    passages = (each for term in denied if term.site for each in passages_of(speaker.case).naming(term.site))
    about = (each for each in passages if family and each.label == family.label and each.sites)
    return next((each for each in about if each.relative is None or are_related(each.relative, relative)), None)


def _of_the_question_asked(speaker: Speaker, relative: Term, denied: Sequence[Term]) -> Passage | None:
    """ "No, but my brother has", in reply to "have you ever passed a stone?", tells of his kidney stones."""
    names = {stems(term.id)[-1] for term in denied if term.kind == "condition"} - _ANY_ILLNESS
    about = (each for each in passages_of(speaker.case).of_relatives() if are_related(each.relative, relative))
    return next((each for each in about if not each.stated and not names.isdisjoint(each.context)), None)


def _operated_on(speaker: Speaker, denied: Sequence[Term]) -> Passage | None:
    """ "My appendix burst", as her reply about operations, tells of an appendectomy."""
    surgery = speaker.case.with_role("surgery")
    sites = (term.site for term in denied if term.site and term.kind == "procedure")
    passages = (each for site in sites for each in passages_of(speaker.case).naming(site))
    return next((each for each in passages if _tells_of_surgery(each, surgery)), None)


def _tells_of_surgery(passage: Passage, surgery: Question | None) -> bool:
    is_taken_out = not {"lose", "lost", "remove", "out"}.isdisjoint(stems(normalize(passage.text)))
    return (surgery is not None and passage.label == surgery.label) or (is_taken_out and not passage.is_of_a_relative)


def _of_a_relative(speaker: Speaker, relative: Term) -> Passage | None:
    """Nor may they have found the illness in "my father has a fused spine"."""
    about = (each for each in passages_of(speaker.case).naming(relative) if each.is_of_a_relative)
    own = (each for each in about if are_related(each.relative, relative) and "illness" in each.details)
    return next((each for each in own if not any(term.kind == "condition" for term in each.stated)), None)


def _at_its_site(speaker: Speaker, denied: Sequence[Term]) -> Passage | None:
    """Rules that found no term in "a cut on my heel" may have missed the symptom that was asked about."""
    sites = [term.site for term in denied if term.site and term.kind == "symptom"]
    passages = (each for site in sites for each in passages_of(speaker.case).naming(site))
    own = (each for each in passages if not (each.has_negation or each.is_of_a_relative) and each.unread)
    return next((each for each in own if any(it.implies(site) for it in each.sites for site in sites)), None)
