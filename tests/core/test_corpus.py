import pytest

from bedside.corpus import Example, conversations, read_corpus, write_csv
from bedside.errors import TableError


def read(tmp_path, text):
    (tmp_path / "c.csv").write_text(text)
    return read_corpus(tmp_path / "c.csv")


def test_labels_are_normalised_and_questions_are_not(tmp_path):
    examples = read(tmp_path, "Question,Label,Rule Label,Turn\nDo you SMOKE?,Do You  Smoke,,2.0\n")
    assert examples == [Example("Do you SMOKE?", "do you smoke", turn=2, rule_label="no answer", line=2)]


def test_without_the_column_there_is_no_rule_label(tmp_path):
    assert read(tmp_path, "question,label\na,b\n")[0].rule_label is None


def test_conversations_are_in_turn_order_and_a_loose_row_is_its_own(tmp_path):
    examples = read(tmp_path, "conversation,turn,question,label\n1,10,a,x\n,,b,x\n1,9,c,x\n,,d,x\n")
    assert conversations(examples) == [[2, 0], [1], [3]]


def test_formulas_are_written_as_text_and_read_back(tmp_path):
    questions = ["=SUM(A1)", "+1", "-no", "@you", "'=already", "'tis"]
    write_csv(tmp_path / "c.csv", ("question", "label"), [(question, "x") for question in questions])
    assert all(line.startswith("'") for line in (tmp_path / "c.csv").read_text().splitlines()[1:])
    assert [example.question for example in read_corpus(tmp_path / "c.csv")] == questions


@pytest.mark.parametrize(
    ("rows", "cause"),
    [("", "no questions"), ("a,,1\n", "c.csv:2: the label is empty"), ("a,b,first\n", "c.csv:2: the turn 'first'")],
)
def test_a_bad_row_is_named(tmp_path, rows, cause):
    with pytest.raises(TableError, match=cause):
        read(tmp_path, f"question,label,turn\n{rows}")
