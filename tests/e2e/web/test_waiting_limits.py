"""Limits on browsers that are not paired."""

import pytest

from script.harness import SocketDisplay, until
from tests.support.observing import caught_up, wait_for_discovery_cards
from tests.support.showing import show_message

BEHIND_PROXY = {"use_x_forwarded_for": True, "trusted_proxies": ["127.0.0.1"]}


async def answer_to_hello(socket, **fields):
    await socket.hello(**fields)
    return (await until(lambda: socket.messages))[0]["type"]


async def test_ten_browsers_may_wait_at_one_address(open_socket):
    sockets = [await open_socket() for _ in range(11)]

    answers = [await answer_to_hello(socket) for socket in sockets]

    assert answers == ["pairing"] * 10 + ["error"]
    assert len({socket.messages[0]["code"] for socket in sockets[:10]}) == 10
    await sockets[-1].closed_by_server()
    await sockets[0].close()
    assert await answer_to_hello(await open_socket()) == "pairing"


async def test_paired_displays_are_exempt(api, socket_display, open_socket):
    displays = [await socket_display(f"Display {number}") for number in range(11)]
    await displays[0].close()
    assert {await answer_to_hello(await open_socket()) for _ in range(10)} == {"pairing"}

    assert await answer_to_hello(await open_socket(), token=displays[0].token) == "ready"
    assert (await show_message(api, displays[0]))["status"] == "displayed"


@pytest.mark.slow
async def test_remote_browsers_cannot_crowd_out_local_ones(private_ha):
    ha = await private_ha(http=BEHIND_PROXY)
    sockets = []

    async def answer_for(address, **hello):
        sockets.append(await SocketDisplay.connect(ha, headers={"X-Forwarded-For": address}))
        return await answer_to_hello(sockets[-1], **hello)

    await answer_for("192.168.1.2")
    await sockets[0].pair()

    # One IPv6 subscriber counts as one address, and so does IPv4 in either spelling.
    assert {await answer_for(f"2001:db8::{n}") for n in range(10)} == {"pairing"}
    assert await answer_for("2001:db8::ffff") == "error"
    assert {await answer_for(f"203.0.113.{n // 10}") for n in range(10)} == {"pairing"}
    assert await answer_for("::ffff:203.0.113.0") == "error"

    assert {await answer_for(f"203.0.113.{n // 10}") for n in range(10, 90)} == {"pairing"}
    assert await answer_for("203.0.113.200") == "error"
    assert await wait_for_discovery_cards(ha.api, 0) == []

    assert {await answer_for(f"192.168.2.{n // 10}") for n in range(100)} == {"pairing"}
    assert await answer_for("192.168.2.200") == "error"
    assert await answer_for("203.0.113.200", token=sockets[0].token) == "ready"
    for socket in sockets:
        await socket.close()


@pytest.mark.slow
async def test_a_socket_that_sends_no_hello_is_dropped(open_socket):
    polite, silent = await open_socket(), await open_socket()
    await polite.hello()

    await silent.closed_by_server(30)

    assert silent.received("pairing") == []
    await caught_up(polite)
