"""From a vignette to a case's files, as plain data."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bedside.case import slots
from bedside.case.schema import FORMAT
from bedside.drafting.background import (
    background_replies,
    contradicted_defaults,
    doubtful_defaults,
    invented_defaults,
    touching,
)
from bedside.drafting.claims import Claim
from bedside.drafting.complaint import Reply, complaint_replies, joined, main_complaint, told
from bedside.drafting.cues import cue, first, has, rewritten, worded
from bedside.drafting.diagnosis import Diagnosis, read_diagnoses
from bedside.drafting.documents import VignetteError, read_lines
from bedside.drafting.facts import DraftFact, facts_of
from bedside.drafting.history import read_history
from bedside.drafting.library import drafting_data, questions_denying
from bedside.drafting.outline import OF_SYMPTOMS, Sentence, outline
from bedside.drafting.person import Person, read_person
from bedside.drafting.placing import placed
from bedside.drafting.results import Result, read_results
from bedside.drafting.rubric import key_results, rubric_for
from bedside.drafting.secrecy import claims_without, facts_without, text_without
from bedside.drafting.story import Telling, in_their_sentences, story_of
from bedside.drafting.terms import in_lay_words, is_plain
from bedside.drafting.voice import in_voice
from bedside.english.speech import capitalized, with_lead
from bedside.english.text import normalize
from bedside.vocabulary import Term
from bedside.vocabulary.terms import GENERAL, PAIN

Data = dict[str, Any]
Voice = Callable[[str], str]
USUAL_AGE = "40"


@dataclass(frozen=True, slots=True)
class Unplaced:
    text: str
    reason: str


@dataclass(frozen=True, slots=True)
class Draft:
    files: dict[str, Data]  # By name: case.yaml and the topic files. Every value is text, a list or a dict.
    unplaced: tuple[Unplaced, ...]  # The vignette's words that the case does not use.
    missing: tuple[str, ...]  # What the vignette does not give, and the author should.


def draft_case(document: bytes | str, encoding: str | None = None) -> Draft:
    """`document` is text, or the bytes of a text, Markdown or Word file. Raises VignetteError."""
    sentences = outline(read_lines(document, encoding))
    person, diagnoses = read_person(sentences), read_diagnoses(sentences)
    secret = [each for each in diagnoses if each.sentence.section == "diagnosis"] or diagnoses[:1]
    claims, withheld = claims_without(read_history(sentences, person), secret)
    story, results = story_of(sentences, person), read_results(sentences)
    facts = facts_without(list(in_their_sentences(facts_of(claims), story)), secret)
    if not (person.age or any(not fact.is_new_term for fact in facts)):
        raise VignetteError("it names no patient's age, and no symptom or illness: is it a vignette in English?")
    complaint = main_complaint(facts) or _no_complaint()
    results = placed(results, complaint.term)

    def voice(text: str) -> str:
        return in_voice(text_without(text, secret), person)

    about = _about(complaint.term, secret)
    values = {"complaint": about["name"], "full_complaint": about["full_name"], "site": about.get("site", "body")}
    of_complaint, not_given = _complaint_questions(complaint, facts, claims, story, values)
    of_history = _history_questions(facts, claims, story, values)
    invented = {name: Reply(worded("not said")) for name in invented_defaults(person, facts) if name not in of_history}
    doubtful = {name: reply for name, reply in doubtful_defaults(facts).items() if name not in of_history}
    of_history = {name: reply for name, reply in (invented | of_history | doubtful).items() if name not in of_complaint}
    head = _introduction(person, about["full_name"]) | {"complaints": [about], "medicines": _medicines(facts)}
    head |= {"facts": _facts(facts, voice), **_results(results, secret)}
    head["differential"] = [{"name": each.name, "called": list(each.called)} for each in diagnoses]
    head["rubric"] = rubric_for(complaint.term, facts, person, values)
    files = {
        "case.yaml": head,
        "complaint.yaml": _topic(capitalized(about["full_name"]), of_complaint, voice),
        "history.yaml": _topic("History", of_history, voice),
    }
    _add_the_story(files, story, values, voice)
    replies = (*of_complaint.values(), *of_history.values())
    unplaced = _unplaced(sentences, person, claims, replies, (*results, *diagnoses), withheld)
    lacks = {
        "age": not person.age,
        "sex": not person.sex,
        "complaint": not complaint.claims,
        "diagnosis": not diagnoses,
        "other diagnosis to consider": len(diagnoses) == 1,
    }
    return Draft(files, unplaced, (*(name for name, is_so in lacks.items() if is_so), *not_given, *doubtful, *invented))


def _no_complaint() -> DraftFact:
    name = worded("unwell")
    return DraftFact(Term(name, "symptom", name), None, True, worded("been", it=name), False, ())


def _about(term: Term, secret: Sequence[Diagnosis]) -> Data:
    """Students say "the pain", and not "the knee pain"."""
    full = normalize(rewritten("name of a complaint", term.bare))
    if any(each.is_named_in(full) for each in secret):
        full = worded("unwell")
    is_a_pain = term.is_a(PAIN) and PAIN in full.split()
    about: Data = {"name": PAIN if is_a_pain else full, "full_name": full, "called": [full]}
    if term.site:
        about["site"] = term.site.bare
    for kind, words in drafting_data("questions.yaml")["words for a complaint"].items():
        if term.is_a(kind):
            about.setdefault("words", []).extend(words)
    return about


def _introduction(person: Person, complaint: str) -> Data:
    who = f"{person.title} {person.last_name}" if person.title else f"{person.first_name} {person.last_name}"
    age = person.age or USUAL_AGE
    patient = {"title": person.title, "first_name": person.first_name, "last_name": person.last_name}
    briefing = "briefing of a child" if person.informant else "briefing"
    return {
        "format": str(FORMAT),
        "title": capitalized(complaint),
        "briefing": worded(briefing, who=who, age=age, it=complaint, informant=person.informant),
        "patient": patient | {"age": age, "sex": person.sex},
        **({"informant": person.informant} if person.informant else {}),
        "greeting": worded("greeting"),
        "fallback_replies": [worded("not understood"), worded("not understood again")],
    }


def _current_medicines(facts: Sequence[DraftFact]) -> list[DraftFact]:
    drugs = (fact for fact in facts if fact.term.kind == "drug" and fact.term.id not in GENERAL)
    return [fact for fact in drugs if fact.present and not fact.past and not fact.of]


def _medicines(facts: Sequence[DraftFact]) -> list[Data]:
    return [{"name": normalize(fact.term.bare)} for fact in _current_medicines(facts)]


def _facts(facts: Sequence[DraftFact], voice: Voice) -> Data:
    written: dict[str, list[Data]] = {}
    for fact in facts:
        if fact.term.id in GENERAL and not fact.of:  # The library's replies already say "no illnesses".
            continue
        entry: Data = {"of": fact.of.id} if fact.of else {}
        entry |= {"says": voice(fact.says)} if fact.present else {"has": "no"}
        entry |= {"past": "yes"} if fact.past else {}
        entry |= {name: voice(text) if text.endswith(".") else text for name, text in fact.details.items()}
        if fact.is_new_term:
            others = {normalize(fact.term.spoken), rewritten("other names", fact.term.id)} - {fact.name}
            entry |= {"kind": fact.term.kind, "called": sorted(others)}
        entry["source"] = _source(claim.sentence for claim in fact.claims)
        written.setdefault(fact.name, []).append({name: value for name, value in entry.items() if value})
    return {name: entries if len(entries) > 1 else entries[0] for name, entries in written.items()}


def _results(results: Sequence[Result], secret: Sequence[Diagnosis]) -> Data:
    grouped: dict[tuple[str, str], list[Result]] = {}
    for result in results:
        grouped.setdefault((result.kind, result.name.lower()), []).append(result)
    sections: Data = {}
    key = key_results(results)
    for (kind, _), group in grouped.items():
        lines = dict.fromkeys(_without_interpretation(each.text, secret) for each in group)
        text = " ".join(line if line.endswith(".") or len(lines) == 1 else f"{line}." for line in lines)
        entry = {"result": text, "source": _source(each.sentence for each in group)}
        entry |= {"own": "yes"} if group[0].is_own else {}
        entry |= {"value": "key"} if group[0].name in key else {}
        sections.setdefault("tests" if kind == "test" else kind, {})[group[0].name] = entry
    return sections


def _without_interpretation(text: str, secret: Sequence[Diagnosis]) -> str:
    """ "Consistent with" the diagnosis is for the student to say."""

    def kept(found: re.Match[str]) -> str:
        return "" if any(each.is_named_in(found[0]) for each in secret) else found[0]

    rest = cue("interpretation").sub(kept, text).strip()
    return rest if len(rest.split()) > 1 else text


def _complaint_questions(
    complaint: DraftFact,
    facts: Sequence[DraftFact],
    claims: Sequence[Claim],
    story: Sequence[Telling],
    values: Mapping[str, str],
) -> tuple[dict[str, Reply], list[str]]:
    """Also the questions that the vignette does not answer."""
    data, replies = drafting_data("questions.yaml"), complaint_replies(complaint, facts, claims)
    today = [each for each in story if each.sentence.section in OF_SYMPTOMS and not each.text.startswith("No ")]
    for name, words in data["complaint touched by"].items():
        own = replies.get(name)
        adds = [each for each in today if not own or (name in ("better", "worse") and each.sentence not in own.sources)]
        if reply := joined(list(filter(None, (own, touching(words, adds))))):
            replies[name] = reply
    if quoted := _in_her_own_words(story):
        replies["opening"] = quoted
    elif today and not any(claim.is_complaint or claim.sentence.section == "complaint" for claim in claims):
        replies["opening"] = _from_the_start(today, replies["opening"])
    asked = data["complaint"] | {name: key for name, key in data["more of the complaint"].items() if name in replies}
    questions = {slots.fill(key, values): replies.get(name, Reply(worded("not sure"))) for name, key in asked.items()}
    not_given = [slots.fill(key, values) for name, key in asked.items() if name not in replies]
    if not questions_denying(complaint.term):
        yes = replace(told(complaint), text=with_lead(True, complaint.says))
        questions.setdefault(slots.fill(data["whether"], values), yes)
    return questions, not_given


def _in_her_own_words(story: Sequence[Telling]) -> Reply | None:
    """A complaint that stands in quotation marks is what she opens with."""
    complaints = (each.sentence for each in story if each.sentence.section == "complaint")
    quoted = ((first("quotation", each.text), each) for each in complaints)
    return next((Reply(f"{capitalized(text)}.", (sentence,)) for text, sentence in quoted if text), None)


def _from_the_start(today: Sequence[Telling], complaint: Reply) -> Reply:
    """Where no complaint is called so, the first symptom that the rules found may not be why she came."""
    beginning = [each for each in today if not has("occupation", each.text) and not has("escort told", each.text)][:1]
    if not beginning or beginning[0].sentence in complaint.sources or not is_plain(beginning[0].text):
        return complaint
    return Reply(f"{beginning[0].text} {complaint.text}", (beginning[0].sentence, *complaint.sources))


def _history_questions(
    facts: Sequence[DraftFact], claims: Sequence[Claim], story: Sequence[Telling], values: Mapping[str, str]
) -> dict[str, Reply]:
    questions = {slots.fill(key, values): reply for key, reply in background_replies(facts, claims, story)}
    for name, true in contradicted_defaults(facts).items():
        questions.setdefault(name, true)
    for fact in _current_medicines(facts):
        name = slots.fill(drafting_data("questions.yaml")["medicine"], {"medicine": normalize(fact.term.bare)})
        dose = "" if "dose" in fact.details else worded("dose not known")
        questions[name] = replace(told(fact), text=" ".join(filter(None, (fact.says, fact.details.get("since"), dose))))
    return questions


def _topic(title: str, questions: Mapping[str, Reply], voice: Voice) -> Data:
    def entry(reply: Reply) -> Data | str:
        text = voice(reply.text) or worded("not sure")
        return {"replies": text, "source": _source(reply.sources)} if reply.sources else text

    return {"topic": title, "questions": {name: entry(reply) for name, reply in questions.items()}}


def _add_the_story(
    files: Mapping[str, Data], story: Sequence[Telling], values: Mapping[str, str], voice: Voice
) -> None:
    """As later replies to two open questions. There she also finds a sentence by the words of any other ask."""
    for file, key in drafting_data("questions.yaml")["story"].items():
        questions, name = files[file]["questions"], slots.fill(key, values)
        own = [each for each in story if (each.sentence.section in OF_SYMPTOMS) == (file == "complaint.yaml")]
        entry = questions.get(name, {})
        first = entry["replies"] if entry else voice(worded("introduction"))
        later = [text for each in own if (text := voice(each.text)) and text not in first]
        if later:
            questions[name] = entry | {"replies": [first, *later, voice(worded("nothing more"))]}


def _source(sentences: Iterable[Sentence]) -> str:
    return " | ".join(dict.fromkeys(sentence.source for sentence in sentences))


def _unplaced(
    sentences: Sequence[Sentence],
    person: Person,
    claims: Sequence[Claim],
    replies: Iterable[Reply],
    others: Iterable[Result | Diagnosis],
    withheld: Sequence[Claim],
) -> tuple[Unplaced, ...]:
    """A sentence that gave nothing is listed whole. Of one that gave something, each clause that did not is."""
    in_replies = {source for reply in replies for source in reply.sources}
    used = in_replies | {claim.sentence for claim in claims if claim.term}
    used |= {each.sentence for each in others}
    said = " ".join(reply.text for reply in replies)
    found: list[Unplaced] = []
    for sentence in sentences:
        if any(claim.sentence is sentence for claim in withheld):
            found.append(Unplaced(sentence.source, worded("gives it away")))
        elif sentence in used:
            own = [claim for claim in claims if claim.sentence is sentence]
            left = (claim for claim in own if not _is_told(claim, own, said, in_replies))
            found += [Unplaced(sentence.source, worded("partly placed", it=claim.text)) for claim in left]
        elif sentence.section not in ("name", "age", "sex") and sentence.text != person.introduction:
            found.append(
                Unplaced(
                    sentence.source,
                    worded("not for the patient" if sentence.section in ("title", "notes") else "no place"),
                )
            )
    return tuple(dict.fromkeys(found))


def _is_told(claim: Claim, beside: Sequence[Claim], said: str, in_replies: set[Sentence]) -> bool:
    """`beside` are the claims of its sentence."""
    if claim.term:  # A bare "ache" is no fact, so words for it that she cannot say would be lost unseen.
        return claim.term.id != PAIN or is_plain(in_lay_words(first("description", claim.text)))
    if has("quitting", claim.text) and any(each.term and each.term.kind == "habit" for each in beside):
        return True
    if claim.answers:
        return bool(claim.says) and claim.says in said
    is_a_detail = any(has(name, claim.text) for name in ("worse", "better", "spreading", "earlier episodes"))
    return bool(claim.says and claim.says in said) or (is_a_detail and claim.sentence in in_replies)
