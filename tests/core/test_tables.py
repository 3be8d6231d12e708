from datetime import date, time

import pytest
from openpyxl import Workbook

from bedside.errors import TableError
from bedside.tables import read_table, read_tables

COLUMNS = ("question", "label")


def cells(path, encoding=None):
    return [tuple(row.cells.values()) for row in read_table(path, COLUMNS, encoding)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_any_usual_separator_with_or_without_the_mark(tmp_path, separator, encoding):
    path = tmp_path / "t.csv"
    path.write_bytes(f'Question{separator} LABEL\r\n"a, b; c|d"{separator}café\r\n'.encode(encoding))
    assert cells(path) == [("a, b; c|d", "café")]


def test_a_title_empty_rows_and_a_repeated_header_are_passed_over_and_lines_are_counted(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text('Autumn term\n\nquestion,label\n"two\nlines",a\n,\nquestion,label\nlast,b\n')
    assert [(row.line, row.cells["label"]) for row in read_table(path, COLUMNS)] == [(4, "a"), (8, "b")]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_as_the_error_says(tmp_path, encoding):
    path = tmp_path / "t.csv"
    path.write_bytes("question,label\ncafé’s,a\n".encode(encoding))
    with pytest.raises(TableError, match=f"--encoding .*{encoding}"):
        cells(path)
    assert cells(path, encoding) == [("café’s", "a")]


def test_a_workbook_gives_what_was_typed(tmp_path):
    book = Workbook()
    sheet = book.create_sheet("Data")
    for row in (COLUMNS, (7, time(10, 30)), (date(2024, 3, 4), "=-no")):
        sheet.append(row)
    book.save(tmp_path / "t.XLSX")
    assert cells(tmp_path / "t.XLSX") == [("7", "10:30"), ("2024-03-04", "=-no")]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("t.csv", "question,answer\na,b\n", "no header row with the columns question, label"),
        ("t.csv", "question,label,label\na,b,c\n", "'label' comes twice"),
        ("t.csv", "question,label\nwell, now,b\n", "t.csv:2: more cells than columns"),
        ("t.xlsx", "question,label\n", "not an Excel workbook"),
        ("t.xls", "", r"save it as an Excel workbook \(.xlsx\)"),
        ("t.csv", None, "No such file"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(tmp_path, name, text, cause):
    if text is not None:
        (tmp_path / name).write_text(text)
    with pytest.raises(TableError, match=cause):
        cells(tmp_path / name)


def test_several_tables_in_one_csv_as_excel_pads_them(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("[Pets];;\nname;kind;\nRex;dog, old;\n;;\n[Toys];;\ntoy;size;colour\nball;1,5;red\n")
    tables = read_tables(path, {"Pets": ("name", "kind"), "Toys": ("toy",), "Food": ("dish",)})
    assert {name: [(row.line, row.cells) for row in rows] for name, rows in tables.items()} == {
        "Pets": [(3, {"name": "Rex", "kind": "dog, old"})],
        "Toys": [(7, {"toy": "ball", "size": "1,5", "colour": "red"})],
    }
