"""The interviews that are replayed."""

import os
from pathlib import Path

from bedside.case import LIBRARY
from bedside.corpus import conversations, read_corpus

CORPORA = Path(os.environ.get("BEDSIDE_CORPORA", Path(__file__).parents[3] / "shared" / "data"))
REAL = CORPORA / "osu" / "dialogues.csv"


def default_corpus() -> Path:
    """Real students' interviews where they are present, or else model-written ones that ship with Bedside."""
    return REAL if REAL.is_file() else min((LIBRARY / "calibration").glob("*.csv"))


def read_interviews(path: Path) -> list[list[str]]:
    examples = read_corpus(path)
    return [[examples[index].question for index in group] for group in conversations(examples)]
