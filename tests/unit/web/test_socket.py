"""Sockets that arrive in ways that a test browser cannot."""

import asyncio
from unittest.mock import Mock

from aiohttp import WSCloseCode, web
from aiohttp.test_utils import make_mocked_request
from homeassistant.core import CoreState
import pytest

from custom_components.justai_display.devices.admission import Admission
from custom_components.justai_display.displays.connection import Peer
from custom_components.justai_display.web.socket import serve_socket

HANDSHAKE = {
    "Upgrade": "websocket",
    "Connection": "upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
# A closed connection waits a second for its goodbye.
pytestmark = pytest.mark.parametrize("expected_lingering_timers", [True])


def admission_in(hass):
    return Admission(hass, Mock(), Mock(), "build")


@pytest.fixture
async def connect(hass, aiohttp_client, socket_enabled):
    async def connect(admission, *, autoclose=True, **request_changes):
        async def serve(request):
            return await serve_socket(
                Mock(hass=hass), admission, Mock(), request.clone(**request_changes)
            )

        app = web.Application()
        app.router.add_get("/", serve)
        return await (await aiohttp_client(app)).ws_connect("/", autoclose=autoclose)

    return connect


async def test_a_client_with_no_address_is_not_taken_for_local(hass, connect):
    admission = admission_in(hass)
    socket = await connect(admission, remote="")
    await socket.send_json({"type": "hello", "capabilities": []})

    assert (await socket.receive_json())["type"] == "pairing"
    assert [one.peer for one in admission.connections] == [Peer("", is_local=False)]
    await socket.close()


async def test_a_socket_that_opens_during_shutdown_is_closed(hass, connect):
    hass.set_state(CoreState.stopping)
    socket = await connect(admission_in(hass))

    assert (await socket.receive()).data == WSCloseCode.GOING_AWAY


async def test_a_client_that_leaves_during_the_handshake_is_forgotten(hass):
    admission, writer = admission_in(hass), Mock()
    writer.write_headers.side_effect = ConnectionResetError

    request = make_mocked_request("GET", "/", HANDSHAKE, writer=writer)
    response = await serve_socket(Mock(hass=hass), admission, Mock(), request)

    assert (response.status, admission.connections) == (400, {})


async def test_audio_that_crosses_a_close_does_not_reset_the_connection(hass, connect):
    """Or a browser would lose the reason for the close, and reconnect."""
    admission = admission_in(hass)
    socket = await connect(admission, autoclose=False)
    [connection] = admission.connections

    connection.close()
    assert (await socket.receive()).data == WSCloseCode.GOING_AWAY

    for _ in range(50):
        await socket.send_bytes(bytes(641))
        await asyncio.sleep(0)
    await socket.close()
