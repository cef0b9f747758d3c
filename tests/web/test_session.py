"""Sockets that arrive in ways that a test browser cannot."""

from unittest.mock import Mock

from aiohttp import WSCloseCode, web
from aiohttp.test_utils import make_mocked_request
from homeassistant.core import CoreState
import pytest

from custom_components.justai_display.displays.connection import Peer
from custom_components.justai_display.hub.hub import Hub
from custom_components.justai_display.web.session import serve_socket

HANDSHAKE = {
    "Upgrade": "websocket",
    "Connection": "upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
# A closed connection waits a second for its goodbye.
pytestmark = pytest.mark.parametrize("expected_lingering_timers", [True])


@pytest.fixture
async def connect(hass, aiohttp_client, socket_enabled):
    async def connect(hub, **request_changes):
        async def serve(request):
            return await serve_socket(hub, request.clone(**request_changes))

        app = web.Application()
        app.router.add_get("/", serve)
        return await (await aiohttp_client(app)).ws_connect("/")

    return connect


async def test_a_client_with_no_address_is_not_taken_for_local(hass, connect):
    hub = Hub(hass, "build")
    socket = await connect(hub, remote="")
    await socket.send_json({"type": "hello", "capabilities": []})

    assert (await socket.receive_json())["type"] == "pairing"
    assert [one.peer for one in hub.connections] == [Peer("", is_local=False)]
    await socket.close()


async def test_a_socket_that_opens_during_shutdown_is_closed(hass, connect):
    hass.set_state(CoreState.stopping)
    socket = await connect(Hub(hass, "build"))

    assert (await socket.receive()).data == WSCloseCode.GOING_AWAY


async def test_a_client_that_leaves_during_the_handshake_is_forgotten(hass):
    hub, writer = Hub(hass, "build"), Mock()
    writer.write_headers.side_effect = ConnectionResetError

    response = await serve_socket(hub, make_mocked_request("GET", "/", HANDSHAKE, writer=writer))

    assert (response.status, hub.connections) == (400, {})
