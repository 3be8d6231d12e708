import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from bedside_gateway.school.sign_in import sign_in_link
from harness.servers import ADMIN_KEY
from tests.support.browser import MARKUP, check_page

SETTINGS = {"cases": "headache"}
TESTS = Path(__file__).parents[1]
VIGNETTE = (TESTS / "drafting" / "vignettes" / "prose.txt").read_text()
PICTURE = next((TESTS.parent / "cases" / "chest_pain" / "pictures").iterdir())
TEXT = MARKUP.replace("{{7*7}}", "")  # In a case, braces are slots.


@pytest.fixture
def page(page, site):
    page.goto(sign_in_link(site, ADMIN_KEY))
    page.get_by_role("navigation", name="Console").get_by_role("link", name="Studio").click()
    return page


def press(within, name):
    within.get_by_role("button", name=name, exact=True).click()


def open_tab(page, name):
    page.get_by_role("tab", name=name).click()
    return page.get_by_role("tabpanel")


def wait_until_saved(page):
    expect(page.locator("#saved")).to_have_text(re.compile("^Saved"))


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    page.keyboard.press("Enter")
    turn = page.locator(".turn").last
    expect(turn.locator(".asked").first).to_be_visible()
    return turn


def begin_from_nothing(page):
    for label, value in {"Complaint": "knee pain", "Full name": "Ana Ruiz", "Age": "40"}.items():
        page.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")
    wait_until_saved(page)


def student_hears(site, case, question):
    with httpx.Client(base_url=site, trust_env=False, timeout=60) as client:
        begun = client.post("/conversations/", json={"patient": case}).raise_for_status().json()
        secret = {"Authorization": f"Bearer {begun['uuid']}"}
        return client.post(f"{begun['resource']}query/", json={"query": question}, headers=secret).json()["reply"]


def test_from_a_vignette_to_a_published_patient_and_back_a_version(page, site):
    check_page(page)
    page.get_by_label("Paste it here").fill(VIGNETTE)
    press(page, "Draft the patient")
    fact = page.get_by_role("listitem").filter(has=page.get_by_role("button", name="Accept metformin"))
    expect(fact.get_by_role("blockquote")).to_contain_text("He takes metformin 500 mg twice daily")
    press(fact, "Accept metformin")
    expect(page.get_by_role("button", name="Accept ramipril")).to_be_focused()

    turn = ask(page, "Do you keep bees?")
    expect(turn).to_contain_text("Not understood")
    press(turn, "New reply")
    page.keyboard.type(f"Two hives {TEXT}")
    check_page(page)
    page.keyboard.press("Enter")
    expect(page.locator(".turn").last).to_contain_text("Mended, and kept")
    expect(page.get_by_label("Your question")).to_be_focused()
    press(ask(page, "Do you keep bees?"), "your reply")
    expect(page.get_by_label("Reply", exact=True)).to_have_value(f"Two hives {TEXT}")
    check_page(page)

    panel = open_tab(page, "Check and publish")
    press(panel, "Change shortness of breath")
    page.keyboard.type("I can't catch my breath.\n")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(panel.get_by_role("button", name="Change shortness of breath", exact=True)).to_have_count(0)
    expect(page.locator("#card-kept-tests .verdict")).to_have_text("1 of 1 pass")
    expect(page.locator("#card-students .verdict")).to_have_text(re.compile(r"^(\d+) of \1 items earned$"))
    check_page(page)
    page.get_by_label("Short name").fill("plumber")
    press(panel, "Publish")
    expect(page.get_by_text("Published.", exact=True)).to_be_visible()

    open_tab(page, "Patient").get_by_label("Title of the case").fill(TEXT)
    expect(open_tab(page, "Check and publish").locator("#changes ins")).to_contain_text(TEXT)
    press(page.get_by_role("tabpanel"), "Publish")
    page.get_by_role("link", name="see its versions").click()
    page.get_by_text("What changed").click()
    expect(page.locator("del")).to_contain_text("Chest pain")
    check_page(page)
    press(page, "Go back to this")
    press(page, "Go back")
    expect(page.get_by_role("heading", level=1)).to_have_text("Chest pain")
    expect(page.get_by_role("listitem").filter(has_text="Current")).to_contain_text("3. Went back to version 1")
    assert "catch my breath" in student_hears(site, "plumber", "Are you short of breath?")
    press(page, "Retire")
    press(page, "Retire it")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Retired")


def test_the_forms_work_by_keyboard_and_save_as_you_type(page):
    begin_from_nothing(page)
    page.get_by_role("tab", name="Patient").press("ArrowRight")
    page.get_by_role("button", name="Add a fact").press("Enter")
    expect(page.get_by_role("combobox", name="Fact", exact=True)).to_be_focused()
    page.keyboard.type("pyrexia")
    expect(page.get_by_role("option").filter(has_text="pyrexia").first).to_contain_text("fever")
    for key in ("ArrowDown", "Enter", "Tab", "Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("I burned up all night.")
    wait_until_saved(page)
    press(page, "Remove this fact")
    expect(page.get_by_role("button", name="Undo")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="fever I burned up all night.")).to_be_focused()

    panel = open_tab(page, "Exam and tests")
    press(panel, "Add a test")
    panel.get_by_label("Test", exact=True).fill("ECG")
    panel.get_by_text("More").click()
    panel.get_by_label("Picture", exact=True).set_input_files(PICTURE)
    expect(panel.get_by_role("img")).to_have_js_property("complete", True)
    check_page(page)
    wait_until_saved(page)

    page.reload()
    expect(ask(page, "Any fever?")).to_contain_text("I burned up all night.")
    press(open_tab(page, "Check and publish"), "Tests › ECG › What the picture shows")
    expect(page.get_by_label("What the picture shows")).to_be_focused()


def test_two_editors_see_each_others_work_and_choose_when_it_clashes(page):
    begin_from_nothing(page)
    other = page.context.new_page()
    other.goto(page.url)
    wait_until_saved(other)
    held = []
    page.route("**/edits/", lambda route: held.append(route), times=1)  # Not `held.append`, which cannot be wrapped.
    page.get_by_label("Briefing").fill("Mine.")
    other.get_by_label("Briefing").fill("Theirs.")
    other.get_by_label("First name").fill("Ines")
    wait_until_saved(other)
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()

    expect(page.get_by_text("someone else changed this to “Theirs.”")).to_be_visible()
    expect(page.get_by_label("First name")).to_have_value("Ines")
    expect(page.get_by_label("Briefing")).to_have_value("Mine.")
    expect(page.locator("#saved")).to_contain_text("Not saved")
    check_page(page)
    page.context.set_offline(True)
    press(page, "Keep mine")
    expect(page.locator("#saved")).to_contain_text("Still trying")
    page.context.set_offline(False)
    expect(other.get_by_label("Briefing")).to_have_value("Mine.")


def test_a_students_question_is_taught_from_unanswered_and_from_the_review_queue(page, site):
    for question in ("Do you keep bees?", "Whither the ouch?"):
        student_hears(site, "headache", question)
    page.goto("/admin/review/?case=headache")
    question = page.locator(".question").filter(has_text="Whither the ouch?")
    question.get_by_label("Another question").fill("do you smoke")
    page.keyboard.press("Enter")
    question.press("t")
    expect(question).to_contain_text("The draft now takes it as “do you smoke”")

    page.goto("/admin/unanswered/?case=headache")
    check_page(page)
    press(page.locator("section").filter(has_text="Do you keep bees?"), "Write a reply")
    press(page.locator(".turn").filter(has_text="Do you keep bees?"), "New reply")
    page.keyboard.type("Two hives.\n")
    expect(page.get_by_text("Mended, and kept")).to_be_visible()
    open_tab(page, "Check and publish")
    expect(page.locator("#card-kept-tests .verdict")).to_have_text("2 of 2 pass")
