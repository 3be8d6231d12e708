import json
from random import Random

import numpy as np
import pytest

from bedside.corpus import Example, write_csv
from bedside.errors import BedsideError
from bedside_lab.review_experiment import choices, top_three_points


@pytest.fixture
def corpus(tmp_path):
    """One question is asked nearly all the time, so that random labelling is mostly wasted."""
    random = Random(0)
    rare = ["".join(random.choices("bcdfgjklmpqvwxz", k=8)) for _ in range(15)]
    rows = [("hello there", "0")] * 400 + [(word, str(number)) for number, word in enumerate(rare, 1)] * 6
    write_csv(tmp_path / "corpus.csv", ("question", "label"), rows)
    return tmp_path / "corpus.csv"


def test_the_least_confident_are_worth_most_where_duplicates_abound(run, corpus):
    command = ("review", "simulate", corpus, "--start", 20, "--add", 40, "--seeds", 2)
    result = json.loads(run(*command, "--json"))
    assert result["start"] < result["random"] < result["least_confident"] <= result["distinct"] == 1
    assert [point["added"] for point in result["curve"]] == [0, 10, 20, 30, 40]
    assert result["curve"][-1]["random"] == result["random"]
    assert f"{100 * result['least_confident']:.1f}" in run(*command)


def test_each_strategy_orders_the_pool_its_own_way():
    pool = [Example(text, "x") for text in ("Hi!", "hi", "why", "how")]
    chosen = {name: [row.question for row in rows] for name, rows in choices(pool, [4, 3, 1, 2], Random(0)).items()}
    assert chosen["least_confident"] == ["why", "how", "hi", "Hi!"]
    assert (len(chosen["random"]), len(chosen["distinct"])) == (4, 3)


def test_the_top_three_score_leaves_out_questions_that_all_answer_alike():
    ours, theirs = np.array([[0, 1, 2], [0, 1, 2], [1, 2, 3]]), np.array([[0, 1, 2], [1, 2, 3], [2, 3, 4]])
    assert top_three_points({"ours": ours, "theirs": theirs}, np.zeros(3, int)) == ({"ours": 2, "theirs": 1}, 2)


def test_a_small_corpus_is_refused_with_what_to_change(run, corpus):
    with pytest.raises(BedsideError, match="lower --start or --add"):
        run("review", "simulate", corpus)
