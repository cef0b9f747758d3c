"""One socket, from the handshake to the close."""

import asyncio
from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
import logging

from aiohttp import WSMessage, WSMsgType, web
from homeassistant.core import HomeAssistant
from homeassistant.helpers.network import is_cloud_connection
from homeassistant.util.network import is_local

from ..devices.admission import Admission
from ..devices.directory import Directory
from ..displays.client import Client
from ..displays.connection import Connection, Peer
from ..displays.display import Display
from ..protocol.frames import MAX_BINARY_BYTES, CloseCode
from ..protocol.from_client import ClientMessage
from ..protocol.parsing import MAX_TEXT_BYTES, ProtocolError, parse_message
from .basic_client import client_for
from .dispatch import Dispatcher
from .greeting import async_greet
from .https.listener import IS_OWN_LISTENER

_LOGGER = logging.getLogger(__name__)

HELLO_SECONDS = 10
# Below the 30 s after which proxies drop an idle socket. No pong within half of it is a disconnect.
HEARTBEAT_SECONDS = 20


class _Socket:
    reader: asyncio.Task[None]

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._transport = request.transport
        self._socket = socket

    async def send(self, data: bytes, *, binary: bool) -> None:
        await self._socket.send_frame(data, WSMsgType.BINARY if binary else WSMsgType.TEXT)

    async def close(self, code: int) -> None:
        # Only with no reader does aiohttp wait for the client's answer. Otherwise audio that is on
        # its way resets the connection, and the browser loses our last message.
        self.reader.cancel()
        await asyncio.wait([self.reader])
        await self._socket.close(code=code)

    def abort(self) -> None:
        if self._transport:
            self._transport.abort()


def _peer(hass: HomeAssistant, request: web.Request) -> Peer:
    try:
        address = ip_address(request.remote or "")
    except ValueError:
        return Peer("", is_local=False)
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if is_local(address):
        return Peer(str(address), is_local=not is_cloud_connection(hass))
    # One IPv6 subscriber has a whole /64.
    network = ip_network((address, 64 if address.version == 6 else 32), strict=False)
    return Peer(str(network), is_local=False)


async def serve_socket(
    directory: Directory,
    admission: Admission,
    dispatcher_for: Callable[[Client], Dispatcher],
    request: web.Request,
) -> web.StreamResponse:
    socket = web.WebSocketResponse(
        heartbeat=HEARTBEAT_SECONDS, max_msg_size=MAX_BINARY_BYTES + 1, compress=False
    )
    if not socket.can_prepare(request):
        return web.Response(status=400, text="This address is a WebSocket.")
    try:
        await socket.prepare(request)
    except ConnectionError:
        return web.Response(status=400)
    our_end = _Socket(request, socket)
    connection = Connection(our_end, _peer(directory.hass, request))
    admission.track(connection)
    session = _Session(
        directory.hass,
        admission,
        connection,
        dispatcher_for,
        is_on_own_listener=IS_OWN_LISTENER in request.app,
    )
    if directory.hass.is_stopping:
        connection.close()
    # Not a background task: a shutdown cancels those first, and the socket would not get its close.
    writer = asyncio.create_task(connection.write(), name="display socket")
    reader = our_end.reader = asyncio.create_task(session.async_read(socket), name="display reader")
    try:
        await asyncio.wait([reader])
    finally:
        reader.cancel()
        connection.close()
    await writer
    if not reader.cancelled():
        reader.result()
    return socket


class _Session:
    """Holds a socket to its limits, and to a `hello` before anything else."""

    def __init__(
        self,
        hass: HomeAssistant,
        admission: Admission,
        connection: Connection,
        dispatcher_for: Callable[[Client], Dispatcher],
        *,
        is_on_own_listener: bool,
    ) -> None:
        self._hass = hass
        self._admission = admission
        self._connection = connection
        self._dispatcher_for = dispatcher_for
        self._is_on_own_listener = is_on_own_listener
        self._dispatcher: Dispatcher | None = None
        self._hello_timer = hass.loop.call_later(
            HELLO_SECONDS, self._refuse, "no_hello", "the first message must be a hello"
        )
        connection.on_close(self._hello_timer.cancel)

    async def async_read(self, socket: web.WebSocketResponse) -> None:
        async for frame in socket:
            if not self._connection.is_open:
                return
            await self._async_receive(frame)

    async def _async_receive(self, frame: WSMessage) -> None:
        is_binary = frame.type is WSMsgType.BINARY
        rate = self._connection.frame_rate if is_binary else self._connection.rate
        if not rate.take():
            self._refuse("too_frequent", "too many messages")
        elif is_binary:
            if display := self._display():
                display.receive_frame(frame.data)
            else:
                self._refuse("not_paired", "binary frames need a paired display")
        elif frame.type is not WSMsgType.TEXT:
            self._connection.close(CloseCode.POLICY_VIOLATION)
        elif len(frame.data) > MAX_TEXT_BYTES:
            self._refuse("too_large", "the message is too large")
        else:
            try:
                await self._async_take(parse_message(frame.data))
            except ProtocolError as error:
                _LOGGER.debug("Bad message from %s: %s", self._connection.peer.address, error)
                self._connection.send_error(error.code, str(error))

    async def _async_take(self, message: ClientMessage) -> None:
        if self._dispatcher:
            await self._dispatcher.async_dispatch(message)
            return
        if message["type"] != "hello":
            raise ProtocolError("out_of_order", "hello must come first")
        self._hello_timer.cancel()
        client = client_for(self._hass, self._connection, message, self._display)
        self._dispatcher = self._dispatcher_for(client)
        await async_greet(
            self._hass,
            self._admission,
            client,
            message,
            is_on_own_listener=self._is_on_own_listener,
        )

    def _display(self) -> Display | None:
        return self._admission.display_of(self._connection)

    def _refuse(self, code: str, detail: str) -> None:
        _LOGGER.debug("Closing the socket of %s: %s", self._connection.peer.address, detail)
        self._connection.refuse(code, detail, CloseCode.POLICY_VIOLATION)
