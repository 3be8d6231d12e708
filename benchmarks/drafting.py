"""How truly an unedited draft answers questions about its own vignette, and whether it checks without error.

The vignettes are AgentClinic's, read from $BEDSIDE_CORPORA. Those whose number divides by three are held out.
labels/README.md describes the questions.
"""

import argparse
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from bedside.authoring.check import check_case
from bedside.authoring.from_vignette import draft_from_file
from bedside.case import load_case
from bedside.dialogue import Answer
from bedside.drafting import Draft
from bedside.tables import read_table
from bedside_lab.evaluation.patient import Patient
from benchmarks.draft_judge import OUTCOMES, judge
from benchmarks.vignette_shapes import SHAPES

LABELS = Path(__file__).parent / "labels" / "drafting.csv"


def outcome_of(label: Mapping[str, str], answer: Answer, vignette: str) -> str:
    results = [finding.result for finding in answer.findings if finding.available]
    reply = " ".join((answer.reply, *results))
    outcome = judge(label["question"], label["truth"], label["says"], reply, vignette, is_result=bool(results))
    return "unanswered" if outcome != "right" and answer.findings and not results else outcome


def spoken(draft: Draft) -> Iterator[str]:
    head = draft.files["case.yaml"]
    yield from (head["title"], head["briefing"], head["greeting"])
    for entries in head["facts"].values():
        yield from (entry.get("says", "") for entry in (entries if isinstance(entries, list) else [entries]))
    for content in draft.files.values():
        for each in content.get("questions", {}).values():
            replies = each if isinstance(each, str) else each["replies"]
            yield from [replies] if isinstance(replies, str) else replies


def measure(vignette: Path, shape: str, labels: list[Mapping[str, str]], checks: bool, show: bool) -> Counter[str]:
    markdown = vignette.read_text(encoding="utf-8")
    diagnosis = re.sub(r" ?\(.*", "", markdown.split("## Correct diagnosis")[1].strip()).replace("’", "'").lower()
    counts = Counter(drafts=1)
    with tempfile.TemporaryDirectory() as scratch:
        file, folder = Path(scratch) / "vignette", Path(scratch) / "case"
        file.write_bytes(SHAPES[shape](markdown))
        draft, _ = draft_from_file(folder, file)
        differential = draft.files["case.yaml"]["differential"]
        faults = {
            "leaks": [text for text in spoken(draft) if diagnosis in text.lower()],
            "no diagnosis": [] if differential and differential[0]["name"].lower() in diagnosis else [diagnosis],
            "errors": [problem.cause for problem in check_case(folder).errors] if checks else [],
        }
        counts.update(name for name, found in faults.items() if found)
        notes = [f"{name}: {found}" for name, found in faults.items() if found]
        patient = Patient(load_case(folder)) if labels else None
        for label in labels:
            assert patient
            answer = patient.ask(label["question"])
            outcome = outcome_of(label, answer, markdown)
            counts.update((outcome, "questions"))
            if outcome != "right":
                results = [finding.result for finding in answer.findings]
                notes.append(f"{outcome}: {label['question']} -> {answer.reply} {results or ''}")
    if show:
        print("".join(f"{vignette.stem} {shape} {note}\n" for note in notes), end="")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=("dev", "held-out"), default="dev")
    parser.add_argument("--shape", choices=SHAPES, action="append", help="default: all")
    parser.add_argument("--only", choices=("questions", "checks"), help="default: both")
    parser.add_argument("--show", action="store_true", help="list what is not right")
    options = parser.parse_args()
    corpora = Path(os.environ.get("BEDSIDE_CORPORA", Path(__file__).resolve().parents[2] / "shared" / "data"))
    files = [
        f for f in sorted((corpora / "agentclinic").glob("*.md")) if (int(f.stem) % 3 > 0) == (options.split == "dev")
    ]
    if not files:
        print(f"skipped: the vignettes are not in {corpora}: set BEDSIDE_CORPORA")
        return
    rows = [row.cells for row in read_table(LABELS, ("vignette", "question", "truth", "says"))]
    for shape in options.shape or SHAPES:
        counts: Counter[str] = Counter()
        for file in files:
            labels = [row for row in rows if int(row["vignette"]) == int(file.stem) and options.only != "checks"]
            if labels or options.only != "questions":
                counts += measure(file, shape, labels, options.only != "questions", options.show)
        faults = ("leaks", "no diagnosis", *(() if options.only == "questions" else ("errors",)))
        shares = [f"{name} {counts[name] / counts['questions']:.1%}" for name in OUTCOMES if counts["questions"]]
        totals = [f"{name} {counts[name]}" for name in ("drafts", *faults, "questions")]
        print(f"{options.split} {shape}: {', '.join((*totals, *shares))}", flush=True)


if __name__ == "__main__":
    main()
