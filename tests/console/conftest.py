import pytest

from tests.support.servers import ADMIN


class Educator:
    """Calls the console's JSON routes with the admin key."""

    def __init__(self, api):
        self.api = api

    async def get(self, path, **query):
        return (await self.api.get(f"/admin/api/{path}", params=query, headers=ADMIN)).raise_for_status().json()

    async def post(self, path, **body):
        return (await self.api.post(f"/admin/api/{path}", json=body, headers=ADMIN)).raise_for_status().json()

    async def label(self, item, label, route="review/"):
        return await self.post(route, num=item["num"], query_num=item["query_num"], label=label)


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
