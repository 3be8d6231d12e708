import pytest

from harness.servers import ADMIN


class Educator:
    """Calls the console's JSON routes, by default with the admin key."""

    def __init__(self, api, headers=ADMIN):
        self.api, self.headers = api, headers

    async def get(self, path, **query):
        return (await self.api.get(f"/admin/api/{path}", params=query, headers=self.headers)).raise_for_status().json()

    async def post(self, path, **body):
        return (await self.api.post(f"/admin/api/{path}", json=body, headers=self.headers)).raise_for_status().json()

    async def label(self, item, label, route="review/", **more):
        return await self.post(route, num=item["num"], query_num=item["query_num"], label=label, **more)


@pytest.fixture
def educator_of():
    return Educator


@pytest.fixture
async def api(new_scripted_api, either_store):
    return await new_scripted_api(**either_store)


@pytest.fixture
def educator(api):
    return Educator(api)


@pytest.fixture
def understand(scripted):
    """Sets what the back ends make of the next questions."""

    def set_answers(label, confidence=0.99):
        scripted["cnn"].says(label, confidence)
        scripted["chatscript"].says(*([] if label == "no answer" else [label]))
        scripted["chooser"].says(label, "no answer" if label == "no answer" else "agreed")
        scripted["chooser"].answer.confidence = confidence

    return set_answers


@pytest.fixture
def ask(api, understand):
    async def ask_once(question, label="do you smoke", confidence=0.99, flag=False, **student):
        understand(label, confidence)
        interview = await api.begin(**student)
        await interview.ask(question)
        if flag:
            await interview.post("query/1/flag/")
        return interview

    return ask_once
