"""The report as a PDF."""

from datetime import datetime
from itertools import count
from threading import Event

from bedside.report.model import Diagnosis, Item, Report, Section
from bedside_gateway.interview import pdf_debrief
from bedside_gateway.interview.pdf_sheet import ALARM, BRAND, INK, MUTED, Sheet
from bedside_gateway.web.wording import conditions, cost_of, count_of, percent, remarks


def report_pdf(report: Report, finished: datetime, unwanted: Event | None = None) -> bytes:
    """Another thread may set `unwanted`, and this then stops with CancelledError."""
    sheet = Sheet(unwanted or Event())
    sheet.set_title(f"Interview report: {report.title}")
    sheet.set_lang("en")
    sheet.set_creation_date(finished)
    _head(sheet, report, finished)
    for section in report.sections:
        _section(sheet, section)
    pdf_debrief.workup(sheet, report)
    pdf_debrief.communication(sheet, report)
    sheet.heading("How you asked")
    for remark in remarks(report):
        sheet.say(f"{remark.title}: {remark.figure}")
        sheet.say(remark.text, 9, MUTED)
        sheet.ln(1.5)
    sheet.heading("Your summary")
    sheet.say(report.summary or "None given.")
    pdf_debrief.summary_check(sheet, report)
    _ranked(sheet, "Your differential", report.differential.student, "the author's")
    _ranked(sheet, "The author's differential", report.differential.author, "your")
    pdf_debrief.next_step(sheet, report)
    pdf_debrief.teaching(sheet, report)
    sheet.heading("Transcript")
    for turn in report.transcript:
        sheet.keep(10)
        sheet.say(turn.query + (" (flagged)" if turn.flagged else ""), indent=10, aside=str(turn.query_num))
        findings = (f"{finding.name}: {finding.result}" for finding in turn.findings)
        sheet.say("\n".join((turn.reply, *findings)), 9, MUTED, indent=10)
        sheet.ln(1.5)
    return bytes(sheet.output())


def _head(sheet: Sheet, report: Report, finished: datetime) -> None:
    sheet.say("Interview report", 10, BRAND)
    sheet.say(f"{report.patient}: {report.title}", 20)
    facts = (report.student, f"{finished:%d %B %Y}", count_of(report.turn_count, "turn"), conditions(report))
    sheet.say(" · ".join(filter(None, facts)), 10, MUTED)
    sheet.ln(4)
    pdf_debrief.lead(sheet, report)
    if items := report.items:
        if report.marks:
            sheet.heading("The history")
        sheet.say(percent(report.score), 28, BRAND)
        sheet.say(f"You covered {sum(item.covered for item in items)} of {count_of(len(items), 'item')}.")
    if report.red_flags_missed:
        sheet.heading("Red flags missed", ALARM)
        sheet.say("; ".join(report.red_flags_missed))
    if lost := report.misunderstanding:
        sheet.heading("Possible misunderstandings")
        sheet.say(cost_of(lost))
        for item in lost.items:
            sheet.say(f"{item.name}: turn {item.query_num}, “{item.query}”", 9, MUTED)


def _section(sheet: Sheet, section: Section) -> None:
    sheet.heading(f"{section.name} · {percent(section.score)}")
    sheet.bar(section.score)
    for item in section.items:
        missed_colour = ALARM if item.red_flag else INK
        colour = BRAND if item.covered else missed_colour
        unit = "point" if item.weight == 1 else "points"
        name = f"{item.name} ({item.weight:g} {unit}{', red flag' * item.red_flag})"
        heard = f"You would have heard: “{item.reply}”" if item.reply else ""
        bears_on = f"Bears on: {', '.join(item.bears_on)}" if item.bears_on else ""
        notes = ("A hint named it." * item.hinted, _evidence(item), heard, item.why, bears_on)
        pdf_debrief.row(sheet, "Covered" if item.covered else "Missed", name, *notes, colour=colour)


def _evidence(item: Item) -> str:
    if item.covered:
        return f"Turn {item.query_num}: “{item.query}”"
    return f"Try: “{item.suggestion}”" if item.suggestion else ""


def _ranked(sheet: Sheet, title: str, diagnoses: tuple[Diagnosis, ...], other: str) -> None:
    sheet.heading(title)
    ranks = count(1)
    for diagnosis in diagnoses:
        rank = "" if diagnosis.ruled_out and other != "your" else next(ranks)
        where = f"{other} number {diagnosis.other_rank}" if diagnosis.other_rank else f"not on {other} list"
        where = "you ruled it out" if diagnosis.ruled_out else where
        sheet.say(f"{diagnosis.name} ({where})", indent=10, aside=str(rank))
        if diagnosis.why:
            sheet.say(diagnosis.why, 9, MUTED, indent=10)
    if not diagnoses:
        sheet.say("None given.")
