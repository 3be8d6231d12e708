"""An author's side of the studio's routes."""

import io
import zipfile
from dataclasses import dataclass, field

from harness.api import Api
from harness.servers import ADMIN

API = "/admin/api/studio/"


@dataclass(frozen=True)
class Studio:
    api: Api
    headers: dict[str, str] = field(default_factory=lambda: ADMIN)
    path: str = ""

    async def fetch(self, path="", /, **query):
        return await self.api.get(f"{API}{self.path}{path}", params=query, headers=self.headers)

    async def send(self, path, **body):
        return await self.api.post(f"{API}{self.path}{path}", json=body, headers=self.headers)

    async def send_file(self, path, data, **query):
        return await self.api.post(f"{API}{self.path}{path}", content=data, params=query, headers=self.headers)

    async def get(self, path="", **query):
        return _accepted(await self.fetch(path, **query))

    async def post(self, path, **body):
        return _accepted(await self.send(path, **body))

    async def begin(self, **body):
        return self.draft((await self.post("drafts/", **body))["id"])

    async def upload(self, data, **query):
        return self.draft(_accepted(await self.send_file("uploads/", data, **query))["id"])

    def draft(self, draft_id):
        return Draft(self.api, self.headers, f"drafts/{draft_id}/")


class Draft(Studio):
    async def rows(self, section):
        return (await self.get())["content"].get(section, {})

    async def row(self, section, name):
        """Its id and its values."""
        return next(pair for pair in (await self.rows(section)).items() if pair[1].get("name") == name)

    async def set(self, section, row, field, new):
        old = (await self.rows(section))[row].get(field, "")
        return await self.post("edits/", action="set", section=section, row=row, field=field, old=old, new=new)

    async def add(self, section, row, **values):
        return await self.post("edits/", action="add", section=section, row=row, values=values)

    async def ask(self, query):
        return await self.post("talk/", query=query)

    async def publish(self, **body):
        return await self.post("publish/", revision=(await self.get())["draft"]["revision"], **body)


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, body in files.items():
            archive.writestr(name, body)
    return data.getvalue()


def _accepted(response):
    assert response.status_code == 200, response.text
    return response.json()
