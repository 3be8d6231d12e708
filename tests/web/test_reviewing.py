"""The review queue's keys, while saves are slow or fail."""

import httpx
import pytest
from playwright.sync_api import expect

from harness.processes import bedside
from harness.servers import ADMIN, ADMIN_KEY, serve_gateway
from tests.support.browser import check_page

SMOKE, DRINK = "do you smoke", "do you drink"
SAVES = "**/admin/api/review/**"
# Each test has the suggestions of one patient to itself.
CASES = ("back_pain", "chest_pain", "headache")


@pytest.fixture(scope="module")
def site(back_ends, tmp_path_factory):
    folder = tmp_path_factory.mktemp("reviewing")
    mined = folder / "mined.csv"
    mined.write_text("question,label\n" + "".join(f"any {drink},{DRINK}\n" for drink in ("wine", "gin", "rum", "ale")))
    with serve_gateway(folder, back_ends) as gateway:
        url = gateway.wait_ready().url
        for case in CASES:
            assert bedside("review", "import", mined, "--case", case, "--data", folder / "data").returncode == 0
        yield url


def open_queue(page, case):
    page.goto(f"/admin/review/?source=suggestions&case={case}")
    page.get_by_label("Admin key").fill(ADMIN_KEY)
    page.keyboard.press("Enter")
    questions = page.locator(".question")
    expect(questions.first).to_be_focused()
    return questions


def stored(site, case):
    query = {"source": "suggestions", "case": case, "view": "labelled"}
    items = httpx.get(f"{site}/admin/api/review/", params=query, headers=ADMIN, trust_env=False).json()["items"]
    return {item["question"]: item["given"]["mine"] for item in items}


def hold_saves(page):
    held = []
    page.route(SAVES, lambda route: held.append(route))
    return held


def wait_for(page, held, count):
    while len(held) < count:
        page.wait_for_timeout(10)


def test_keys_pressed_during_slow_saves_reach_the_questions_in_focus(page, site):
    questions, held = open_queue(page, "back_pain"), hold_saves(page)
    for key in "1k01x":  # The first question is corrected before its first label has arrived.
        page.keyboard.press(key)
    expect(questions.nth(3)).to_be_focused()
    expect(questions.first.locator(".saved")).to_have_text("Saving…")
    page.keyboard.press("s")
    page.keyboard.press("Enter")  # "Next questions" must wait for the saves.
    wait_for(page, held, 4)
    for route in reversed(held.copy()):
        route.continue_()
    wait_for(page, held, 5)
    held[4].continue_()
    expect(questions.get_by_role("heading")).to_have_text(["any ale"])
    assert stored(site, "back_pain") == {"any wine": "no answer", "any gin": DRINK, "any rum": ""}


def test_a_failed_save_takes_no_focus_and_is_not_lost(page, site):
    questions, held = open_queue(page, "chest_pain"), hold_saves(page)
    for key in "01":
        page.keyboard.press(key)
    wait_for(page, held, 2)
    held[0].fulfill(status=500, json={"status": "error", "detail": "a fault"})
    held[1].abort()
    expect(questions.first.get_by_role("alert")).to_contain_text("Not saved")
    expect(page.locator("#unsaved")).to_contain_text("2 labels are not saved")
    expect(questions.nth(2)).to_be_focused()
    check_page(page)

    wait_for(page, held, 3)  # The lost connection is tried again unasked.
    held[2].continue_()
    expect(questions.nth(1).locator(".saved")).to_contain_text("Saved")
    page.unroute(SAVES)
    page.keyboard.press("1")
    page.get_by_role("button", name="Next questions").click()
    expect(questions.nth(2).locator(".saved")).to_contain_text("Saved")
    assert stored(site, "chest_pain") == {"any gin": DRINK, "any rum": DRINK}

    page.get_by_role("button", name="Try again").click()
    expect(questions.first.locator(".saved")).to_contain_text("Saved")
    expect(page.locator("#unsaved")).to_be_hidden()
    assert stored(site, "chest_pain")["any wine"] == "no answer"


def test_a_label_is_corrected_after_leaving_the_page(page, site):
    questions = open_queue(page, "headache")
    for key in "11":
        page.keyboard.press(key)
    expect(page.locator("[data-state=saved]")).to_have_count(2)
    page.get_by_role("link", name="My labels").click()
    expect(questions).to_have_count(2)
    expect(questions.first).to_be_focused()  # Or it would take the focus from the search box.
    page.get_by_label("Question or label").fill("wine")
    page.keyboard.press("Enter")
    expect(questions.get_by_role("heading")).to_have_text(["any wine"])
    expect(questions).to_be_focused()
    expect(questions.locator("[aria-pressed=true]")).to_contain_text(DRINK)

    page.keyboard.press("/")
    page.keyboard.insert_text("do you smoek")
    page.keyboard.press("Enter")
    expect(questions.get_by_role("alert")).to_contain_text("no question “do you smoek”")
    expect(questions.get_by_label("Another question")).to_be_focused()
    questions.get_by_label("Another question").fill("Do you smoke")
    page.keyboard.press("Enter")
    expect(questions.locator(".saved")).to_have_text(f"Saved as “{SMOKE}”.")
    check_page(page)
    assert stored(site, "headache") == {"any wine": SMOKE, "any gin": DRINK}
