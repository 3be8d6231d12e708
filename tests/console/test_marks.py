"""Every mark reaches the console's list, its figures and both downloads."""

import csv
import io

import pytest
from openpyxl import load_workbook

from harness.servers import ADMIN


async def test_the_marks_mode_and_hints_of_a_report_are_those_that_the_educator_sees(api, educator, shipped):
    right, wrong = await api.begin(), await api.begin(mode="timed")
    await api.begin()
    await right.post("hints/")
    marks = []
    for interview, diagnosis in ((right, shipped["back_pain"].about.differential[0].name), (wrong, "gout")):
        await interview.ask("Where is the pain?")
        marks.append((await interview.post("finish/", {"diagnoses": [diagnosis]})).json()["marks"])
    assert marks[0]["diagnosis"] > marks[1]["diagnosis"]

    listed = (await educator.get("interviews/", sort="diagnosis", order="descending"))["interviews"]
    assert [row["marks"] for row in listed] == [*marks, None]
    [figures] = (await educator.get("figures/"))["cases"]
    assert figures["marks"]["diagnosis"] == pytest.approx((marks[0]["diagnosis"] + marks[1]["diagnosis"]) / 2)
    for page in ("", f"interviews/{right.num}/student/"):
        assert f">{marks[0]['diagnosis']:.0%}</td>" in (await api.get(f"/admin/{page}", headers=ADMIN)).text

    book = load_workbook(io.BytesIO((await api.get("/admin/interviews.xlsx", headers=ADMIN)).content))
    text = (await api.get("/admin/interviews.csv", headers=ADMIN)).content.decode("utf-8-sig")
    for columns, *rows in (book.active.values, csv.reader(io.StringIO(text))):
        first, second, unfinished = (dict(zip(columns, row, strict=True)) for row in sorted(rows, key=lambda r: r[0]))
        assert [float(row["diagnosis"]) for row in (first, second)] == [one["diagnosis"] for one in marks]
        assert [(row["mode"], int(row["hints"])) for row in (first, second)] == [("practice", 1), ("timed", 0)]
        assert not unfinished["diagnosis"]
