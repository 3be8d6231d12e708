"""The checks on a launch, with a client that runs no script."""

import asyncio
import base64
import json
import time

import pytest
from joserfc import jws, jwt
from joserfc.jwk import OctKey

from bedside_gateway.lti import platform_keys
from bedside_gateway.lti.claims import CLAIM
from harness.api import refusal
from tests.support.launches import Page, launch, log_in
from tests.support.lms import CLIENT_ID, Visit, rsa_key

HTML = {"Accept": "text/html"}


async def genuine(api, lms):
    """A launch's form, not yet posted, with its token's header and claims."""
    form = lms.launch_form(await log_in(api, lms, Visit()))
    token = jws.extract_compact(form["id_token"].encode())
    return form, token.headers(), json.loads(token.payload)


async def post(api, form, **changes):
    return await api.post("/lti/launch", data=form | changes)


async def test_a_login_by_link_or_by_form_asks_the_platform_for_a_token(api, lms):
    asked = await log_in(api, lms, Visit())
    wanted = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post", "prompt": "none"}
    wanted |= {"client_id": CLIENT_ID, "redirect_uri": "http://gateway/lti/launch", "login_hint": "user-1"}
    assert asked.items() >= wanted.items()
    fields = {"iss": lms.url, "login_hint": "a&b", "target_link_uri": "https://elsewhere.example/"}
    onward = (await api.post("/lti/login", data=fields)).next_request.url.params
    assert (onward["login_hint"], onward["redirect_uri"]) == ("a&b", wanted["redirect_uri"])
    assert onward["nonce"] != asked["nonce"] and "lti_message_hint" not in onward
    for wrong in ({"iss": "https://other.example"}, {"client_id": "other"}):
        status, detail = refusal(await api.post("/lti/login", data=fields | wrong))
        assert status == 403 and "not registered" in detail


async def test_each_wrong_claim_is_refused_with_its_cause(api, lms, subtests):
    now = int(time.time())
    form, header, claims = await genuine(api, lms)
    for changes, cause in [
        ({"iss": "https://other.example"}, "another issuer"),
        ({"aud": "other"}, "another tool"),
        ({"azp": "other"}, "another tool"),
        ({"aud": [CLIENT_ID, "other"], "azp": None}, "another tool"),
        ({"exp": now - 120}, "expired"),
        ({"exp": None}, "exp"),
        ({"iat": now + 600}, "too far from now"),
        ({"iat": now - 86_400}, "too far from now"),
        ({"nonce": "other"}, "nonce"),
        ({"nonce": None}, "nonce"),
        ({"sub": None}, "sub"),
        ({f"{CLAIM}deployment_id": "other"}, "deployment 'other'"),
        ({f"{CLAIM}version": "1.1"}, "version"),
        ({f"{CLAIM}message_type": "LtiSubmissionReviewRequest"}, "message_type"),
        ({f"{CLAIM}resource_link": None}, "resource_link"),
    ]:
        with subtests.test(str(changes)):
            changed = {name: value for name, value in (claims | changes).items() if value is not None}
            status, detail = refusal(await post(api, form, id_token=jwt.encode(header, changed, rsa_key("first"))))
            assert status in (403, 422) and cause in detail


async def test_only_the_platforms_rs256_signature_is_taken(api, lms):
    form, header, claims = await genuine(api, lms)
    public_as_secret = OctKey.import_key(rsa_key("first").as_dict()["n"])
    unsigned = base64.urlsafe_b64encode(b'{"alg":"none"}').decode().rstrip("=")
    for token, cause in [
        (jwt.encode(header, claims, rsa_key("other")), "not signed by any key"),
        (jwt.encode(header | {"alg": "HS256"}, claims, public_as_secret), "RS256"),
        (f"{unsigned}.{form['id_token'].split('.')[1]}.", "RS256"),
        ("é.not.a-token", "not a signed"),
    ]:
        status, detail = refusal(await post(api, form, id_token=token))
        assert status == 403 and cause in detail
    as_list = jwt.encode(
        header | {"extra": 1}, claims | {"aud": [CLIENT_ID]}, rsa_key("first"), registry=platform_keys._REGISTRY
    )
    assert "Sam Okafor" in (await post(api, form, id_token=as_list)).text


async def test_a_launch_works_once_on_any_gateway(new_api, connect, either_store):
    one, two = await new_api(**either_store), await new_api(**either_store)
    lms = await connect(one)
    form, _, _ = await genuine(one, lms)
    cookies = dict(one.cookies)
    two.cookies.update(cookies)
    assert "Sam Okafor" in (await post(two, form)).text
    assert "used before" in refusal(await post(one, form))[1]

    form, _, _ = await genuine(one, lms)
    two.cookies = dict(one.cookies)
    answers = await asyncio.gather(*(post(api, form) for api in (one, two, one, two)))
    assert sorted(answer.status_code for answer in answers) == [200, 403, 403, 403]


async def test_a_state_must_be_ours_fresh_and_that_of_the_token(api, lms, monkeypatch):
    form, _, _ = await genuine(api, lms)
    other, _, _ = await genuine(api, lms)
    assert "nonce" in refusal(await post(api, form, state=other["state"]))[1]
    ticket = Page(await post(api, other)).forms["/lti/attempts"]["ticket"]
    for state in ("made-up", form["state"][:-4] + "AAAA", ticket):
        assert refusal(await post(api, form, state=state))[0] == 403
    assert refusal(await api.post("/lti/attempts", data={"ticket": form["state"]}))[0] == 403
    later = time.time() + 601
    monkeypatch.setattr(time, "time", lambda: later)
    assert "expired or was used" in refusal(await post(api, form))[1]


async def test_another_browser_cannot_complete_a_launch(api, lms):
    form, _, _ = await genuine(api, lms)
    proof = next(value for name, value in api.cookies.items() if name.endswith("_plain"))
    api.cookies.clear()
    from_elsewhere = await api.post("/lti/launch", data=form | {"stored_proof": proof}, headers={"Origin": lms.url})
    guessed = await api.post("/lti/launch", data=form | {"stored_proof": "x"}, headers={"Origin": "http://gateway"})
    for response in (await post(api, form), from_elsewhere, guessed):
        assert response.status_code == 403 and "Sam Okafor" not in response.text
        assert Page(response).forms["/lti/login"]["login_hint"] == "user-1"
    own = await api.post("/lti/launch", data=form | {"stored_proof": proof}, headers={"Origin": "http://gateway"})
    assert "Sam Okafor" in own.text


async def test_keys_are_cached_follow_a_rotation_and_outlast_an_outage(api, lms, monkeypatch):
    for _ in range(2):
        (await launch(api, lms, Visit())).raise_for_status()
    assert lms.calls["jwks"] == 1
    stale, _, _ = await genuine(api, lms)
    lms.use_key("other")
    (await launch(api, lms, Visit())).raise_for_status()
    assert lms.calls["jwks"] == 2
    assert "not signed by any key" in refusal(await post(api, stale))[1]

    monkeypatch.setattr(platform_keys, "FRESH_FOR", 0)
    lms.instead["jwks"] = lambda _: (500, "down")
    (await launch(api, lms, Visit())).raise_for_status()
    assert lms.calls["jwks"] == 4


async def test_forged_tokens_do_not_flood_the_platform(api, lms, monkeypatch):
    monkeypatch.setattr(platform_keys, "FETCH_WINDOW", 600)
    form, header, claims = await genuine(api, lms)
    for count in range(20):
        forged = jwt.encode(header | {"kid": str(count)}, claims, rsa_key("other"))
        assert (await post(api, form, id_token=forged)).status_code == 403
    assert lms.calls["jwks"] == platform_keys.FETCHES
    assert (await post(api, form)).status_code == 200


@pytest.mark.parametrize("path", ["/", "/admin/sign-in"])
async def test_only_launches_and_their_errors_may_be_framed_and_only_by_the_platform(api, lms, path):
    def ancestors(response):
        return response.headers["Content-Security-Policy"].partition("frame-ancestors ")[2]

    assert ancestors(await api.get(path)) == "'none'"
    assert ancestors(await launch(api, lms, Visit())) == lms.url
    refused = await api.post("/lti/launch", data={"error": "<b>login_required</b>"}, headers=HTML)
    assert (refused.status_code, ancestors(refused)) == (403, lms.url)
    assert "&lt;b&gt;login_required" in refused.text


async def test_behind_https_under_a_path_every_address_and_cookie_has_both(new_api, connect):
    api = await new_api(public_url="https://school.example/bedside/")
    lms = await connect(api)
    login = await api.get(lms.login_url(Visit()))
    [cookie] = login.headers.get_list("set-cookie")
    assert cookie.endswith("Path=/bedside/lti; HttpOnly; Secure; SameSite=None; Partitioned")
    form = lms.launch_form(dict(login.next_request.url.params))
    assert form["launch_url"] == "https://school.example/bedside/lti/launch"
    room = await api.post("/bedside/lti/launch", data=form, headers={"Cookie": cookie.partition(";")[0]})
    assert "/bedside/lti/attempts" in Page(room).forms
