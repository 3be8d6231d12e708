from harness.api import refusal, samples
from harness.servers import ADMIN


def sources(reply):
    return [(source["kind"], source["name"]) for asked in reply["asked"] for source in asked["sources"]]


async def test_each_reply_says_where_its_words_came_from(studio, vignette, subtests):
    draft = await studio.upload(vignette)
    content = (await draft.get())["content"]
    expected = {
        "What brings you in today?": ("reply", "replies", "what brings you in today"),
        "Any hiccuping fits?": ("fact", "facts", "hiccuping fits"),
        "Any fever or headache?": ("fact", "facts", "fever"),
        "Listen to the heart": ("result", "examination", "Cardiovascular examination"),
    }
    for query, (kind, section, name) in expected.items():
        with subtests.test(query):
            source = (await draft.ask(query))["asked"][0]["sources"][0]
            assert (source["kind"], source["place"]["section"]) == (kind, section)
            assert content[section][source["place"]["row"]]["name"].lower() == name.lower()
    assert sources(await draft.ask("Do you take warfarin?")) == [("denial", "warfarin")]
    assert sources(await draft.ask("Do you have any pets?")) == [("default", "do you have any pets")]


async def test_a_mend_works_on_the_next_turn_and_is_kept_as_a_test(knee):
    mends = {
        "Whither the ouch?": ({"action": "same as", "name": "where is the pain"}, "It's in my knee."),
        "Do you keep bees?": ({"action": "reply", "says": "Two hives."}, "Two hives."),
        "Any gout?": ({"action": "fact", "name": "gout", "says": "I get gout in my toe."}, "I get gout in my toe."),
    }
    for question, (mend, says) in mends.items():
        assert says not in (await knee.ask(question))["reply"]
        assert (await knee.post("mends/", question=question, **mend))["works"]
        assert says in (await knee.ask(question))["reply"]

    row, values = await knee.row("facts", "gout")
    await knee.post("edits/", action="remove", section="facts", row=row, values=values)
    outcomes = {each["question"]: each["passed"] for each in await knee.get("kept-tests/")}
    assert outcomes == {"Whither the ouch?": True, "Do you keep bees?": True, "Any gout?": False}


async def test_a_mend_does_not_replace_a_reply_that_its_author_has_not_seen(knee):
    mend = {"action": "reply", "name": "where is the pain", "says": "Behind the kneecap."}
    assert refusal(await knee.send("mends/", **mend))[0] == 409
    [known] = [each for each in await knee.get("questions/") if each["question"] == mend["name"]]
    await knee.post("mends/", replaces=known["written"], **mend)
    assert (await knee.row("replies", mend["name"]))[1]["replies"] == ["Behind the kneecap."]


async def test_a_yes_is_never_taught_as_a_question(knee):
    assert not (await knee.ask("Yes."))["can_be_taught"]
    assert refusal(await knee.send("mends/", action="same as", question="Yes.", name="where is the pain"))[0] == 422


async def test_trials_and_simulated_students_count_nowhere(api, knee):
    async def counted():
        metrics = {name: value for name, value in (await samples(api)).items() if "turn" in name}
        return metrics, await api.gateway.store.last_number()

    before = await counted()
    await knee.ask("Who won the 1998 World Cup?")
    rehearsal = await knee.get("students/")
    assert rehearsal["turns"] >= 3 * 15 and all(item["earned_by"] for item in rehearsal["items"])
    assert before[0] and await counted() == before
    assert (await api.get("/admin/api/unanswered/", headers=ADMIN)).json()["groups"] == []


async def test_the_checks_point_to_fields_and_an_unfinished_row_stops_only_publishing(knee):
    await knee.add("rubric", "a", name="Fever", weight="heavy", terms=["fever"])
    await knee.add("tests", "b", name="Flux capacitance", result="High")
    errors = (await knee.get("check/"))["errors"]
    place = {"section": "rubric", "row": "a", "field": "weight"}
    assert {
        "text": "this must be a number",
        "where": "Rubric › Fever › Weight",
        "place": place,
        "question": "",
    } in errors
    reply = await knee.ask("Where is the pain?")
    assert reply["reply"] == "It's in my knee." and place in [each["place"] for each in reply["left_out"]]
    assert refusal(await knee.send("publish/", revision=3)) == (
        422,
        "mend this first: Rubric › Fever › Weight: this must be a number",
    )

    await knee.set("rubric", "a", "weight", "2")
    [error] = (await knee.get("check/"))["errors"]
    assert error["place"]["row"] == "b" and "Bedside’s list has no" in error["text"] and "own: yes" not in error["text"]


async def test_a_red_flag_that_is_denied_by_default_comes_first_and_one_that_cannot_be_earned_shows(knee):
    await knee.add("rubric", "a", name="Infection", red_flag="yes", terms=["fever"])
    await knee.add("rubric", "b", name="Untold", facts=["gout"])
    await knee.add("facts", "c", name="vomiting")
    first, *others = await knee.get("defaults/")
    assert next(each["reason"] for each in others if "nausea" in each["about"]) == "Often goes with vomiting"
    assert len({each["about"] for each in others}) == len(others) > 20
    assert (first["term"], first["reason"]) == ("fever", "Red flag: Infection")
    earned = {item["item"]: item["earned_by"] for item in (await knee.get("students/"))["items"]}
    assert (earned["Infection"], earned["Untold"]) == (3, 0)
