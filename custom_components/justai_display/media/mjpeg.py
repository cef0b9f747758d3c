"""Frames out of an MJPEG stream."""

import asyncio
from collections.abc import Callable
import re
import socket

from aiohttp import web
from homeassistant.components import camera

type Deliver = Callable[[bytes], None]

MAX_FRAME_BYTES = 16 * 1024 * 1024

_CONTENT_LENGTH = re.compile(rb"content-length: *(\d{1,9})", re.IGNORECASE)
_JPEG_START = b"\xff\xd8"
_JPEG_END = b"\xff\xd9"
_NEXT_PART = tuple(_JPEG_END + line_end + b"--" for line_end in (b"\r\n", b"\n", b"\r\n\r\n", b""))


async def split_mjpeg(stream: asyncio.StreamReader, deliver: Deliver) -> None:
    """Cut a multipart stream into frames. Cameras get boundaries wrong, so those are ignored."""
    while True:
        headers = await stream.readuntil(_JPEG_START)
        # The last one: an HTTP response's own headers may come before the first part's.
        lengths = _CONTENT_LENGTH.findall(headers)
        if lengths and len(_JPEG_START) < int(lengths[-1]) <= MAX_FRAME_BYTES:
            rest = await stream.readexactly(int(lengths[-1]) - len(_JPEG_START))
        else:
            rest = (await stream.readuntil(_NEXT_PART)).rstrip(b"\r\n-")
        deliver(_JPEG_START + rest)


async def async_read_own_mjpeg(entity: camera.Camera, deliver: Deliver) -> None:
    """A camera only writes its MJPEG into an HTTP response, so give it one over a socket pair."""

    async def respond(request: web.BaseRequest) -> web.StreamResponse:
        try:
            response = await entity.handle_async_mjpeg_stream(request)  # type: ignore[arg-type]
        except Exception:  # noqa: BLE001 - The stream ends, and the feed tries something else.
            response = None
        return web.Response(status=502) if response is None else response

    ours, theirs = socket.socketpair()
    server = web.Server(respond, handler_cancellation=True, access_log=None)
    reader, writer = await asyncio.open_connection(sock=ours, limit=MAX_FRAME_BYTES)
    try:
        await asyncio.get_running_loop().connect_accepted_socket(server, theirs)
        writer.write(b"GET / HTTP/1.0\r\n\r\n")
        await split_mjpeg(reader, deliver)
    finally:
        writer.close()
