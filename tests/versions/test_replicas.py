"""Two gateways and two classifiers on Redis. `python -m benchmarks.versions` measures how long publishing takes."""

import asyncio
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import grpc
import pytest

from bedside.case import load_files
from bedside.rpc.wire import text_for, with_files
from bedside.v1.classifier_pb2 import ClassifyRequest
from bedside.v1.classifier_pb2_grpc import ClassifierStub
from bedside_gateway.store.records.cases import VERSIONS
from harness.api import Api
from harness.processes import PATIENCE, environment
from harness.servers import UNHURRIED, serve, serve_gateway, targets
from harness.versions import PETS, llama_files, publish


async def until_served(api, version):
    """A new interview with that version."""
    async with asyncio.timeout(PATIENCE):
        while "llamas" not in (await api.get("/cases/")).text:
            await asyncio.sleep(0.05)
        while (await (interview := await api.begin(patient="llamas")).get()).json()["version"] != version:
            await asyncio.sleep(0.05)
    return interview


async def replies(*interviews):
    """Several turns each, so that every classifier gets some. None may need a fallback."""
    turns = [await interview.ask(PETS) for interview in interviews for _ in range(3)]
    assert [turn["degraded"] for turn in turns if turn["degraded"]] == []
    return {turn["reply"] for turn in turns}


async def until_loaded(classifier, interview, version):
    async with asyncio.timeout(PATIENCE):
        while version not in classifier.output:
            await replies(interview)


async def test_publishing_outlives_a_killed_classifier_and_a_killed_gateway(new_api, back_ends, redis_url, tmp_path):
    with serve("cnn", tmp_path, cases="back_pain") as classifier:
        settings = {"redis_url": redis_url, "cnn_target": f"ipv4:{back_ends['cnn'].address},{classifier.address}"}
        with serve_gateway(tmp_path, back_ends, cases="back_pain", **settings) as gateway:
            classifier.wait_ready(), gateway.wait_ready()
            author = await new_api(**settings)
            async with Api(base_url=gateway.url) as other:
                first = await publish(author.gateway, llama_files("Two, on the farm."))
                earlier = await until_served(other, first)
                await until_loaded(classifier, earlier, first)

                classifier.freeze()  # So that it dies holding the calls that bring it the new version.
                second = await publish(author.gateway, llama_files("Three, on the farm."))
                await asyncio.sleep(0.1)
                classifier.kill()
                later = await until_served(other, second)
                assert await replies(earlier, replace(earlier, client=author)) == {"Two, on the farm."}
                assert await replies(later, replace(later, client=author)) == {"Three, on the farm."}

                classifier.start()
                dying = await asyncio.to_thread(
                    subprocess.run,
                    [sys.executable, "-m", "tests.versions.dying_gateway"],
                    env=environment(UNHURRIED | targets(back_ends) | settings),
                    cwd=Path(__file__).parents[2],
                    timeout=PATIENCE,
                )
                assert dying.returncode == -signal.SIGKILL
                assert len(await author.gateway.store.find(VERSIONS, limit=9)) == 3
                assert await replies(await other.begin(patient="llamas")) == {"Three, on the farm."}

                assert second not in classifier.output
                await until_loaded(classifier, later, second)  # It started after the publication.
                newcomer = await new_api(**settings)
                assert await replies(await newcomer.begin(patient="llamas")) == {"Three, on the farm."}
                assert await replies(replace(earlier, client=newcomer)) == {"Two, on the farm."}


async def test_a_back_end_says_that_it_lacks_a_version_and_keeps_one_that_it_is_sent(back_ends):
    case = load_files("strangers", llama_files("Two of them."))
    text = text_for(case, PETS)
    broken = with_files(text_for(replace(case, version="broken"), PETS), replace(case, files={"case.yaml": b"["}))
    async with grpc.aio.insecure_channel(back_ends["cnn"].address, [("grpc.enable_http_proxy", 0)]) as channel:
        classify = ClassifierStub(channel).Classify
        for refused, code in ((text, grpc.StatusCode.NOT_FOUND), (broken, grpc.StatusCode.FAILED_PRECONDITION)):
            with pytest.raises(grpc.aio.AioRpcError) as raised:
                await classify(ClassifyRequest(texts=[refused]))
            assert raised.value.code() is code
        for each in (with_files(text, case), text):
            assert (await classify(ClassifyRequest(texts=[each]))).scores[0].labels[0] == "do you keep llamas"
