"""Retention, and deletion of one student's data."""

import asyncio
from datetime import UTC, datetime, timedelta
from urllib.parse import quote

from bedside_gateway.store.records import BY_NUMBER, Conversation
from bedside_gateway.store.transfer import export_lines
from harness.api import refusal
from harness.processes import PATIENCE
from harness.servers import ADMIN


async def test_a_students_data_goes_and_no_one_elses(new_api, either_store):
    api, student = await new_api(**either_store), "2026/ä 7"
    theirs = [await api.begin(student_id=student, last="Private") for _ in range(2)]
    other = await api.begin(student_id="2026")
    await other.ask("Do you smoke?")
    await theirs[0].ask("A private question?", key="k")
    await theirs[0].post("query/1/flag/")
    await theirs[0].post("finish/", {"summary": "A private summary."})
    path = f"/admin/students/{quote(student, safe='')}"
    assert [(await api.delete(path, headers=ADMIN)).json()["deleted"] for _ in range(2)] == [2, 0]
    assert [(await interview.get()).status_code for interview in (*theirs, other)] == [404, 404, 200]
    assert await api.gateway.store.read_all(theirs[0].num) == {}
    exported = b"".join([line async for line in export_lines(api.gateway.store)]).lower()
    assert b"do you smoke" in exported and b"private" not in exported


async def test_deleting_needs_the_admin_key(api, new_api):
    interview = await api.begin(student_id=7)
    for headers in ({}, interview.headers):
        assert refusal(await api.delete("/admin/students/7", headers=headers))[0] == 401
    keyless = await new_api(admin_key=None)
    assert refusal(await keyless.delete("/admin/students/7", headers={"Authorization": "Bearer "}))[0] == 401
    assert (await api.delete("/admin/students/7/", headers=ADMIN)).json()["deleted"] == 1


async def test_a_turn_in_progress_does_not_bring_deleted_data_back(new_scripted_api, scripted):
    api = await new_scripted_api()
    interview = await api.begin(student_id="s")
    scripted["cnn"].gate.clear()
    asked = asyncio.create_task(interview.post("query/", {"query": "Where is the pain?"}))
    await scripted["cnn"].called()
    await api.delete("/admin/students/s", headers=ADMIN)
    scripted["cnn"].gate.set()
    assert (await asked).status_code == 404
    assert await api.gateway.store.read_all(interview.num) == {}


async def test_retention_deletes_only_what_is_older(new_api, either_store):
    store = (await new_api(**either_store)).gateway.store
    for num, days in [(1, 29.9), (2, 30.1)]:
        created = datetime.now(UTC) - timedelta(days=days)
        await store.write(num, [Conversation(case="back_pain", secret_hash="", created=created).change(num)])
    await new_api(retention_days=30, **either_store)
    async with asyncio.timeout(PATIENCE):
        while await store.read_all(2):
            await asyncio.sleep(0.01)
    assert await store.find(BY_NUMBER, limit=9) == [(1, "conversation")]
