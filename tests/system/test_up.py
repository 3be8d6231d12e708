"""`bedside up`, as a whole process tree."""

import shutil
import signal
import socket
from dataclasses import replace

import psutil
import pytest

from bedside.case import LIBRARY, find_case
from harness.api import Api
from harness.processes import PATIENCE, bedside, free_port, wait_until
from harness.servers import TARGETS, up

READY = "Press Ctrl-C"


def services(supervisor):
    children = psutil.Process(supervisor.pid).children(recursive=True)
    return {child.cmdline()[-1]: child for child in children if child.status() != psutil.STATUS_ZOMBIE}


def survivors(children):
    """An orphan that has ended may stay a zombie, in a container with no init."""

    def alive(child):
        try:
            return child.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [name for name, child in children.items() if alive(child)]


def announced(supervisor, times=1):
    supervisor.wait_ready()
    wait_until(lambda: supervisor.output.count(READY) == times, "the address to be printed")
    return services(supervisor)


def error_of(tmp_path, *arguments, port=None, **settings):
    result = bedside("up", "--port", port or free_port(), "--data", tmp_path / "data", *arguments, **settings)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


@pytest.fixture
def case(tmp_path):
    return shutil.copytree(find_case("back_pain"), tmp_path / "mine", ignore=shutil.ignore_patterns("bundle"))


async def test_it_answers_heals_stops_and_resumes(tmp_path, shipped):
    first, second = shipped["back_pain"].questions["any other problems"].replies
    with up(tmp_path, "--case", "back_pain") as supervisor:
        children = announced(supervisor)
        assert children.keys() == {"gateway", *TARGETS}
        assert f"chat --url {supervisor.url}" in supervisor.output and "What brings you in" in supervisor.output
        key = (tmp_path / "data" / "admin_key").read_text().strip()
        admin = {"Authorization": f"Bearer {key}"}
        async with Api(base_url=supervisor.url) as api:
            interview = await api.begin()
            assert (await interview.ask("Any other problems?"))["reply"] == first

            supervisor.freeze()  # Or it might mend the fault before the turn.
            children["cnn"].kill()
            answer = await interview.ask("Where is the pain?")
            assert (answer["label"], answer["degraded"]) == ("where is the pain", ["cnn"])
            supervisor.thaw()
            supervisor.wait_ready()
            assert (await interview.ask("Where is the pain?"))["degraded"] == []

        children = services(supervisor)
        supervisor.child.send_signal(signal.SIGINT)
        assert (supervisor.child.wait(PATIENCE), survivors(children)) == (0, [])
        assert "Traceback" not in supervisor.output

        supervisor.start()
        children = announced(supervisor, times=2)
        async with Api(base_url=supervisor.url) as api:
            answer = await replace(interview, client=api).ask("Any other problems?")
            assert (answer["query_num"], answer["reply"]) == (4, second)
            assert (await api.delete("/admin/students/nobody", headers=admin)).status_code == 200

        children["chooser"].suspend()
        supervisor.child.terminate()
        assert (supervisor.child.wait(PATIENCE), survivors(children)) == (0, [])


async def test_reload_takes_a_changed_case_and_keeps_the_old_one_if_it_is_broken(tmp_path, case):
    def logged(message):
        return lambda: supervisor.output.count(message) >= 4  # Once by each service.

    def write(text):
        (tmp_path / "draft").write_text(text)
        (tmp_path / "draft").replace(case / "extra.yaml")

    topic = "topic: Extra\nquestions:\n  do you keep llamas:\n    patterns: ['(llama)']\n    replies: Two of them.\n"
    with up(tmp_path, "--case", case, "--reload") as supervisor:
        children = announced(supervisor)
        async with Api(base_url=supervisor.url) as api:
            interview = await api.begin()
            assert (await interview.ask("Do you keep llamas?"))["reply"] != "Two of them."
            write(topic)
            wait_until(logged("reloaded the case"))
            assert (await interview.ask("Do you keep llamas?"))["reply"] != "Two of them."  # It keeps its version.
            assert (await (await api.begin()).ask("Do you keep llamas?"))["reply"] == "Two of them."
            write("questions: [unclosed")
            wait_until(logged("kept the old case"))
            assert "extra.yaml" in supervisor.output
            assert (await (await api.begin()).ask("Do you keep llamas?"))["reply"] == "Two of them."
        supervisor.kill()
        wait_until(lambda: not survivors(children), "the services to notice that their parent was killed")


def test_a_taken_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            error_of(tmp_path, port=port) == f"error: cannot listen on 127.0.0.1, port {port}: address already in use"
        )


def test_an_unreachable_redis_gets_one_line(tmp_path):
    address = f"127.0.0.1:{free_port()}"
    line = error_of(tmp_path, "--case", "back_pain", "--redis-url", f"redis://:s3cret@{address}")
    assert line.startswith(f"error: cannot use Redis at {address}") and "s3cret" not in line


def test_a_damaged_case_gets_one_line(tmp_path, case):
    (case / "extra.yaml").write_text("topic: Extra\nquestions: [unclosed")
    assert "extra.yaml:" in error_of(tmp_path, "--case", case)


def test_a_damaged_bundle_gets_one_line(tmp_path, case):
    shutil.copytree(LIBRARY / "bundle", case / "bundle")
    (case / "bundle" / "cnn.onnx").write_bytes(b"cut short")
    assert "cnn.onnx does not match its hash" in error_of(tmp_path, "--case", case)


@pytest.mark.parametrize("service", ["gateway", "chatscript"])
def test_a_service_on_a_taken_port_says_so_in_one_line(tmp_path, service):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = bedside("serve", service, port=taken.getsockname()[1], cases="back_pain", data=tmp_path)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and line.startswith("error: cannot listen on 127.0.0.1")
