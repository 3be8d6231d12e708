import asyncio
import csv
import io

import pytest
from openpyxl import load_workbook

from harness.servers import ADMIN


async def sheet(api, name, **query):
    response = await api.get(f"/admin/{name}.csv", params=query, headers=ADMIN)
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"), newline="")))


async def test_figures_count_only_the_cohorts_finished_interviews(api, educator):
    asked, silent, unfinished = [await api.begin(cohort="a") for _ in range(3)]
    other = await api.begin(cohort="b")
    for interview in (asked, unfinished, other):
        await interview.ask("Where is the pain?")
    score, *_ = [(await interview.post("finish/")).json()["score"] for interview in (asked, silent, other)]

    [figures] = (await educator.get("figures/", cohort="a"))["cases"]
    assert (figures["finished"], figures["empty"], figures["mean"]) == (1, 1, pytest.approx(score))
    assert figures["distribution"] == [1, *[0] * 9]
    assert {missed["share"] for missed in figures["most_missed"]} == {1}
    assert "Location" not in [missed["item"] for missed in figures["most_missed"]]
    assert [row["score"] for row in (await educator.get("interviews/", cohort="a"))["interviews"]] == [None, 0, score]
    assert (await educator.get("figures/"))["cases"][0]["finished"] == 2


async def test_pages_hold_every_interview_once_the_latest_first(api, educator):
    nums = sorted(interview.num for interview in await asyncio.gather(*(api.begin() for _ in range(30))))
    first, second, beyond = [await educator.get("interviews/", page=page) for page in (1, 2, 9)]
    assert [row["num"] for row in first["interviews"] + second["interviews"]] == nums[::-1]
    assert (first["total"], first["pages"], beyond) == (30, 2, second)


async def test_a_transcript_shows_what_each_system_thought(api, educator, scripted):
    scripted["cnn"].says("do you drink", 0.5)
    scripted["chooser"].says("where is the pain", "rules")
    interview = await api.begin()
    await interview.ask("Where?")
    [row] = (await educator.get(f"interviews/{interview.num}/"))["turns"]
    [reading] = row["turn"]["readings"]
    assert (reading["matches"], reading["scores"]["labels"]) == (["where is the pain"], ["do you drink"])
    [turn] = await sheet(api, "turns")
    assert (turn["rule_label"], turn["classifier"], turn["source"]) == ("where is the pain", "do you drink", "rules")
    missing = await api.get("/admin/interviews/99/", headers=ADMIN | {"Accept": "text/html"})
    assert (missing.status_code, "no interview 99" in missing.text) == (404, True)


async def test_a_students_text_is_no_formula_in_a_spreadsheet(api):
    interview = await api.begin(first="=SUM(A1)", student_id="@x", cohort="+y")
    await interview.ask('=HYPERLINK("x"),\nZoë')
    await api.begin(cohort="other")
    [row], [turn] = await sheet(api, "interviews", cohort="+y"), await sheet(api, "turns", cohort="+y")
    assert (row["student"], row["student_id"], row["cohort"]) == ("'=SUM(A1)", "'@x", "'+y")
    assert turn["question"] == '\'=HYPERLINK("x"),\nZoë'


async def test_every_missed_red_flag_is_among_the_most_missed(api, educator):
    interview = await api.begin()
    await interview.ask("Where is the pain?")
    red_flags = (await interview.post("finish/")).json()["red_flags_missed"]
    [figures] = (await educator.get("figures/"))["cases"]
    assert red_flags and [missed["item"] for missed in figures["most_missed"] if missed["red_flag"]] == red_flags


async def test_no_cell_is_a_formula_where_the_separator_is_a_semicolon(api):
    interview = await api.begin(first="a;=1+1", student_id='b;"@x')
    await interview.ask("Pain;=cmd\n=2")
    for name in ("interviews", "turns"):
        text = (await api.get(f"/admin/{name}.csv", headers=ADMIN)).content.decode("utf-8-sig")
        assert text.startswith('"conversation","') and f'\r\n"{interview.num}","' in text
        cells = [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=";") for cell in row]
        assert [cell for cell in cells if cell.startswith(("=", "@"))] == []


async def test_a_workbook_holds_text_as_typed_and_the_turns_student(api, monkeypatch):
    monkeypatch.setattr("bedside_gateway.school.spreadsheets.SHEET_ROWS", 2)
    interview = await api.begin(first="Bell\x07\uffff", student_id="007")
    await interview.ask("=1+1;=2")
    await interview.ask("#N/A")
    book = load_workbook(io.BytesIO((await api.get("/admin/turns.xlsx", headers=ADMIN)).content))
    first, second = [{head.value: cell for head, cell in zip(*page.rows, strict=True)} for page in book]
    cells = [first["question"], second["question"], first["student_id"], first["turn"]]
    assert [(cell.value, cell.data_type) for cell in cells] == [("=1+1;=2", "s"), ("#N/A", "s"), ("007", "s"), (1, "n")]


async def test_the_turns_download_has_every_label_of_a_turn(new_api):
    api = await new_api()
    await (await api.begin(first="Zoë")).ask("Do you smoke? Where is the pain?")
    [turn] = await sheet(api, "turns")
    assert (turn["student"], turn["labels"]) == ("Zoë", "do you smoke; where is the pain")


async def test_a_fault_is_explained_without_its_traceback(api, monkeypatch):
    monkeypatch.setattr("bedside_gateway.school.routes.console.new_access_code", lambda: 1 / 0)
    page = await api.get("/admin/cohorts/", headers=ADMIN | {"Accept": "text/html"})
    assert page.status_code == 500 and page.headers["x-request-id"] in page.text and "division" not in page.text
