"""A client's mistake gets an error or a close, and harms no other display.

The fixtures also fail each test on a traceback or a warning in the log.
"""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType
import pytest

from tests.support.observing import caught_up, listed, wait_for_state
from tests.support.showing import show_message

MALFORMED = [
    "",
    "{",
    "null",
    "[]",
    "{}",
    "[" * 5000,
    '{"type": ["hello"]}',
    '{"type": "dance"}',
    '{"type": "hello", "capabilities": "display.text"}',
    '{"type": "hello", "capabilities": [null]}',
    '{"type": "hello", "capabilities": [], "token": 7}',
    '{"type": "hello", "capabilities": [], "token": "\\ud800"}',
    '{"type": "hello", "capabilities": [], "screen": [1e999, "wide"]}',
    '{"type": "ack"}',
    '{"type": "ack", "presentation_id": {}, "status": "displayed"}',
    '{"type": "ack", "presentation_id": "a", "status": ["displayed"]}',
    '{"type": "interaction", "presentation_id": "a", "action": "b", "value": [1]}',
    '{"type": "interaction", "presentation_id": "never shown", "action": "b"}',
    '{"type": "view", "visible": "maybe"}',
]


@pytest.fixture(autouse=True)
async def bystander(api, socket_display):
    display = await socket_display("Bystander")
    yield
    assert (await show_message(api, display))["status"] == "displayed"


@pytest.mark.parametrize("is_paired", [False, True])
async def test_a_malformed_message_gets_an_error(open_socket, socket_display, is_paired):
    client = await (socket_display() if is_paired else open_socket())

    for text in MALFORMED:
        await client.socket.send_str(text)
        assert (await client.receive("error"))["message"], text


async def test_messages_out_of_order_get_an_error(open_socket):
    client = await open_socket()

    await client.ack({"presentation_id": "early"})
    await client.hello()
    await client.hello()
    await client.ack({"presentation_id": "unpaired"})
    await caught_up(client)

    types = [message["type"] for message in client.messages]
    assert types == ["error", "pairing", "error", "error", "pong"]


async def test_an_address_outside_ascii_gets_its_qr_code(open_socket):
    client = await open_socket()

    await client.hello(origin="http://küche.例え.test:8123")

    assert (await client.receive("pairing_link"))["picture"]


@pytest.mark.parametrize(
    ("kind", "payload"),
    [
        pytest.param(WSMsgType.TEXT, b" " * 100_000, id="long text"),
        pytest.param(WSMsgType.TEXT, b"\xff\xfe", id="not UTF-8"),
        pytest.param(WSMsgType.BINARY, b"\x02" * 3_000_000, id="huge picture"),
    ],
)
async def test_an_impossible_frame_closes_the_socket(api, socket_display, kind, payload):
    client = await socket_display()

    with suppress(ConnectionError):
        await client.socket.send_frame(payload, kind)

    await client.closed_by_server()
    await wait_for_state(api, client, "connected", "off")


async def test_binary_before_pairing_closes_the_socket(open_socket):
    client = await open_socket()
    await client.hello()

    await client.socket.send_bytes(b"\x01\x00\x00")

    assert await client.closed_by_server() == 1008


async def test_a_flood_closes_the_socket_but_keeps_the_token(socket_display, open_socket):
    client = await socket_display()

    with suppress(ConnectionError):
        for _ in range(1000):
            await client.send("ping")
    await client.closed_by_server()

    again = await open_socket()
    await again.hello(token=client.token)
    assert await again.receive("ready")


async def test_a_client_that_stops_reading_is_dropped(ha, api, socket_display):
    display = await socket_display()
    hello = {"type": "hello", "token": display.token, "capabilities": ["display.text"]}
    data = {"document": [{"type": "text", "text": "x" * 4000}] * 200, "presentation_id": "large"}

    async with ha.session.ws_connect(f"{ha.url}/api/display/ws") as deaf:
        await deaf.send_json(hello)
        await display.closed_by_server()
        calls = [api.call("display.show", data, target=display.target) for _ in range(40)]
        results = await asyncio.gather(*calls)

        assert {result["status"] for result in results} == {"failed"}
        assert not (await listed(api, display))["connected"]


async def test_the_socket_address_refuses_a_plain_request(ha):
    async with ha.session.get(f"{ha.url}/api/display/ws") as response:
        assert response.status == 400
