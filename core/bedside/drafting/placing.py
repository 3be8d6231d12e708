"""Results that a student would ask for by another name than the one that the vignette gives them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bedside.drafting.cues import compiled, cue
from bedside.drafting.library import drafting_data
from bedside.drafting.results import Result
from bedside.drafting.terms import topics_of
from bedside.encounter.items import Item
from bedside.encounter.names import IMAGING, item_named, key_of, keys_of
from bedside.vocabulary import Term

LONGEST_SIGN = 4  # Words.


def placed(results: Sequence[Result], complaint: Term) -> list[Result]:
    sited = [_with_its_site(result, complaint) for result in results]
    written = {result.name for result in sited}
    return [*sited, *(sign for result in sited for sign in _signs_within(result) if sign.name not in written)]


def _with_its_site(result: Result, complaint: Term) -> Result:
    """A bare "Ultrasound" is of what it shows. Only where it shows no part of the body is it of the complaint's."""
    if not (result.is_own and key_of(result.name) and key_of(result.name) <= IMAGING):
        return result
    shown = [site for site, words in drafting_data("questions.yaml")["seen in"].items() if _names(words, result.text)]
    shown = shown or [name for site in _sites_in(result.text) for name in _with_wider(site)]
    of_complaint = _scans(_with_wider(complaint.site) if complaint.site else [], result.name)
    fitting = _scans(shown, result.name) if shown else of_complaint
    items = {each for each in fitting if each in of_complaint} or set(fitting)
    return replace(result, name=items.pop().name, is_own=False) if len(items) == 1 else result


def _names(words: str, text: str) -> bool:
    return compiled(words).search(text) is not None


def _sites_in(text: str) -> list[Term]:
    topics = topics_of(text)
    return [named.term for named in topics.sites] + [each.term.site for each in topics.findings if each.term.site]


def _with_wider(site: Term) -> list[str]:
    return [site.id, *sorted(site.implied)]


def _scans(sites: Sequence[str], method: str) -> list[Item]:
    items = (item_named(f"{site} {method}", "test") for site in sites)
    return [item for item in items if item and item.kind == "test"]


def _signs_within(result: Result) -> Iterator[Result]:
    """Each gets the whole sentence, since a "no" may stand far before it: "no guarding or Murphy's sign"."""
    whole = item_named(result.name, result.kind) if result.kind == "examination" else None
    if whole is None:
        return
    others = list(_named_signs(result.text))
    if not whole.parts and not cue("vital sign").search(whole.name):  # "The JVP is raised and there are crackles."
        later = " ".join(compiled(",|and").split(result.text)[1:])
        names = (name for name, words in drafting_data("questions.yaml")["signs"].items() if _names(words, later))
        others += filter(None, (item_named(name, "examination") for name in names))
    organs = (name for name, words in drafting_data("questions.yaml")["organs"].items() if _names(words, result.text))
    others += filter(None, (item_named(name, "examination") for name in organs))
    for item in dict.fromkeys(others):
        if item not in whole.within and whole not in item.within:
            yield replace(result, name=item.name)


def _is_vital(item: Item) -> bool:
    return cue("vital sign").search(item.name) is not None


def _named_signs(text: str) -> Iterator[Item]:
    """By an abbreviation, or a name of several words. One word, such as "temperature", may mean anything."""
    words = text.split()
    abbreviations = (item_named(word, "examination") for word in re.findall(r"\b[A-Z]{3,}\b", text))
    yield from (item for item in abbreviations if item and item.kind == "examination" and not _is_vital(item))
    for start in range(len(words)):
        for end in range(start + 2, min(start + LONGEST_SIGN, len(words)) + 1):
            name = " ".join(words[start:end]).strip(".,;:()")
            item = item_named(name, "examination")
            if item is None or item.kind != "examination" or item.parts or _is_vital(item):
                continue
            is_in_full = len(key_of(name)) > 1 and (key_of(name), "name") in keys_of(item)
            if is_in_full or cue("a named sign").fullmatch(name):
                yield item
