"""Read the library's vocabulary. Its README describes the files."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import yaml

from bedside.english.text import words
from bedside.errors import BedsideError
from bedside.paths import LIBRARY
from bedside.vocabulary.names import Use, Vocabulary
from bedside.vocabulary.open_sets import add_rare_drugs, read_drug_set
from bedside.vocabulary.terms import ALLERGIES, CONDITIONS, MEDICINES, PROBLEMS, Kind, Term, term_id

FOLDER = LIBRARY / "vocabulary"
ROOTS: Mapping[Kind, str] = {"condition": CONDITIONS, "drug": MEDICINES}


@dataclass(frozen=True, slots=True)
class Entry:
    """A term as it is written."""

    spoken: str
    kind: Kind
    names: tuple[str, ...] = ()
    loose: tuple[str, ...] = ()
    functions: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    opposite: tuple[str, ...] = ()
    site: str = ""
    takes_site: str = ""
    affirmation: str = ""
    denial: str = ""

    def every_name(self) -> Iterator[tuple[str, Use]]:
        """A key that is also listed as loose, such as "a cold", is loose."""
        yield from ((name, "loose") for name in self.loose)
        yield from ((name, "name") for name in (term_id(self.spoken), *self.names))
        yield from ((name, "function") for name in self.functions)


_LISTS = frozenset(field.name for field in fields(Entry) if field.default == ())


@cache
def library_vocabulary() -> Vocabulary:
    with ThreadPoolExecutor(1) as meanwhile:
        drug_set = meanwhile.submit(read_drug_set)
        vocabulary = build(read_entries(FOLDER))
    add_rare_drugs(vocabulary, drug_set.result())
    return vocabulary


@cache
def library_words() -> frozenset[str]:
    """Every word in the files, for a speller that must leave them alone. Far quicker than loading the terms."""
    return frozenset(words(" ".join(path.read_text(encoding="utf-8") for path in FOLDER.glob("*.yaml")).lower()))


def read_entries(folder: Path) -> dict[str, Entry]:
    """By id."""
    entries: dict[str, Entry] = {}
    for path in sorted(folder.glob("*.yaml")):
        content = yaml.load(path.read_bytes(), yaml.CBaseLoader)
        for spoken, written in content["terms"].items():
            if term_id(spoken) in entries:
                raise BedsideError(f"{path}: the vocabulary already has '{spoken}'")
            for key in _LISTS.intersection(written):
                written[key] = (written[key],) if isinstance(written[key], str) else tuple(written[key])
            entries[term_id(spoken)] = Entry(spoken, content["kind"], **written)
    return entries


def build(entries: Mapping[str, Entry]) -> Vocabulary:
    vocabulary, terms = Vocabulary(), _terms(entries)
    for key, entry in entries.items():
        for name, use in entry.every_name():
            vocabulary.add(terms[key], name, use)
    return vocabulary


def _terms(entries: Mapping[str, Entry]) -> dict[str, Term]:
    near, opposite = _both_ways(entries, "near"), _both_ways(entries, "opposite")

    @cache
    def term(key: str) -> Term:
        entry = entries[key]
        root = ROOTS.get(entry.kind, key)
        parents = [term(parent) for parent in (*entry.parents, root) if parent != key and parent in entries]
        own_site = term(entry.site) if entry.site in entries else None
        return Term(
            id=key,
            kind=entry.kind,
            spoken=entry.spoken,
            implied=frozenset(ancestor for parent in parents for ancestor in (parent.id, *parent.implied)),
            site=own_site or next((parent.site for parent in parents if parent.site), None),
            base=_base(key, entry, own_site),
            takes_site=entry.takes_site == "yes" or key == ALLERGIES,
            near=frozenset(near.get(key, ())),
            opposite=frozenset(opposite.get(key, ())),
            affirmation=entry.affirmation,
            denial=entry.denial,
        )

    return {key: term(key) for key in entries}


def _base(key: str, entry: Entry, site: Term | None) -> str:
    """A term that is named like "leg pain" holds every pain in the leg, whether or not that lists it as a parent."""
    if site is None:
        return ""
    names = {key, *entry.names}
    return next((base for base in (*entry.parents, PROBLEMS) if f"{site.id} {base}" in names), "")


def _both_ways(entries: Mapping[str, Entry], relation: str) -> dict[str, set[str]]:
    related: dict[str, set[str]] = {}
    for key, entry in entries.items():
        for other in getattr(entry, relation):
            related.setdefault(key, set()).add(other)
            related.setdefault(other, set()).add(key)
    return related
