"""A question on its way through the merge: every entry that speaks of it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import cast

from bedside.case import slots
from bedside.case.document import Document, Location
from bedside.case.model import Phrasing, Rule
from bedside.case.problems import Origin, Problem
from bedside.case.schema import Entry, Role, TopicFile
from bedside.english.rough import rough_key
from bedside.english.text import normalize


@dataclass(frozen=True)
class Written:
    """An entry and where it stands. All cases share those of the library."""

    name: str
    entry: Entry
    document: Document[TopicFile]
    own: bool

    @cached_property
    def key(self) -> str:
        return normalize(self.name)

    @cached_property
    def start(self) -> Origin:
        return self.origin()

    @cached_property
    def rough_phrasings(self) -> tuple[str, ...]:
        return tuple(map(rough_key, self.entry.phrasings))

    @cached_property
    def unknown_slots(self) -> list[Problem]:
        texts: dict[Location, str] = {(): self.name, ("check",): self.entry.check}
        for part in ("replies", "phrasings"):
            texts |= {(part, at): text for at, text in enumerate(getattr(self.entry, part)) if "{" in text}
        return [
            Problem(self.origin(*location), f"unknown slot {{{slot}}}: the slots are {', '.join(slots.KNOWN_SLOTS)}")
            for location, text in texts.items()
            for slot in slots.MEANT_AS_SLOT.findall(text)
            if slot not in slots.KNOWN_SLOTS
        ]

    def origin(self, *location: str | int) -> Origin:
        return self.document.origin("questions", self.name, *location)

    def phrasings(self, key: str, label: str) -> list[Phrasing]:
        built, name = self.document.built, ("phrasings", self.name, key, label)
        if name not in built:
            texts = enumerate(self.entry.phrasings)
            built[name] = [Phrasing(key, label, text, self.own, self.origin("phrasings", at)) for at, text in texts]
        return cast(list[Phrasing], built[name])

    def rules(self, label: str) -> list[Rule]:
        built, name = self.document.built, ("rules", self.name, label)
        if name not in built:
            patterns = enumerate(self.entry.patterns)
            built[name] = [Rule(label, pattern, self.own, self.origin("patterns", at)) for at, pattern in patterns]
        return cast(list[Rule], built[name])

    @property
    def is_later(self) -> bool:
        """The library gained it after format 1."""
        return not self.own and self.document.content.since_format > 1


def entries_in(document: Document[TopicFile], own: bool) -> list[Written]:
    built, name = document.built, ("entries", "own" if own else "inherited")
    if name not in built:
        built[name] = [
            Written(question, entry, document, own) for question, entry in document.content.questions.items()
        ]
    return cast(list[Written], built[name])


@dataclass
class Draft:
    """One question about one subject, with the entries that speak of it: the library's first."""

    key: str
    name: str
    subject: str | None
    values: dict[str, str]
    written: list[Written] = field(default_factory=list)
    by_bot: bool = False  # A team's own bot has the replies, so every question stands for itself.

    def latest(self, attribute: str) -> Written | None:
        for written in reversed(self.written):
            if getattr(written.entry, attribute):
                return written
        return None

    @property
    def role(self) -> Role | None:
        written = self.latest("role")
        return written.entry.role if written else None

    @property
    def has_own_reply(self) -> bool:
        return any(written.own and written.entry.replies for written in self.written)

    @property
    def is_left_to_the_library(self) -> bool:
        return not any(written.own and (written.entry.replies or written.entry.falls_under) for written in self.written)

    @property
    def answered_by(self) -> Written | None:
        """A default reply gives way to `falls_under`; the case's own reply does not."""
        replies = self.latest("replies")
        if self.by_bot:
            return replies or self.written[0]
        return replies if replies and (replies.own or not self.latest("falls_under")) else None
