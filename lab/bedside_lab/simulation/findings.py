"""What a simulation tells a case's author."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bedside.case import Case
from bedside.case.schema import RubricItem
from bedside_lab.simulation.interviews import Asked

REACHABLE = 0.8  # An item is hard to reach where fewer of the students who asked for it got it.
CONFUSIONS = 15


@dataclass(frozen=True)
class Reach:
    section: str
    item: str
    asked: int  # Students.
    earned: int  # Of those.


@dataclass(frozen=True)
class Confusion:
    label: str
    understood_as: str
    times: int
    example: str


@dataclass(frozen=True)
class Findings:
    students: int
    turns: int
    correct_rate: float
    checked: float
    items: list[Reach]
    unreached: list[str]  # Items that nobody asked for, or that too few of those who did were given.
    confusions: list[Confusion]


def findings(case: Case, interviews: Sequence[Sequence[Asked]]) -> Findings:
    turns = [asked for transcript in interviews for asked in transcript]
    wrong = [((a.label, a.response.labels[-1]), a.question) for a in turns if a.label != a.response.labels[-1]]
    examples, commonest = dict(reversed(wrong)), Counter(pair for pair, _ in wrong).most_common(CONFUSIONS)
    items = [_reach(part.section, item, interviews) for part in case.rubric for item in part.items]
    return Findings(
        students=len(interviews),
        turns=len(turns),
        correct_rate=1 - len(wrong) / len(turns),
        checked=sum(asked.response.checks for asked in turns) / len(turns),
        items=items,
        unreached=[reach.item for reach in items if _unreached(reach)],
        confusions=[Confusion(*pair, times, examples[pair]) for pair, times in commonest],
    )


def tables(found: Findings) -> list[list[tuple[str, ...]]]:
    """Each has its header first."""
    hard = [(r.item, str(r.asked), str(r.earned)) for r in found.items if r.earned < r.asked or not r.asked]
    confused = [(c.label, c.understood_as, str(c.times), c.example) for c in found.confusions]
    return [
        [("Rubric item", "Students who asked", "and got it"), *hard],
        [("Meant", "Understood as", "Times", "For example"), *confused],
    ]


def remarks(found: Findings) -> list[str]:
    if found.unreached:
        reach = f"Never asked for, or given to under {REACHABLE:.0%} of those who asked: {'; '.join(found.unreached)}."
    elif found.items:
        reach = "Every rubric item was reached."
    else:
        reach = "The case has no rubric."
    return [
        f"{found.students} students asked {found.turns} questions. "
        f"The patient understood {found.correct_rate:.1%} and checked {found.checked:.1%}.",
        reach,
    ]


def _reach(section: str, item: RubricItem, interviews: Sequence[Sequence[Asked]]) -> Reach:
    labels = set(item.questions)
    tries = [[asked for asked in transcript if asked.label in labels] for transcript in interviews]
    earned = sum(any(not labels.isdisjoint(asked.earned) for asked in own) for own in tries)
    return Reach(section, item.name, sum(map(bool, tries)), earned)


def _unreached(reach: Reach) -> bool:
    return not reach.asked or reach.earned < REACHABLE * reach.asked
