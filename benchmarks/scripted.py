"""Two questions in a turn, preambles and follow-ups: `python -m benchmarks.scripted`."""

from dataclasses import dataclass
from pathlib import Path

import yaml

from bedside.case import load_case
from bedside_lab.evaluation.patient import Patient


@dataclass(frozen=True)
class Scored:
    question: str
    wanted: tuple[str, ...]
    given: tuple[str, ...]


def score(patient: Patient) -> dict[str, list[Scored]]:
    """The scored turns of each part of the script."""
    results: dict[str, list[Scored]] = {}
    for part, interviews in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()).items():
        for interview in interviews:
            turns = [pair for turn in interview for pair in turn.items()]
            exchanges = patient.interview(question for question, _ in turns)
            for (question, wanted), exchange in zip(turns, exchanges, strict=True):
                if wanted:
                    results.setdefault(part, []).append(Scored(question, tuple(wanted), exchange.answer.labels))
    return results


def main() -> None:
    for part, turns in score(Patient(load_case())).items():
        wrong = [turn for turn in turns if turn.given != turn.wanted]
        print(f"{part}: {len(turns) - len(wrong)} of {len(turns)} right")
        for turn in wrong:
            print(f"  {turn.question!r} got {list(turn.given)}, not {list(turn.wanted)}")


if __name__ == "__main__":
    main()
