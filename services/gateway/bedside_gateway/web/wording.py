"""The sentences that the report's page and its PDF share."""

from collections.abc import Sequence
from dataclasses import dataclass

from bedside.report.model import Behaviour, Diagnosis, Misunderstanding, Report, SummaryCheck, Workup

LISTED = 8  # Turns that a remark names.


@dataclass(frozen=True, slots=True)
class Remark:
    title: str
    figure: str
    text: str


@dataclass(frozen=True, slots=True)
class ShownMark:
    key: str
    value: float
    change: str  # Since the last attempt. Empty if there was none.


def percent(share: float) -> str:
    return f"{share:.0%}"


def count_of(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def remarks(report: Report) -> list[Remark]:
    """How the student asked, and what to try next time."""
    style = report.style
    began = {
        "open": f"You began with an open question (turn {style.first_question}). That lets the patient lead.",
        "closed": f"You began with a closed question (turn {style.first_question}). Start open, then narrow down.",
        None: "You asked no question about the history.",
    }[style.began_with]
    empathy = f"Shown in {_turns(style.empathy)}." if style.empathy else "Try naming what the patient is going through."
    repeats = f"You asked something again in {_turns(style.repeats)}." if style.repeats else "You asked nothing twice."
    missed = (
        f"The patient did not follow you in {_turns(style.misunderstood)}."
        if style.misunderstood
        else "The patient answered every turn."
    )
    return [
        Remark("Questions", f"{style.open} open, {style.closed} closed", began),
        Remark("Empathy", count_of(len(style.empathy), "turn"), empathy),
        Remark("Repeats", count_of(len(style.repeats), "turn"), repeats),
        Remark("Not understood", count_of(len(style.misunderstood), "turn"), missed),
    ]


def shown_marks(report: Report) -> list[ShownMark]:
    """Those that the case sets."""
    before = dict(report.change.marks_before) if report.change else {}
    given = ((key, value) for key, value in report.marks or () if value is not None)
    return [ShownMark(key, value, _change(value, before.get(key))) for key, value in given]


def conditions(report: Report) -> str:
    """Empty for a report from before there were modes."""
    if report.marks is None:
        return ""
    return "Timed" if report.mode == "timed" else f"Practice, {count_of(len(report.hints), 'hint')}"


def standing(diagnosis: Diagnosis, other: str) -> str:
    """`other` says whose the other list is, such as "your"."""
    if diagnosis.ruled_out:
        return "You ruled it out"
    return f"{other.capitalize()} no. {diagnosis.other_rank}" if diagnosis.other_rank else f"Not on {other} list"


def verdict_on_workup(workup: Workup) -> str:
    if workup.value == "key":
        return "Done" if workup.done else "Missed"
    return workup.value.capitalize()


def verdict_on_behaviour(behaviour: Behaviour) -> str:
    if behaviour.score == 1:
        return "Met"
    return "Partly" if behaviour.score else "Missed"


def summary_lines(check: SummaryCheck) -> list[tuple[str, str]]:
    """Each with its heading."""
    given = [fact.name for fact in check.key_facts if fact.given]
    left_out = [
        fact.name if fact.elicited else f"{fact.name} (never asked)" for fact in check.key_facts if not fact.given
    ]
    never_elicited = dict.fromkeys(f"“{each.text}”" for each in check.never_elicited)
    lines = [("Given", "; ".join(given)), ("Left out", "; ".join(left_out))]
    lines += [("Wrong", f"Read as “{each.text}”. The patient would say: “{each.chart}”") for each in check.wrong]
    lines += [("Never elicited", "; ".join(never_elicited))]
    return [(heading, text) for heading, text in lines if text]


def _change(now: float, before: float | None) -> str:
    if before is None:
        return ""
    points = round(100 * now) - round(100 * before)
    return f"{'up' if points > 0 else 'down'} from {percent(before)}" if points else "no change"


def cost_of(lost: Misunderstanding) -> str:
    return f"The patient may have misunderstood you, which may have cost you up to {percent(lost.share)} of the marks."


def _turns(numbers: Sequence[int]) -> str:
    names = [str(number) for number in numbers[:LISTED]]
    *others, last = [*names, f"{len(numbers) - LISTED} more"] if len(numbers) > LISTED else names
    return f"turns {', '.join(others)} and {last}" if others else f"turn {last}"
