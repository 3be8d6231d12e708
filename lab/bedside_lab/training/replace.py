"""Try a new bundle against the one that a case serves from, before it takes its place."""

import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from bedside.case import Case
from bedside.corpus import Example, conversations
from bedside_lab.evaluation.folds import make_folds, split
from bedside_lab.evaluation.metrics import Comparison, mcnemar
from bedside_lab.evaluation.of_case import evaluate_case
from bedside_lab.progress import console
from bedside_lab.training.train import Job, train_bundle

ENOUGH_TO_HOLD_OUT = 250  # Rows. A fifth of a smaller corpus is too few to show a difference.
SIGNIFICANT = 0.05
NOTABLE_LOSS = 2  # Questions of one label. One may be chance.


@dataclass(frozen=True)
class Setback:
    """A label whose questions the new bundle understands less often."""

    label: str
    rows: int
    old: int
    new: int
    taken_for: str  # The commonest of the new wrong labels.

    def __str__(self) -> str:
        counts = f"{self.new} of {self.rows} right, down from {self.old}"
        return f"'{self.label}' got worse: {counts}; check the corpus's rows of it and of '{self.taken_for}'"


@dataclass(frozen=True)
class Contest:
    questions: str
    rows: int
    old: float
    new: float
    comparison: Comparison
    setbacks: tuple[Setback, ...] = ()

    @property
    def lost(self) -> bool:
        return self.new < self.old and self.comparison.p_value < SIGNIFICANT

    def __str__(self) -> str:
        figures = f"old {self.old:.1%}, new {self.new:.1%} (p = {self.comparison.p_value:.2g})"
        return f"On {self.rows} {self.questions}: {figures}"


def contests(job: Job, old: Path, trained: Path) -> list[Contest]:
    """`trained` holds the job's bundle. To judge the corpus fairly, a second is trained without a fifth of it."""
    case = job.cases[0]
    served = replace(case, bundle=old)
    own = job.calibration.get(case) or [Example(label, label) for label in case.questions]
    results = [_contest("calibration questions" if case in job.calibration else "question names", served, trained, own)]
    if case not in job.calibration and (shared := _shared_calibration(job)):
        results.append(_contest("of the library's calibration questions", served, trained, shared))
    if len(job.corpus) < ENOUGH_TO_HOLD_OUT:
        return [*results, _contest("corpus questions, which the new one was taught", served, trained, job.corpus)]
    rows = job.corpus if len(conversations(job.corpus)) >= 5 else [replace(r, conversation=None) for r in job.corpus]
    taught, held_out = split(rows, make_folds(rows, 5, job.seed)[0])
    console.print("Training again without a fifth of the corpus, to compare on it")
    with tempfile.TemporaryDirectory() as folder:
        train_bundle(replace(job, corpus=taught), Path(folder))
        return [*results, _contest("held-out corpus questions", served, Path(folder), held_out)]


def setbacks(truths: Sequence[str], old: Sequence[str], new: Sequence[str]) -> tuple[Setback, ...]:
    """The greatest loss first. Overall accuracy hides these, since rare questions count for little in it."""
    found = []
    for label in dict.fromkeys(truths):
        pairs = [(before, after) for truth, before, after in zip(truths, old, new, strict=True) if truth == label]
        old_right = sum(before == label for before, _ in pairs)
        new_right = sum(after == label for _, after in pairs)
        if old_right - new_right >= NOTABLE_LOSS:
            mistakes = Counter(after for before, after in pairs if before == label != after)
            found.append(Setback(label, len(pairs), old_right, new_right, mistakes.most_common(1)[0][0]))
    return tuple(sorted(found, key=lambda setback: setback.new - setback.old))


def _shared_calibration(job: Job) -> list[Example]:
    """Questions that were written for another case, and that this one answers too."""
    return [row for rows in job.calibration.values() for row in rows if row.label in job.cases[0].questions]


def _contest(name: str, case: Case, trained: Path, examples: Sequence[Example]) -> Contest:
    truths = [case.names.get(example.label, example.label) for example in examples]
    old, new = ([o.hybrid for o in evaluate_case(each, examples)] for each in (case, replace(case, bundle=trained)))
    shares = (sum(map(str.__eq__, labels, truths)) / len(truths) for labels in (old, new))
    comparison = mcnemar("old", "new", truths, old, new)
    return Contest(name, len(truths), next(shares), next(shares), comparison, setbacks(truths, old, new))
