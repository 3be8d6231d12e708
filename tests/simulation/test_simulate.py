import json
from dataclasses import replace

import pytest

from bedside.corpus import read_corpus
from bedside.errors import BedsideError
from harness.processes import free_port


def test_one_seed_gives_one_corpus_in_process_and_through_a_gateway(run, stack, tmp_path):
    here, there, other = (tmp_path / name for name in ("here.csv", "there.csv", "other.csv"))
    found = json.loads(run("simulate", "back_pain", "--students", 2, "--out", here, "--json"))
    assert "2 students asked" in run("simulate", "--students", 2, "--url", stack.url, "--out", there)
    run("simulate", "--students", 2, "--seed", 1, "--out", other)
    rows = read_corpus(here)
    assert [replace(row, rule_label=None) for row in rows] == read_corpus(there)
    assert rows != read_corpus(other)
    assert (found["turns"], {row.conversation for row in rows}) == (len(rows), {"1", "2"})
    assert found["correct_rate"] > 0.8


def test_a_corpus_lends_its_wordings_and_is_never_written_over(run, tmp_path):
    corpus, out = tmp_path / "real.csv", tmp_path / "out.csv"
    corpus.write_text("conversation,question,label\n1,=1+1,no answer\n1,you a smoker?,do you smoke\n")
    run("simulate", "--students", 9, "--model", "random", "--corpus", corpus, "--out", out)
    assert {row.question for row in read_corpus(out)} == {"=1+1", "you a smoker?"}
    assert ",=1+1" not in out.read_text()
    with pytest.raises(BedsideError, match="not an input"):
        run("simulate", "--corpus", corpus, "--out", corpus)


def test_a_gateway_that_is_not_there_is_named(run, tmp_path):
    with pytest.raises(BedsideError, match="cannot reach"):
        run("simulate", "--url", f"http://127.0.0.1:{free_port()}", "--out", tmp_path / "out.csv")
    assert not (tmp_path / "out.csv").exists()
