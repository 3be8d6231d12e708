"""Mine, import, review, export and train, each reading what the step before wrote."""

import json
from dataclasses import replace

import pytest

from bedside.bundle import verify_bundle
from bedside.corpus import read_corpus
from bedside_cnn.classifier import Classifier
from bedside_cnn.network import Network
from bedside_lab.training import recipes, train
from bedside_lab.training.recipes import CnnShape
from harness.servers import ADMIN
from tests.support.commands import run_command

SMOKE, DRINK, AMOUNT = "do you smoke", "do you drink", "how much do you drink"
KNOWN = (SMOKE, DRINK, "where is the pain")
MISREAD = "do you drink a lot of alcohol at parties"
POOL = ("I smoke.", "Um, do you smoke cigarettes at all, madam?", f"{MISREAD}?", "Where is the pain located, madam?")


@pytest.fixture
def small_case(shipped, monkeypatch):
    """The real code, on the phrasings of three questions and with few filters. None of them is `AMOUNT`."""
    whole = shipped["back_pain"]
    case = replace(whole, phrasings=tuple(p for p in whole.phrasings if p.label in KNOWN))
    monkeypatch.setattr("bedside.case.load_case", lambda _: case)
    monkeypatch.setattr("bedside.case.load_cases", lambda _: {case.id: case})
    small = replace(recipes.QUICK, words=CnnShape(32, (1, 2), 2), characters=CnnShape(8, (3,), 1))
    monkeypatch.setitem(recipes.RECIPES, "quick", small)
    monkeypatch.setattr("bedside_lab.training.lessons.stemmed_phrasings", tuple)
    every_row = train.calibration_sets
    monkeypatch.setattr(train, "calibration_sets", lambda cases: {c: r[:150] for c, r in every_row(cases).items()})
    return case


async def test_a_reviewers_correction_of_a_mined_phrasing_reaches_the_trained_model(
    small_case, new_scripted_api, tmp_path
):
    api = await new_scripted_api(data=tmp_path / "data")
    pool, mined, reviewed = tmp_path / "pool.txt", tmp_path / "mined.csv", tmp_path / "reviewed.csv"
    pool.write_text("\n".join(POOL))
    await run_command("mine", "back_pain", "--pool", pool, "--out", mined, "--threshold", 0.5)
    imported = await run_command("review", "import", mined, "--data", tmp_path / "data", "--json")
    assert json.loads(imported.stdout)["added"] == 3

    queue = (await api.get("/admin/api/review/?source=suggestions", headers=ADMIN)).json()["items"]
    cigarettes, parties, pain = (
        next(item for item in queue if word in item["question"]) for word in ("cigarettes", "parties", "pain")
    )
    assert (cigarettes["label"], parties["label"]) == (SMOKE, DRINK)
    for route, body in (("", cigarettes), ("", parties | {"label": AMOUNT}), ("refuse/", pain)):
        (await api.post(f"/admin/api/review/{route}", json=body, headers=ADMIN)).raise_for_status()

    await run_command("review", "export", "--data", tmp_path / "data", "--out", reviewed)
    rows = {(example.question, example.label) for example in read_corpus(reviewed)}
    assert rows == {(cigarettes["question"], SMOKE), (parties["question"], AMOUNT)}

    await run_command("train", "back_pain", "--corpus", reviewed, "--out", tmp_path / "bundle")
    classifier = Classifier(Network(verify_bundle(tmp_path / "bundle")), small_case)
    corrected, other = classifier.classify(MISREAD), classifier.classify("do you drink alcohol")
    assert corrected.probability(AMOUNT) > other.probability(AMOUNT)
    assert other.labels[0] == DRINK
