import asyncio
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from bedside_gateway.settings import GatewaySettings
from bedside_gateway.store import open_store
from harness.servers import serve_gateway
from harness.versions import forget_version
from tests.support.browser import check_page, watched_page


async def as_before_versions(data):
    async with open_store(GatewaySettings(data=data)) as store:
        await forget_version(store, 1)


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")


def test_the_room_goes_on_with_a_removed_case_unless_the_interview_has_no_version(browser, back_ends, tmp_path):
    with (
        serve_gateway(tmp_path, back_ends, cases="back_pain") as before,
        serve_gateway(tmp_path, back_ends, cases="headache") as after,
        watched_page(browser, before.wait_ready().url) as page,
    ):
        page.goto("/")
        page.get_by_label("First name").fill("Sam")
        page.keyboard.press("Enter")
        ask(page, "Where is the pain?")
        expect(page.locator("[data-turn='1']")).to_be_visible()
        patient = page.locator("#patient h1").inner_text()

        after.wait_ready()
        page.route(
            "**",
            lambda route: route.fulfill(response=route.fetch(url=route.request.url.replace(before.url, after.url))),
        )
        page.reload()
        expect(page.locator("#patient h1")).to_have_text(patient)
        ask(page, "Do you drink?")
        expect(page.locator("[data-turn='2']")).to_be_visible()

        with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop.
            thread.submit(asyncio.run, as_before_versions(tmp_path / "data")).result()
        ask(page, "Do you smoke?")
        for look in (lambda: None, page.reload):
            look()
            expect(page.get_by_text("This patient is no longer offered")).to_be_visible()
            expect(page.locator(".by-student")).to_contain_text(["Where is the pain?"])
            expect(page.get_by_label("Your question")).to_be_hidden()
            expect(page.get_by_role("button", name="Finish interview")).to_be_hidden()
            check_page(page)
        page.get_by_role("button", name="Begin another interview").click()
        expect(page.get_by_label("First name")).to_be_visible()
        page.unroute_all(behavior="wait")
