from random import Random

import pytest

from bedside.errors import BedsideError
from bedside_lab.interviewer import dialogues
from bedside_lab.interviewer.answers import phrasebook
from bedside_lab.interviewer.evaluation import held_out_answers
from bedside_lab.interviewer.tree_file import SHIPPED_TREES, find_tree, read_tree
from bedside_lab.interviewer.workspace import build
from bedside_lab.mining.pool import Candidate


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("next: cause", "next: causes", "11: the topic 'sleep' has no question 'causes': did you mean 'cause'?"),
        ("next: site", "next: sleep", "5: a circle never ends: sleep -> cause -> sleep"),
        ("          next: site\n", "", "20: no answer leads to 'site'"),
        ("    hobby:", "    site:", "26: the id 'site' is taken"),
        ("    hobby:", "    my hobby:", "26: the id 'my hobby' may hold only"),
        ("[In my back, Both knees]", "[]", "21: 'site.answer' has no examples"),
        ("ask: Where", "aks: Where", "21: 'ask' is missing"),
        ("title:", "format: 2\ntitle:", "1: this version of Bedside reads format 1, not 2"),
        ("topics:", "short: {sleep.no + cause.pian: x}\ntopics:", "3: the tree has no answer 'cause.pian'"),
        ("topics:", "short: {cause.pain + site.answer: x}\ntopics:", "3: 'site.answer' must answer the question after"),
        ("  leisure:", "\tleisure:", "25: not valid YAML"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, small_file, old, new, cause):
    path = tmp_path / "tree.yaml"
    path.write_text(small_file.read_text().replace(old, new))
    with pytest.raises(BedsideError) as caught:
        read_tree(path)
    assert str(caught.value).startswith(f"{path}:{cause}")


def test_dialogues_take_every_path_in_both_forms_and_use_every_answer(small):
    book = phrasebook(small, {}, Random(0))
    made = dialogues.make_dialogues(small, book, Random(0))
    assert {(d.form, " ".join(turn.states[0] for turn in d.turns[1::2])) for d in made} == {
        ("long", "sleep hobby"),
        ("long", "sleep cause hobby"),
        ("long", "sleep cause site hobby"),
        ("short", "sleep hobby"),
        ("short", "sleep site hobby"),
        ("long", "hobby end"),
    }
    said = {(turn.states, turn.text) for dialogue in made for turn in dialogue.turns[2::2]}
    assert said == {(route, text) for route, texts in book.items() for text in texts}


def test_too_many_paths_are_refused(small, monkeypatch):
    monkeypatch.setattr(dialogues, "MAX_PATHS", 3)
    with pytest.raises(BedsideError, match="more than 3 paths: split the topic 'sleep'"):
        build(small, 0)


def test_mined_answers_reach_the_dialogues_only_after_a_like_question(small):
    pool = [
        Candidate("my neighbors are really loud.", "what is keeping you awake?"),
        Candidate("the pain is very strong.", "why did you stop playing the violin?"),
    ]
    said = {turn.text: turn.states for dialogue in build(small, 0, pool).dialogues for turn in dialogue.turns}
    assert said[pool[0].text] == ("cause.noise",)
    assert pool[1].text not in said


@pytest.mark.parametrize("name", SHIPPED_TREES)
def test_a_shipped_tree_has_unseen_test_answers_for_every_kind_of_answer(name):
    tree = read_tree(find_tree(name))
    answers, _ = held_out_answers(build(tree, 0, source=find_tree(name)), None)
    assert {route[0] for route in answers if len(route) == 1} == set(tree.answers)
    assert 50 <= len(tree.questions) <= 70
