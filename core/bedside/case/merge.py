"""Merge a case's own files over the library."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import get_args

from bedside.case import slots
from bedside.case.defaults import defaults_of
from bedside.case.document import Document
from bedside.case.drafts import Draft, Written, entries_in
from bedside.case.informant import viewpoint_of
from bedside.case.model import NO_ANSWER, Case, Denial, Phrasing, Question, Rule
from bedside.case.problems import Origin, Problem
from bedside.case.schema import CaseFile, MergedItem, Role, RubricSection, TopicFile
from bedside.case.suiting import suit
from bedside.english.text import normalize

Topics = Sequence[Document[TopicFile]]


class Merger:
    def __init__(self, head: Document[CaseFile], own: Topics, library: Topics) -> None:
        self.head, self.about, self.topics = head, head.content, (*library, *own)
        self.problems: list[Problem] = []
        self.by_key: dict[str, list[Draft]] = {}
        self.by_name: dict[str, Draft] = {}
        renamed = {normalize(name) for d in own for name, entry in d.content.questions.items() if entry.renames}
        entries = self._entries(library, own=False)
        self.library_entries = [each for each in entries if not (each.is_later and each.name in renamed)]
        for written in self.library_entries:
            self._add(written)
        for written in self._entries(own, own=True):
            self._override(written)
        self.informant = viewpoint_of(self.about, own)
        suit(self.about, self.by_name, has_informant=self.informant is not None)

    def case(self, folder: Path, bundle: Path) -> Case:
        """As much of the case as is sound. What is not is then in `problems`."""
        drafts = [draft for group in self.by_key.values() for draft in group]
        names = {name: self._label(draft) for name, draft in self.by_name.items()}
        labels = {key: self._key_label(key, names) for key in self.by_key}
        subjects = self._joined("subjects", slots.subject_words(self.about))
        questions = {d.name: self._question(d) for d in drafts if d.answered_by and d.name != NO_ANSWER}
        siblings, bare = self._follow_ups(names, questions)
        roles = {draft.name: role for draft in drafts if (role := draft.role)}
        return Case(
            id=folder.name,
            folder=folder,
            bundle=bundle,
            about=self.about,
            rubric=self._rubric(names),
            questions=questions,
            labels=labels,
            names=names,
            roots={q.label: labels[q.key] for q in questions.values() if labels[q.key] != q.label},
            phrasings=tuple(self._phrasings(drafts, names, labels)),
            rules=tuple(sorted(self._rules(drafts, names, labels), key=lambda rule: not rule.own)),
            concepts=self._joined("concepts", slots.slot_concepts(self.about)),
            subjects=subjects,
            siblings=siblings,
            bare=bare,
            denials=() if self.about.bot else tuple(self._denials(drafts, names, questions)),
            roles={role: tuple(name for name in roles if roles[name] == role) for role in get_args(Role)},
            covers={d.name: written.entry.denies for d in drafts if (written := d.latest("denies"))},
            origin=self.head.origin,
            defaults=defaults_of(self.about),
            informant=self.informant,
            has_secrets=any(question.guarded for question in questions.values())
            or any(fact.guarded for fact in chain(*self.about.facts.values())),
        )

    def _entries(self, topics: Topics, own: bool) -> Iterator[Written]:
        seen: dict[str, Origin] = {}
        for document in topics:
            for written in entries_in(document, own):
                if first := seen.get(written.key):
                    self._report(written.start, f"duplicate: '{written.name}' is also at {first}")
                    continue
                seen[written.key] = written.start
                self.problems += written.unknown_slots
                yield written

    def _add(self, written: Written) -> None:
        key = written.key
        group = self.by_key[key] = []
        for subject, values in slots.instances(key, self.about):
            name = normalize(slots.fill(key, values)) if "{" in key else key
            draft = Draft(key, name, subject, values, [written], bool(self.about.bot))
            # Two keys can fill to one name, as "do you have {complaint}" may. The first stands for both.
            group.append(draft)
            self.by_name.setdefault(draft.name, draft)

    def _override(self, written: Written) -> None:
        name, renames = normalize(written.name), normalize(written.entry.renames)
        if renames and renames not in self.by_name:
            self._unknown(written.origin("renames"), renames)
        elif renames and name in self.by_name:
            self._report(written.origin(), f"duplicate: the library already has '{name}'")
        elif draft := self.by_name.get(renames or name):
            draft.name = name
            draft.written.append(written)
            self.by_name[name] = draft
        elif name in self.by_key:
            for draft in self.by_key[name]:
                draft.written.append(written)
        else:
            self._add(written)
            if not (written.entry.replies or written.entry.falls_under or self.about.bot):
                self._report(written.origin(), f"'{name}' has no reply{self._suggestion(name)}")

    def _label(self, draft: Draft) -> str:
        """Follow `falls_under` to a question that has a reply."""
        passed: list[Draft] = []
        while not draft.answered_by:
            written = draft.latest("falls_under")
            if not written:
                twin = self.by_name[draft.name]
                return twin.name if twin.answered_by else NO_ANSWER
            if any(draft is other for other in passed):
                self._report(written.origin("falls_under"), f"'{draft.name}' falls under itself, through a circle")
                return NO_ANSWER
            passed.append(draft)
            target = normalize(written.entry.falls_under)
            if found := self.by_name.get(normalize(slots.fill(target, draft.values))):
                draft = found
                continue
            if target not in self.by_key:
                self._unknown(written.origin("falls_under"), target)
            return NO_ANSWER
        return draft.name

    def _key_label(self, key: str, names: dict[str, str]) -> str:
        return next((names[d.name] for d in self.by_key[key] if names[d.name] != NO_ANSWER), NO_ANSWER)

    def _question(self, draft: Draft) -> Question:
        source, kind, check = draft.answered_by, draft.latest("kind"), draft.latest("check")
        assert source
        first = draft.written[0].document
        if self.about.format == 1 and draft.written[0].is_later and source.own:  # It was the case's question first.
            first, kind = source.document, source
        replies = source.entry.replies or self.about.fallback_replies
        return Question(
            label=draft.name,
            key=draft.key,
            topic=first.content.topic or first.path.stem,
            kind=(kind and kind.entry.kind) or "closed",
            replies=tuple(slots.fill(reply, draft.values) for reply in replies),
            emotion=draft.written[-1].entry.emotion or source.entry.emotion or "neutral",
            subject=draft.subject,
            inherited=not (source.own and source.entry.replies),
            origin=source.start,
            check=slots.fill(check.entry.check, draft.values) if check else "",
            role=draft.role,
            courtesy=first.content.courtesy,
            guarded=source.entry.guarded,
            deflection=slots.fill(source.entry.deflection, draft.values),
            added=draft.written[0].own,
        )

    def _written(
        self, drafts: list[Draft], names: dict[str, str], labels: dict[str, str]
    ) -> Iterator[tuple[str, str, Written]]:
        """Each entry once, with its key and label."""
        for written in self.library_entries:
            yield written.key, labels[written.key], written
        own = {id(w): (d.key, names[d.name], w) for d in reversed(drafts) for w in d.written if w.own}
        yield from reversed(own.values())

    def _phrasings(self, drafts: list[Draft], names: dict[str, str], labels: dict[str, str]) -> Iterator[Phrasing]:
        for draft in drafts:
            if NO_ANSWER not in (draft.name, names[draft.name]):
                yield Phrasing(draft.key, names[draft.name], draft.name, True, draft.written[-1].start, True)
        for key, label, written in self._written(drafts, names, labels):
            yield from written.phrasings(key, label)
            for text in sorted(self._put_to_the_patient(written)):
                yield Phrasing(key, label, text, True, written.start)

    def _put_to_the_patient(self, written: Written) -> set[str]:
        """Questions to an informant are read as if put to the patient, so "is he drinking" needs "are you drinking"."""
        if not (self.informant and written.own):
            return set()
        # A library question's name is put to the patient already: its "your parents" are not the informant's.
        draft = self.by_name.get(normalize(written.name))
        is_the_librarys = draft is not None and not draft.written[0].own and not written.entry.renames
        texts = {normalize(text) for text in (*(() if is_the_librarys else (written.name,)), *written.entry.phrasings)}
        turned = {self.informant.to_patient(self.informant.with_pronouns(text)) for text in texts}
        return turned - texts - set(self.by_name)

    def _rules(self, drafts: list[Draft], names: dict[str, str], labels: dict[str, str]) -> Iterator[Rule]:
        for _, label, written in self._written(drafts, names, labels):
            if label != NO_ANSWER:
                yield from written.rules(label)

    def _denials(self, drafts: list[Draft], names: dict[str, str], questions: dict[str, Question]) -> Iterator[Denial]:
        for draft in drafts:
            written, answer = draft.latest("denies"), questions.get(names[draft.name])
            if written and answer and (answer.inherited or answer.role == "denial"):
                yield Denial(draft.name, written.entry.denies, written.origin("denies"))

    def _follow_ups(
        self, names: dict[str, str], questions: dict[str, Question]
    ) -> tuple[dict[str, dict[str, str]], dict[str, dict[str, str]]]:
        """The tables of siblings and of bare wordings. Also gives a subject to the questions in a follow-up group."""
        siblings: dict[str, dict[str, str]] = {}
        bare: dict[str, dict[str, str]] = {}

        def by_subject(key: str) -> dict[str, str]:
            group = self.by_key.get(key, [])
            return {d.subject: names[d.name] for d in group if d.subject and names[d.name] != NO_ANSWER}

        for question in questions.values():
            if len(group := by_subject(question.key)) > 1:
                siblings[question.label] = group
        main = slots.main_values(self.about)
        for document in self.topics:
            for index, follow_up in enumerate(document.content.follow_ups):
                group = {}
                for written_subject, written_name in follow_up.questions.items():
                    subject, name = normalize(slots.fill(written_subject, main)), normalize(written_name)
                    if slots.SLOT.search(name) and name in self.by_key:
                        group |= by_subject(name)
                    elif name not in names:
                        self._unknown(document.origin("follow_ups", index, "questions", written_subject), name)
                    elif question_ := questions.get(names[name]):
                        group[subject] = question_.label
                        if question_.label == name:
                            questions[name] = replace(question_, subject=question_.subject or subject)
                for wording in follow_up.bare:
                    bare[normalize(wording)] = bare.get(normalize(wording), {}) | group
                if not follow_up.bare:
                    for subject, label in group.items():
                        if questions[label].subject == subject:
                            siblings[label] = siblings.get(label, {}) | group
        return siblings, bare

    def _rubric(self, names: dict[str, str]) -> tuple[RubricSection, ...]:
        sections = []
        for s, section in enumerate(self.about.rubric):
            items = []
            for i, item in enumerate(section.items):
                origin, written = self.head.origin("rubric", s, "items", i), [normalize(q) for q in item.questions]
                for name in written:
                    if name not in names:
                        self._unknown(origin, name, f"rubric item '{item.name}': ")
                labels = tuple(dict.fromkeys(names[n] for n in written if names.get(n, NO_ANSWER) != NO_ANSWER))
                if not (labels or item.terms or item.facts) and all(name in names for name in written):
                    self._report(origin, f"nothing covers rubric item '{item.name}': none of its questions has a reply")
                items.append(MergedItem(**{**dict(item), "questions": labels, "written": tuple(written)}))
            sections.append(section.model_copy(update={"items": tuple(items)}))
        return tuple(sections)

    def _joined(self, part: str, start: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        joined = dict(start)
        for document in self.topics:
            for written, members in getattr(document.content, part).items():
                name = normalize(written).removeprefix("~")
                joined[name] = tuple(dict.fromkeys((*joined.get(name, ()), *map(normalize, members))))
        return joined

    def _unknown(self, origin: Origin, name: str, prefix: str = "") -> None:
        self._report(origin, f"{prefix}there is no question '{name}'{self._suggestion(name)}")

    def _suggestion(self, name: str) -> str:
        close = get_close_matches(name, [other for other in self.by_name if other != name], n=1, cutoff=0.8)
        return f" (did you mean '{close[0]}'?)" if close else ""

    def _report(self, origin: Origin, cause: str) -> None:
        self.problems.append(Problem(origin, cause))
