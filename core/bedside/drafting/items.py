"""Cut a list into its items. Not every comma or "and" parts two: "a red, itchy rash on the arms and legs" is one."""

import re

from bedside.drafting.cues import compiled, cue, has, rewritten
from bedside.drafting.terms import findings_in, topics_of
from bedside.vocabulary import library_vocabulary

_SEPARATOR = re.compile(r"(,? (?:and|or|nor) |, )(?![^()]*\))")


def items_of(text: str) -> list[str]:
    pieces = _SEPARATOR.split(text)
    items = [pieces[0]]
    for at in range(1, len(pieces), 2):
        separator, piece = pieces[at : at + 2]
        shares_the_next = _is_a_site(piece) and _opens_with_a_site("".join(pieces[at + 2 : at + 4]))
        is_one_name = library_vocabulary().named(f"{items[-1].rpartition(' ')[2]}{separator}{piece.partition(' ')[0]}")
        if (
            is_one_name
            or (_is_a_site(items[-1]) and "," not in separator)
            or (not shares_the_next and _belong_together(items[-1], separator, piece))
        ):
            items[-1] += separator + piece
        else:
            items.append(piece)
    return [item.strip() for item in items if item.strip()]


def _is_a_site(text: str) -> bool:
    term = library_vocabulary().named(text)
    return term is not None and term.kind == "site"


def _opens_with_a_site(text: str) -> bool:
    """As " or hand weakness" does, after "arm"."""
    words = text.split()
    return len(words) > 2 and words[0] in ("or", "and") and _is_a_site(words[1]) and bool(findings_in(text))


def _belong_together(left: str, separator: str, right: str) -> bool:
    on_the_left, on_the_right = findings_in(left), findings_in(right)
    if _only_describes(left) and (separator == ", " or not on_the_left):
        return True
    if has("worse", left) or has("better", left):  # What follows is more that brings it on.
        return not on_the_right or "," not in separator
    if not on_the_right:
        topics = topics_of(rewritten("words", right))
        is_a_place = _is_a_site(right) or (
            bool(topics.sites) and len(topics.rest) <= 1 and not compiled("<trouble>|^an?").search(right)
        )
        is_a_second_verb = "," not in separator and has("trouble", left) and bool(compiled("\\w+ing").match(right))
        is_a_detail = bool(cue("continues the item").match(right) or cue("frequency").match(right))
        return is_a_place or is_a_second_verb or is_a_detail or _only_describes(right)
    if "," not in separator and has("treated with", left) and all(each.term.kind == "drug" for each in on_the_right):
        return True
    if "," in separator:
        return bool(
            compiled("radiating|spreading|worse|better|treated|managed|controlled|currently|which").match(right)
        )
    # "Pain and swelling of the knee" are both of the knee.
    lacks_a_site = bool(on_the_left) and all(named.term.takes_site for named in on_the_left)
    return lacks_a_site and any(named.term.base for named in on_the_right) and bool(compiled("in|of|on").search(right))


def _only_describes(text: str) -> bool:
    """It is adjectives alone, and no symptom's own name, as "vomiting" is."""
    words = compiled("^an? |non-|very |,").sub("", text).split()
    if not words or len(words) > 3 or not all(cue("adjective").fullmatch(word) for word in words):
        return False
    found = findings_in(text)
    return all(named.term.takes_site and named.term.id not in text.lower().split() for named in found) and (
        bool(found)
        or bool(topics_of(text).qualities)
        or not text.endswith(("ing", "y"))
        or len(words[-1]) < 7
        or "-" in text
    )
