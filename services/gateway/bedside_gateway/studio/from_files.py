"""A case's files as a draft's content. What no form shows, such as patterns, is kept too."""

import json
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from bedside.authoring.yaml_text import comments
from bedside.case.document import Document, Location
from bedside.case.load import read_source
from bedside.case.schema import CaseFile, TopicFile
from bedside.errors import BedsideError
from bedside_gateway.studio.content import KEPT_TESTS, ONLY, Content, Row, add_row

LISTS = ("complaints", "medicines", "differential", "next_steps", "cues")
RESULTS = ("examination", "tests")
TEACHING = ("teaching", "sources", "key_facts")
_TESTS = TypeAdapter(list[dict[str, str]])


def read_content(folder: Path) -> Content:
    """Raises CaseError where a file does not keep to the format. Other faults are left for the check to find."""
    source = read_source(folder)
    content: Content = {}
    _read_head(content, source.head)
    for document in source.topics:
        _read_topic(content, document)
    _read_tests(content, folder / KEPT_TESTS)
    return content


class _Notes:
    """A file's comments. Each goes to the row that it stood in, and the rest to the file."""

    def __init__(self, document: Document[Any]) -> None:
        at_line: dict[int, Location] = {line: location for location, line in document.lines.items()}
        self._left: defaultdict[Location, list[str]] = defaultdict(list)
        for line, comment in comments(document.path):
            self._left[at_line.get(line, ())].append(comment)

    def take(self, *location: str | int) -> Row:
        within = [each for each in self._left if each[: len(location)] == location]
        return {"note": "\n".join(comment for each in within for comment in self._left.pop(each))}


def _read_head(content: Content, document: Document[CaseFile]) -> None:
    head, notes = _written(document.content), _Notes(document)
    for section in LISTS:
        for index, row in enumerate(head.pop(section, [])):
            add_row(content, section, row | notes.take(section, index))
    for name, entries in head.pop("facts", {}).items():
        for entry in entries:
            add_row(content, "facts", {"name": name} | entry | notes.take("facts", name))
    offered = {section: "yes" for section in RESULTS if getattr(document.content, section) is not None}
    for section in RESULTS:
        for name, entry in head.pop(section, {}).items():
            picture = entry.pop("picture", {})
            entry |= {"picture": picture.get("file", ""), "picture_alt": picture.get("alt", "")}
            add_row(content, section, {"name": name} | entry | notes.take(section, name))
    for part_index, part in enumerate(head.pop("rubric", [])):
        for index, item in enumerate(part["items"]):
            note = notes.take("rubric", part_index, "items", index)
            add_row(content, "rubric", {"section": part["section"]} | item | note)
    singles = {
        "patient": head.pop("patient") | {"informant": head.pop("informant", "")},
        "encounter": offered | {"units": head.pop("units", "")},
        "teaching": {name: head.pop(name, "") for name in TEACHING},
    }
    for section, row in (singles | {"case": head | notes.take()}).items():
        content[section] = {ONLY: {name: value for name, value in row.items() if value}}


def _read_topic(content: Content, document: Document[TopicFile]) -> None:
    rest, notes, file = _written(document.content), _Notes(document), document.path.name
    for name, entry in rest.pop("questions", {}).items():
        add_row(content, "replies", {"name": name, "file": file} | entry | notes.take("questions", name))
    add_row(content, "topic_files", {"name": file, "rest": json.dumps(rest, ensure_ascii=False)} | notes.take())


def _read_tests(content: Content, path: Path) -> None:
    try:
        for test in _TESTS.validate_json(path.read_bytes()) if path.is_file() else ():
            add_row(content, "kept_tests", dict(test))
    except ValidationError:
        raise BedsideError(f"{KEPT_TESTS} is not as the studio wrote it: mend it or remove it") from None


def _written(model: BaseModel) -> dict[str, Any]:
    """The fields that differ from their defaults, each as text, or as lists and dicts of text."""
    fields = type(model).model_fields
    return {name: _as_text(value) for name, value in model if value != fields[name].default}


def _as_text(value: object) -> Any:
    if isinstance(value, BaseModel):
        return _written(value)
    if isinstance(value, Mapping):
        return {name: _as_text(each) for name, each in value.items()}
    if isinstance(value, tuple):
        return [_as_text(each) for each in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return str(value).removesuffix(".0")
    return "" if value is None else str(value)
