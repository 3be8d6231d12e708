"""The three things that would most improve an attempt: what is unsafe first, then what would gain the most marks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bedside.report.model import Item, Priority, Report, Workup
from bedside.report.wording import say
from bedside.report.workup import COSTS

SHOWN = 3
NAMED = 4
UNSAFE = 2  # Added to a gain. No weighted gain is above it, so these come first.
WEIGHTS = {"history": 2.0, "summary": 0.5}  # The history is most of the encounter. Any other mark has 1.
HABIT = 2.0
MARKS = {"examination": "examination", "test": "tests"}


class Candidate(NamedTuple):
    gain: float
    priority: Priority


def choose_priorities(report: Report) -> tuple[Priority, ...]:
    sources = (_harms, _diagnosis, _history, _workup, _summary, _communication)
    candidates = [candidate for source in sources for candidate in source(report) if candidate.gain > 0]
    return tuple(each.priority for each in sorted(candidates, key=lambda each: -each.gain)[:SHOWN])


def _candidate(mark: str, gain: float, title: str, *texts: str, unsafe: bool = False) -> Candidate:
    priority = Priority(mark=mark, title=title, text=" ".join(filter(None, texts)))
    return Candidate(gain * WEIGHTS.get(mark, 1) + UNSAFE * unsafe, priority)


def _names(names: Sequence[str]) -> str:
    more = [say("priority: more", count=len(names) - NAMED)] if len(names) > NAMED else []
    return "; ".join((*names[:NAMED], *more))


def _why(first: Item | Workup) -> str:
    return f"{first.name}: {first.why}" if first.why else ""


def _harms(report: Report) -> Iterator[Candidate]:
    harms = [("next step", step.name, step.why) for step in report.next_steps if step.harmful]
    harms += [(MARKS[each.kind], each.name, each.why) for each in report.workup if each.value == "harmful"]
    if harms:
        title = say("priority: harmful", name=_names([name for _, name, _ in harms]))
        yield _candidate(harms[0][0], UNSAFE, title, harms[0][2], unsafe=True)


def _diagnosis(report: Report) -> Iterator[Candidate]:
    for leading in report.differential.author[:1]:
        fault = "low" if leading.other_rank else "missed"
        if leading.ruled_out:
            fault = "ruled out"
        gain = 1 - 1 / leading.other_rank if leading.other_rank else 1
        title = say(f"priority: diagnosis {fault}", name=leading.name)
        yield _candidate("diagnosis", gain, title, leading.why or say("priority: diagnosis"))


def _history(report: Report) -> Iterator[Candidate]:
    total = sum(item.weight for item in report.items)
    for red_flag, title in ((True, "priority: red flags"), (False, "priority: history")):
        missed: list[Item] = [item for item in report.items if not item.covered and item.red_flag == red_flag]
        missed.sort(key=lambda item: -item.weight)
        if missed:
            first, gain = missed[0], sum(item.weight for item in missed) / total
            names = say("priority: missed", names=_names([item.name for item in missed]))
            question = say("priority: try", question=first.suggestion) if first.suggestion else ""
            yield _candidate("history", gain, say(title), names, _why(first), question, unsafe=red_flag)


def _workup(report: Report) -> Iterator[Candidate]:
    for kind, mark in MARKS.items():
        key = [each for each in report.workup if each.kind == kind and each.value == "key"]
        if missed := [each for each in key if not each.done]:
            names = say("priority: missed", names=_names([each.name for each in missed]))
            yield _candidate(mark, len(missed) / len(key), say(f"priority: {kind}"), names, _why(missed[0]))
        if needless := [each for each in report.workup if each.kind == kind and each.value == "needless"]:
            names = say("priority: needless", names=_names([each.name for each in needless]))
            gain = min(1, COSTS["needless"] * len(needless))
            yield _candidate(mark, gain, say(f"priority: needless {kind}"), names, _why(needless[0]))


def _summary(report: Report) -> Iterator[Candidate]:
    check, mark = report.summary_check, report.marks.summary if report.marks else None
    if check is None or mark is None:
        return
    if check.wrong:
        text = say("priority: wrong", text=check.wrong[0].text, chart=check.wrong[0].chart)
        yield _candidate("summary", 1 - mark, say("priority: summary wrong"), text)
    elif left_out := [fact.name for fact in check.key_facts if not fact.given]:
        yield _candidate(
            "summary", 1 - mark, say("priority: summary"), say("priority: left out", names=_names(left_out))
        )


def _communication(report: Report) -> Iterator[Candidate]:
    """A habit that scales the whole mark colours every question, and so weighs as the history does."""
    averaged = sum(not each.scales for each in report.behaviours)
    for each in report.behaviours:
        gain = (1 - each.score) * HABIT if each.scales else (1 - each.score) / averaged
        yield _candidate("communication", gain, each.name, each.comment)
