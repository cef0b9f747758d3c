"""One socket, from the handshake to the close."""

import asyncio
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
import logging
import time

from aiohttp import WSMessage, WSMsgType, web
from homeassistant.config_entries import SOURCE_INTEGRATION_DISCOVERY
from homeassistant.core import HomeAssistant
from homeassistant.helpers import discovery_flow
from homeassistant.helpers.network import is_cloud_connection
from homeassistant.util.network import is_local
from yarl import URL

from ..const import DOMAIN
from ..displays import protocol
from ..displays.connection import Connection, Peer
from ..displays.display import Display
from ..displays.pairing import hash_token
from ..displays.protocol import CloseCode, Message, ProtocolError
from ..document.qr import qr_picture
from ..hub.hub import Hub
from .listener import IS_OWN_LISTENER
from .webrtc import WebRtcSessions

_LOGGER = logging.getLogger(__name__)

HELLO_SECONDS = 10
# Below the 30 s after which proxies drop an idle socket. No pong within half of it is a disconnect.
HEARTBEAT_SECONDS = 20

_PAIRING_FORM = f"/config/integrations/dashboard/add?domain={DOMAIN}"
_cached_qr_picture = lru_cache(maxsize=8)(qr_picture)


class _Socket:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._transport = request.transport
        self._socket = socket

    async def send(self, data: bytes, *, binary: bool) -> None:
        await self._socket.send_frame(data, WSMsgType.BINARY if binary else WSMsgType.TEXT)

    async def close(self, code: int) -> None:
        await self._socket.close(code=code)

    def abort(self) -> None:
        if self._transport:
            self._transport.abort()


def _peer(hub: Hub, request: web.Request) -> Peer:
    try:
        address = ip_address(request.remote or "")
    except ValueError:
        return Peer("", is_local=False)
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if is_local(address):
        return Peer(str(address), is_local=not is_cloud_connection(hub.hass))
    # One IPv6 subscriber has a whole /64.
    network = ip_network((address, 64 if address.version == 6 else 32), strict=False)
    return Peer(str(network), is_local=False)


def _home_assistant_beside(hass: HomeAssistant, listener_origin: str) -> str:
    """Our listener has no pairing form. It binds where Home Assistant does, on another port."""
    scheme = "https" if hass.http.ssl_certificate else "http"
    same_host = URL(listener_origin).with_scheme(scheme).with_port(hass.http.server_port)
    return hass.config.internal_url or str(same_host)


async def serve_socket(hub: Hub, request: web.Request) -> web.StreamResponse:
    socket = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS, max_msg_size=protocol.MAX_BINARY_BYTES + 1, compress=False
    )
    if not socket.can_prepare(request):
        return web.Response(status=400, text="This address is a WebSocket.")
    try:
        await socket.prepare(request)
    except ConnectionError:
        return web.Response(status=400)
    connection = Connection(_Socket(request, socket), _peer(hub, request))
    hub.track(connection)
    session = _Session(hub, connection, is_on_own_listener=IS_OWN_LISTENER in request.app)
    if hub.hass.is_stopping:
        connection.close()
    # Not a background task: a shutdown cancels those first, and the socket would not get its close.
    writer = asyncio.create_task(connection.write(), name="display socket")
    try:
        async for frame in socket:
            if not connection.is_open:
                break
            session.receive(frame)
    finally:
        connection.close()
    await writer
    return socket


class _Session:
    def __init__(self, hub: Hub, connection: Connection, *, is_on_own_listener: bool) -> None:
        self._hub = hub
        self._connection = connection
        self._is_on_own_listener = is_on_own_listener
        self._webrtc: WebRtcSessions | None = None
        self._has_introduced = False
        self._hello_timer = hub.hass.loop.call_later(
            HELLO_SECONDS, self._refuse, "no_hello", "the first message must be a hello"
        )
        connection.on_close(self._hello_timer.cancel)

    def receive(self, frame: WSMessage) -> None:
        display = self._hub.connections[self._connection]
        is_binary = frame.type is WSMsgType.BINARY
        if not (self._connection.frame_rate if is_binary else self._connection.rate).take():
            self._refuse("too_frequent", "too many messages")
        elif is_binary:
            if display is None:
                self._refuse("not_paired", "binary frames need a paired display")
            else:
                display.receive_frame(frame.data)
        elif frame.type is not WSMsgType.TEXT:
            self._connection.close(CloseCode.POLICY_VIOLATION)
        elif len(frame.data) > protocol.MAX_TEXT_BYTES:
            self._refuse("too_large", "the message is too large")
        else:
            try:
                self._dispatch(protocol.parse(frame.data), display)
            except ProtocolError as error:
                _LOGGER.debug("Bad message from %s: %s", self._connection.peer.address, error)
                self._connection.send_error(error.code, str(error))

    def _refuse(self, code: str, detail: str) -> None:
        _LOGGER.debug("Closing the socket of %s: %s", self._connection.peer.address, detail)
        self._connection.refuse(code, detail, CloseCode.POLICY_VIOLATION)

    def _dispatch(self, message: Message, display: Display | None) -> None:
        kind = message["type"]
        if (kind == "hello") == self._has_introduced:
            raise ProtocolError("out_of_order", "hello must come first, and only once")
        if kind == "hello":
            self._greet(message)
        elif kind == "ping":
            self._connection.send({"type": "pong", "time": time.time()})
        elif display is None:
            if kind != "view":
                raise ProtocolError("not_paired", f"{kind} needs a paired display")
            self._connection.update_view(message)
        elif kind == "webrtc":
            self._webrtc = self._webrtc or WebRtcSessions(self._hub.hass, display, self._connection)
            self._webrtc.receive(message)
        else:
            display.receive(message)

    def _greet(self, hello: Message) -> None:
        hub, connection = self._hub, self._connection
        self._has_introduced = True
        self._hello_timer.cancel()
        connection.introduce(hello)
        if hello["token"]:
            if hub.admit(connection, hash_token(hello["token"])):
                return
            connection.send_error("unknown_token", "this display is not paired")
        hub.lobby.wait(connection)
        if connection not in hub.lobby:
            return
        if connection.peer.is_local:
            context = {"source": SOURCE_INTEGRATION_DISCOVERY}
            discovery_flow.async_create_flow(hub.hass, DOMAIN, context, {"connection": connection})  # type: ignore[arg-type]
        if "origin" in hello:
            task = hub.hass.async_create_background_task(
                self._send_link(hello["origin"]), "QR code"
            )
            connection.on_close(task.cancel)

    async def _send_link(self, origin: str) -> None:
        if self._is_on_own_listener:
            try:
                origin = _home_assistant_beside(self._hub.hass, origin)
            except ValueError:
                return
        picture = await self._hub.hass.async_add_executor_job(
            _cached_qr_picture, origin + _PAIRING_FORM
        )
        self._connection.send({"type": "pairing_link", "picture": picture})
