"""Pictures and camera streams, for the display that is showing them now."""

import asyncio
from contextlib import suppress

from aiohttp import hdrs, web

from ..displays.display import Display
from ..displays.media_urls import is_signed
from ..hub.hub import Hub
from ..sources.camera_feed import CameraFeed
from ..sources.pictures import Picture

_HEADERS = {
    hdrs.CACHE_CONTROL: "no-store",
    # An SVG is a page if it is opened as one.
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    "X-Content-Type-Options": "nosniff",
}
_STREAM_HEADERS = _HEADERS | {
    hdrs.CONTENT_TYPE: "multipart/x-mixed-replace; boundary=frame",
    "X-Accel-Buffering": "no",
}
# A browser draws a part once it has the headers of the next, so each frame is followed by them.
_PART = b"--frame\r\nContent-Type: image/jpeg\r\n\r\n"
_REPEAT_SECONDS = 10


async def serve_media(hub: Hub, request: web.Request) -> web.StreamResponse:
    display = hub.displays.get(request.match_info["device_id"])
    media_id, query = request.match_info["media_id"], request.query
    connection = display.connection if display else None
    if display is None or connection is None:
        return web.Response(status=404)
    if is_signed(connection, media_id, query.get("expires", ""), query.get("signature", "")):
        media = display.media(media_id)
        if isinstance(media, CameraFeed):
            return await _stream(request, display, media_id, media)
        if isinstance(media, Picture) and (picture := await media.async_fit(connection.screen)):
            headers = _HEADERS | {hdrs.CONTENT_TYPE: picture.content_type}
            return web.Response(body=picture.data, headers=headers)
    return web.Response(status=404)


async def _stream(
    request: web.Request, display: Display, media_id: str, feed: CameraFeed
) -> web.StreamResponse:
    response = web.StreamResponse(headers=_STREAM_HEADERS)
    connection = display.connection

    def end_if_not_shown() -> None:
        is_shown = display.connection is connection and display.media(media_id) is feed
        if not is_shown and not shown.expired():
            shown.reschedule(0)

    stop_listening = display.listen(end_if_not_shown)
    try:
        async with asyncio.timeout(None) as shown:
            await response.prepare(request)
            await _write_frames(response, feed)
    except TimeoutError, ConnectionError:
        # A client that has stopped reading would keep the response from ending.
        if request.transport and request.transport.get_write_buffer_size():
            request.transport.abort()
    finally:
        stop_listening()
    return response


async def _write_frames(response: web.StreamResponse, feed: CameraFeed) -> None:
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
