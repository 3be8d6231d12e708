"""An evaluation as a page with plots."""

from collections.abc import Sequence
from pathlib import Path

from bedside_lab.evaluation import plots
from bedside_lab.evaluation.metrics import Figures
from bedside_lab.evaluation.outcomes import Outcome
from bedside_lab.evaluation.summary import remarks, tables
from bedside_lab.page import write_page


def write_report(path: Path, title: str, figures: Figures, outcomes: Sequence[Outcome]) -> None:
    drawn = {
        "Accuracy by label-frequency quintile": plots.quintiles(figures),
        "Most confused pairs (true label → label given)": plots.confusions(figures),
        "Reliability of the confidence": plots.reliability(figures),
        "t-SNE of the chooser's inputs, where the systems disagree": plots.chooser_inputs(outcomes),
    }
    write_page(path, title, tables(figures), remarks(figures), drawn)
