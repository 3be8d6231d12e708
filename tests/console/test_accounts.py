import asyncio
from datetime import timedelta

import pytest
from typer.testing import CliRunner

from bedside_cli.main import app
from bedside_gateway.errors import StoreError
from bedside_gateway.school.cookies import COOKIE
from harness.api import refusal
from harness.servers import ADMIN
from tests.support.staff import browser_headers, staff_member

EMAIL, PASSWORD = "tutor@school.example", "crème brûlée kettle"


async def invite(api, **fields):
    body = {"email": EMAIL, "name": "A Tutor", "role": "educator"} | fields
    return (await api.post("/admin/api/accounts/", json=body, headers=ADMIN)).raise_for_status().json()


async def accept(api, link, password=PASSWORD):
    return await api.post("/admin/join", json={"token": link.strip().partition("=")[2], "password": password})


def session_of(api, response):
    secret = response.raise_for_status().cookies[COOKIE]
    api.cookies.clear()
    return browser_headers(secret)


async def status(api, headers):
    return (await api.get("/admin/api/interviews/", headers=headers)).status_code


async def run(*arguments):
    result = await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


async def test_an_invitation_works_once_and_a_short_password_does_not_spend_it(api):
    link = (await invite(api))["link"]
    assert [(await api.get(link)).status_code for _ in range(2)] == [200, 200]
    assert refusal(await accept(api, link, "short")) == (422, "password: a password needs 12 to 200 characters")
    assert (await accept(api, link + "x")).status_code == 401
    answers = await asyncio.gather(*(accept(api, link) for _ in range(3)))
    assert sorted(answer.status_code for answer in answers) == [200, 401, 401]
    twice = await api.post("/admin/api/accounts/", json={"email": EMAIL.upper(), "role": "reviewer"}, headers=ADMIN)
    assert twice.status_code == 409


async def test_an_expired_invitation_and_an_account_with_no_password_let_nobody_in(api, monkeypatch):
    monkeypatch.setattr("bedside_gateway.school.accounts.INVITATION_LIFETIME", timedelta(0))
    assert (await accept(api, (await invite(api))["link"])).status_code == 401
    unknown, unset = [await api.post("/admin/sign-in", json={"email": email}) for email in ("no@one", EMAIL)]
    assert refusal(unknown) == refusal(unset) == (401, "that email address and password do not match")


async def test_a_change_of_role_a_new_link_and_removal_each_hold_at_once(api):
    account = await invite(api)
    route, browser = f"/admin/api/accounts/{account['id']}/", session_of(api, await accept(api, account["link"]))
    assert await status(api, browser) == 200
    await api.patch(route, json={"role": "reviewer"}, headers=ADMIN)
    assert await status(api, browser) == 403

    link = (await api.post(f"{route}invitation/", headers=ADMIN)).json()["link"]
    assert await status(api, browser) == 401
    assert (await api.post("/admin/sign-in", json={"email": EMAIL, "password": PASSWORD})).status_code == 401

    browser = session_of(api, await accept(api, link))
    await api.delete(route, headers=ADMIN)
    assert await status(api, browser) == 401
    await invite(api)
    assert await status(api, browser) == 401


async def test_a_new_password_ends_the_other_sessions(api):
    here = session_of(api, await accept(api, (await invite(api))["link"]))
    decomposed = {"email": EMAIL, "password": "cre\u0300me bru\u0302le\u0301e kettle"}
    elsewhere = session_of(api, await api.post("/admin/sign-in", json=decomposed))
    change = {"current": PASSWORD, "password": "another long password"}
    assert (await api.post("/admin/api/password/", json=change | {"current": "x"}, headers=here)).status_code == 403
    here = session_of(api, await api.post("/admin/api/password/", json=change, headers=here))
    assert (await status(api, here), await status(api, elsewhere)) == (200, 401)


async def test_an_administrator_cannot_remove_their_own_account(api):
    headers = await staff_member(api.gateway.store, "administrator")
    [own] = (await api.get("/admin/api/accounts/", headers=headers)).json()["accounts"]
    assert (await api.delete(f"/admin/api/accounts/{own['id']}/", headers=headers)).status_code == 409


async def test_the_log_says_who_read_exported_and_deleted_one_students_data(api, educator):
    tutor = await staff_member(api.gateway.store, "educator", "A Tutor", ["a"])
    one, other = await api.begin(cohort="a", student_id="s1"), await api.begin(cohort="a", student_id="s2")
    for path in (f"api/interviews/{one.num}/", f"api/interviews/{other.num}/", "turns.csv"):
        await api.get(f"/admin/{path}", headers=tutor)

    async def log(**query):
        return [(e["name"], e["action"], e["what"]) for e in (await educator.get("audit/", **query))["entries"]]

    read, deleted = ("A Tutor", "read", "an interview"), ("Admin key", "deleted", "a student")
    assert await log(student_id="s1") == [("A Tutor", "exported", "turns.csv"), read]
    await api.delete("/admin/students/s1", headers=ADMIN)
    assert await log(student_id="s1") == [deleted, read]
    assert await log(action="deleted") == [deleted]
    assert (await api.get("/admin/api/audit/", headers=tutor)).status_code == 403


async def test_a_store_that_takes_no_writes_can_still_be_emptied(api, monkeypatch, caplog):
    async def refuse(*_):
        raise StoreError("full")

    await api.begin(student_id="s1")
    monkeypatch.setattr(api.gateway.store, "write", refuse)
    assert (await api.delete("/admin/students/s1", headers=ADMIN)).json()["deleted"] == 1
    assert [record.audit["action"] for record in caplog.records if hasattr(record, "audit")] == ["deleted"]


async def test_accounts_and_the_log_move_with_an_export_and_sessions_do_not(new_scripted_api, redis_url, tmp_path):
    api, data, file = await new_scripted_api(), ("--data", tmp_path / "data"), tmp_path / "export.jsonl"
    link = await run("accounts", "invite", EMAIL, "--role", "administrator", *data)
    browser = session_of(api, await accept(api, link))
    await run("export", "--out", file, *data)
    assert "$argon2id$" in file.read_text() and PASSWORD not in file.read_text()
    await run("import", file, "--redis-url", redis_url)

    moved = await new_scripted_api(redis_url=redis_url, admin_key=None)
    assert await status(moved, browser) == 401
    browser = session_of(moved, await moved.post("/admin/sign-in", json={"email": EMAIL, "password": PASSWORD}))
    [entry] = (await moved.get("/admin/api/audit/", headers=browser)).json()["entries"]
    assert (entry["name"], entry["what"]) == ("Command line", f"the accounts: invited {EMAIL} as administrator")


@pytest.mark.parametrize("command", ["reset", "remove"])
async def test_the_command_line_ends_a_running_gateways_sessions(new_scripted_api, tmp_path, command):
    api, data = await new_scripted_api(), ("--data", tmp_path / "data")
    await api.post("/admin/api/cohorts/", json={"cohort": "Year 2"}, headers=ADMIN)
    browser = session_of(api, await accept(api, await run("accounts", "invite", EMAIL, "--cohort", "year 2", *data)))
    assert await run("accounts", "list", *data) == f"{EMAIL}\t{EMAIL}\teducator\tactive\tYear 2\n"
    await run("accounts", command, EMAIL, *data)
    assert await status(api, browser) == 401


async def test_the_command_line_makes_another_sign_in_link(new_scripted_api, tmp_path):
    api = await new_scripted_api(admin_key="kept-in-the-folder")
    (tmp_path / "data" / "admin_key").write_text("kept-in-the-folder\n")
    link = await run("accounts", "link", "--data", tmp_path / "data", "--url", "http://gateway/")
    assert (await api.get(link.strip())).status_code == 303
