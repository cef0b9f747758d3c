"""The ways to get a camera's frames: its own MJPEG, its stream through ffmpeg, or stills."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
import re
import socket

from aiohttp import web
from homeassistant.components import camera, ffmpeg
from homeassistant.core import HomeAssistant

type Deliver = Callable[[bytes], None]
type Upstream = Callable[[Deliver], Awaitable[None]]

_MAX_FRAME_BYTES = 16 * 1024 * 1024
_CONTENT_LENGTH = re.compile(rb"content-length: *(\d{1,9})", re.IGNORECASE)
_JPEG_START = b"\xff\xd8"
_JPEG_END = b"\xff\xd9"
_NEXT_PART = tuple(_JPEG_END + line_end + b"--" for line_end in (b"\r\n", b"\n", b"\r\n\r\n", b""))
_STILLS_BEFORE_RETRYING_VIDEO = 60
_TO_MJPEG = (
    *("-an", "-vf", "scale='min(1280,iw)':-2", "-fpsmax", "15", "-pix_fmt", "yuvj420p"),
    *("-q:v", "6", "-flush_packets", "1", "-f", "mpjpeg", "-"),
)


def upstreams_of(hass: HomeAssistant, entity: camera.Camera) -> list[Upstream]:
    """List what this camera may offer, the best first."""
    upstreams: list[Upstream] = []
    # The base class would poll stills, and stay silent while they do not change.
    if type(entity).handle_async_mjpeg_stream is not camera.Camera.handle_async_mjpeg_stream:
        upstreams.append(partial(_own_mjpeg, entity))
    if "ffmpeg" in hass.config.components:
        upstreams.append(partial(_transcoded, ffmpeg.get_ffmpeg_manager(hass).binary, entity))
    return [*upstreams, partial(_stills, hass, entity)]


async def split_mjpeg(stream: asyncio.StreamReader, deliver: Deliver) -> None:
    """Cut a multipart stream into frames. Cameras get boundaries wrong, so those are ignored."""
    while True:
        headers = await stream.readuntil(_JPEG_START)
        # The last one: an HTTP response's own headers may come before the first part's.
        lengths = _CONTENT_LENGTH.findall(headers)
        if lengths and len(_JPEG_START) < int(lengths[-1]) <= _MAX_FRAME_BYTES:
            rest = await stream.readexactly(int(lengths[-1]) - len(_JPEG_START))
        else:
            rest = (await stream.readuntil(_NEXT_PART)).rstrip(b"\r\n-")
        deliver(_JPEG_START + rest)


async def _own_mjpeg(entity: camera.Camera, deliver: Deliver) -> None:
    """A camera only writes its MJPEG into an HTTP response, so give it one over a socket pair."""

    async def respond(request: web.BaseRequest) -> web.StreamResponse:
        try:
            response = await entity.handle_async_mjpeg_stream(request)  # type: ignore[arg-type]
        except Exception:  # noqa: BLE001 - The stream ends, and the feed tries something else.
            response = None
        return web.Response(status=502) if response is None else response

    ours, theirs = socket.socketpair()
    server = web.Server(respond, handler_cancellation=True, access_log=None)
    reader, writer = await asyncio.open_connection(sock=ours, limit=_MAX_FRAME_BYTES)
    try:
        await asyncio.get_running_loop().connect_accepted_socket(server, theirs)
        writer.write(b"GET / HTTP/1.0\r\n\r\n")
        await split_mjpeg(reader, deliver)
    finally:
        writer.close()


async def _transcoded(binary: str, entity: camera.Camera, deliver: Deliver) -> None:
    if not (source := await entity.stream_source()):
        return
    transport = ("-rtsp_flags", "prefer_tcp") if source.startswith("rtsp") else ()
    # A file would otherwise be played as fast as it can be read.
    pace = ("-re",) if "://" not in source or source.startswith("file:") else ()
    process = await asyncio.create_subprocess_exec(
        *(binary, "-nostdin", "-loglevel", "quiet", "-flags", "low_delay"),
        *("-analyzeduration", "500000", *transport, *pace, "-i", source, *_TO_MJPEG),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        limit=_MAX_FRAME_BYTES,
    )
    assert process.stdout is not None
    try:
        await split_mjpeg(process.stdout, deliver)
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def _stills(hass: HomeAssistant, entity: camera.Camera, deliver: Deliver) -> None:
    for _ in range(_STILLS_BEFORE_RETRYING_VIDEO):
        due = hass.loop.time() + entity.frame_interval
        deliver((await camera.async_get_image(hass, entity.entity_id)).content)
        await asyncio.sleep(due - hass.loop.time())
