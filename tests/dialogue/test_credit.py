import pytest

from bedside.case import load_case, shipped_ids
from bedside.report import Exchange, build_report
from bedside_lab.evaluation.patient import Patient
from harness.cases import write_case


def report_on(patient, *turns):
    exchanges = [
        Exchange(
            query_num=number,
            query=exchange.question,
            reply=exchange.answer.reply,
            labels=exchange.answer.labels,
            credited=exchange.answer.credited,
            asked=exchange.answer.asked,
        )
        for number, exchange in enumerate(patient.interview(turns), 1)
    ]
    return build_report(patient.case, exchanges)


def earned(patient, *turns):
    return {item.name for item in report_on(patient, *turns).items if item.covered}


@pytest.mark.parametrize(
    ("case_id", "turns", "items"),
    [
        ("chest_pain", ["Any itching?", "Any wheeze?"], set()),
        ("chest_pain", ["Any rash or blackouts?"], {"Fainting or palpitations"}),
        ("chest_pain", ["Do you have high blood pressure?", "Since when?"], {"Past illnesses"}),
        ("chest_pain", ["To recap, you smoke and you have had this for three weeks."], set()),
        ("headache", ["Do migraines run in your family?"], {"Family history"}),
        ("back_pain", ["How much codeine do you take?"], set()),
        ("back_pain", ["What doesn't help?"], set()),
        ("back_pain", ["I won't ask about smoking."], set()),
    ],
)
def test_credit_follows_what_was_asked_and_answered(patients, case_id, turns, items):
    assert earned(patients[case_id], *turns) == items


@pytest.mark.parametrize("case_id", shipped_ids())
def test_every_suggestion_earns_its_item(patients, case_id):
    patient = patients[case_id]
    missed = report_on(patient).items
    assert [(item.name, item.suggestion) for item in missed if item.name not in earned(patient, item.suggestion)] == []


def test_a_turn_stored_with_only_a_shared_label_earns_what_its_words_asked(shipped):
    def covered(query):
        exchange = Exchange(query_num=1, query=query, labels=("negative symptoms",))
        return [item.name for item in build_report(shipped["chest_pain"], [exchange]).items if item.covered]

    assert covered("Any rash?") == []
    assert covered("Have you fainted?") == ["Fainting or palpitations"]


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    head = """\
    facts:
      gout: I get gout in my big toe.
    rubric:
      - section: All
        items:
          - {name: Fever, terms: [fever]}
          - {name: Clots at home, terms: [blood clot in family]}
          - {name: Gout, facts: [gout]}
          - {name: When, questions: [when did the pain start]}
          - {name: How fast, questions: [was the onset of the pain sudden]}
    """
    folder = write_case(
        tmp_path_factory.mktemp("own") / "jaw", head, pain="questions: {when did the pain start: Monday.}"
    )
    (folder / "case.yaml").write_text((folder / "case.yaml").read_text().replace("format: 1", "format: 2"))
    return Patient(load_case(folder))


@pytest.mark.parametrize(
    ("turn", "items"),
    [
        ("Have you been feverish?", {"Fever"}),
        ("Has your mother had a DVT?", {"Clots at home"}),
        ("Have you had a DVT?", set()),
        ("Do you have any medical problems?", {"Gout"}),
        ("When did the pain start?", {"When"}),
        ("Did it come on suddenly?", {"When", "How fast"}),
    ],
)
def test_an_item_may_name_terms_and_facts_and_a_sibling_earns_nothing(own, turn, items):
    assert earned(own, turn) == items


def test_an_item_of_terms_or_facts_has_a_suggestion_that_earns_it(own):
    assert all(item.name in earned(own, item.suggestion) for item in report_on(own).items)
