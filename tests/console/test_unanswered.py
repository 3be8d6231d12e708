"""The real classifier gives the meanings. The chooser and the rules are scripted, so that nothing is answered."""

import json
import shutil

import grpc
import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage

from bedside.bundle import ENCODER, MANIFEST, verify_bundle
from bedside.rpc.server import Refused
from bedside_cnn.embedding import Meanings
from bedside_cnn.network import Network
from bedside_gateway.review.meanings import cluster
from harness.processes import PATIENCE
from harness.servers import ADMIN

MATTRESS = [
    "What mattress do you have?",
    "Is the matress hard?",
    "Do you sleep on a firm mattress?",
    "Have you bought a new mattress?",
    "Is it a memory foam mattress?",
    "When did you last replace your mattress?",
    "Could your mattress be the problem?",
    "Tell me about your mattress",
    "Is your bed comfortable?",
]
OTHERS = ["What computer do you have?", "Have you bought a new umbrella?", "Tell me about your passport"]


@pytest.fixture
async def api(new_scripted_api, understand):
    understand("no answer", 0.3)
    return await new_scripted_api()


async def asked_by(api, *questions, **student):
    interview = await api.begin(**student)
    for question in questions:
        await interview.ask(question)
    return interview


def wordings(found):
    return [sorted(wording["question"] for wording in group["wordings"]) for group in found["groups"]]


async def test_ways_to_ask_one_thing_are_one_group(api, new_scripted_api, back_ends, educator_of, monkeypatch):
    monkeypatch.setattr("bedside_gateway.review.meanings.PATIENCE", PATIENCE)  # A busy machine is no outage.
    await asked_by(api, *OTHERS, *MATTRESS)
    found = await educator_of(await new_scripted_api(cnn_target=back_ends["cnn"].address)).get("unanswered/")
    assert found["grouped_by"] == "meaning"
    assert sorted(wordings(found)) == sorted([sorted(MATTRESS), *([other] for other in OTHERS)])


@pytest.mark.parametrize("is_down", [True, False])
async def test_without_the_encoder_questions_are_grouped_by_their_words(api, educator, scripted, is_down):
    await asked_by(api, "Do you own a kazoo?", "Any kazoos?", "Have you been to Narnia?")
    if is_down:  # Otherwise it is up, and refuses the call.
        await scripted["cnn"].stop()
    assert wordings(await educator.get("unanswered/")) == [
        ["Any kazoos?", "Do you own a kazoo?"],
        ["Have you been to Narnia?"],
    ]
    assert "by shared words only" in (await api.get("/admin/unanswered/", headers=ADMIN)).text


def test_a_bundle_with_no_encoder_gives_no_meanings(shipped, tmp_path):
    folder = shutil.copytree(shipped["back_pain"].bundle, tmp_path / "bundle", ignore=shutil.ignore_patterns(ENCODER))
    manifest = json.loads((folder / MANIFEST).read_bytes())
    del manifest["files"][ENCODER]
    (folder / MANIFEST).write_text(json.dumps(manifest))
    with pytest.raises(Refused, match="no encoder") as refusal:
        Meanings(Network(verify_bundle(folder)))
    assert refusal.value.code == grpc.StatusCode.FAILED_PRECONDITION


async def test_the_group_that_most_students_asked_is_first(api, educator):
    for student_id in ("s1", " s1", "s1 "):
        await asked_by(api, "Any kazoos?", "Any kazoos?", student_id=student_id)
    for name in ("First", "Second"):
        await asked_by(api, "Been to Narnia?", first=name)
    groups = (await educator.get("unanswered/"))["groups"]
    assert [(group["students"], group["interviews"], group["times"]) for group in groups] == [(2, 2, 2), (1, 3, 6)]


async def test_the_control_arm_and_what_is_labelled_are_left_out(api, new_scripted_api, educator, monkeypatch):
    study = await new_scripted_api(study=True)
    for arm, question in (("control", "Been to Narnia?"), ("test", "Any kazoos?"), ("test", "Yodelling?")):
        monkeypatch.setattr("bedside_gateway.interview.routes.conversations.secrets.choice", lambda _, arm=arm: arm)
        in_sample = await asked_by(study, question)
    await educator.label({"num": in_sample.num, "query_num": 1}, "do you smoke", "sample/")
    await educator.label({"num": (await asked_by(api, "Who won the cup?")).num, "query_num": 1}, "no answer")
    await asked_by(api, "yodelling", "who won the cup")
    assert wordings(await educator.get("unanswered/")) == [["Any kazoos?"]]


async def test_a_bare_follow_up_is_shown_with_what_it_followed(api, educator):
    for subject in ("Any kazoos?", "any kazoos", "Been to Narnia?"):
        await asked_by(api, subject, "For how long?")
    groups = [group for group in (await educator.get("unanswered/"))["groups"] if group["after"]]
    assert [(group["after"].lower().strip("?"), group["times"]) for group in groups] == [
        ("any kazoos", 2),
        ("been to narnia", 1),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_clusters_are_those_of_average_linkage(seed):
    vectors = np.random.default_rng(seed).normal(size=(120, 8))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    expected = fcluster(linkage(vectors, "average", "cosine"), 1 - 0.4, "distance")
    groups = sorted(np.flatnonzero(expected == number).tolist() for number in set(expected))
    assert sorted(cluster(vectors @ vectors.T, 0.4)) == groups
