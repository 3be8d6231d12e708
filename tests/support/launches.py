"""A browser with no scripts: it keeps cookies, follows redirects and submits forms."""

import json
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urlsplit

from harness.api import Interview


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.forms, self.session = {}, None  # Each form's hidden and ticked fields, by its action.
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        named = dict(attributes)
        if tag == "form":
            self._fields = self.forms.setdefault(named.get("action"), {})
        elif tag == "input" and (named.get("type") == "hidden" or "checked" in named):
            self._fields[named["name"]] = named.get("value") or ""
        if "data-session" in named:
            self.session = json.loads(named["data-session"])


async def log_in(api, lms, visit):
    """Returns the authentication request that Bedside sends the browser on with."""
    response = await api.get(lms.login_url(visit))
    assert response.status_code == 302 and response.headers["Location"].startswith(f"{lms.url}/auth?"), response.text
    return dict(parse_qsl(urlsplit(response.headers["Location"]).query))


async def launch(api, lms, visit, **options):
    form = lms.launch_form(await log_in(api, lms, visit))
    return await api.post(form.pop("launch_url"), data=form, follow_redirects=True, **options)


async def submit(api, response, action, **fields):
    return await api.post(action, data=Page(response).forms[action] | fields)


def interview_on(api, response):
    session = Page(response.raise_for_status()).session
    return Interview(api, session["num"], session["secret"])


async def begin_attempt(api, lms, visit):
    return interview_on(api, await submit(api, await launch(api, lms, visit), "/lti/attempts"))


async def make_attempt(api, lms, visit, *questions):
    """Returns its score."""
    interview = await begin_attempt(api, lms, visit)
    for question in questions:
        await interview.ask(question)
    return (await interview.post("finish/")).json()["score"]
