"""The rows of a spreadsheet as the contents of a case's files. The loader then judges them, as it does any YAML."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from bedside.case import Origin
from bedside.case.document import Location
from bedside.corpus import from_cell
from bedside.errors import TableError
from bedside.tables import is_workbook, read_tables
from bedside_lab.authoring import layout
from bedside_lab.authoring.layout import Cells, Sheet, items_of, text_of

HEAD = "case.yaml"
_FILE_NAME = re.compile(r"[^\W_][\w .,&()'+-]{0,99}")
_DECIMAL_COMMA = re.compile(r"\d+,\d{1,2}")
_DEFAULTS = {"weight": "1", "red_flag": "no", "checks": "yes"}


@dataclass
class Contents:
    """By file name."""

    files: dict[str, dict[str, Any]] = field(default_factory=lambda: {HEAD: {}})
    notes: dict[str, dict[Location, str]] = field(default_factory=dict)
    places: dict[tuple[str, Location], Origin] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)  # Columns of the author's own.

    def mark(self, file: str, location: Location, place: Origin, cells: Cells) -> None:
        if (first := self.places.setdefault((file, location), place)) != place:
            raise TableError(f"{place}: duplicate: '{location[-1]}' is also at {first}")
        if cells.get("note"):
            self.notes.setdefault(file, {})[location] = text_of(cells["note"])


_Rows = list[tuple[Origin, Cells]]


def from_sheets(path: Path, encoding: str | None = None) -> Contents:
    contents = Contents()
    rows = dict(_read(path, encoding, contents.ignored))
    if not rows[layout.CASE]:
        raise TableError(f"{path}: the sheet '{layout.CASE.name}' is empty")
    _add_fields(contents, rows[layout.CASE])
    for part, sheet in layout.NAMED_LISTS.items():
        for index, (place, cells) in enumerate(rows[sheet]):
            contents.files[HEAD].setdefault(part, []).append(_values(sheet, cells))
            contents.mark(HEAD, (part, index), place, cells)
    _add_rubric(contents, rows[layout.RUBRIC])
    for file, place, cells in _by_topic(contents, rows[layout.TOPICS]):
        contents.files[file]["topic"] = text_of(cells["title"])
        contents.mark(file, ("topic",), place, cells)
    for part, sheet in layout.WORD_SETS.items():
        for file, place, cells in _by_topic(contents, rows[sheet]):
            name = _needed(place, cells, "name")
            contents.files[file].setdefault(part, {})[name] = items_of(cells["words"])
            contents.mark(file, (part, name), place, cells)
    _add_follow_ups(contents, rows[layout.FOLLOW_UPS])
    _add_questions(contents, layout.QUESTIONS, rows[layout.QUESTIONS])
    _add_questions(contents, layout.LIBRARY, [r for r in rows[layout.LIBRARY] if r[1]["replies"] or r[1]["emotion"]])
    return contents


def _read(path: Path, encoding: str | None, ignored: list[str]) -> Iterator[tuple[Sheet, _Rows]]:
    """Every sheet and column must be there: one that was renamed would otherwise be dropped without a word."""
    columns = {sheet.name: [c.name for c in sheet.columns if c != layout.NOTE] for sheet in layout.SHEETS}
    tables = read_tables(path, columns, encoding)
    for sheet in layout.SHEETS:
        if sheet.name not in tables and sheet != layout.LIBRARY:
            raise TableError(f"{path}: has no sheet '{sheet.name}': start from a file that `bedside case export` wrote")
        rows = tables.get(sheet.name, [])
        filled = {name for row in rows for name, cell in row.cells.items() if cell}
        ignored += [f"'{name}' in {sheet.name}" for name in sorted(filled - {c.name for c in sheet.columns})]
        plain, tab = (str, sheet.name) if is_workbook(path) else (from_cell, "")
        yield sheet, [(Origin(path, r.line, tab), {n: plain(c) for n, c in r.cells.items()}) for r in rows]


def _add_fields(contents: Contents, rows: _Rows) -> None:
    known = {layout.field_name(path): (path, many) for path, many in layout.case_fields()}
    for place, cells in rows:
        name = " ".join(_needed(place, cells, "field").lower().replace("_", " ").split())
        if name not in known:
            close = get_close_matches(name, known, n=1)
            raise TableError(f"{place}: unknown field '{name}'" + (f" (did you mean '{close[0]}'?)" if close else ""))
        path, many = known[name]
        contents.mark(HEAD, path, place, cells)
        holder = contents.files[HEAD]
        for part in path[:-1]:
            holder = holder.setdefault(part, {})
        if cells["value"] and (cells["value"] != _DEFAULTS.get(name) or cells.get("note")):
            holder[path[-1]] = items_of(cells["value"]) if many else _single(name, cells["value"])


def _add_rubric(contents: Contents, rows: _Rows) -> None:
    sections: dict[str, list[dict[str, object]]] = {}
    section = ""
    for place, cells in rows:
        section = text_of(cells["section"]) or section or _needed(place, cells, "section")
        items = sections.setdefault(section, [])
        location = ("rubric", list(sections).index(section))
        if cells["item"] or cells["questions"]:
            contents.places.setdefault((HEAD, location), place)
            contents.mark(HEAD, (*location, "items", len(items)), place, cells)
            items.append({"name": _needed(place, cells, "item")} | _values(layout.RUBRIC, cells, skip=2))
        elif (HEAD, location) not in contents.places:
            contents.mark(HEAD, location, place, cells)
    if sections:
        contents.files[HEAD]["rubric"] = [{"section": name, "items": items} for name, items in sections.items()]


def _add_follow_ups(contents: Contents, rows: _Rows) -> None:
    for file, place, cells in _by_topic(contents, rows):
        pairs = [item.partition(":") for item in items_of(cells["questions"])]
        if not all(colon for _, colon, _ in pairs):
            raise TableError(f"{place}: write each of the questions as 'subject: question'")
        groups = contents.files[file].setdefault("follow_ups", [])
        contents.mark(file, ("follow_ups", len(groups)), place, cells)
        questions = {subject.strip(): question.strip() for subject, _, question in pairs}
        groups.append(_values(layout.FOLLOW_UPS, cells, skip=1) | {"questions": questions})


def _add_questions(contents: Contents, sheet: Sheet, rows: _Rows) -> None:
    for file, place, cells in _by_topic(contents, rows):
        name = _needed(place, cells, "question")
        entry = {k: v for k, v in _values(sheet, cells, skip=2).items() if k not in ("says_now", "default_denies")}
        if isinstance(replies := entry.get("replies"), list) and len(replies) == 1:
            entry["replies"] = replies[0]
        contents.mark(file, ("questions", name), place, cells)
        contents.files[file].setdefault("questions", {})[name] = entry["replies"] if [*entry] == ["replies"] else entry


def _by_topic(contents: Contents, rows: _Rows) -> Iterator[tuple[str, Origin, Cells]]:
    """Each row with its file. A row with no topic has that of the row above."""
    topic = "questions"
    for place, cells in rows:
        topic = unicodedata.normalize("NFC", text_of(cells["topic"])) or topic
        name = topic if topic.lower().endswith((".yaml", ".yml")) else f"{topic}.yaml"
        if not _FILE_NAME.fullmatch(topic) or name.lower() == HEAD:
            raise TableError(f"{place}: the topic '{topic}' cannot name a file: use plain words, other than 'case'")
        # Windows and macOS take Pain.yaml and pain.yaml for one file.
        file = next((other for other in contents.files if other.lower() == name.lower()), name)
        contents.files.setdefault(file, {})
        yield file, place, cells


def _values(sheet: Sheet, cells: Cells, skip: int = 0) -> dict[str, object]:
    return {
        column.name: items_of(cell) if column.many else _single(column.name, cell)
        for column in sheet.columns[skip:]
        if column != layout.NOTE and (cell := cells[column.name]) and cell != _DEFAULTS.get(column.name)
    }


def _single(name: str, cell: str) -> str:
    if name in ("weight", "caution") and _DECIMAL_COMMA.fullmatch(cell):
        return cell.replace(",", ".")
    return text_of(cell)


def _needed(place: Origin, cells: Cells, column: str) -> str:
    if not cells[column]:
        raise TableError(f"{place}: the {column} is empty")
    return text_of(cells[column])
