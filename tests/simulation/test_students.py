from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from bedside.case import NO_ANSWER
from bedside.corpus import Example
from bedside.errors import BedsideError
from bedside_lab.simulation.findings import findings
from bedside_lab.simulation.interviews import Response, simulate
from bedside_lab.simulation.repertoire import of_case, of_corpus
from bedside_lab.simulation.students import MODELS

ORDER = HELLO, WHERE, SMOKE, PETS = "hello", "where is the pain", "do you smoke", "do you have any pets"


@pytest.fixture(scope="module")
def case(shipped):
    return shipped["back_pain"]


@pytest.fixture(scope="module")
def repertoire(case):
    """Twenty students ask in one order, each in their own words. Half skip smoking."""
    rows = [
        Example(f"{label} {number}", label, str(number))
        for number in range(20)
        for label in ORDER
        if label != SMOKE or number % 2
    ]
    return of_corpus(case, rows, Random(0))


def asked_by(model, repertoire, understood=lambda label: True):
    student, transcripts = MODELS[model](repertoire), []
    for seed in range(300):
        transcripts.append([])
        student(lambda *asked: transcripts[-1].append(asked) or understood(asked[0]), Random(seed))
    return transcripts


def test_random_students_ignore_order(repertoire):
    pairs = {(a, b) for each in asked_by("random", repertoire) for (a, _), (b, _) in pairwise(each)}
    assert len(pairs) == len(ORDER) ** 2


def test_prob_correct_students_ask_for_each_item_as_often_as_real_ones(repertoire):
    transcripts = asked_by("prob-correct", repertoire)
    for label, rate in ((WHERE, 21 / 22), (SMOKE, 11 / 22), ("any other problems", 1 / 22)):
        place, item = next((place, item) for place, item in enumerate(repertoire.script) if label in item)
        assert sum(each[place][0] in item for each in transcripts) / 300 == pytest.approx(rate, abs=0.07)


def test_sequence_students_keep_the_real_order_and_make_some_typos(repertoire):
    transcripts = asked_by("sequence", repertoire)
    assert {tuple(label for label, _ in each) for each in transcripts} == {ORDER, (HELLO, WHERE, PETS)}
    slips = [text not in repertoire.wordings[label] for each in transcripts for label, text in each]
    assert 0.03 < sum(slips) / len(slips) < 0.12


def test_sequence_students_rephrase_only_what_was_misunderstood(repertoire):
    for each in asked_by("sequence", replace(repertoire, persistence=1), lambda label: label != WHERE):
        assert Counter(label for label, _ in set(each) if label != SMOKE) == {HELLO: 1, WHERE: 3, PETS: 1}


def test_persistence_is_learnt_and_rephrasings_leave_the_order(case):
    turns = [(WHERE, NO_ANSWER), (WHERE, WHERE), (SMOKE, PETS), ("which planet", NO_ANSWER)]
    learnt = of_corpus(case, [Example("words", label, "1", rule_label=rule) for label, rule in turns], Random(0))
    assert (learnt.persistence, learnt.interviews) == (0.5, [[WHERE, SMOKE, NO_ANSWER]])


def test_a_corpus_of_another_case_is_refused(case):
    with pytest.raises(BedsideError, match="none of the questions"):
        of_corpus(case, [Example("top up my card", "top up")], Random(0))


def test_a_case_with_no_rubric_can_be_simulated(case):
    bare = replace(case, rubric=())
    assert len({label for each in of_case(bare, Random(0)).interviews for label in each}) > 100


def test_the_findings_name_the_item_that_is_out_of_reach_and_its_confusion(case, repertoire):
    def patient(query):
        if query in ("yes", "no"):
            return Response((WHERE if query == "yes" else NO_ANSWER,), query, checks=False)
        label = next(label for label in ORDER if query.startswith(label))
        return Response((WHERE if label == SMOKE else label,), "Eh?", checks=label in (WHERE, SMOKE))

    interviews = simulate(MODELS["random"](repertoire), lambda: patient, 40, seed=0)
    assert {(a.label, a.reply) for each in interviews for a in each if a.response.checks} == {
        (WHERE, "yes"),
        (SMOKE, "no"),
    }
    found = findings(case, interviews)
    item_of = {label: item.name for section in case.rubric for item in section.items for label in item.questions}
    reach = {each.item: each for each in found.items}
    assert reach[item_of[SMOKE]].asked > reach[item_of[SMOKE]].earned == 0
    assert item_of[SMOKE] in found.unreached and item_of[WHERE] not in found.unreached
    assert [(confusion.label, confusion.understood_as) for confusion in found.confusions] == [(SMOKE, WHERE)]
