import asyncio
from urllib.request import urlopen

import grpc
import pytest

from bedside.v1.chooser_pb2 import ChooseRequest, Opinions
from bedside.v1.chooser_pb2_grpc import ChooserStub
from bedside.v1.classifier_pb2 import ClassifyRequest
from bedside.v1.classifier_pb2_grpc import ClassifierStub
from bedside.v1.rules_pb2 import MatchRequest
from bedside.v1.rules_pb2_grpc import RulesStub
from bedside.v1.text_pb2 import Text
from harness.processes import PATIENCE, free_port, wait_until
from harness.servers import serve

QUESTION = Text(case_id="back_pain", text="where is the pain")
DIRECT = [("grpc.enable_http_proxy", 0)]
CALLS = {
    "cnn": lambda channel, texts: ClassifierStub(channel).Classify(ClassifyRequest(texts=texts)),
    "chatscript": lambda channel, texts: RulesStub(channel).Match(MatchRequest(texts=texts)),
    "chooser": lambda channel, texts: ChooserStub(channel).Choose(
        ChooseRequest(opinions=[Opinions(text=text) for text in texts])
    ),
}


def test_the_queue_depth_counts_the_calls_that_wait_behind_a_long_one(tmp_path):
    port = free_port()

    def depth_is(count):
        with urlopen(f"http://127.0.0.1:{port}/metrics", timeout=PATIENCE) as metrics:
            return f"\nbedside_queue_depth {count}.0\n" in metrics.read().decode()

    with (
        serve("cnn", tmp_path, cases="back_pain", metrics_port=port, max_queue=100_000) as cnn,
        grpc.insecure_channel(cnn.wait_ready().address, DIRECT) as channel,
    ):
        classify = ClassifierStub(channel).Classify.future
        calls = [classify(ClassifyRequest(texts=[QUESTION] * 50_000))]
        wait_until(lambda: depth_is(50_000), "the long call to begin")
        calls += [classify(ClassifyRequest(texts=[QUESTION])) for _ in range(20)]
        wait_until(lambda: depth_is(50_020), "the waiting calls to be counted", patience=20)
        for call in calls[1:]:
            call.cancel()
        wait_until(lambda: depth_is(50_000), "the cancelled calls to leave the count", patience=20)
        cnn.kill()


@pytest.mark.parametrize("name", CALLS)
async def test_calls_that_wait_count_toward_the_queues_limit(back_ends, name):
    """Each call fits alone, and no two fit together."""
    async with grpc.aio.insecure_channel(back_ends[name].address, DIRECT) as channel:
        calls = [CALLS[name](channel, [QUESTION] * 1100) for _ in range(10)]
        statuses = await asyncio.gather(*(call.code() for call in calls))
    assert set(statuses) == {grpc.StatusCode.OK, grpc.StatusCode.RESOURCE_EXHAUSTED}
