import pytest
from sklearn.metrics import f1_score

from bedside.case import NO_ANSWER
from bedside.corpus import Example
from bedside.errors import BedsideError
from bedside_lab.evaluation.folds import make_folds
from bedside_lab.evaluation.metrics import mcnemar, measure
from bedside_lab.evaluation.outcomes import Outcome

# Truth, rules, classifier, hybrid and confidence.
ROWS = [
    *[("a", "a", "a", "a", 0.95)] * 5,
    ("a", "b", "a", "b", 0.95),
    ("b", "b", "a", "b", 0.55),
    ("b", NO_ANSWER, "a", NO_ANSWER, 0.55),
    (NO_ANSWER, NO_ANSWER, "a", NO_ANSWER, 0.25),
    (NO_ANSWER, "c", "a", "c", 0.25),
]


def test_figures_on_a_worked_example():
    figures = measure([Outcome(Example("?", truth), *rest) for truth, *rest in ROWS])
    hybrid, truths = figures.systems["hybrid"], [row[0] for row in ROWS]
    assert (hybrid.accuracy, hybrid.major_errors, hybrid.minor_errors) == (0.7, 0.2, 0.1)
    assert (hybrid.no_answer_rate, hybrid.no_answer_precision, hybrid.no_answer_recall) == (0.2, 0.5, 0.5)
    assert (hybrid.in_scope_accuracy, figures.oracle) == (0.75, 0.8)
    assert hybrid.quintiles == [1, 1, 0.5, 0.5, 0.5]
    assert hybrid.interval[0] < 0.7 < hybrid.interval[1]
    expected = f1_score(truths, [row[3] for row in ROWS], labels=sorted(set(truths)), average="macro")
    assert hybrid.macro_f1 == pytest.approx(expected)
    assert figures.calibration_error == pytest.approx(0.6 * (0.95 - 5 / 6) + 0.2 * 0.05 + 0.2 * 0.25)


def test_mcnemar_is_the_exact_test():
    assert mcnemar("x", "y", "aaaaaaa", "aaaaaab", "bbbbbab").p_value == pytest.approx(2 / 32)
    assert mcnemar("x", "y", "ab", "aa", "aa").p_value == 1


def test_folds_keep_conversations_whole_and_cover_every_row_once():
    examples = [Example("?", "a", f"c{row % 7}") for row in range(50)]
    folds = make_folds(examples, 3, seed=1)
    assert sorted(row for fold in folds for row in fold) == list(range(50))
    assert sum(len({examples[row].conversation for row in fold}) for fold in folds) == 7
    with pytest.raises(BedsideError, match="8 folds need at least 8 conversations"):
        make_folds(examples, 8, seed=1)
