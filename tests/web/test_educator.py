import csv
import re

from playwright.sync_api import expect

from bedside_gateway.school.sign_in import sign_in_link
from harness.servers import ADMIN, ADMIN_KEY
from tests.support.browser import MARKUP, check_page, watched_page

SETTINGS = {"study": True}


def interview_through(student, link):
    student.goto(link)
    student.get_by_label("First name").fill(MARKUP)
    student.get_by_label("Access code").fill("wrong")
    student.keyboard.press("Enter")
    expect(student.locator("#begin").get_by_role("alert")).to_contain_text("not the code")
    student.get_by_label("Access code").fill(MARKUP)
    student.keyboard.press("Enter")
    for question in ("Where is the pain?", f"Who won the 1998 World Cup {MARKUP}", "123", "Do you smoke?"):
        student.get_by_label("Your question").fill(question)
        student.keyboard.press("Enter")
    student.get_by_role("button", name="not what I asked").nth(3).click()
    expect(student.get_by_text("Flagged for your educator")).to_be_visible()
    student.get_by_role("button", name="Finish interview").click()
    student.get_by_role("button", name="Finish and see my report").click()
    score = student.locator("#score").inner_text()
    assert student.goto("/admin/").status == 401
    return score


def go_to(page, name):
    page.get_by_role("navigation", name="Console").get_by_role("link", name=name).click()
    page.wait_for_load_state()


def test_an_educator_hands_out_a_link_reads_the_results_and_reviews(page, browser, site):
    page.goto(sign_in_link(site, ADMIN_KEY))
    assert page.url == f"{site}/admin/"
    go_to(page, "Cohorts")
    page.get_by_label("Name").fill(MARKUP)
    page.get_by_label("Access code").fill(MARKUP)
    page.get_by_role("button", name="Make the cohort").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    with watched_page(browser, site) as student:
        score = interview_through(student, page.get_by_label("Link to hand out").input_value())

    page.reload()
    expect(page.get_by_text(f"1 finished · mean {score}")).to_be_visible()
    check_page(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Scores as CSV").click()
    [row] = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (row["student"], row["cohort"], row["turns"]) == (MARKUP, MARKUP, "4")

    page.get_by_role("rowheader").get_by_role("link").click()
    expect(page.locator("#turn-1 .opinions")).to_contain_text("Rules where is the pain", use_inner_text=True)
    expect(page.locator("#turn-4")).to_contain_text("Flagged by the student")
    check_page(page)
    in_control = "No unanswered question is waiting" if row["arm"] == "control" else None
    for name, text in (("Cohorts", MARKUP), ("Unanswered", in_control or MARKUP)):
        go_to(page, name)
        expect(page.get_by_role("main")).to_contain_text(text)
        check_page(page)

    go_to(page, "Review")
    questions = page.locator(".question")
    expect(questions.first).to_be_focused()
    expect(questions.first.get_by_role("heading")).to_have_text("Do you smoke?")
    second_candidate = questions.first.locator("[data-key='2']").get_attribute("value")
    page.keyboard.press("2")
    page.keyboard.press("0")
    page.keyboard.press("/")
    page.keyboard.insert_text(MARKUP)
    page.keyboard.press("Enter")
    expect(questions.nth(2).get_by_role("alert")).to_contain_text(MARKUP)
    questions.nth(2).get_by_label("Another question").fill("do you drink")
    page.keyboard.press("Enter")
    expect(page.locator(".saved")).to_contain_text([second_candidate, "no answer", "do you drink"])
    check_page(page)
    page.get_by_role("button", name="Next questions").click()
    expect(page.get_by_text(re.compile(r"\b3 (questions )?labelled"))).to_be_visible()

    go_to(page, "Study")
    check_page(page)
    page.get_by_role("link", name="Label the blind sample").click()
    expect(questions.first).to_be_focused()
    page.keyboard.press("1")
    expect(questions.first.locator(".saved")).to_contain_text("Saved")
    check_page(page)
    arms = page.request.get("/admin/api/study/", headers=ADMIN).json()["accuracy"]["all"]
    assert sum(arm["sampled"] for arm in arms.values()) == 1


def test_the_key_signs_in_and_signing_out_closes_the_console(page):
    page.goto("/admin/review/")
    page.get_by_label("Admin key").fill(MARKUP)
    page.keyboard.press("Enter")
    expect(page.get_by_role("form", name="With the key").get_by_role("alert")).to_contain_text("not the admin key")
    check_page(page)
    page.get_by_label("Admin key").fill(ADMIN_KEY)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Review", level=1)).to_be_visible()
    page.get_by_role("button", name="Sign out").click()
    expect(page.get_by_label("Admin key")).to_be_visible()
    assert page.goto("/admin/").status == 401
