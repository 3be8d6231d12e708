"""Read the history's sentences, one after another, as claims."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bedside.drafting.claims import Claim, claims_of
from bedside.drafting.clauses import parts_of
from bedside.drafting.cues import compiled, cue, has, rewritten, worded
from bedside.drafting.outline import OF_SYMPTOMS, Sentence
from bedside.drafting.person import Person, in_first_person, weeks_pregnant
from bedside.drafting.terms import findings_in
from bedside.english.speech import after
from bedside.vocabulary import Term, library_vocabulary
from bedside.vocabulary.terms import ALLERGIES, CONDITIONS, FAMILY, MEDICINES

SECTIONS = (*OF_SYMPTOMS, "patient", "past", "medicines", "allergies", "family", "social", "ideas")
LONGEST_SENTENCE = 700  # Characters.
_DENIED_BY_NONE = {"past": CONDITIONS, "medicines": MEDICINES, "allergies": ALLERGIES, "family": CONDITIONS}


def read_history(sentences: Sequence[Sentence], person: Person) -> list[Claim]:
    claims: list[Claim] = []
    for sentence in of_the_history(sentences):
        claims += _claims(sentence, person, claims[-1].of if claims else None)
    return claims


def of_the_history(sentences: Sequence[Sentence]) -> list[Sentence]:
    return [each for each in sentences if each.section in SECTIONS and len(each.text) <= LONGEST_SENTENCE]


def in_her_terms(sentence: Sentence, person: Person, relative: Term | None) -> str:
    """With no shorthand, and "I" for her. `relative` is the one whom the sentence before was about."""
    text = _with_its_label(sentence)
    if sentence.section in OF_SYMPTOMS and cue("verb of the complaint").match(text):
        text = after("it", text)
    text = rewritten("fragments", rewritten("shorthand", rewritten("openings", text)))
    if relative and relative.id != FAMILY and sentence.section == "family":
        text = compiled("^(?:he|she)").sub(f"my {relative.bare}", text)
    return in_first_person(compiled("^the (?=<relative>)").sub("my ", text), person)


def _claims(sentence: Sentence, person: Person, relative: Term | None) -> Iterator[Claim]:
    if cue("plain no").fullmatch(sentence.text) and not sentence.labels:
        yield from _none(sentence)
        return
    yield from _pregnancy(sentence, person)
    for part in parts_of(in_her_terms(sentence, person, relative)):
        if has("says nothing", part.text) or (part.denied and has("says nothing", f"no {part.text}")):
            continue
        for claim in claims_of(part, sentence, relative):
            relative = claim.of
            if claim.term or sentence.section != "patient" or part.form == "own":
                yield claim


def _with_its_label(sentence: Sentence) -> str:
    """ "Fever: no" is "no fever", and "Father: asthma" is "father has asthma". "Neurological:" adds nothing."""
    if not sentence.labels:
        is_a_job = sentence.section == "social" and bool(cue("name of a job").fullmatch(sentence.text))
        is_a_job = is_a_job and not (has("occupation", sentence.text) or findings_in(sentence.text))
        has_a_verb = compiled("<present verb>|<past verb>|no|not|with").search(sentence.text)
        return after("works as a", sentence.text) if is_a_job and not has_a_verb else sentence.text
    label, text = sentence.labels[-1], after("", sentence.text).strip()
    if cue("relative").fullmatch(label):
        return f"{label} {text}" if cue("finite verb").match(text) else f"{text.rstrip('.')} ({label})"
    if compiled("(?:he|she|<the patient>|<denying verb>|<reporting verb>)(?= \\w)").match(text):
        return text  # "Substance use: denies smoking" is a sentence by itself.
    if findings_in(label) and cue("plain no").fullmatch(text):
        return f"no {label}"
    if findings_in(label) and compiled("yes|present|positive").match(text):
        return label
    if compiled("<telling heading>|<label of a detail>").fullmatch(label):
        return f"{label}: {text}"
    if cue("label of a time").fullmatch(label):
        return f"it started {text}" if has("ago", text) or not has("length", text) else f"it has been there for {text}"
    is_a_thing = sentence.section in ("medicines", "allergies") and not cue("kind of medicine").fullmatch(label)
    return f"{label} {text}" if is_a_thing or findings_in(label) else text


def _none(sentence: Sentence) -> Iterator[Claim]:
    vocabulary = library_vocabulary()
    if sentence.section in _DENIED_BY_NONE:
        of = vocabulary.get(FAMILY) if sentence.section == "family" else None
        yield Claim(vocabulary.get(_DENIED_BY_NONE[sentence.section]), "", sentence.text, sentence, False, of)


def _pregnancy(sentence: Sentence, person: Person) -> Iterator[Claim]:
    if person.informant or person.sex == "male" or sentence.section == "family":
        return
    vocabulary = library_vocabulary()
    if weeks := weeks_pregnant(sentence.text):
        yield Claim(vocabulary.named("pregnancy"), worded("pregnant", it=weeks), sentence.text, sentence)
    if (parity := cue("parity").search(sentence.text)) and int(parity["births"]):
        births = {"1": "once", "2": "twice"}.get(parity["births"], f"{parity['births']} times")
        says = worded("parity", it=parity["it"], births=births).replace("1 times", "once")
        yield replace(Claim(vocabulary.named("past pregnancy"), says, sentence.text, sentence), past=True)
