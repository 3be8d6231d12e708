"""A cohort is replayed through a gateway whose back ends err exactly where the test says, so the truth is known."""

import asyncio
import json
import random
from collections import Counter, defaultdict

import pytest
from scipy import stats
from typer.testing import CliRunner

from bedside_cli.main import app
from bedside_gateway.interview.routes import conversations
from harness.servers import ADMIN

LABELS = ["where is the pain", "do you smoke", "do you drink", "do you have any allergies", "no answer"]
WRONG = "what is your name"
TURNS = 250


async def replay(api, educator, scripted):
    """Returns each turn's true label, and for each arm its systems' true scores and its conversations' lengths."""
    draw, truth, scores, lengths = random.Random(3), {}, defaultdict(Counter), defaultdict(list)
    while len(truth) < TURNS:
        interview = await api.begin(student_id=f"s{len(truth) % 7}", arm="test")
        arm = (await educator.get(f"interviews/{interview.num}/"))["interview"]["arm"]
        lengths[arm].append(draw.randint(4, 12))
        for turn in range(1, lengths[arm][-1] + 1):
            label = truth[interview.num, turn] = draw.choice(LABELS)
            rules = label if draw.random() < 0.55 else draw.choice([WRONG, "no answer"])
            classifier = label if draw.random() < 0.9 else WRONG
            hybrid = classifier if draw.random() < 0.9 else rules
            scripted["chatscript"].says(*([] if rules == "no answer" else [rules]))
            scripted["cnn"].says(classifier, 0.5)
            scripted["chooser"].says(hybrid, "classifier")
            answer = await interview.ask(f"word{turn}")
            assert (answer["label"], answer["confidence"]) == (hybrid if arm == "test" else rules, None)
            said = {"rules": rules} | ({"classifier": classifier, "hybrid": hybrid} if arm == "test" else {})
            scores[arm].update(
                [system for system in said if said[system] == label], turns=1, oracle=label in said.values()
            )
            scores[arm].update(in_scope=label != "no answer", unanswered=answer["label"] == "no answer")
    return truth, scores, lengths


async def label_sample(educator, truth, pages):
    for _ in range(pages):
        items = (await educator.get("sample/"))["items"]
        await asyncio.gather(*(educator.label(i, truth[i["num"], i["query_num"]], "sample/") for i in items))


async def test_a_replayed_cohort_gives_its_known_truth(new_scripted_api, educator_of, scripted, tmp_path, monkeypatch):
    monkeypatch.setattr(conversations, "secrets", random.Random(4))
    api = await new_scripted_api(study=True)
    educator = educator_of(api)
    truth, scores, lengths = await replay(api, educator, scripted)
    control, test = scores["control"], scores["test"]
    gain = test["hybrid"] / test["turns"] - control["rules"] / control["turns"]

    for item in (await educator.get("review/"))["items"]:
        await educator.label(item, WRONG)
    assert (await educator.get("study/"))["comparisons"]["accuracy"]["difference"] is None

    await label_sample(educator, truth, 5)
    estimate = (await educator.get("study/"))["comparisons"]["accuracy"]["difference"]
    assert estimate["low"] < gain < estimate["high"]

    await label_sample(educator, truth, 9)
    results = await educator.get("study/")
    for arm, systems in (("control", ["oracle", "rules"]), ("test", ["oracle", "rules", "classifier", "hybrid"])):
        measured = {name: row["accuracy"]["value"] for name, row in results["accuracy"]["all"][arm]["systems"].items()}
        assert measured == pytest.approx({name: scores[arm][name] / scores[arm]["turns"] for name in systems})
        assert results["accuracy"]["seen_in_scope"][arm]["sampled"] == scores[arm]["in_scope"]
        summary = results["summary"][arm]
        assert (summary["conversations"], summary["turns"]) == (len(lengths[arm]), sum(lengths[arm]))
        assert summary["unanswered"] == scores[arm]["unanswered"]
    table = [[arm[system], arm["turns"] - arm[system]] for arm, system in ((control, "rules"), (test, "hybrid"))]
    assert results["comparisons"]["accuracy"]["p"] == pytest.approx(stats.chi2_contingency(table, False).pvalue)
    by_length = stats.mannwhitneyu(lengths["test"], lengths["control"], method="asymptotic")
    assert results["comparisons"]["length"]["p"] == pytest.approx(by_length.pvalue)
    assert results["summary"]["overall"]["participants"] == 7

    command = ["study", "--data", str(tmp_path / "data")]
    assert json.loads((await asyncio.to_thread(CliRunner().invoke, app, [*command, "--json"])).stdout) == results
    assert f"{100 * gain:+.1f} points" in (await asyncio.to_thread(CliRunner().invoke, app, command)).stdout


async def test_the_arms_look_alike_to_the_student_and_to_the_blind_reviewer(new_scripted_api, educator_of, monkeypatch):
    api = await new_scripted_api(study=True)
    educator, seen = educator_of(api), []
    for arm in ("control", "test"):
        monkeypatch.setattr(conversations.secrets, "choice", lambda _, arm=arm: arm)
        interview = await api.begin(cohort=arm)
        answers = [await interview.ask("Where is the pain?") | {"resource": ""} for _ in range(2)]
        view, report = (await interview.get()).json() | {"num": 0}, (await interview.post("finish/")).json()
        items = [item | {"num": 0} for item in (await educator.get("sample/", cohort=arm))["items"]]
        seen.append((answers, view, await interview.transcript(), report, sorted(items, key=lambda i: i["query_num"])))
        summary = (await educator.get("study/", cohort=arm))["summary"]
        assert (summary[arm]["repeated"], summary["overall"]["turns"], len(items)) == (1, 2, 2)
    assert seen[0] == seen[1]


async def test_only_an_educator_reads_the_metrics_that_would_tell_the_arm(new_scripted_api):
    api = await new_scripted_api(study=True)
    interview = await api.begin()
    await interview.ask("Where is the pain?")
    for headers in ({}, interview.headers):
        assert (await api.get("/metrics", headers=headers)).status_code == 401
    assert "bedside_" in (await api.get("/metrics", headers=ADMIN)).raise_for_status().text
