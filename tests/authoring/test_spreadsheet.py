import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from bedside.authoring.folders import BACKUP, staged
from bedside.authoring.sheets.cells import items_of, to_cell
from bedside.authoring.sheets.from_sheets import from_sheets
from bedside.authoring.sheets.parts import FACTS, QUESTIONS
from bedside.authoring.spreadsheet import export_case, import_case
from bedside.authoring.yaml_text import comments
from bedside.case import load_case
from bedside.case.load import read_source
from bedside.case.schema import Entry, FactEntry
from bedside.errors import TableError
from harness.cases import write_case

HEAD = """\
number: 12
caution: 0.55
checks: false
informant: daughter
medicines: [{name: zinc, called: [7, "a, b"]}]  # Bought, not prescribed.
findings: [jaw pain]
facts:
  jaw pain:
    says: My jaw aches.
    since: a week
    frequency: daily
    reason: grinding
    treated with: [zinc, ice]
    site: [jaw, left ear]
    spreads_to: neck
    character: [dull, throbbing]
    onset: gradual
    severity: 4
    constant: no
    course: unchanged
  # Both of them.
  gout:
    - {past: yes, age: 30}
    - {of: [father, aunt], says: "=Dad and my aunt have gout."}  # On his side.
  fever: {has: no}
  cannabis: {guarded: [rapport, asking again], deflection: Must I say?}
  nausea: I feel sick.
  hiccups:
  zorvex: {kind: drug, called: [zorv], dose: 5 mg}
differential: [{name: Bruxism, called: grinding}]
rubric:
  - section: History
    items:
      # The heart of it.
      - {name: Site, weight: 2.5, red_flag: yes, questions: [where is the pain, do you knit]}
      - {name: Gout, terms: [gout, fever], facts: gout in father}
  - {section: Later, items: []}
"""
STORY = r"""
# Draft two.
topic: "Her story: part 1"
courtesy: yes
concepts: {crafts: [knit, needle work]}
subjects: {wool: [wool, yarn]}
follow_ups:
  - {questions: {wool: do you knit}, bare: [and that]}
questions:
  are you taking any medication: Zinc.
  where is the pain: |
    Here.
    And here, at C:\new.
  # Asked too seldom.
  do you knit:
    replies: ["=SUM(A1)", "+1", "-no", "@home", "'=quoted", "#N/A", yes, 007, 10:30, "Olá; \"x\"\t\a_x000D_ 👍"]
    emotion: happiness
    guarded: yes
    deflection: Later.
    kind: open
    role: ideas
    check: Do you mean knitting?
    phrasings: [any yarn]  # From the pilot.
    patterns: ["(you [~crafts crochet])"]
    denies: [idleness]
  do you sew: {falls_under: do you knit}
  is it on the left: {renames: is the pain on one side, replies: Left.}
  do your body-parts hurt: Just my jaw.
"""


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = write_case(tmp_path_factory.mktemp("sheets") / "jaw", HEAD, story=STORY, empty="", case_format=2)
    for suffix in (".xlsx", ".csv"):
        export_case(folder, folder.with_suffix(suffix), workbook=suffix == ".xlsx")
    return folder


def as_written(folder):
    source = read_source(folder)
    return {
        document.path.name: (document.content.model_dump_json(), sorted(text for _, text in comments(document.path)))
        for document in (source.head, *source.topics)
    }


def read_back(path, encoding=None):
    contents = from_sheets(path, encoding)
    with staged(contents.files, contents.notes) as stage:
        return as_written(stage.folder)


def row_of(sheet, question):
    return next(row for row in sheet.iter_rows() if row[1].value == question)


@pytest.mark.parametrize("suffix", [".xlsx", ".csv"])
def test_every_field_and_comment_survives_the_round_trip(exported, suffix):
    assert read_back(exported.with_suffix(suffix)) == as_written(exported)
    assert as_written(exported)["story.yaml"][1] == ["Asked too seldom.", "Draft two.", "From the pilot."]


@pytest.mark.parametrize(("case_id", "name"), [("back_pain", "c.xlsx"), ("headache", "c.csv")])
def test_a_shipped_case_survives_the_round_trip(tmp_path, case_id, name):
    export_case(case_id, tmp_path / name, workbook=name.endswith("xlsx"))
    assert read_back(tmp_path / name) == as_written(case_id)


@pytest.mark.parametrize(("model", "part"), [(FactEntry, FACTS), (Entry, QUESTIONS)])
def test_every_field_has_a_column(model, part):
    assert set(model.model_fields) <= {column.name for column in part.sheet.columns}


@settings(max_examples=300)
@given(st.lists(st.text(st.sampled_from("\\nu0a_x\n\r\x00\x85\u2028 é"), min_size=1).map(lambda text: f"a{text}z")))
def test_any_list_of_texts_fits_one_cell(texts):
    assert items_of(to_cell(texts)) == texts


def test_no_cell_is_a_formula(exported):
    book = load_workbook(exported.with_suffix(".xlsx"))
    assert row_of(book["Questions"], "do you knit")[2].value.startswith("=SUM(A1)")
    assert {cell.data_type for sheet in book for row in sheet.iter_rows() for cell in row if cell.value} == {"s"}
    with exported.with_suffix(".csv").open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell.startswith(tuple("=+-@"))]


def test_a_csv_as_a_european_excel_saves_it(exported, tmp_path):
    with exported.with_suffix(".csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [[{"2.5": "2,5", "0.55": "0,55"}.get(cell, cell) for cell in row] for row in csv.reader(file)]
    with (tmp_path / "jaw.csv").open("w", encoding="utf-16", newline="") as file:
        csv.writer(file, delimiter=";").writerows(row + [""] * (21 - len(row)) for row in rows)
    with pytest.raises(TableError, match="--encoding"):
        from_sheets(tmp_path / "jaw.csv")
    assert read_back(tmp_path / "jaw.csv", "utf-16") == as_written(exported)


def test_edits_in_the_workbook_update_only_their_files_and_keep_the_old_ones(exported, tmp_path):
    folder = write_case(tmp_path / "jaw", HEAD, story=STORY, empty="", case_format=2)
    head, story = (folder / "case.yaml").read_text(), (folder / "story.yaml").read_text()
    book = load_workbook(exported.with_suffix(".xlsx"))
    smoking = row_of(book["Library"], "do you smoke")
    assert smoking[2].value == "\n".join(load_case(folder).questions["do you smoke"].replies)
    smoking[3].value = "Ten a day.\r\nAs I said."
    book["Questions"].append([None, "how many cats", 7])
    book["Questions"].cell(2, 30, "Reviewed by")
    book["Questions"].cell(3, 30, "me")
    book.save(tmp_path / "jaw.xlsx")

    result = import_case(tmp_path / "jaw.xlsx", folder)

    assert sorted(path.name for path in result.written) == ["habits.yaml", "story.yaml"]
    assert result.ignored == ["'reviewed_by' in Questions"]
    questions = load_case(folder).questions
    assert questions["do you smoke"].replies == ("Ten a day.", "As I said.")
    assert questions["how many cats"].replies == ("7",)
    assert (folder / "case.yaml").read_text() == head
    assert (folder / BACKUP / "story.yaml").read_text() == story


def test_a_mistake_is_named_by_sheet_and_row_and_nothing_is_written(exported, tmp_path):
    book = load_workbook(exported.with_suffix(".xlsx"))
    row_of(book["Questions"], "do you knit")[5].value = "(you [knit"
    book["Rubric"]["E3"] = "do you nit"
    book.save(tmp_path / "jaw.xlsx")
    errors = import_case(tmp_path / "jaw.xlsx", tmp_path / "jaw").report.errors
    assert [str(error.origin).removeprefix(f"{tmp_path}/") for error in errors] == [
        "jaw.xlsx, sheet Rubric, row 3",
        "jaw.xlsx, sheet Questions, row 5",
    ]
    assert not (tmp_path / "jaw").exists()


RUBRIC_HEADER = "[Rubric]\r\nsection,item,weight,red flag,questions,terms,facts,why,bears on,note"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("story,do you sew", "../story,do you sew", "the topic '../story' cannot name a file"),
        ("story,do you sew", "story,do you knit", "duplicate: 'do you knit' is also at"),
        ("topic,question,replies", "topic,question,answers", "'Questions' needs a header row"),
        (RUBRIC_HEADER, "", "has no sheet 'Rubric'"),
        ("questions,terms,facts", "questions,words,facts", "the sheet 'Rubric' has no column 'terms'"),
        ("term,of,has", "term,whose,has", "'Facts' needs a header row"),
        ("nausea,,yes", ",,yes", "the term is empty"),
        ("greeting,", "greting,", "did you mean 'greeting'"),
    ],
)
def test_a_sheet_that_would_lose_something_is_refused(exported, tmp_path, old, new, cause):
    text = exported.with_suffix(".csv").read_bytes()
    assert old.encode() in text
    (tmp_path / "jaw.csv").write_bytes(text.replace(old.encode(), new.encode()))
    with pytest.raises(TableError, match=cause):
        from_sheets(tmp_path / "jaw.csv")


def test_a_facts_mistake_is_named_by_its_row_and_a_lost_sheet_is_refused(exported, tmp_path):
    book = load_workbook(exported.with_suffix(".xlsx"))
    book["Facts"]["C5"] = "perhaps"
    book.save(tmp_path / "jaw.xlsx")
    (error,) = import_case(tmp_path / "jaw.xlsx", None).report.errors
    assert str(error).endswith("sheet Facts, row 5: has: expected yes or no")
    book["Facts"].title = "Chart"
    book.save(tmp_path / "jaw.xlsx")
    with pytest.raises(TableError, match="has no sheet 'Facts'"):
        from_sheets(tmp_path / "jaw.xlsx")


@pytest.mark.parametrize("name", ["chest_pain.xlsx", "chest_pain.csv"])
def test_a_spreadsheet_of_format_1_imports_unchanged(name):
    released = Path(__file__).parent / "released"
    assert read_back(released / name) == as_written(released / "chest_pain")
