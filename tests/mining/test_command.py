import csv
import json

import pytest
from safetensors.torch import save_file

from bedside.case import load_case
from bedside.corpus import read_corpus
from bedside_lab.training.lessons import case_course
from bedside_lab.training.pretrained import load_pretrained
from harness.processes import bedside


@pytest.fixture
def one_layer(tmp_path):
    """The real encoder's first layer, since a case has thousands of phrasings to encode."""
    pretrained = load_pretrained()
    kept = {k: v for k, v in pretrained.weights.items() if k.startswith(("embeddings.", "encoder.layer.0."))}
    save_file(kept, tmp_path / "model.safetensors")
    pretrained.tokenizer.save(str(tmp_path / "tokenizer.json"))
    return tmp_path


def test_mine_writes_a_machine_labelled_corpus_that_training_accepts(tmp_path, one_layer):
    pool, out = tmp_path / "pool.txt", tmp_path / "mined.csv"
    pool.write_text("I smoke.\nUm, do you have any any allergies, madam?\n")
    done = bedside("mine", "back_pain", "--pool", pool, "--out", out, "--json", pretrained=one_layer)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout).items() >= {"turns": 2, "questions": 1, "mined": 1}.items()
    (row,) = csv.DictReader(out.read_text().splitlines())
    assert (row["label"], row["labelled_by"], row["origin"]) == ("do you have any allergies", "machine", f"{pool}:2")
    lessons = case_course([load_case()], read_corpus(out)).lessons
    assert "do you have any allergies, madam" in {lesson.text for lesson in lessons}


def test_the_pool_is_never_overwritten(tmp_path):
    pool = tmp_path / "pool.csv"
    pool.write_text("text\nDo you smoke?\n")
    done = bedside("mine", "--pool", pool, "--out", pool)
    assert (done.returncode, pool.read_text()) == (1, "text\nDo you smoke?\n")
    assert "is a file of the pool" in done.stderr
