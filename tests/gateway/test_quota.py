"""One address cannot fill the store."""

from bedside_gateway.store.transfer import export_lines
from harness.api import from_address, refusal


async def test_new_conversations_are_counted_across_gateways(new_api, either_store):
    one, two = [await new_api(conversations_per_address=3, **either_store) for _ in range(2)]
    assert (await one.post("/conversations/", json={"patient": "nobody"})).status_code == 422
    interviews = [await api.begin() for api in (one, two, one)]
    refused = await two.post("/conversations")
    assert refused.status_code == 429 and "begun too many conversations" in refused.json()["detail"]
    assert 8 * 3600 - 600 < int(refused.headers["Retry-After"]) <= 8 * 3600
    await interviews[0].ask("Where is the pain?")
    await from_address(one, "192.0.2.7").begin()
    assert b"bucket" not in b"".join([line async for line in export_lines(one.gateway.store)])


async def test_stored_bytes_stop_new_conversations_first_and_then_turns(new_api):
    api = await new_api(mib_per_address=0.1)
    interview, store = await api.begin(), api.gateway.store
    for _ in range(100):
        if (await api.post("/conversations/")).status_code == 429:
            break
        await interview.ask("pain " * 400)
    later = [await interview.post("query/", {"query": "pain " * 400}) for _ in range(10)]
    assert later[0].status_code == 201
    assert refusal(later[-1])[0] == 429 and "stored too much" in refusal(later[-1])[1]
    assert (await interview.post("finish/")).status_code == 429
    held = sum(map(len, (await store.read_all(interview.num)).values()))
    assert 0.06 < held / 2**20 < 0.11
    assert await interview.transcript()


async def test_small_charges_reach_the_store_at_the_next_sweep(new_api):
    one, two = await new_api(), await new_api()
    await one.gateway.buckets.add_lazily("key", 50)
    assert await two.gateway.buckets.level("key") == 0
    await one.gateway.buckets.sweep()
    assert 0 < await two.gateway.buckets.level("key") <= 50


async def test_zero_is_no_limit(new_api):
    api = await new_api(conversations_per_address=0, mib_per_address=0)
    await (await api.begin()).ask("Where is the pain?")
    await api.gateway.buckets.sweep()
    assert await api.gateway.store.find("buckets", limit=1) == []
