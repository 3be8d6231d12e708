import json
from random import Random

import pytest

from bedside.corpus import write_csv
from bedside.errors import BedsideError
from harness.servers import ADMIN

MARKUP = "<script>alert(1)</script>"


def term(path, seed, padding="", favourite="a"):
    random = Random(seed)
    rows = [
        (number, "word " * random.randint(2, 8) + padding, random.choice([*"abcdef", favourite, favourite]))
        for number in range(40)
        for _ in range(random.randint(5, 15))
    ]
    write_csv(path, ("conversation", "question", "label"), rows)
    return path


def means(compared, side):
    return {name: measure and measure[side]["mean"] for name, measure in compared["measures"].items()}


def test_the_measures_of_a_known_corpus(run, tmp_path):
    (path := tmp_path / "a.csv").write_text(
        "conversation,question,label,rule_label,reply\n"
        "1,where is it,where,no answer,Eh?\n"
        "1,where,where,where,[ pain3 ]In my back.\n"
        "2,you smoke,smoke,where,In my back again.\n"
    )
    compared = json.loads(run("compare", path, path, "--json"))
    assert means(compared, "a") == {
        **{"turns": 1.5, "student_words": 2, "patient_words": 3, "word_ratio": 1.5},
        **{"repeats": 0.25, "correct_rate": 0.25, "answered_rate": 0.75, "coverage": 0.5},
    }
    assert compared["measures"]["turns"]["a"]["error"] == pytest.approx(0.5)
    assert (compared["distance"], compared["label_shifts"]) == (0, [])


def test_a_real_change_stands_out_from_halves_and_another_draw_does_not(run, tmp_path):
    a, alike = term(tmp_path / "a.csv", 0), term(tmp_path / "alike.csv", 1)
    changed = term(tmp_path / "changed.csv", 1, "two more", favourite=MARKUP)
    near = json.loads(run("compare", a, alike, "--json"))
    far = json.loads(run("compare", a, changed, "--json", "--report", tmp_path / "page.html"))
    assert not any(measure["beyond_halves"] for measure in near["measures"].values() if measure)
    assert far["measures"]["student_words"]["beyond_halves"] and not far["measures"]["turns"]["beyond_halves"]
    assert {shift["label"] for shift in far["label_shifts"][:2]} == {"a", MARKUP}
    assert near["distance"] < 1 < far["distance"]
    assert near["measures"]["patient_words"] is None
    page = (tmp_path / "page.html").read_text()
    assert "&lt;script&gt;" in page and MARKUP not in page and "<img" in page


async def test_a_gateways_log_is_compared_without_a_correct_rate(run, new_scripted_api, tmp_path):
    api = await new_scripted_api()
    interview = await api.begin()
    for query in ("Where is the pain?", "???"):
        await interview.ask(query)
    (log := tmp_path / "log.csv").write_bytes((await api.get("/admin/turns.csv", headers=ADMIN)).content)
    found = means(json.loads(run("compare", log, log, "--case", "back_pain", "--json")), "b")
    assert (found["turns"], found["correct_rate"], found["answered_rate"]) == (2, None, 0.5)
    assert 0 < found["coverage"] < 0.1
    assert "lacks the columns for: correct rate" in run("compare", log, log)


def test_a_corpus_with_no_conversations_is_refused(run, tmp_path):
    (path := tmp_path / "a.csv").write_text("question,label\nhi,hello\n")
    with pytest.raises(BedsideError, match="columns conversation"):
        run("compare", path, path)
