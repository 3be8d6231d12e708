"""Several people review at once."""

import asyncio
import csv
import time
from types import SimpleNamespace

import pytest

from bedside_gateway.review import handouts
from bedside_gateway.review.corpus import reviewed_corpus
from bedside_gateway.study.sample import needs_second_label
from harness.servers import ADMIN
from tests.support.staff import staff_member

SMOKE, DRINK = "do you smoke", "do you drink"


@pytest.fixture
async def api(new_scripted_api, either_store):
    return await new_scripted_api(study=True, **either_store)


@pytest.fixture
async def reviewers(api, new_scripted_api, either_store, educator_of):
    """The second works on another gateway."""
    gateways = {"One": api, "Two": await new_scripted_api(**either_store), "Three": api}
    return [educator_of(on, await staff_member(api.gateway.store, "reviewer", name)) for name, on in gateways.items()]


@pytest.fixture
def interview_of(api, understand):
    async def ask_many(count, **student):
        understand("no answer", 0.3)
        interview = await api.begin(**student)
        for number in range(1, count + 1):
            await interview.ask(f"Any kazoos{number}?")
        return interview

    return ask_many


async def items(person, route="review/", **query):
    return (await person.get(route, **query))["items"]


def numbers(page):
    return {item["query_num"] for item in page}


@pytest.mark.parametrize("route", ["review/", "sample/"])
async def test_reviewers_are_handed_different_questions_until_their_time_is_up(
    interview_of, reviewers, route, monkeypatch
):
    await interview_of(25)
    one, two, three = reviewers
    first, second = map(numbers, await asyncio.gather(items(one, route), items(two, route)))
    assert (len(first) + len(second), len(first | second)) == (25, 25)
    assert numbers(await items(one, route)) == first
    assert (await three.get(route)).items() >= {"items": [], "with_others": True}.items()

    monkeypatch.setattr(handouts, "time", SimpleNamespace(time=lambda: time.time() + handouts.HELD_FOR))
    assert len(await items(three, route)) == 20


async def test_a_skipped_question_goes_to_another_reviewer(interview_of, reviewers):
    await interview_of(2)
    one, two, _ = reviewers
    skipped, _ = await items(one)
    await one.post("review/skip/", num=skipped["num"], query_num=skipped["query_num"])
    await items(one)
    assert await items(two) == [skipped]


@pytest.mark.parametrize("route", ["review/", "sample/"])
async def test_each_label_is_kept_and_a_tie_is_shown_until_it_is_broken(interview_of, reviewers, api, route):
    async def downloads():
        [row] = csv.DictReader((await api.get("/admin/turns.csv", headers=ADMIN)).text.splitlines())
        corpus = await reviewed_corpus(api.gateway.store, "back_pain")
        return row["reviewed"], corpus.rows, corpus.tied

    turn = {"num": (await interview_of(1)).num, "query_num": 1}
    one, two, three = reviewers
    await asyncio.gather(one.label(turn, SMOKE, route), two.label(turn, DRINK, route))
    [disputed] = await items(one, route, view="disagreements")
    assert disputed["given"] == {"mine": SMOKE, "others": [{"reviewer": "Two", "label": DRINK}], "tied": True}
    assert {SMOKE, DRINK} < {candidate["label"] for candidate in disputed["candidates"]}
    assert await downloads() == ("", [], 1)

    await three.label(turn, DRINK, route, informed=True)
    assert await downloads() == (DRINK, [("Any kazoos1?", DRINK)], 0)
    await one.label(turn, DRINK, route, informed=True)
    assert await items(two, route, view="disagreements") == []


@pytest.mark.parametrize("route", ["review/", "sample/"])
async def test_a_reviewer_finds_and_corrects_an_earlier_label(interview_of, reviewers, route):
    num = (await interview_of(22)).num
    one, two, _ = reviewers
    for query_num in range(1, 23):
        await one.label({"num": num, "query_num": query_num}, SMOKE, route)
    latest, older = [await one.get(route, view="labelled", page=page) for page in (1, 2)]
    assert (latest["items"][0]["query_num"], latest["more"]) == (22, True)
    assert (numbers(older["items"]), older["more"]) == ({1, 2}, False)
    assert await items(two, route, view="labelled") == []

    [found] = await items(one, route, view="labelled", search="KAZOOS7")
    await one.label(found, DRINK, route)
    [corrected] = await items(one, route, view="labelled", search=DRINK)
    assert (corrected["query_num"], corrected["given"]) == (7, {"mine": DRINK, "others": [], "tied": False})


async def test_a_study_reports_agreement_on_labels_given_independently(interview_of, reviewers, educator):
    num = (await interview_of(20)).num
    one, two, _ = reviewers
    for item in await items(one, "sample/"):
        await one.label(item, SMOKE, "sample/")
    assert await items(one, "sample/") == []
    disputed, *agreed = again = await items(two, "sample/")
    assert numbers(again) == {number for number in range(1, 21) if needs_second_label((num, number))}
    assert agreed and {item["given"] for item in again} == {None}

    for item in again:
        await two.label(item, DRINK, "sample/")
    for item in agreed:  # A slip of the finger, put right before seeing anyone's labels.
        await two.label(item, SMOKE, "sample/")
    before = (await educator.get("study/"))["agreement"]
    assert (before["turns"], before["tied"]) == (len(again), 1)
    assert before["agreed"]["value"] == pytest.approx(len(agreed) / len(again))
    assert sorted(before["pairs"][0]["reviewers"]) == ["One", "Two"]

    await two.label(disputed, SMOKE, "sample/", informed=True)
    results = await educator.get("study/")
    assert results["agreement"] == before | {"tied": 0}
    assert sum(arm["sampled"] for arm in results["accuracy"]["all"].values()) == 20


async def test_an_educators_label_reaches_no_duplicate_in_another_cohort(interview_of, api, educator, educator_of):
    await interview_of(1, cohort="theirs")
    mine = await interview_of(1, cohort="mine")
    teacher = educator_of(api, await staff_member(api.gateway.store, "educator", cohorts=["mine"]))
    [item] = await items(teacher)
    assert (item["num"], item["times"]) == (mine.num, 1)
    assert (await teacher.label(item, SMOKE))["labelled"] == 1


async def test_a_reviewer_cannot_find_a_question_by_its_students_name(ask, reviewers):
    await ask("Hello, I am Zenobia", "no answer", 0.3, first="Zenobia")
    one, *_ = reviewers
    await one.label((await items(one))[0], SMOKE)
    assert await items(one, view="labelled", search="zenobia") == []
    assert [item["question"] for item in await items(one, view="labelled", search="hello")] == ["Hello, I am [student]"]
