"""A study's results as rows of text, which the console and `bedside study` both show."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bedside_gateway.store.records import Arm
from bedside_gateway.study.agreement import Agreement
from bedside_gateway.study.results import ARMS, SYSTEMS, ArmAccuracy, Comparison, StudyResults, Summary
from bedside_gateway.study.statistics import Estimate

NONE = "–"
_SUMMARY: Mapping[str, Callable[[Summary], float | None]] = {
    "Conversations": lambda s: s.conversations,
    "Unique participants": lambda s: s.participants,
    "Turns": lambda s: s.turns,
    "Mean turns": lambda s: s.mean,
    "Median turns": lambda s: s.median,
    "Standard deviation": lambda s: s.deviation,
    "Repeated queries": lambda s: s.repeated,
    "Unanswered turns": lambda s: s.unanswered,
}
_SUBSETS = {
    "all": "Accuracy on the blind sample",
    "seen": "Without labels that the classifier never saw",
    "seen_in_scope": "Without those, and without out-of-scope questions",
}
_COMPARISONS = {
    "accuracy": "Accuracy, hybrid against rules",
    "rules_accuracy": "Accuracy of the rules in each arm",
    "repeated": "Repeated queries",
    "unanswered": "Unanswered turns",
    "length": "Turns a conversation",
}


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    header: list[str]
    rows: list[list[str]]


def study_tables(results: StudyResults) -> list[Table]:
    summary = [[name, *(_number(get(s)) for s in results.summary.values())] for name, get in _SUMMARY.items()]
    tests = [[_COMPARISONS[name], *_comparison(c, name == "length")] for name, c in results.comparisons.items()]
    return [
        Table("Collected data", ["Measure", "Control", "Test", "Overall"], summary),
        Table("Test arm less control", ["Measure", "Difference (95% interval)", "Test", "Statistic", "p"], tests),
        *(_accuracy(_SUBSETS[name], arms) for name, arms in results.accuracy.items()),
        _agreement(results.agreement),
    ]


def _agreement(agreement: Agreement) -> Table:
    rows = [["All", _number(agreement.turns), _percent(agreement.agreed), NONE]]
    for pair in agreement.pairs:
        kappa = NONE if pair.kappa is None else f"{pair.kappa:.2f}"
        rows.append([" and ".join(pair.reviewers), _number(pair.turns), _percent(pair.agreed), kappa])
    header = ["Reviewers", "Turns labelled twice", "Same label %", "Cohen's kappa"]
    return Table(f"Agreement between reviewers (unsettled: {agreement.tied})", header, rows)


def _accuracy(title: str, arms: Mapping[Arm, ArmAccuracy]) -> Table:
    rows = []
    for system in ("oracle", *SYSTEMS["test"]):
        cells = [system.capitalize()]
        for arm in ARMS:
            row = arms[arm].systems.get(system)
            cells += [_percent(row.accuracy), _percent(row.no_answer)] if row else [NONE, NONE]
        rows.append(cells)
    header = [f"{arm.capitalize()} {measure} %" for arm in ARMS for measure in ("right", "no answer")]
    return Table(f"{title} (control {arms['control'].sampled}, test {arms['test'].sampled})", ["System", *header], rows)


def _comparison(comparison: Comparison, in_turns: bool) -> list[str]:
    scale, unit = (1, "turns") if in_turns else (100, "points")
    gain, p = comparison.difference, comparison.p
    return [
        f"{scale * gain.value:+.1f} {unit} ({scale * gain.low:+.1f} to {scale * gain.high:+.1f})" if gain else NONE,
        comparison.test,
        _number(comparison.statistic),
        NONE if p is None else f"{p:.2g}",
    ]


def _percent(share: Estimate | None) -> str:
    return f"{100 * share.value:.1f} ({100 * share.low:.0f}–{100 * share.high:.0f})" if share else NONE


def _number(value: float | None) -> str:
    if value is None:
        return NONE
    return f"{value:,}" if isinstance(value, int) else f"{value:,.1f}"
