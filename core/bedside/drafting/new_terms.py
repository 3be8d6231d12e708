"""A closed world would deny what the vocabulary has no name for, so such a thing becomes a term of the case."""

import re

from bedside.drafting.clauses import Part
from bedside.drafting.cues import compiled, cue, has
from bedside.drafting.outline import OF_SYMPTOMS
from bedside.drafting.terms import in_lay_words, topics_of
from bedside.english.text import normalize
from bedside.vocabulary import Kind, Term
from bedside.vocabulary.terms import SURGERY

LONGEST_NAME = 8  # Words.


def new_term(item: str, part: Part, section: str) -> Term | None:
    """None where the item of a list is no thing that one can have."""
    name = _name(item)
    if not _is_a_name(name) or has("earlier episodes", item) or has("tried", item):
        return None
    if has("no thing", item) or _is_only_a_quality(item):
        return None
    if part.denied and has("vague", name):
        return None
    if section == "history" and not part.denied and not _is_a_thing(name, item, part):
        return None
    kind = _kind(name, part, section)
    if kind == "procedure":  # With "surgery" in its name, it counts as an operation.
        return Term(f"{name} {SURGERY}", kind, f"a {name}", frozenset({SURGERY}))
    return Term(name, kind, in_lay_words(name) or name) if kind else None


def _is_a_thing(name: str, item: str, part: Part) -> bool:
    """Later in a sentence's list, a few words may be the tail of an item: the "potato chips" of "a craving for..."."""
    return part.text.startswith(item) or has("trouble", name) or has("operation", name) or bool(topics_of(name).sites)


def _is_only_a_quality(item: str) -> bool:
    """As "constant since this morning" is."""
    topics = topics_of(cue("end of a name").split(item)[0])
    return bool(topics.qualities) and not (topics.rest or topics.sites or topics.findings)


def _name(item: str) -> str:
    bare = re.sub(r"\(.*|[\"']", "", cue("whose relative").sub("", item))
    head = cue("end of a name").split(bare)[0].strip()
    return normalize(compiled("^(?:<before a name> )+").sub("", head)).strip(" ,.:")


def _is_a_name(name: str) -> bool:
    if len(name.split()) > LONGEST_NAME or re.search(r"[:;]", name) or has("well", name) or has("no name", name):
        return False
    content = topics_of(cue("nameless word").sub("", name))
    return any(word.isalpha() and len(word) > 2 for word in content.rest) or bool(
        content.sites and has("trouble", name)
    )


def _kind(name: str, part: Part, section: str) -> Kind | None:
    if section == "medicines":
        return "drug"
    if has("operation", name):
        return "procedure"
    if section in ("past", "family") or (part.is_history and section != "systems"):
        return "condition"
    return "symptom" if section in OF_SYMPTOMS else None
