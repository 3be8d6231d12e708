"""Train a case's bundle."""

import hashlib
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bedside.bundle import CLASSES, CNN, LEARNED, Bundle, Manifest, fingerprint, seal
from bedside.case import DEFAULT_CASE, LIBRARY, NO_ANSWER, Case, load_case
from bedside.case.load import SHIPPED
from bedside.corpus import Example
from bedside.errors import TableError
from bedside_lab.training.cache import cached_bundle
from bedside_lab.training.calibrate import calibrate, calibration_trials, read_calibration
from bedside_lab.training.export import prepare_for_serving
from bedside_lab.training.lessons import case_course, with_stems
from bedside_lab.training.network import classes_of, train_network
from bedside_lab.training.recipes import Recipe
from bedside_lab.trouble.of_calibration import add_trouble

# Taught thousands of phrasings, and with rules beside them, a case's CNNs need the encoder less than a corpus's do.
SURE_IN_A_CASE = 0.7


@dataclass(frozen=True)
class Job:
    cases: Sequence[Case]  # The corpus's labels are the first one's.
    recipe: Recipe
    seed: int = 0
    corpus: Sequence[Example] = ()
    calibration: Mapping[Case, Sequence[Example]] = field(default_factory=dict)


def train_bundle(job: Job, folder: Path, cache: Path | None = None) -> Bundle:
    """Into an empty folder."""
    course = with_stems(case_course(job.cases, job.corpus))
    recipe = replace(job.recipe, sure=min(job.recipe.sure, SURE_IN_A_CASE), reworded=True)
    if cache:
        shutil.copytree(cached_bundle(course, recipe, job.seed, cache).folder, folder, dirs_exist_ok=True)
        (folder / CLASSES).write_text(classes_of(course, recipe).model_dump_json(), encoding="utf-8")
    else:
        train_network(course, recipe, job.seed, folder)
    if not recipe.as_in_paper:
        prepare_for_serving(folder / CNN)
    learned = sorted({fingerprint(phrasing) for case in job.cases for phrasing in case.phrasings})
    (folder / LEARNED).write_text("\n".join(learned) + "\n")
    data = {f"{case.id} phrasings": _hash([(p.key, p.text) for p in case.phrasings]) for case in job.cases}
    data |= {"corpus": _rows_hash(job.corpus)} if job.corpus else {}
    manifest = Manifest(recipe=job.recipe.name, seed=job.seed, cases=tuple(c.id for c in job.cases), training_data=data)
    return fit_on_calibration(seal(folder, manifest), job.recipe.chooser, job.calibration)


def fit_on_calibration(bundle: Bundle, chooser: str, sets: Mapping[Case, Sequence[Example]]) -> Bundle:
    """Fit, or fit again, all that learns from calibration questions: the chooser, agreement and trouble prediction."""
    hashes = {f"{case.id} calibration": _rows_hash(rows) for case, rows in sets.items()}
    manifest = bundle.manifest.model_copy(update={"training_data": {**bundle.manifest.training_data, **hashes}})
    bundle = seal(bundle.folder, manifest)
    trials = calibration_trials(bundle, sets)
    return add_trouble(calibrate(bundle, chooser, trials), chooser, sets, trials)


def calibration_sets(cases: Sequence[Case]) -> dict[Case, list[Example]]:
    """Each case's own questions, and the library's, which were written for the default case and are put to it."""
    default = next((case for case in cases if case.folder == SHIPPED / DEFAULT_CASE), None)
    folders = [(default or load_case(SHIPPED / DEFAULT_CASE), LIBRARY), *((case, case.folder) for case in cases)]
    sets: dict[Case, list[Example]] = {}
    for case, folder in folders:
        for path in sorted(folder.glob("calibration/*.csv")):
            sets.setdefault(case, []).extend(checked(case, path, read_calibration(path)))
    return sets


def checked(case: Case, path: Path, examples: Sequence[Example]) -> Sequence[Example]:
    known = {*case.names, *case.questions, NO_ANSWER}
    if strays := [example for example in examples if example.label not in known]:
        more = f" (and {len(strays) - 1} more rows like it)" if strays[1:] else ""
        raise TableError(f"{path}:{strays[0].line}: the case '{case.id}' has no question '{strays[0].label}'{more}")
    return examples


def _rows_hash(examples: Sequence[Example]) -> str:
    return _hash([(example.label, example.question) for example in examples])


def _hash(pairs: Sequence[tuple[str, str]]) -> str:
    return hashlib.sha256(repr(pairs).encode()).hexdigest()
