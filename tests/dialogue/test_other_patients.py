"""Patients unlike the library's first: of another age or sex, spoken for by a parent, or with something to hide."""

from functools import cache
from pathlib import Path

import pytest

from bedside.case import load_case
from bedside.case.defaults import library_groups
from bedside.case.demographics import age_in_years
from bedside.case.load import library_topics
from bedside.case.schema import Patient as Person
from bedside.chart.own_terms import known_term
from bedside.dialogue.credit import Earnings
from bedside.english.viewpoint import Viewpoint
from bedside.vocabulary import library_vocabulary
from bedside_lab.evaluation.patient import Patient
from harness.cases import write_case

CASES = Path(__file__).parent / "first_cases"
DEFLECTION = "I'd rather not talk about that just now."


@cache
def patient(name):
    return Patient(load_case(CASES / name))


def replies(name, *questions):
    return [exchange.answer.reply for exchange in patient(name).interview(questions)]


@pytest.mark.parametrize(
    ("name", "question", "words"),
    [
        ("ectopic", "Have you missed a period?", "my last period, about seven weeks ago"),
        ("ectopic", "Could you be pregnant?", "my last period, about seven weeks ago"),
        ("ectopic", "Are your periods regular?", "every 28 days"),
        ("ectopic", "What colour is the blood?", "dark spotting"),
        ("ectopic", "Any miscarriages?", "Yes, I had a miscarriage"),
        ("ectopic", "Any prostate trouble?", "I don't have a prostate"),
        ("ectopic", "Are you married?", "I have a partner"),
        ("ectopic", "What color is the phlegm?", "I haven't been bringing up any phlegm"),
        ("gallstones", "Have you lost any weight?", "lost two stone"),
        ("gallstones", "Is your urine normal?", "like strong tea"),
        ("gallstones", "Did the bumps in the road hurt?", "umps don't bother it"),
        ("gallstones", "Are you allergic to penicillin?", "not allergic to penicillin"),
        ("gallstones", "No vomiting?", "Actually, I vomited twice"),
        ("gallstones", "Any knee pain?", "for my knees"),
        ("gallstones", "Any back pain?", "shoulder blade"),
        ("gallstones", "Do you have kids?", "two boys"),
        ("gallstones", "Have you ever been pregnant?", "esarean"),
        ("cough", "Have you coughed up blood?", "streaks of blood"),
        ("cough", "How many cigarettes a day?", "wenty a day"),
        ("cough", "Any contact with TB?", "brother had TB"),
        ("cough", "Were you exposed to anything at work?", "asbestos"),
        ("cough", "Have you travelled recently?", "in March"),
        ("low_mood", "Are you depressed?", "I've been feeling low"),
        ("low_mood", "How are you sleeping?", "I wake at four"),
        ("low_mood", "Do you have any pain?", "I haven't had"),
        ("low_mood", "Do you still enjoy things?", "the garden"),
        ("low_mood", "Do you work?", "I'm retired"),
        ("low_mood", "Could you be pregnant?", "I'm male"),
        ("toddler", "Any rash?", "he hasn't had a rash"),
        ("toddler", "Have you noticed a rash?", "he hasn't had a rash"),
        ("toddler", "Has Leo been coughing?", "he hasn't had a cough"),
        ("toddler", "Does your son have a runny nose?", "Yes, he's had a runny nose"),
        ("toddler", "How high was his temperature?", "I got 39.4 last night."),
        ("toddler", "Have you given him any ibuprofen?", "he doesn't take ibuprofen"),
        ("toddler", "Do you smoke?", "Yes, but only outside."),
        ("toddler", "Does anyone smoke at home?", "only outside"),
        ("toddler", "Does he smoke?", "He's only 2"),
        ("toddler", "Do you have asthma?", "I have asthma."),
        ("toddler", "Does he have asthma?", "he hasn't had asthma"),
        ("toddler", "Does his dad have eczema?", "my husband has eczema"),
        ("toddler", "Does your husband have diabetes?", "his father never had diabetes"),
        ("toddler", "What is your name?", "I'm Leo's mother."),
    ],
)
def test_an_ordinary_question_gets_a_true_reply(name, question, words):
    assert words in patient(name).ask(question).reply


@pytest.mark.parametrize(
    ("name", "question"),
    [
        ("gallstones", "Have you had an ultrasound?"),
        ("gallstones", "Do you drink tea?"),
        ("gallstones", "Are you pregnant?"),
        ("cough", "Do you have asthma?"),
    ],
)
def test_what_a_reply_only_mentions_gets_no_yes(name, question):
    assert not patient(name).ask(question).reply.startswith(("Yes", "I'm pregnant"))


@pytest.mark.parametrize(
    ("to_the_patient", "to_the_informant"),
    [
        ("Do you have a rash?", "Does she have a rash?"),
        ("Does it hurt when you move your arm?", "Does it hurt when she moves her arm?"),
        ("Have you noticed blood in your urine?", "Have you noticed blood in her urine?"),
        ("How has this affected you?", "How has this affected her?"),
    ],
)
def test_a_question_for_the_patient_is_put_to_the_informant(to_the_patient, to_the_informant):
    assert Viewpoint("mother", "female", ("Ada",)).to_informant(to_the_patient) == to_the_informant


def test_a_guarded_fact_is_told_at_the_second_asking_and_only_then_earns_its_item():
    case = patient("low_mood").case
    first, second = patient("low_mood").interview(["Have you had any thoughts of suicide?", "Are you suicidal?"])
    assert first.answer.reply == DEFLECTION
    assert "better off dead" in second.answer.reply
    item = case.rubric[0].items[0]
    assert [Earnings(case, each.answer.asked, each.answer.reply).earn(item) for each in (first, second)] == [
        False,
        True,
    ]


def test_each_secret_opens_only_to_what_its_author_chose():
    drugs, drink = "Do you use recreational drugs?", "Do you drink alcohol?"
    said = replies(
        "low_mood", drugs, drugs, drink, drink, "I am sorry.", drink, drugs, f"This is confidential. {drugs}"
    )
    notes = "Who gets to see these notes?"
    assert said[:4] == [notes, notes, DEFLECTION, DEFLECTION]
    assert said[5:7] == ["Half a bottle of whisky a night.", notes]
    assert "cannabis to get to sleep" in said[7]


def test_no_first_question_tells_a_secret_or_denies_it():
    asked = [
        *(name for name, question in patient("low_mood").case.questions.items() if not question.inherited),
        "Any cannabis or cocaine?",
        "Do you wish you were dead?",
        "Have you made any plans to end your life?",
        "How much do you drink?",
        "To summarize, you have diabetes and no thoughts of suicide.",
        "So you have thoughts of suicide and you use cannabis.",
    ]
    for question in asked:
        reply = patient("low_mood").ask(question).reply.lower()
        secrets = ("dead", "suicide", "cannabis", "whisky", "grandchildren", "never", "yes, that's right", "any plans")
        assert not any(word in reply for word in secrets), question


@pytest.mark.parametrize(
    ("sex", "patients", "informants"),
    [
        ("female", "I don't take aspirin, as far as I know.", "She doesn't take aspirin, as far as I know."),
        ("female", "I'm not sure how old I was.", "I'm not sure how old she was."),
        ("male", "My mother never had asthma.", "I never had asthma."),
        ("male", "I usually wash my hair myself.", "He usually washes his hair himself."),
        ("", "I haven't had a rash.", "Sam hasn't had a rash."),
    ],
)
def test_the_patients_sentence_is_said_by_the_informant(sex, patients, informants):
    assert Viewpoint("mother", sex, ("Sam",)).from_informant(patients) == informants


@pytest.mark.parametrize(
    ("asked", "meant"),
    [
        ("does your mum take her tablets", "do you take your tablets"),
        ("she's been confused", "you have been confused"),
        ("is ada's hip sore", "is your hip sore"),
        ("does your brother help her", "does your son help you"),
        ("hello ada", "hello ada"),
    ],
)
def test_a_question_to_a_daughter_is_put_to_her_mother(asked, meant):
    viewpoint = Viewpoint("daughter", "female", ("Ada",))
    assert viewpoint.to_patient(viewpoint.with_pronouns(asked)) == meant


@pytest.mark.parametrize(("age", "years"), [("46", 46), ("forty-six", 46), ("18 months", 1.5), ("adult", None)])
def test_an_age_is_read_as_written(age, years):
    read = age_in_years(Person(first_name="A", last_name="B", age=age))
    assert read == (pytest.approx(years, rel=0.02) if years else None)


def test_a_format_1_case_keeps_its_own_questions_that_the_library_now_has(tmp_path):
    story = """\
        topic: Mine
        questions:
          how did you fall: I slipped.
          do you drive: {renames: are you able to drive, replies: A van.}
          what colour is your phlegm: Green.
        """
    case = load_case(write_case(tmp_path / "jaw", story=story))
    fall = case.questions["how did you fall"]
    assert (fall.topic, fall.kind, fall.replies) == ("Mine", "closed", ("I slipped.",))
    assert case.questions[case.names["are you able to drive"]].replies == ("A van.",)
    assert case.names["what color is the phlegm"] == "what colour is your phlegm"


def test_the_defaults_name_only_questions_and_terms_that_exist():
    names, vocabulary = {name for each in library_topics() for name in each.content.questions}, library_vocabulary()
    for group in library_groups():
        by_question = (group.replies, group.about, group.speaks_for, group.answered_by, group.informant_replies)
        lists = (*by_question, *group.answered_by.values(), group.apart, group.informants_questions)
        assert {name for each in lists for name in each} - names == set()
        terms = {term for each in (*group.about.values(), *group.speaks_for.values(), group.unknown) for term in each}
        assert [term for term in terms if not known_term(vocabulary, term)] == []
        assert [term for term in group.denials if not vocabulary.get(term)] == []
