"""Suit the library's questions to one case: defaults for her age, sex and complaints, and the author's replies."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from bedside.case import slots
from bedside.case.defaults import Group, groups_of, has_any_word
from bedside.case.drafts import Draft, Written
from bedside.case.schema import CaseFile
from bedside.english.rough import rough_key
from bedside.english.text import normalize

Drafts = Mapping[str, Draft]
"""By name."""

_HOW_MANY = r"(?:(?:two|three|four|five|\d|little|older|younger|eldest|oldest|youngest|teenage|twin) )*"


def suit(about: CaseFile, drafts: Drafts, has_informant: bool) -> None:
    """Changes only the library's entries, and only of questions that the case leaves to the library."""
    if about.bot:
        return
    answers = {name: draft for name, draft in drafts.items() if draft.has_own_reply}
    twins = dict(_twins(drafts, of_all=has_informant))
    chosen: dict[str, Draft] = {}
    groups = list(groups_of(about, _relatives(about, drafts, has_informant)))
    for group in groups:
        for values in _slot_values(about, group):
            chosen |= _answered_by_others(group, values, twins | answers)
    for name, answer in (chosen | twins).items():
        if name in drafts and drafts[name].is_left_to_the_library:
            _rewrite(drafts[name], falls_under=answer.name)
    for group in groups:
        for values in _slot_values(about, group):
            for written_name, reply in group.replies.items():
                draft = drafts.get(normalize(slots.fill(written_name, values)))
                if draft is None or not draft.is_left_to_the_library or draft.name in twins:
                    continue
                is_apart = written_name in group.apart and group.patients.have(about.complaints[0])
                if is_apart or (written_name not in group.apart and not _falls_under_the_case(draft, drafts)):
                    _rewrite(draft, replies=(reply,), falls_under="")


def _relatives(about: CaseFile, drafts: Drafts, has_informant: bool) -> set[str]:
    """Those whom a fact is `of`, and every word after "my" or, from an informant, after "his" or "her"."""
    facts = [entry for entries in about.facts.values() for entry in entries]
    own = (written.entry for draft in drafts.values() for written in draft.written if written.own)
    text = normalize(" ".join((*(reply for entry in own for reply in entry.replies), *(fact.says for fact in facts))))
    owner = "(?:his|her)" if has_informant else "(?:my|our)"
    return {
        *re.findall(rf"\b{owner} {_HOW_MANY}(\w+)", text),
        *(normalize(relative) for fact in facts for relative in fact.of),
    }


def _slot_values(about: CaseFile, group: Group) -> Iterator[dict[str, str]]:
    instances = slots.instances("{complaint}", about)
    for complaint, (_, values) in zip(about.complaints, instances, strict=True):
        if group.patients.have(complaint):
            yield values


def _answered_by_others(group: Group, values: Mapping[str, str], answers: Drafts) -> dict[str, Draft]:
    found: dict[str, Draft] = {}
    for name, others in group.answered_by.items():
        for other, cues in others.items():
            answer = answers.get(normalize(slots.fill(other, values)))
            written = answer.answered_by if answer else None
            if answer and written and (not cues or has_any_word(written.entry.replies[0], cues)):
                found.setdefault(normalize(slots.fill(name, values)), answer)
    return found


def _rewrite(draft: Draft, **changes: object) -> None:
    first = draft.written[0]
    draft.written[0] = replace(first, entry=first.entry.model_copy(update=changes))


def _falls_under_the_case(draft: Draft, drafts: Drafts) -> bool:
    passed: set[str] = set()
    while (written := draft.latest("falls_under")) and draft.name not in passed and not draft.has_own_reply:
        passed.add(draft.name)
        draft = drafts.get(normalize(slots.fill(written.entry.falls_under, draft.values)), draft)
    return draft.has_own_reply


def _twins(drafts: Drafts, of_all: bool) -> Iterator[tuple[str, Draft]]:
    """Each later question of the library that the case has written in other words, and the case's question.

    "What colour is your phlegm" must not lose its reply to the library's "what color is the phlegm".
    With an informant this holds `of_all` its questions, since "has he had a fever" is read as "have you had a fever".
    """
    own = {
        rough_key(text): draft
        for draft in drafts.values()
        if draft.has_own_reply
        for written in draft.written
        if written.own
        for text in _own_wordings(written, draft)
    }
    for name, draft in drafts.items():
        if (of_all or draft.written[0].is_later) and draft.is_left_to_the_library:
            wordings = (rough_key(name), *draft.written[0].rough_phrasings)
            if twin := next((own[wording] for wording in wordings if wording in own), None):
                yield name, twin


def _own_wordings(written: Written, draft: Draft) -> tuple[str, ...]:
    is_new_name = draft.written[0].own or bool(written.entry.renames)
    return (written.name, *written.entry.phrasings) if is_new_name else written.entry.phrasings
