"""Read a vignette's file, which is text, Markdown or Word, as lines."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from bedside.drafting.cues import cue, section_of
from bedside.errors import BedsideError

if TYPE_CHECKING:
    from docx.table import Table
    from docx.text.paragraph import Paragraph
    from markdown_it.token import Token

MAX_BYTES = 10 * 2**20
MAX_UNPACKED_BYTES = 40 * 2**20
MAX_CHARACTERS = 50_000
WRAPPED_FROM = 55  # Characters. A shorter line was ended on purpose.

_ZIP, _OTHER_FORMATS = (
    b"PK\x03\x04",
    {b"\xd0\xcf\x11\xe0": "an old or locked Word file", b"%PDF": "a PDF", b"{\\rtf": "RTF"},
)
_UTF_16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_BULLET = re.compile(r"^([ \t]*)[•◦▪●○·‣–][ \t]*", re.MULTILINE)
_RANGE = re.compile(r"(?:[\d.]+ ?[-–]|[<>]) ?[\d.]+.{0,12}")  # A reference range, beside a result.
_LABELLED = re.compile(r"[A-Z][\w /&()'-]{0,40}:")
_PLAIN_SIGNS = str.maketrans("‘’ʼ“”‐‑–−{}", "'''\"\"----()")  # In a case, braces would be slots.


class VignetteError(BedsideError):
    """A vignette cannot be read."""


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    depth: int = 0  # In a list.
    heading: int = 0  # Its level, if it is marked as one.


def read_lines(document: bytes | str, encoding: str | None = None) -> list[Line]:
    if len(document) > MAX_BYTES:
        raise VignetteError(f"larger than {MAX_BYTES // 2**20} MiB")
    if isinstance(document, bytes) and document.startswith(_ZIP):
        found = _word_lines(document)
    else:
        found = _text_lines(document if isinstance(document, str) else _decoded(document, encoding))
    lines = [Line(text, line.depth, line.heading) for line in found if (text := _tidied(line.text))]
    _check_length(sum(len(line.text) for line in lines))
    if not lines:
        raise VignetteError("it holds no text")
    return lines


def _check_length(characters: int) -> None:
    if characters > MAX_CHARACTERS:
        raise VignetteError(f"more than {MAX_CHARACTERS:,} characters of text: give one vignette at a time")


def _tidied(text: str) -> str:
    shown = (c for c in text if unicodedata.category(c) != "Cf")
    visible = (c if c.isprintable() else " " for c in shown)
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).translate(_PLAIN_SIGNS).split())


def _decoded(data: bytes, encoding: str | None) -> str:
    for mark, name in _OTHER_FORMATS.items():
        if data.startswith(mark):
            raise VignetteError(f"it is {name}: save it as .docx or as text")
    encoding = encoding or ("utf-16" if data.startswith(_UTF_16_MARKS) else "utf-8")
    try:
        text = data.decode(encoding)
    except LookupError:
        raise VignetteError(f"there is no encoding '{encoding}'") from None
    except UnicodeError:
        raise VignetteError(f"not {encoding} text: save it as UTF-8, or name its encoding, such as cp1252") from None
    if "\0" in text:
        raise VignetteError("not text, Markdown or Word (.docx)")
    return text


def _text_lines(text: str) -> list[Line]:
    """Plain text is read as Markdown too, in which an indented line is no code."""
    from markdown_it import MarkdownIt

    _check_length(len(text.strip()))
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["code", "fence", "reference"])
    lines: list[Line] = []
    rows: list[list[str]] = []
    depth = heading = 0
    text = text.lstrip("\ufeff").replace("\xa0", " ")  # Markdown takes no no-break space after "#" or "-".
    for token in parser.parse(_BULLET.sub(r"\1- ", text)):
        if token.type.startswith("list_item"):
            depth += token.nesting
        elif token.type.startswith("heading"):
            heading = int(token.tag[1]) if token.nesting > 0 else 0
        elif token.type == "tr_open":
            rows.append([])
        elif token.type == "table_close":
            lines += _table_lines(rows)
            rows = []
        elif token.type == "inline" and rows:
            rows[-1].append(_plain(token).replace("<br>", "\n"))
        elif token.type == "inline":
            written = _plain(token).split("\n")
            level = heading if len(written) == 1 else 0  # A rule of dashes under a paragraph makes it no heading.
            lines += [Line(each, depth, level) for each in _unwrapped(written)]
    return lines


def _plain(inline: "Token") -> str:
    return "".join("\n" if child.type.endswith("break") else child.content for child in inline.children or ())


def _unwrapped(lines: Sequence[str]) -> list[str]:
    """With each line that only the page's width broke joined to the one before."""
    joined: list[str] = []
    for before, line in zip(["", *lines], lines, strict=False):
        is_open = len(before) >= WRAPPED_FROM and not before.endswith((".", ":", "?", "!"))
        if is_open and not _LABELLED.match(line) and not section_of(line):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined


def _table_lines(rows: Sequence[Sequence[str]]) -> Iterator[Line]:
    """A row is a label and its value, or several such pairs. Under a row of headings, each column is one section."""
    rows = [cells for row in rows if any(cells := [cell.strip() for cell in row])]
    if len(rows) > 1 and len(rows[0]) > 1 and all(map(section_of, rows[0])):
        rows = [[label, "\n".join(cells)] for label, *cells in zip(*rows, strict=False)]
    for row in rows:
        cells = list(filter(None, row))
        if len(cells) > 1 and all(cue("column title").fullmatch(cell) for cell in cells):
            continue
        is_pairs = len(cells) % 2 == 0 and all(map(section_of, cells[::2]))
        for label, *values in zip(cells[::2], cells[1::2], strict=True) if is_pairs else [cells]:
            parts = " ".join(
                f"({each})" if at and _RANGE.fullmatch(each) else each for at, each in enumerate(values)
            ).splitlines()
            if len(parts) == 1:
                yield Line(f"{label.rstrip(':')}: {parts[0]}")
            else:
                yield from (Line(each) for each in (f"{label.rstrip(':')}:" if parts else label).splitlines())
                yield from (Line(part, 1) for part in parts)


def _word_lines(data: bytes) -> list[Line]:
    import docx
    from docx.opc.exceptions import OpcError
    from docx.table import Table

    lines: list[Line] = []
    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MAX_UNPACKED_BYTES:
            raise VignetteError(f"larger than {MAX_UNPACKED_BYTES // 2**20} MiB when unpacked")
        document = docx.Document(io.BytesIO(data))
        _check_length(len(document.element.body.xpath("string(.)")))
        for block in _word_blocks(document.element.body, document):
            lines += _table_lines(_word_rows(block)) if isinstance(block, Table) else _word_paragraph(block)
    except (zipfile.BadZipFile, zlib.error, OpcError, LookupError, ValueError, SyntaxError, RuntimeError, EOFError):
        raise VignetteError("not a Word document, or a damaged one") from None
    return lines


def _word_blocks(element: Any, document: Any) -> Iterator["Paragraph | Table"]:
    """Also those inside a form's fields and inside text boxes, which python-docx passes over."""
    from docx.table import Table
    from docx.text.paragraph import Paragraph

    for child in element:
        name = str(child.tag).rpartition("}")[2]
        if name == "tbl":
            yield Table(child, document)
        elif name != "Fallback":  # A second copy of a text box, for old programs.
            if name == "p":
                yield Paragraph(child, document)
            yield from _word_blocks(child, document)


def _word_text(paragraph: "Paragraph") -> str:
    """As Word shows it: with tracked insertions and the text of fields."""
    runs = paragraph._p.xpath(".//w:r[not(ancestor::w:del or ancestor::w:moveFrom)]")
    own = (run for run in runs if next(run.iterancestors(paragraph._p.tag)) is paragraph._p)
    return "".join(run.text for run in own)


def _word_paragraph(paragraph: "Paragraph") -> list[Line]:
    text = _word_text(paragraph)
    if not text.strip():
        return []
    style = (paragraph.style.name if paragraph.style else None) or ""
    level = int(style[-1]) if style[-1:].isdecimal() else 1
    list_levels = paragraph._p.xpath("./w:pPr/w:numPr/w:ilvl/@w:val")
    by_style = level if style.startswith("List") else 0
    depth = int(list_levels[0]) + 1 if list_levels else by_style
    heading = level if style.startswith(("Heading", "Title")) else 0
    return [Line(_BULLET.sub("", each), depth, heading) for each in text.splitlines()]


def _word_rows(table: "Table") -> list[list[str]]:
    """A merged cell counts once, and a table inside a cell is lines of that cell."""
    from docx.table import Table

    def lines(cell: Any) -> Iterator[str]:
        for block in _word_blocks(cell, table):
            if isinstance(block, Table):
                yield from (line.text for line in _table_lines(_word_rows(block)))
            else:
                yield _word_text(block)

    return [["\n".join(lines(cell)) for cell in row.tc_lst] for row in table._tbl.tr_lst]
