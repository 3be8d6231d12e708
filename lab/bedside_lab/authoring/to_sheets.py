"""A case's files as the rows of a spreadsheet."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import reduce
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from bedside.case import NO_ANSWER, Case, slots
from bedside.case.document import Document, Location
from bedside.case.load import Source, library_topics, merge_case
from bedside.case.schema import CaseFile, TopicFile
from bedside.text import normalize
from bedside_lab.authoring import layout
from bedside_lab.authoring.layout import Book, Cells, Sheet, to_cell
from bedside_lab.authoring.yaml_text import comments

_Placed = tuple[Sheet, Location, Cells]


def to_sheets(source: Source) -> Book:
    book: Book = {sheet: [] for sheet in layout.SHEETS}
    files: list[tuple[Document[Any], Iterator[_Placed]]] = [(source.head, _head_rows(source.head.content))]
    files += [(document, _topic_rows(document.content, _topic(document.path))) for document in source.topics]
    for document, placed in files:
        rows = list(placed)
        _add_notes(document, rows)
        for sheet, _, cells in rows:
            book[sheet].append(cells)
    book[layout.LIBRARY] = list(_library_rows(source, merge_case(source)[0]))
    return book


def _head_rows(about: CaseFile) -> Iterator[_Placed]:
    for path, _ in layout.case_fields():
        yield layout.CASE, path, {"field": layout.field_name(path), "value": to_cell(reduce(getattr, path, about))}
    for part, sheet in layout.NAMED_LISTS.items():
        for index, item in enumerate(getattr(about, part)):
            yield sheet, (part, index), _cells(item)
    for number, section in enumerate(about.rubric):
        name = {"section": to_cell(section.section)}
        if not section.items:
            yield layout.RUBRIC, ("rubric", number), name
        for index, item in enumerate(section.items):
            cells = name | _cells(item) | {"item": to_cell(item.name), "red_flag": "yes" if item.red_flag else ""}
            yield layout.RUBRIC, ("rubric", number, "items", index), cells


def _topic_rows(content: TopicFile, topic: str) -> Iterator[_Placed]:
    where = {"topic": to_cell(topic)}
    yield layout.TOPICS, ("topic",), where | {"title": to_cell(content.topic)}
    for part, sheet in layout.WORD_SETS.items():
        for name, members in getattr(content, part).items():
            yield sheet, (part, name), where | {"name": to_cell(name), "words": to_cell(members)}
    for index, group in enumerate(content.follow_ups):
        pairs = [f"{subject}: {question}" for subject, question in group.questions.items()]
        yield layout.FOLLOW_UPS, ("follow_ups", index), where | _cells(group) | {"questions": to_cell(pairs)}
    for name, entry in content.questions.items():
        yield layout.QUESTIONS, ("questions", name), where | {"question": to_cell(name)} | _cells(entry)


def _add_notes(document: Document[Any], rows: list[_Placed]) -> None:
    """Give each comment to the row that holds its line. One above a heading, such as `questions:`, goes to the next."""
    at_line: dict[int, Cells] = {}
    for _, location, cells in rows:
        if location in document.lines or location == ("topic",):
            at_line.setdefault(document.origin(*location).line, cells)
    starts = sorted(at_line)
    headings = {document.lines.get(location[:depth]) for _, location, _ in rows for depth in range(1, len(location))}
    for line, text in comments(document.path):
        index = bisect_right(starts, line) - (line in at_line or line not in headings)
        cells = at_line[starts[min(max(index, 0), len(starts) - 1)]]
        cells["note"] = f"{cells['note']}\n{to_cell(text)}" if "note" in cells else to_cell(text)


def _library_rows(source: Source, case: Case) -> Iterator[Cells]:
    seen = {normalize(text) for d in source.topics for n, e in d.content.questions.items() for text in (n, e.renames)}
    denied = {denial.name: denial.findings for denial in case.denials}
    for document in library_topics():
        for key in document.content.questions:
            for _, values in slots.instances(key, case.about):
                name = normalize(slots.fill(key, values))
                if name != NO_ANSWER and seen.isdisjoint((key, name)):
                    seen.add(name)
                    question = case.questions.get(case.names[name])
                    yield {
                        "topic": _topic(document.path),
                        "question": to_cell(name),
                        "says_now": to_cell(question.replies) if question else "(does not understand)",
                        "default_denies": ", ".join(denied.get(name, ())),
                    }


def _cells(model: BaseModel) -> Cells:
    return {name: to_cell(value) for name, value in model}


def _topic(path: Path) -> str:
    return path.name.removesuffix(".yaml")
