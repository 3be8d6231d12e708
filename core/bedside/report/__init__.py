"""The score report on an interview: a pure function of the case and what was said."""

from bedside.report.build import build_report
from bedside.report.model import Exchange, Report
from bedside.report.rubric import score_rubric, weighted_share

__all__ = ["Exchange", "Report", "build_report", "score_rubric", "weighted_share"]
