"""A comparison as text, and as a page with a plot like Figure 3 of Ai and Litman (2006)."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from bedside_lab.page import write_page
from bedside_lab.simulation.comparison import Comparison, Difference, Mean
from bedside_lab.simulation.measures import TITLES


def tables(compared: Comparison) -> list[list[tuple[str, ...]]]:
    """Each has its header first."""
    measures = [(TITLES[name], _mean(m.a), _mean(m.b), *_against(m)) for name, m in compared.measures.items() if m]
    divergences = [
        ("Divergence of labels", "", "", *_against(compared.label_divergence)),
        ("Divergence of order", "", "", *_against(compared.order_divergence)),
    ]
    shifts = [(s.label, f"{100 * s.a:.2f}", f"{100 * s.b:.2f}", *_against(s, 100)) for s in compared.label_shifts]
    columns = ("A", "B", "B - A", "Halves of A")
    return [[("Per interview", *columns), *measures, *divergences], [("Label, % of turns", *columns), *shifts]]


def remarks(compared: Comparison, a: Path, b: Path) -> list[str]:
    lacking = ", ".join(TITLES[name].lower() for name, measure in compared.measures.items() if measure is None)
    distance = f"On what describes the students alone, B differs from A {compared.distance or 0:.2f} times as much."
    return [
        f"A is {a.name}, with {compared.interviews['a']} interviews. B is {b.name}, with {compared.interviews['b']}.",
        "± is a standard error. 95% of random halves of A differ by no more than the last column; * marks more.",
        *([distance] if compared.distance is not None else []),
        *([f"A corpus lacks the columns for: {lacking}."] if lacking else []),
    ]


def write_report(path: Path, compared: Comparison, a: Path, b: Path) -> None:
    plots = {"Each measure, with A's mean as 1": _plot(compared)}
    write_page(path, f"{a.name} and {b.name}", tables(compared), remarks(compared, a, b), plots)


def _plot(compared: Comparison) -> Figure:
    shown = {TITLES[name]: measure for name, measure in compared.measures.items() if measure and measure.a.mean}
    figure = Figure((8, 4.5), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(shown))
    scale, usual = np.array([(m.a.mean, m.halves or 0) for m in shown.values()]).T
    axes.barh(places, 2 * usual / scale, 0.8, 1 - usual / scale, color="#dfe7ea", label="Halves of A")
    for name, offset, marker in (("a", -0.15, "o"), ("b", 0.15, "s")):
        means: list[Mean] = [getattr(measure, name) for measure in shown.values()]
        mean, error = np.array([(each.mean, each.error or 0) for each in means]).T / scale
        axes.errorbar(mean, places + offset, xerr=error, fmt=marker, capsize=3, label=name.upper())
    axes.set_yticks(places, list(shown))
    axes.use_sticky_edges = False
    axes.invert_yaxis()
    figure.legend(loc="outside lower center", ncols=3)
    return figure


def _mean(mean: Mean) -> str:
    return f"{mean.mean:.3g}" + ("" if mean.error is None else f" ± {mean.error:.2g}")


def _against(difference: Difference, scale: int = 1) -> tuple[str, str]:
    if difference.halves is None:
        return f"{scale * difference.difference:+.3g}", ""
    mark = " *" if abs(difference.difference) > difference.halves else ""
    return f"{scale * difference.difference:+.3g}{mark}", f"{scale * difference.halves:.2g}"
