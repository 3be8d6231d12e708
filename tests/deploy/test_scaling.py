"""Replicas come and go under load, found by DNS and balanced by gRPC as in a cluster."""

import shutil

import grpc
import pytest

from bedside.bundle import LEARNED, seal, verify_bundle
from bedside.v1.classifier_pb2 import ClassifyRequest
from bedside.v1.classifier_pb2_grpc import ClassifierStub
from bedside.v1.text_pb2 import Text
from harness.processes import PATIENCE, wait_until
from tests.deploy.cluster import BACK_ENDS, Cluster
from tests.deploy.manifests import render
from tests.deploy.students import Students

CALLS = "bedside_batch_size_count"


def test_a_new_cnn_replica_gets_its_share_and_finishes_its_work_before_it_leaves(cluster, pods):
    old = pods["cnn"]
    with Students(pods["gateway"]) as students:
        students.take(4)
        new = cluster.start("cnn").wait_ready()
        wait_until(lambda: new.metric(CALLS), "the new replica's first call", patience=30)
        before = old.metric(CALLS), new.metric(CALLS)
        students.take(40)
        to_old, to_new = old.metric(CALLS) - before[0], new.metric(CALLS) - before[1]
        assert to_new / (to_old + to_new) == pytest.approx(0.5, abs=0.15)

        # Harder than in a cluster: no preStop sleep, and a long call in hand.
        texts = [Text(case_id="back_pain", text=f"Where is pain number {n}?") for n in range(500)]
        with grpc.insecure_channel(new.address, [("grpc.enable_http_proxy", 0)]) as channel, students.hurrying():
            call = ClassifierStub(channel).Classify.future(ClassifyRequest(texts=texts), timeout=PATIENCE)
            wait_until(lambda: new.metric("bedside_queue_depth") >= len(texts), "the long call to begin")
            new.child.terminate()
            assert len(call.result().scores) == len(texts)
        assert new.child.wait(PATIENCE) == 0
        students.take(10)
    assert [turn["degraded"] for turn in students.turns if turn["degraded"]] == []


@pytest.fixture
def next_release(shipped, tmp_path):
    """The `cases` setting of a release with another bundle, and with one more case."""
    case = shipped["back_pain"]
    folder = shutil.copytree(case.folder, tmp_path / "back_pain")
    bundle = shutil.copytree(case.bundle, folder / "bundle", dirs_exist_ok=True)
    manifest = verify_bundle(bundle).manifest
    with (bundle / LEARNED).open("a") as learned:
        learned.write("\n")
    assert seal(bundle, manifest).hash != verify_bundle(case.bundle).hash
    return f"{folder},headache"


def test_a_new_bundle_and_a_new_case_roll_out_and_back_with_no_failed_turn(loopback_network, next_release, tmp_path):
    """The steps of docs/operator/deploying.md. Connections are short-lived only so that each step waits less."""
    with Cluster(render("small"), tmp_path) as cluster:
        cluster.start("redis").wait_ready()
        running = cluster.start_all(cases="back_pain", max_connection_age=3)

        def roll(names, **settings):
            """Old and new serve side by side, and the old go, the gateway last. Returns the cases asked about."""
            first = len(students.turns)
            new = {name: cluster.start(name, max_connection_age=3, **settings) for name in names}
            for pod in new.values():
                pod.wait_ready()
            # In place of minReadySeconds: the old gateway, the only one with students, has found every new back end.
            wait_until(lambda: students.take(1) and all(new[name].metric(CALLS) for name in names if name != "gateway"))
            students.gateways = [running["gateway"], new["gateway"]]
            students.take(24)
            for name in names:
                if name == "gateway":
                    students.leave(running["gateway"])
                with students.hurrying():
                    running[name].child.terminate()
                    assert running[name].child.wait(PATIENCE) == 0
            students.take(4)
            running.update(new)
            return {turn["case"] for turn in students.turns[first:]}

        everything, hidden = (*BACK_ENDS, "gateway"), {"cases": next_release, "hidden_cases": "headache"}
        with Students(running["gateway"]) as students:
            assert roll(everything, **hidden) == {"back_pain"}
            roll(["gateway"], cases=next_release)
            wait_until(lambda: "headache" in {turn["case"] for turn in students.take(1)}, "the new case to be taken")

            roll(["gateway"], **hidden)
            wait_until(lambda: students.take(1) and "headache" not in students.cases.values(), "its interviews to end")
            assert roll(everything, cases="back_pain") == {"back_pain"}

    # Only the chooser is done without, when it meets the other bundle's probabilities.
    assert {system for turn in students.turns for system in turn["degraded"]} <= {"chooser"}
    asked = [turn for turn in students.turns if turn["query"] == "Where is the pain?" and turn["case"] == "back_pain"]
    assert {turn["label"] for turn in asked} == {"where is the pain"}
