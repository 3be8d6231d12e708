import pytest

from bedside_lab.interviewer.evaluation import distance, relation, sequence_rate, state_f1
from bedside_lab.interviewer.interview import Interview


@pytest.mark.parametrize(
    ("right", "predicted", "name", "steps"),
    [
        ("cause", "cause", "correct", 0),
        ("cause", "site", "child", 1),
        ("site", "cause", "parent", 1),
        ("sleep", "site", "same_topic", 2),
        ("site", "end", "other_topic", 2),
    ],
)
def test_an_error_is_placed_in_the_tree(small, right, predicted, name, steps):
    assert (relation(small, right, predicted), distance(small, right, predicted)) == (name, steps)


def test_the_sequence_rate_counts_runs_that_the_tree_has(small):
    assert sequence_rate(small, [["sleep", "site", "hobby", "end"]]) == 1
    assert sequence_rate(small, [["sleep", "cause", "end"]]) == pytest.approx(1 / 3)


def test_state_f1_weighs_a_rare_state_like_a_common_one():
    assert state_f1(["a", "a", "a", "b"], ["a"] * 4) == pytest.approx(3 / 7, abs=1e-4)


def test_an_interview_that_comes_back_to_a_question_is_over(small):
    interview = Interview(small)
    assert not interview.over
    interview.asked.append(interview.asked[0])
    assert interview.lost and interview.over
