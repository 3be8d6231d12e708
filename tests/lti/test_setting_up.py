"""Registration by command and by link, Bedside's key, and Deep Linking."""

import asyncio
from datetime import timedelta

import pytest

from bedside.errors import BedsideError
from bedside_gateway.lti import tool_keys
from bedside_gateway.lti.claims import CLAIM, DEEP_LINKING_CLAIM
from bedside_gateway.lti.outbox import Sender
from bedside_gateway.lti.platforms import all_platforms
from harness.api import refusal
from harness.servers import ADMIN
from tests.support.commands import run_command, store_options
from tests.support.launches import Page, begin_attempt, launch, make_attempt, submit
from tests.support.lms import CLIENT_ID, DEPLOYMENT_ID, ROLE, Visit
from tests.support.staff import staff_member

LINKS = "/admin/api/lti/registration-links/"


def registering(lms):
    return f"openid_configuration={lms.url}/configuration&registration_token=one-time-token"


async def test_the_commands_add_and_remove_a_platform_while_the_gateway_runs(new_api, unknown_lms, either_store):
    api, lms, store = await new_api(**either_store), unknown_lms, store_options(either_store)
    assert (await api.get(lms.login_url(Visit()))).status_code == 403
    await run_command("lti", "add-platform", *lms.options, *store)
    more = ["--deployment-id=second", "--frame-origin=https://School.example:443/courses"]
    await run_command("lti", "add-platform", *lms.options[:-1], *more, *store)
    assert f"{DEPLOYMENT_ID}, second" in (await run_command("lti", "list-platforms", *store)).output
    room = await launch(api, lms, Visit(claims={f"{CLAIM}deployment_id": "second"}))
    assert room.headers["Content-Security-Policy"].endswith(f"frame-ancestors {lms.url} https://school.example")

    await run_command("lti", "remove-platform", f"--issuer={lms.url}", f"--client-id={CLIENT_ID}", *store)
    assert (await api.get(lms.login_url(Visit()))).status_code == 403
    assert "no longer registered" in refusal(await submit(api, room, "/lti/attempts"))[1]


@pytest.mark.parametrize("option", ["issuer", "auth-url", "token-url", "keys-url", "frame-origin"])
async def test_the_command_refuses_plain_http_beyond_loopback(unknown_lms, tmp_path, option):
    with pytest.raises(BedsideError, match="must use HTTPS"):
        wrong = f"--{option}=http://lms.example/x"
        await run_command("lti", "add-platform", *unknown_lms.options, wrong, "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()


async def test_our_key_is_made_once_and_the_old_one_is_published_for_a_while(new_api, tmp_path, monkeypatch):
    async def published(api):
        return (await api.get("/lti/jwks")).json()["keys"]

    one, two = await new_api(), await new_api()
    [key], same = await asyncio.gather(published(one), published(two))
    assert same == [key] and key.keys() == {"kty", "kid", "alg", "use", "n", "e"}
    said = await run_command("lti", "rotate-key", "--data", tmp_path / "data")
    new, old = await published(one)
    assert old == key != new and new["kid"] in said.output
    monkeypatch.setattr(tool_keys, "OVERLAP", timedelta(0))
    assert await published(two) == [new]


async def test_an_export_carries_the_platform_the_key_attempts_and_unsent_marks(api, lms, new_api, tmp_path):
    score = await make_attempt(api, lms, Visit(), "Where is the pain?")
    await run_command("export", "--data", tmp_path / "data", "--out", tmp_path / "all.jsonl")
    await run_command("import", tmp_path / "all.jsonl", "--data", tmp_path / "moved")
    moved = await new_api(data=tmp_path / "moved")
    await Sender(moved.gateway.store).send_due()
    assert lms.marks == pytest.approx([score], abs=1e-5)
    assert f"Attempt 1: {score:.0%}" in (await launch(moved, lms, Visit())).text


async def test_an_administrators_link_registers_one_lms_once(api, unknown_lms):
    lms, store = unknown_lms, api.gateway.store
    assert (await api.post(LINKS, headers=await staff_member(store, "educator"))).status_code == 403
    signed_in = await staff_member(store, "administrator")
    for query in ("", "invitation=made-up&"):
        assert (await api.get(f"/lti/register?{query}{registering(lms)}", headers=signed_in)).status_code == 403
    assert not lms.calls

    link = (await api.post(LINKS, json={"site": "https://school.example/"}, headers=signed_in)).json()["link"]
    done = (await api.get(f"{link}&{registering(lms)}")).raise_for_status()
    assert done.headers["Content-Security-Policy"].endswith(f"{lms.url} https://school.example")
    [tool] = lms.registrations
    assert tool["redirect_uris"] == ["http://gateway/lti/launch"] and tool["jwks_uri"] == "http://gateway/lti/jwks"
    assert "Sam Okafor" in (await launch(api, lms, Visit())).text
    assert "was used" in refusal(await api.get(f"{link}&{registering(lms)}"))[1]
    assert lms.calls["configuration"] == 1


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"issuer": "https://other.example"}, "issuer on another site"), ({"jwks_uri": "http://lms.example"}, "HTTPS")],
)
async def test_a_configuration_that_cannot_be_trusted_registers_nothing(api, unknown_lms, changes, cause):
    lms = unknown_lms
    lms.instead["configuration"] = lambda request: (200, lms.answer_configuration(request)[1] | changes)
    assert cause in refusal(await api.get(f"/lti/register?{registering(lms)}", headers=ADMIN))[1]
    assert lms.registrations == [] and await all_platforms(api.gateway.store) == []


async def test_an_instructors_choices_come_back_as_the_links_settings(api, lms):
    assert "only an instructor" in refusal(await launch(api, lms, Visit(deep_linking=True)))[1]
    picker = await launch(api, lms, Visit(deep_linking=True, roles=(f"{ROLE}Instructor",)))
    assert "minutes" in refusal(await submit(api, picker, "/lti/link", mode="timed", minutes="0"))[1]
    chosen = {"patient": "headache", "mode": "timed", "minutes": "8", "attempts": "2", "mark": "first"}
    back = await submit(api, picker, "/lti/link", **chosen)
    form = Page(back).forms[f"{lms.url}/return"]

    [item] = lms.configuration.validate_deeplinking_resp(form)
    assert (item["custom"], item["url"], item["lineItem"]["scoreMaximum"]) == (chosen, "http://gateway/lti/launch", 100)
    claims = lms.configuration.tool_validate_and_decode(form["JWT"])
    assert (claims["iss"], claims["aud"], claims[f"{CLAIM}deployment_id"]) == (CLIENT_ID, lms.url, DEPLOYMENT_ID)
    assert claims[f"{DEEP_LINKING_CLAIM}data"] == {"page": 7}
    shown = (await (await begin_attempt(api, lms, Visit(custom=item["custom"]))).get()).json()
    assert shown["patient"] == "headache" and 400 < shown["seconds_left"] <= 480
