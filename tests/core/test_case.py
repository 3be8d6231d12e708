import pytest

from bedside.case import LIBRARY, NO_ANSWER, CaseError, load_case, load_cases
from bedside.errors import BedsideError
from harness.cases import write_case


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    folder = write_case(
        tmp_path_factory.mktemp("jaw"),
        "medicines: [{name: Naproxen}, {name: zinc}]\nchecks: no\n",
        story="""\
        subjects: {zinc: [lozenge]}
        questions:
          Where is the  pain: In my {site}, said {first_name}.
          tell me more about the {medicine}: I take {medicine} daily.
          is it on the left: {renames: is the pain on one side, replies: Left.}
          do you smoke:
            replies: [yes, no, 7, 10:30, null, 1e3]
            phrasings: [yes, no, 7, 10:30]
            check: Do you mean smoking, for my {complaint}?
        """,
    )
    return load_case(folder)


def test_yes_no_numbers_and_times_stay_text(case):
    assert case.questions["do you smoke"].replies == ("yes", "no", "7", "10:30", "null", "1e3")
    own = [p.text for p in case.phrasings if p.own and not p.is_name and p.label == "do you smoke"]
    assert own == ["yes", "no", "7", "10:30"]


def test_a_case_keeps_the_librarys_phrasings_defaults_and_bundle(case):
    assert any(not p.own and p.label == "do you smoke" for p in case.phrasings)
    assert case.questions["do you drink"].inherited
    assert not case.questions["do you smoke"].inherited
    assert case.bundle == LIBRARY / "bundle"


def test_slots_are_filled_once_for_each_medicine(case):
    assert case.questions["where is the pain"].replies == ("In my jaw, said Ada.",)
    assert case.questions["tell me more about the naproxen"].replies == ("I take Naproxen daily.",)
    assert case.questions["tell me more about the zinc"].replies == ("I take zinc daily.",)


def test_a_question_without_a_reply_falls_under_another_or_out_of_scope(case):
    assert case.names["can you point to the pain"] == "where is the pain"
    assert case.names["does the pain radiate"] == NO_ANSWER


def test_a_topic_file_adds_to_a_subjects_words(case):
    assert case.subjects["zinc"] == ("zinc", "lozenge")


def test_a_renamed_question_keeps_its_class(case):
    assert case.labels["is the {complaint} on one side"] == "is it on the left"


def test_a_reply_ends_the_default_denial(case):
    denied = {finding for denial in case.denials for finding in denial.findings}
    assert "alcohol" in denied
    assert "smoking" not in denied


def test_checks_can_be_turned_off_and_worded(case):
    assert case.about.checks is False
    assert case.questions["do you smoke"].check == "Do you mean smoking, for my pain?"


def test_with_a_teams_own_bot_a_question_needs_no_reply_and_nothing_is_denied(tmp_path):
    case = load_case(write_case(tmp_path, "bot: jim\n", story="questions:\n  do you knit:\n"))
    assert case.names["do you knit"] == "do you knit"
    assert case.names["can you point to the pain"] == "can you point to the pain"
    assert case.denials == ()


def test_a_file_saved_by_notepad_loads(tmp_path):
    (write_case(tmp_path) / "story.YML").write_bytes("questions:\r\n  hello: Olá.\r\n".encode("utf-8-sig"))
    assert load_case(tmp_path).questions["hello"].replies == ("Olá.",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (b"questions:\n  hello: Hi.\n  hello: Hey.\n", "3: duplicate: 'hello' is also on line 2"),
        (b"questions:\n  hello:\n    reply: Hi.\n", "3: unknown field 'reply'"),
        (b"questions:\n  hello: Look: this.\n", "2: not valid YAML"),
        (b"questions:\n  hello:\xc2\xa0Hi.\n  bye: Bye.\n", "3: not valid YAML.*no-break space"),
        (b"questions:\n  hello: !Hola amigo\n", "2: text that starts with .* needs quotes"),
        (b"questions:\n  hello: *sighs\n", "2: text that starts with .* needs quotes"),
        (b"questions:\n  hello: Ol\xe1\n", "2: not UTF-8"),
        (b"questions: " + b"[" * 20 + b"]" * 20, "1: nested too deeply"),
        (b"questions:\n  a b: {falls_under: c d}\n  c d: {falls_under: a b}\n", "2: 'a b' falls under itself"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_refused_with_its_line_and_cause(tmp_path, text, cause):
    (write_case(tmp_path) / "story.yaml").write_bytes(text)
    with pytest.raises(CaseError, match=f"story.yaml:{cause}"):
        load_case(tmp_path)


def test_two_cases_cannot_share_a_number(tmp_path):
    with pytest.raises(BedsideError, match="both have the number 9"):
        load_cases([write_case(tmp_path / name, "number: 9\n") for name in "ab"])


def test_an_unknown_case_lists_the_shipped_ones():
    with pytest.raises(BedsideError, match=r"back_pain, .*chest_pain, .*headache"):
        load_case("knee")


def test_cases_share_the_library_s_phrasings_and_keep_their_own_labels():
    first, second = load_case("back_pain"), load_case("headache")
    assert len(set(map(id, first.phrasings)) & set(map(id, second.phrasings))) > len(first.phrasings) / 3
    for case in (first, second):
        assert all(each.label == case.labels[each.key] for each in case.phrasings if not each.own)
