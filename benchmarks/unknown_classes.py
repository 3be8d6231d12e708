"""Does the patient refuse questions that its author never wrote? `python -m benchmarks.unknown_classes CORPUS`

For each seed the case is rebuilt without a random tenth of its classes: no phrasings, rules or calibration labels of
theirs. The corpus's questions of those classes then count as out of scope. The cautions are fixed before any run.
"""

from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import typer

from bedside.case import NO_ANSWER, load_case
from bedside.corpus import read_corpus
from bedside_lab.evaluation.of_case import evaluate_case
from bedside_lab.training.cache import DEFAULT_CACHE
from bedside_lab.training.calibrate import without
from bedside_lab.training.recipes import find_recipe
from bedside_lab.training.train import Job, calibration_sets, train_bundle

CAUTIOUS = 0.65


def main(corpus: Path, recipe: str = "best", seeds: int = 3, cache: Path = DEFAULT_CACHE) -> None:
    whole, rows = load_case(), read_corpus(corpus)
    keys = sorted({question.key for question in whole.questions.values()})
    print("seed  caution  unknown  refused  rest right  cost")
    for seed in range(seeds):
        case = without(whole, Random(seed).sample(keys, len(keys) // 10))
        gone = set(whole.questions) - set(case.questions)
        with TemporaryDirectory() as folder:
            calibration = {case: calibration_sets([whole])[whole]}  # A label that the case lacks is out of scope.
            train_bundle(Job([case], find_recipe(recipe), seed, calibration=calibration), Path(folder), cache)
            reckless = 0.0
            for caution in (0.0, whole.about.caution, CAUTIOUS):
                served = replace(case, bundle=Path(folder), about=case.about.model_copy(update={"caution": caution}))
                outcomes = evaluate_case(served, rows)
                refused = [o.hybrid == NO_ANSWER for o in outcomes if o.label in gone]
                right = [o.hybrid == o.label for o in outcomes if o.label not in gone]
                accuracy = sum(right) / len(right)
                reckless = reckless or accuracy
                shares = f"{sum(refused) / len(refused):7.1%}  {accuracy:10.1%}  {100 * (reckless - accuracy):4.1f}"
                print(f"{seed:4}  {caution:7}  {len(refused):7}  {shares}", flush=True)


if __name__ == "__main__":
    typer.run(main)
