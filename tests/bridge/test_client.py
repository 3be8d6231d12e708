import asyncio

import pytest

from bedside_chatscript.client import Address, ChatScriptClient, VolleyError
from harness.processes import PATIENCE, free_port


async def test_a_volley_is_three_fields_and_the_reply_runs_to_the_close(peer, client):
    assert "Only on Sundays." in await client.volley("ab12", "tester", "[ q: 1 ] do you smoke")
    assert [(v.user, v.bot, v.text) for v in peer.volleys] == [("ab12", "tester", "[ q: 1 ] do you smoke")]


async def test_an_unknown_bot_answers_one_space(client):
    assert await client.volley("ab12", "nobody", "hello") == " "


@pytest.mark.parametrize(("user", "text"), [("", "hello"), ("ab12", "one\0two")])
async def test_what_would_break_the_framing_is_never_sent(peer, client, user, text):
    with pytest.raises(ValueError, match="NUL"):
        await client.volley(user, "tester", text)
    assert peer.volleys == []


async def test_a_silent_server_costs_the_deadline(peer):
    peer.gate.clear()
    with pytest.raises(VolleyError, match=r"did not answer within 0\.05 s"):
        await ChatScriptClient(peer.address, deadline=0.05).volley("ab12", "tester", "hello")


async def test_a_server_that_dies_is_an_error_and_not_an_empty_reply(peer, client):
    peer.crash()
    with pytest.raises(VolleyError, match="closed the connection without a reply"):
        await client.volley("ab12", "tester", "hello")


async def test_a_closed_port_is_named():
    address = Address("127.0.0.1", free_port())
    with pytest.raises(VolleyError, match=f"{address} cannot be reached"):
        await ChatScriptClient(address, deadline=PATIENCE).volley("ab12", "tester", "hello")


async def test_replies_are_bounded(peer):
    client = ChatScriptClient(peer.address, deadline=PATIENCE, max_reply=100)
    peer.damage = lambda volley, reply: b"x" * 100
    assert len(await client.volley("ab12", "tester", "hello")) == 100
    peer.damage = lambda volley, reply: b"x" * 101
    with pytest.raises(VolleyError, match="more than 100 bytes"):
        await client.volley("ab12", "tester", "hello")


async def test_volleys_past_the_bound_wait_their_turn(peer):
    client = ChatScriptClient(peer.address, deadline=PATIENCE, max_volleys=2)
    peer.gate.clear()
    replies = asyncio.gather(*(client.volley("ab12", "tester", "[ q: 1 ] smoke") for _ in range(6)))
    async with asyncio.timeout(PATIENCE):
        while len(peer.texts) < 2:
            await asyncio.sleep(0.005)
    await asyncio.sleep(0.1)
    assert len(peer.texts) == 2
    peer.gate.set()
    assert all("Sundays" in reply for reply in await replies)


@pytest.mark.parametrize("text", ["localhost", ":1024", "host:0", "host:65536", "tcp://host:1024", "host:port"])
def test_a_bad_address_says_how_to_write_one(text):
    with pytest.raises(ValueError, match="host:port"):
        Address.parse(text)


def test_an_ipv6_address_keeps_its_brackets():
    address = Address.parse("[::1]:1024")
    assert (address.host, str(address)) == ("::1", "[::1]:1024")
