"""A conversation from before cases had versions outlives its case."""

from harness.api import refusal
from harness.servers import ADMIN
from harness.versions import forget_version


async def test_it_cannot_go_on_but_can_be_read(new_api, shipped):
    before = await new_api(study=True)
    begun, finished = [await before.begin(patient="back_pain") for _ in range(2)]
    first = await begun.ask("Where is the pain?", key="k")
    await finished.ask("Do you smoke?")
    report = (await finished.post("finish/")).json()
    await forget_version(before.gateway.store, begun.num)

    after = await new_api({name: case for name, case in shipped.items() if name != "back_pain"}, study=True)
    begun, finished = (type(one)(after, one.num, one.secret) for one in (begun, finished))
    for response in (await begun.post("query/", {"query": "Since when?"}), await begun.post("finish/")):
        status, detail = refusal(response)
        assert status == 410 and "'back_pain' is no longer offered" in detail
        assert "Retry-After" not in response.headers
    assert await begun.ask("Where is the pain?", key="k") == first
    assert [turn["reply"] for turn in await begun.transcript()] == [first["reply"]]
    assert (await begun.post("query/1/flag/")).status_code == 200
    assert (await finished.get("report/")).json() == report
    for page in ("", "report.html", "report.pdf"):
        assert (await finished.get(page)).status_code == 200
    numbered = [f"interviews/{one.num}/" for one in (begun, finished)]
    for page in ("", *numbered, "turns.csv", "interviews.csv", "review/", "study/", "sample/"):
        assert (await after.get(f"/admin/{page}", headers=ADMIN)).status_code == 200, page
