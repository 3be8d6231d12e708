"""The sentences that the report's page and its PDF share."""

from collections.abc import Sequence
from dataclasses import dataclass

from bedside.report.model import Misunderstanding, Report

LISTED = 8  # Turns that a remark names.


@dataclass(frozen=True, slots=True)
class Remark:
    title: str
    figure: str
    text: str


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


def cost_of(lost: Misunderstanding) -> str:
    return f"The patient may have misunderstood you, which may have cost you up to {percent(lost.share)} of the marks."


def _turns(numbers: Sequence[int]) -> str:
    names = [str(number) for number in numbers[:LISTED]]
    *others, last = [*names, f"{len(numbers) - LISTED} more"] if len(numbers) > LISTED else names
    return f"turns {', '.join(others)} and {last}" if others else f"turn {last}"
