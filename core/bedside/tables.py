"""Tables as people save them: CSV with any usual separator, or Excel, with a title above the header or without."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, time
from functools import cache
from itertools import tee
from pathlib import Path
from typing import Any

from bedside.errors import TableError

SEPARATORS = ",;\t|"
MAX_BYTES = 256 * 2**20
HEADER_WITHIN = 20  # Rows.

_Numbered = Iterator[tuple[int, list[str]]]


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]  # By column name, in lower case with underscores. Values have no spaces round them.


def read_table(path: Path, required: Collection[str], encoding: str | None = None) -> list[Row]:
    """The rows under the first header that has all the `required` columns. Empty rows are left out."""
    readings = _sheets(path).values() if is_workbook(path) else _separated(path, encoding)
    for rows in readings:
        if header := _find_header(rows, required):
            return _body(path, header, rows)
    raise TableError(f"{path}: found no header row with the columns {', '.join(required)}")


def read_tables(
    path: Path, required: Mapping[str, Collection[str]], encoding: str | None = None
) -> dict[str, list[Row]]:
    """Those of the named tables that are there: a workbook's sheets, or the parts of a CSV under rows like `[Name]`."""
    names = {name.lower(): name for name in required}
    if is_workbook(path):
        found = {names[key]: rows for title, rows in _sheets(path).items() if (key := title.strip().lower()) in names}
    else:
        found = _parts(path, required, encoding)
    tables = {}
    for name, rows in found.items():
        if not (header := _find_header(rows, required[name])):
            columns = ", ".join(required[name]).replace("_", " ")
            raise TableError(f"{path}: the sheet '{name}' needs a header row with the columns {columns}")
        tables[name] = _body(path, header, rows)
    return tables


def is_workbook(path: Path) -> bool:
    if path.suffix.lower() in (".xls", ".ods", ".numbers"):
        raise TableError(f"{path}: save it as an Excel workbook (.xlsx) or as CSV")
    return path.suffix.lower() in (".xlsx", ".xlsm")


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TableError(f"{path}: larger than {MAX_BYTES // 2**20} MiB")
        return path.read_bytes()
    except OSError as error:
        raise TableError(f"{path}: {error.strerror}") from None


def _parts(path: Path, required: Mapping[str, Collection[str]], encoding: str | None) -> dict[str, _Numbered]:
    """Under the separator that shows the first table's header."""
    markers, first = {f"[{name.lower()}]": name for name in required}, next(iter(required.values()))
    for rows, again in map(tee, _separated(path, encoding)):
        if _find_header(rows, first):
            parts: dict[str, list[tuple[int, list[str]]]] = {}
            part: list[tuple[int, list[str]]] = []
            for line, cells in again:
                if name := markers.get("".join(cells).strip().lower()):
                    part = parts.setdefault(name, [])
                else:
                    part.append((line, cells))
            return {name: iter(part) for name, part in parts.items()}
    return {}


def _separated(path: Path, encoding: str | None) -> Iterator[_Numbered]:
    """The file read with each separator in turn: the right one is that which shows the header."""
    try:
        text = _read_bytes(path).decode(encoding or "utf-8").removeprefix("\ufeff")
    except LookupError:
        raise TableError(f"unknown encoding '{encoding}'") from None
    except UnicodeError:
        advice = "name its encoding with --encoding (such as cp1252 or utf-16), or save it as CSV UTF-8"
        raise TableError(f"{path}: not {encoding or 'UTF-8'} text: {advice}") from None
    for separator in SEPARATORS:
        yield _csv_rows(path, text, separator)


def _csv_rows(path: Path, text: str, separator: str) -> _Numbered:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise TableError(f"{path}:{line}: {error} (is a quote left open?)") from None


def _sheets(path: Path) -> dict[str, _Numbered]:
    from openpyxl import load_workbook

    data = _read_bytes(path)
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_BYTES:
            raise TableError(f"{path}: larger than {MAX_BYTES // 2**20} MiB when unpacked")
        book = load_workbook(io.BytesIO(data))
    except (zipfile.BadZipFile, zlib.error, OSError, KeyError, ValueError, TypeError, SyntaxError):
        raise TableError(f"{path}: not an Excel workbook, or a damaged one") from None
    computed = cache(lambda: load_workbook(io.BytesIO(data), data_only=True))

    def text(cell: Any) -> str:
        if cell.data_type == "f":
            result = computed()[cell.parent.title][cell.coordinate]
            # Excel takes text typed with = in front for a formula, and fails on it. What was typed is then meant.
            if result.value is not None and result.data_type != "e":
                return _as_typed(result.value)
        return _as_typed(cell.value)

    def rows(sheet: Any) -> _Numbered:
        return enumerate(([text(cell) for cell in row] for row in sheet.iter_rows()), start=1)

    return {sheet.title: rows(sheet) for sheet in book.worksheets}


def _as_typed(value: object) -> str:
    """Excel keeps a typed 10:30 as a time, and a date as its midnight."""
    if isinstance(value, datetime):
        return str(value).removesuffix(" 00:00:00")
    if isinstance(value, time):
        return f"{value.hour}:{value:%M:%S}".removesuffix(":00")
    return "" if value is None else str(value)


def _find_header(rows: _Numbered, required: Collection[str]) -> list[str] | None:
    for _, (_, cells) in zip(range(HEADER_WITHIN), rows, strict=False):
        if set(required) <= set(names := _column_names(cells)):
            return names
    return None


def _column_names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]


def _body(path: Path, header: list[str], rows: _Numbered) -> list[Row]:
    if twice := next((name for name in header if name and header.count(name) > 1), None):
        raise TableError(f"{path}: the column '{twice}' comes twice")
    body = []
    for line, raw in rows:
        cells = [cell.strip() for cell in raw]
        if any(cells[len(header) :]):
            raise TableError(f"{path}:{line}: more cells than columns: put quotes round text that holds the separator")
        if any(cells) and (cells[0].lower() != header[0] or _column_names(cells) != header):
            cells += [""] * (len(header) - len(cells))
            body.append(Row(line, {name: cell for name, cell in zip(header, cells, strict=False) if name}))
    return body
