"""A gateway process at 127.0.0.1, in the frame of an LMS at localhost: two sites to a browser."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from harness.processes import PATIENCE, wait_until
from harness.servers import ADMIN_KEY, serve_gateway
from tests.support.browser import check_page, chromium, chromium_with_profile, watched_page
from tests.support.commands import run_command
from tests.support.lms import ROLE, Lms, Visit

TEACHER = {"user": "teacher-1", "roles": (f"{ROLE}Instructor",)}
# Refuses every cookie and all storage under the LMS's pages. The usual setting would keep partitioned cookies.
NO_COOKIES_IN_FRAMES = {"profile": {"content_settings": {"exceptions": {"cookies": {"*,localhost": {"setting": 2}}}}}}


@pytest.fixture(scope="module")
def gateway(back_ends, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lti")
    with serve_gateway(folder, back_ends) as running:
        running.data = folder / "data"
        yield running.wait_ready()


@pytest.fixture(scope="module")
def lms(gateway):
    with Lms(gateway.url) as running, ThreadPoolExecutor(1) as thread:  # This thread's event loop is Playwright's.
        thread.submit(
            asyncio.run, run_command("lti", "add-platform", *running.options, "--data", gateway.data)
        ).result()
        yield running


@pytest.fixture
def page(browser, gateway, lms):
    with watched_page(browser, gateway.url, lms.url) as opened:
        yield opened


def open_course(page, lms, visit, **options):
    page.goto(lms.course_url(visit, **options))
    return page.frame_locator("iframe")


def ask(room, question, turn=1):
    room.get_by_label("Your question").fill(question)
    room.get_by_role("button", name="Send").click()
    expect(room.locator(f"[data-turn='{turn}']")).to_be_visible()


def finish(room):
    room.get_by_role("button", name="Finish and see my report").click()
    return room.locator("#score").inner_text()


def sent_mark(lms, user):
    score = wait_until(lambda: next((score for score in lms.scores if score["userId"] == user), None), "the mark")
    return f"{score['scoreGiven'] / score['scoreMaximum']:.0%}"


class TestWithCookies:
    @pytest.fixture(scope="class")
    @classmethod
    def browser(cls):
        with chromium() as running:
            yield running

    def test_an_instructor_sets_a_timed_interview_and_a_learners_time_runs_out(self, page, lms):
        picker = open_course(page, lms, Visit(deep_linking=True, **TEACHER))
        picker.get_by_label("Chest pain").check()
        expect(picker.get_by_label("Minutes")).to_be_hidden()
        picker.get_by_label("Mode").select_option("timed")
        picker.get_by_label("Minutes").fill("8")
        picker.get_by_label("Attempts").fill("1")
        picker.get_by_role("button", name="Add to the course").click()
        expect(picker.get_by_text("The activity was added")).to_be_visible()
        [link] = lms.links

        room = open_course(page, lms, Visit(user="unhurried", custom=link["custom"]))
        expect(room.get_by_text("you have 8 minutes")).to_be_visible()
        room.get_by_role("button", name="Begin the interview").click()
        expect(room.get_by_role("timer")).to_contain_text("7:5")
        expect(room.locator("#patient")).to_contain_text("Chest pain")

        room = open_course(page, lms, Visit(user="hurried", custom=link["custom"] | {"minutes": "0.03"}))
        room.get_by_role("button", name="Begin the interview").click()
        expect(room.get_by_role("heading", name="The time is up")).to_be_visible()
        expect(room.get_by_label("Your question")).to_be_disabled()
        assert finish(room) == sent_mark(lms, "hurried")
        room.get_by_role("button", name="Your attempts").click()
        expect(room.get_by_text("You have used all your attempts")).to_be_visible()

    def test_in_its_own_window_the_room_survives_a_reload_and_the_mark_a_restart(self, page, lms, gateway):
        page.goto(lms.login_url(Visit(user="windowed")))
        page.get_by_role("button", name="Begin the interview").click()
        ask(page, "Where is the pain?")
        page.reload()
        expect(page.get_by_role("log")).to_contain_text("Where is the pain?")
        lms.instead["token"] = lms.instead["items"] = lambda _: (503, "Down for maintenance")
        page.get_by_role("button", name="Finish interview").click()
        score = finish(page)
        page.get_by_role("button", name="Your attempts").click()
        expect(page.get_by_text("Not in the gradebook yet")).to_be_visible()
        check_page(page)
        page.get_by_role("button", name="Report of attempt 1").click()
        expect(page.locator("#score")).to_have_text(score)

        console = open_course(page, lms, Visit(**TEACHER))
        console.get_by_role("link", name="LMS").click()
        expect(console.get_by_text("503 Down for maintenance")).to_be_visible()
        gateway.stop()
        lms.instead.clear()
        gateway.start()
        gateway.wait_ready()
        assert sent_mark(lms, "windowed") == score != "0%"

    def test_only_a_registered_lms_may_frame_a_launch_and_an_administrator_registers_one(self, browser, gateway, lms):
        with Lms(gateway.url) as other, browser.new_context() as context:
            context.set_default_timeout(PATIENCE * 1000)
            page = context.new_page()
            page.goto(f"{other.url}/blank")
            frame = f'<iframe src="{lms.login_url(Visit())}"></iframe>'
            with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
                page.set_content(frame)

            context.request.post(f"{gateway.url}/admin/sign-in", data={"key": ADMIN_KEY})
            page.goto(f"{gateway.url}/admin/lms/")
            page.get_by_label("students open the LMS").fill(other.url)
            page.get_by_role("button", name="Make a registration link").click()
            expect(page.get_by_label("Registration link")).to_be_visible()
            check_page(page)
            link = page.get_by_label("Registration link").input_value()
            asked = f"openid_configuration={other.url}/configuration&registration_token=one-time-token"
            listen = "<script>onmessage = ({ data }) => (document.title = data.subject)</script>"
            page.goto(f"{other.url}/blank")
            page.set_content(f'{listen}<iframe src="{link}&{asked}"></iframe>')
            expect(page).to_have_title("org.imsglobal.lti.close")
            expect(open_course(page, other, Visit()).get_by_text("Sam Okafor").first).to_be_visible()


class TestWithoutThirdPartyCookies:
    @pytest.fixture(scope="class")
    @classmethod
    def browser(cls):
        with chromium_with_profile(NO_COOKIES_IN_FRAMES) as running:
            yield running

    def test_the_platforms_storage_carries_the_launch_and_another_launch_resumes(self, page, lms):
        room = open_course(page, lms, Visit(user="framed"), storage=True)
        room.get_by_role("button", name="Begin the interview").click()
        ask(room, "Where is the pain?")
        assert page.evaluate("kept.size") == 1

        room = open_course(page, lms, Visit(user="framed"), storage=True)
        expect(room.get_by_role("log")).to_contain_text("Where is the pain?")
        room.get_by_role("button", name="Finish interview").click()
        assert finish(room) == sent_mark(lms, "framed") != "0%"

    def test_with_no_storage_a_button_opens_a_new_window_and_the_lms_is_asked_once(self, page, lms):
        lms.calls.clear()
        frame = open_course(page, lms, Visit(user="popped"))
        with page.context.expect_page() as window:
            frame.get_by_role("button", name="Open in a new window").click()
        expect(window.value.get_by_role("button", name="Begin the interview")).to_be_visible()
        assert lms.calls["auth"] == 1

    def test_an_instructor_opens_the_console_in_a_new_window(self, page, lms):
        frame = open_course(page, lms, Visit(**TEACHER), storage=True)
        with page.context.expect_page() as window:
            frame.get_by_role("link", name="new window").click()
        expect(window.value.get_by_role("navigation", name="Console")).to_be_visible()
