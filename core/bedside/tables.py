"""Tables as people save them: CSV with any usual separator, or Excel, with a title above the header or without."""

import csv
import io
import re
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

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
    try:
        if path.stat().st_size > MAX_BYTES:
            raise TableError(f"{path}: larger than {MAX_BYTES // 2**20} MiB")
        readings = _sheets(path) if path.suffix.lower() == ".xlsx" else _separated(path, encoding)
        for rows in readings:
            if header := _find_header(rows, required):
                return _body(path, header, rows)
    except OSError as error:
        raise TableError(f"{path}: {error.strerror}") from None
    raise TableError(f"{path}: found no header row with the columns {', '.join(required)}")


def _separated(path: Path, encoding: str | None) -> Iterator[_Numbered]:
    """The file read with each separator in turn: the right one is that which shows the header."""
    try:
        text = path.read_bytes().decode(encoding or "utf-8").removeprefix("\ufeff")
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


def _sheets(path: Path) -> Iterator[_Numbered]:
    from openpyxl import load_workbook

    try:
        book = load_workbook(path, data_only=True)
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
        raise TableError(f"{path}: not an Excel workbook, or a damaged one") from None
    for sheet in book.worksheets:
        yield enumerate((["" if cell is None else str(cell) for cell in row] for row in sheet.values), start=1)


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
