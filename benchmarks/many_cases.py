"""The memory that each further case takes, with questions of its own. `python -m benchmarks.many_cases`"""

import argparse
import gc
import shutil
import tempfile
import tracemalloc
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import yaml

from bedside.bundle import verify_bundle
from bedside.case import DEFAULT_CASE, Case, load_case
from bedside.chart import chart_of
from bedside.paths import SHIPPED
from bedside.rules.embedded import EmbeddedEngine
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network

NEW_QUESTIONS = Path(__file__).parent / "labels" / "new_questions.yaml"
OWN_QUESTIONS = 2  # Of each case, with a reply and three phrasings.
USED = 10  # Cases on which the cost of a first turn is measured.

T = TypeVar("T")
R = TypeVar("R")


def variant(folder: Path, number: int, written: dict[str, list[str]]) -> Case:
    """The default case with questions whose texts no other variant has."""
    names = [list(written)[(number * OWN_QUESTIONS + place) % len(written)] for place in range(OWN_QUESTIONS)]
    questions = {}
    for name in names:
        reply, *phrasings = (f"{text} {number}" for text in written[name][:4])
        questions[f"{name} {number}"] = {"replies": reply, "phrasings": phrasings}
    (folder / "added.yaml").write_text(yaml.safe_dump({"questions": questions}), encoding="utf-8")
    return load_case(folder)


def cost(name: str, build: Callable[[T], R], items: Sequence[T]) -> list[R]:
    gc.collect()
    before = tracemalloc.get_traced_memory()[0]
    built = [build(item) for item in items]
    gc.collect()
    print(f"{name}: {(tracemalloc.get_traced_memory()[0] - before) / 1024 / len(items):.0f} KiB a case")
    return built


def used_engine(case: Case) -> EmbeddedEngine:
    engine = EmbeddedEngine(case)
    engine.match("where is the pain")
    return engine


def main(count: int) -> None:
    written = yaml.safe_load(NEW_QUESTIONS.read_text(encoding="utf-8"))
    default = load_case()
    network = Network(verify_bundle(default.bundle))
    parts: dict[str, Callable[[Case], object]] = {
        "classifier, without its new questions": lambda case: Classifier(network, case, ()),
        "classifier": partial(Classifier, network),
        "rules, in the bridge": EmbeddedEngine,
        "rules, from its first turn": used_engine,
        "chart, in a gateway, from its first turn": chart_of,
    }
    for build in parts.values():
        build(default)  # Pays for what all the cases share.
    tracemalloc.start()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(SHIPPED / DEFAULT_CASE, Path(scratch, DEFAULT_CASE)))
        cases = cost("the case itself", lambda number: variant(folder, number, written), range(count))
    for name, build in parts.items():
        cost(name, build, cases[:USED] if "first turn" in name else cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=200)
    main(parser.parse_args().cases)
