from harness.servers import ADMIN


async def test_a_flag_taken_back_leaves_the_queue_and_the_report_and_the_turn_is_untouched(
    new_scripted_api, either_store
):
    api = await new_scripted_api(**either_store)
    interview = await api.begin()
    await interview.ask("Where is the pain?")
    unflagged = await api.gateway.store.read_all(interview.num)

    async def queue():
        return (await api.get("/admin/api/review/", headers=ADMIN)).json()["items"]

    await interview.post("query/1/flag/")
    assert len(await queue()) == 1
    for _ in range(2):
        undone = await api.delete(f"/conversations/{interview.num}/query/1/flag/", headers=interview.headers)
        assert undone.json()["flagged"] is False
    assert await queue() == []
    assert await api.gateway.store.read_all(interview.num) == unflagged
    assert (await interview.post("finish/")).json()["style"]["misunderstood"] == []
