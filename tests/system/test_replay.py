from bedside.case import LIBRARY
from bedside.corpus import conversations, read_corpus
from bedside_lab.evaluation.patient import Patient
from benchmarks.replay import replay, score


async def test_the_gateway_gives_the_labels_that_the_evaluation_does(api, shipped):
    corpus = read_corpus(min((LIBRARY / "calibration").glob("back_pain*.csv")))
    groups = [[corpus[index] for index in group] for group in conversations(corpus)[:4]]
    patient = Patient(shipped["back_pain"])
    expected = [turn.answer.label for group in groups for turn in patient.interview(e.question for e in group)]
    examples = [example for group in groups for example in group]
    result = score(examples, await replay(api, "back_pain", examples), expected)
    assert (result["errors"], result["degraded"], result["unlike_predictions"]) == (0, 0, 0)
    assert result["accuracy"] > 0.5
