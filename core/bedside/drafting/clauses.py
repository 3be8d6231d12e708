"""Cut a sentence of the history into clauses, each less the words that only report it, such as "she complains of"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

from bedside.drafting.cues import compiled, cue, expanded, has
from bedside.drafting.person import conjugated
from bedside.drafting.terms import topics_of

Form = Literal["list", "own", "other"]
"""A list of things ("fever and a cough"), a sentence about her ("I smoke"), or one about something else."""

_HER_VERB = "(?:<adverb> )*(?:<present verb>|<past verb>)"
_NEW_SUBJECT = "(?-i:I) |there(?:'s| is| are| was| has)|(?:my|the|these|it|this)(?: [\\w'-]+){0,3}? <finite verb>"
_BREAK = (
    ";|, and (?=(?:\\w+ ){1,4}(?-i:I) )|(?:,? <contrast>,?|,? and|,) (?:that )?"
    f"(?=(?P<subject>{_NEW_SUBJECT})\\b|(?-i:I) |(?P<verb>{_HER_VERB})\\b(?! me)|no\\b|not\\b|nil\\b|<state>\\b)"
    "|,? (?P<contrast><contrast>),? |,? (?P<adding><adding>) |,? (?P<excepting><excepting>) "
    "|,? (?!<no list>)(?=without )|,? (?!<no effect>)with (?=no )|,? (?:during|for) which "
)
_REPORTING = "(?:(?:(?-i:I)|he|she|they|(?:my |the )?<witness>) )?(?:<adverb> |ha(?:s|ve) )*<reporting>(?: that|:)?"
_SUBJECT = "(?:(?:(?-i:I)|(?:my |the )?<witness>(?= (?:den|did not report)))\\s)?(?:<adverb> )*"


@dataclass(frozen=True, slots=True)
class Part:
    """One clause."""

    text: str
    form: Form
    denied: bool = False  # Of a list.
    denies_all: bool = False  # By a verb, which reaches to the list's end. "No fever, mild cough" has none.
    time: str = ""  # One that stood before the clause, and holds for all of it: "for 3 weeks".
    is_history: bool = False  # It followed "a history of".
    is_family: bool = False
    is_complaint: bool = False  # It followed "complains of".
    whole: str = ""  # The clause with its subject and verb.


def parts_of(sentence: str) -> Iterator[Part]:
    """Of a sentence in the first person."""
    time, text = _leading_time(_without(sentence.rstrip(".! "), "<sentence opener>,?"))
    before: Part | None = None
    for joint, piece in _pieces(text):
        part = _part(piece, time)
        if before and joint == "adding" and part.form == "list" and not part.denied:
            part = replace(before, text=part.text, form="list", time=part.time)
        if before and joint == "excepting":
            part = replace(part, is_history=before.is_history, is_family=before.is_family)
        if part.text:
            yield replace(part, whole=_whole(piece, time, part))
        before = part


def _whole(piece: str, time: str, part: Part) -> str:
    if part.form != "list":
        return conjugated(f"{part.text} {part.time}".strip())
    text = _without(_without(piece, "<sentence opener>,?"), _REPORTING)
    return f"{_about_her(text) if _form(text, True) == 'own' else text} {time}".strip()


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each with the kind of word that joined it to the one before."""
    start, joint = 0, ""
    for found in _breaks().finditer(text):
        piece = text[start : found.start()]
        in_brackets = text.count("(", 0, found.start()) > text.count(")", 0, found.start())
        is_about_something_else = _part(piece, "").form == "other"
        goes_on = found["verb"] and is_about_something_else and not cue("reporting").match(found["verb"])
        relative = cue("whose relative").match(piece)
        if goes_on and relative and not in_brackets:  # "My mother had no care and has asthma": only one is denied.
            yield joint, piece.strip(" ,")
            yield from _pieces(f"{relative[0]} {text[found.end() :]}")
            return
        if in_brackets or goes_on:
            continue
        if found["contrast"] and is_about_something_else and cue("finite verb").match(text, found.end()):
            continue
        if found["adding"] and compiled("(?:is|was|are|not)$").search(piece):
            piece = compiled("(?:(?:it|this|which|that) )?(?:is|was|are)$").sub("", piece)
        yield joint, piece.strip(" ,")
        start, joint = found.end(), next((name for name in ("adding", "excepting") if found[name]), "")
    yield joint, text[start:].strip(" ,")


@cache
def _breaks() -> re.Pattern[str]:
    return re.compile(expanded(_BREAK), re.IGNORECASE)


def _part(piece: str, time: str) -> Part:
    text = _without(piece, "<sentence opener>,?")
    is_complaint = bool(compiled("complain\\w*").search(text[:30]))
    is_reported = bool(compiled(f"{_REPORTING} (?!<link to a factor> |as )").match(text))
    is_a_clause = bool(compiled(f"{_REPORTING}(?<= that)").match(text))  # "She says that her jaw aches."
    if is_reported:
        text = _without(text, _REPORTING)
        text = compiled("^(?P<thing>(?:the|my) \\w+|it) as").sub(r"\g<thing> is", text)
        text = compiled("^being").sub("I am", text)
    own_time, text = _leading_time(text)
    text = compiled("^<drug list>:?").sub("I take", text)
    rest = _without(text, f"{_SUBJECT}(?:<having>(?= no ))?")
    denial = None if _opens_with_a_name(rest) else cue("denying").match(rest)
    having = cue("having").match(rest)
    frame = denial or having
    text = rest if _opens_with_a_name(rest) and has("denying", rest[:3]) else text
    is_a_list = bool(frame or is_reported or cue("a history of").match(text))
    listed = rest[frame.end() :].strip(" :") if frame else text
    length = cue("history of a length").match(listed)
    history = cue("a history of").match(listed)
    if opening := length or history:
        listed = listed[opening.end() :].strip(" :")
    if length:
        own_time = f"for {(length['it'] or 'a ' + length['one']).replace('-', ' ').lower()}"
    listed = _without(listed, "any|<having>")
    form = "list" if frame or opening else _form(text, is_a_list)
    form = "other" if form == "list" and is_a_clause and not (frame or opening) else form
    if form == "own":
        listed = _about_her(text)
    return Part(
        text=listed,
        form=form,
        denied=bool(denial),
        denies_all=bool(denial and len(denial[0]) > len("not")),
        time=_in_the_plural(own_time) or time,
        is_history=bool(history and compiled("history").search(history[0])),
        is_family=has("of the family", re.sub(r"\(.*?\)", "", text)),
        is_complaint=is_complaint,
    )


def _opens_with_a_name(text: str) -> bool:
    """As "no appetite" does, which denies nothing."""
    return any(named.start == 0 and not named.negated for named in topics_of(text).findings)


def _form(text: str, is_reported: bool) -> Form:
    if compiled(f"(?-i:I)|{_HER_VERB}|(?:<adverb> )?<state>").match(text):
        return "own"
    if compiled("<subordinate> .+ (?-i:I) (?:<adverb> )?<finite verb>").match(text):  # "Since the move I have had..."
        return "other"
    main = cue("subordinate").split(re.sub(r"\(.*?\)", "", text))[0]
    verb = cue("finite verb").search(main)
    if verb and verb.start() and not main[: verb.start()].rstrip().endswith((",", " to", " and")):
        return "other"
    if not is_reported and compiled("<a subject>").match(text):
        return "other"
    is_a_job = compiled("(?:[\\w-]+ ){0,3}<occupation>").match(text)
    return "own" if is_a_job and not is_reported else "list"


def _about_her(text: str) -> str:
    if text.startswith("I "):
        return conjugated(text)
    text = text[0].lower() + text[1:]
    if compiled(_HER_VERB).match(text):
        return conjugated(f"I {text}")
    needs_an_article = compiled("(?!an? )(?:[\\w-]+ ){0,3}<occupation>").match(text)
    return f"I am {'a ' * bool(needs_an_article)}{text}"


def _leading_time(text: str) -> tuple[str, str]:
    found = compiled("(?P<time><for a length>|<ago>|<since>|<when>),? ").match(text)
    return (found["time"][0].lower() + found["time"][1:], text[found.end() :]) if found else ("", text)


def _in_the_plural(time: str) -> str:
    """ "A 3-week history" is "for 3 weeks"."""
    time = re.sub(r"(?<=\d) (?=\d)", " to ", time)
    return time + "s" if compiled("for (?!(?:1|one|an?|the) )[\\w ]+ <unit of time>").fullmatch(time) else time


def _without(text: str, opening: str) -> str:
    found = compiled(opening).match(text)
    return text[found.end() :].strip() if found else text
