"""The parts of the PDF that a report from before there were marks does not have. Each prints nothing for one."""

from bedside.report.model import Evidence, Report
from bedside_gateway.interview.pdf_sheet import ALARM, BRAND, INK, MUTED, Colour, Sheet
from bedside_gateway.web.wording import (
    percent,
    shown_marks,
    summary_lines,
    verdict_on_behaviour,
    verdict_on_workup,
)

GUTTER = 20


def row(sheet: Sheet, verdict: str, name: str, *notes: str, colour: Colour = INK) -> None:
    sheet.keep(10)
    sheet.say(name, 10, colour, indent=GUTTER, aside=verdict)
    for note in filter(None, notes):
        sheet.say(note, 9, MUTED, indent=GUTTER)
    sheet.ln(1)


def lead(sheet: Sheet, report: Report) -> None:
    if report.priorities:
        sheet.heading("What would most improve this attempt")
    for number, priority in enumerate(report.priorities, 1):
        row(sheet, str(number), priority.title, priority.text)
    if report.marks:
        sheet.heading("Marks")
    for mark in shown_marks(report):
        row(sheet, percent(mark.value), mark.key.capitalize() + (f" ({mark.change})" if mark.change else ""))
    if change := report.change:
        for title, names in (("Now covered", change.gained), ("Covered last time, missed now", change.lost)):
            if names:
                sheet.say(f"{title}: {'; '.join(names)}", 9, MUTED)


def workup(sheet: Sheet, report: Report) -> None:
    if report.workup:
        sheet.heading("Examination and tests")
    for each in report.workup:
        found = f"You would have found: {each.result}" if each.result and not each.done else ""
        colour = BRAND if each.done and each.value == "key" else INK
        if each.value == "harmful":
            colour = ALARM
        row(sheet, verdict_on_workup(each), each.name, found, each.why, colour=colour)


def communication(sheet: Sheet, report: Report) -> None:
    if report.behaviours:
        sheet.heading("Communication")
    for each in report.behaviours:
        row(sheet, verdict_on_behaviour(each), each.name, each.comment, *map(_quoted, each.evidence))
    if report.cues:
        sheet.heading("Cues that the patient dropped")
    for cue in report.cues:
        followed = _quoted(cue.followed_by) if cue.followed_by else ""
        row(sheet, "Followed" if followed else "Missed", f"“{cue.says}”", followed, cue.why)


def summary_check(sheet: Sheet, report: Report) -> None:
    for heading, text in summary_lines(report.summary_check) if report.summary_check else ():
        sheet.say(f"{heading}: {text}", 9, MUTED)


def next_step(sheet: Sheet, report: Report) -> None:
    if report.next_step or report.next_steps:
        sheet.heading("The next step")
        row(sheet, "Yours", report.next_step or "None given.")
    for step in report.next_steps:
        name = f"{step.name} (in yours)" if step.chosen else step.name
        row(sheet, "Harmful" if step.harmful else "Author's", name, step.why, colour=ALARM if step.harmful else INK)


def teaching(sheet: Sheet, report: Report) -> None:
    if report.teaching:
        sheet.heading("Teaching note")
        sheet.say(report.teaching)
        sheet.say("\n".join(report.sources), 8, MUTED)


def _quoted(evidence: Evidence) -> str:
    return f"Turn {evidence.query_num}: “{evidence.query}”" + (f" ({evidence.note})" if evidence.note else "")
