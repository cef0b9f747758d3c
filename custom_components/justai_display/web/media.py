"""Pictures and camera streams, for the display that is showing them now."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from aiohttp import hdrs, web

from ..displays.display import Display
from ..displays.media_urls import is_signed
from ..media.camera_feed import CameraFeed
from ..media.pictures import Picture
from .streaming import INERT, stream_while

_STREAM_HEADERS = INERT | {
    hdrs.CONTENT_TYPE: "multipart/x-mixed-replace; boundary=frame",
    "X-Accel-Buffering": "no",
}
# A browser draws a part once it has the headers of the next, so each frame is followed by them.
_PART = b"--frame\r\nContent-Type: image/jpeg\r\n\r\n"
_REPEAT_SECONDS = 10


async def serve_media(displays: Mapping[str, Display], request: web.Request) -> web.StreamResponse:
    display = displays.get(request.match_info["device_id"])
    media_id, query = request.match_info["media_id"], request.query
    if display is None or (client := display.client) is None:
        return web.Response(status=404)
    connection = client.connection
    signed = (media_id, query.get("expires", ""), query.get("signature", ""))
    shown = next(
        (one for one in display.presentations.front if is_signed(connection, one, *signed)), None
    )
    media = shown.content.media.get(media_id) if shown else None
    if isinstance(media, CameraFeed):

        def is_shown() -> bool:
            return display.client is client and display.presentations.media(media_id) is media

        stream = web.StreamResponse(headers=_STREAM_HEADERS)
        await stream_while(request, display, is_shown, _write_frames(request, stream, media))
        # Without the closing boundary, WebKit never frees the connection, and it has only six.
        if stream.prepared:
            with suppress(ConnectionError):
                await stream.write(b"\r\n--frame--\r\n")
        return stream
    if isinstance(media, Picture) and (picture := await media.async_fit(client.screen)):
        headers = INERT | {hdrs.CONTENT_TYPE: picture.content_type}
        return web.Response(body=picture.data, headers=headers)
    return web.Response(status=404)


async def _write_frames(
    request: web.Request, response: web.StreamResponse, feed: CameraFeed
) -> None:
    await response.prepare(request)
    with feed.view() as has_frame:
        await response.write(_PART)
        while True:
            # While the camera is stalled, repeating its frame keeps proxies from hanging up.
            with suppress(TimeoutError):
                async with asyncio.timeout(_REPEAT_SECONDS):
                    await has_frame.wait()
            has_frame.clear()
            if feed.frame:
                await response.write(b"".join((feed.frame, b"\r\n", _PART)))
