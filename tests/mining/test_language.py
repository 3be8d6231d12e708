import pytest

from bedside_lab.mining.language import is_question, negates, sentences, tidy


def test_speech_loses_its_hesitations_stutters_and_marks():
    spoken = "Um, and and do you, do you <UNSURE>smoke</UNSURE> , uh, at all? Okay, so Mr. Lee’s fine."
    assert sentences(tidy(spoken)) == ["do you smoke, at all?", "mr. lee's fine."]


@pytest.mark.parametrize("text", ["where is the pain", "you smoke?", "any allergies", "tell me about your work"])
def test_questions_are_known_with_or_without_the_mark(text):
    assert is_question(text)


@pytest.mark.parametrize("text", ["what i need is rest.", "when it rains it hurts", "i do smoke.", "have a seat."])
def test_assertions_are_not_questions(text):
    assert not is_question(text)


@pytest.mark.parametrize(
    ("candidate", "source", "expected"),
    [
        ("do you not smoke", "do you smoke", True),
        ("i can't sleep", "i sleep well", True),
        ("what makes it worse", "what makes the pain better", True),
        ("yes, it is fine", "no, it is fine", True),
        ("do you smoke or not", "do you smoke", False),
        ("is it better or worse", "is it better", False),
        ("no, i never smoked", "no, i quit", False),
        ("i never nap", "i don't nap", False),
    ],
)
def test_negation(candidate, source, expected):
    assert negates(candidate, source) == expected
