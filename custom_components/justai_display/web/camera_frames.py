"""A camera's frames over HTTP: one for each request, or as one MJPEG stream."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from aiohttp import hdrs, web
from homeassistant.core import HomeAssistant

from ..displays.display import Display
from ..media.camera_feed import CameraFeed
from .streaming import INERT, stream_while

_STREAM_HEADERS = INERT | {
    hdrs.CONTENT_TYPE: "multipart/x-mixed-replace; boundary=frame",
    "X-Accel-Buffering": "no",
}
# A browser draws a part once it has the headers of the next, so each frame is followed by them.
_PART = b"--frame\r\nContent-Type: image/jpeg\r\n\r\n"
_REPEAT_SECONDS = 10
# Short, so that a client can tell a slow link from a camera that has nothing new.
_WAIT_SECONDS = 1
_BETWEEN_REQUESTS_SECONDS = 30


class SingleFrames:
    """A client that asks for each frame when it has drawn the last never falls behind.

    A stream would: the buffers on its way hold half a minute on a slow link.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._asked: dict[tuple[Display, CameraFeed], float] = {}

    async def async_serve(
        self, display: Display, feed: CameraFeed, is_shown: Callable[[], bool], after: str
    ) -> web.Response:
        is_first = (display, feed) not in self._asked
        self._asked[display, feed] = self._hass.loop.time()
        if is_first:
            viewing = self._async_keep_open(display, feed, is_shown)
            self._hass.async_create_background_task(viewing, "display camera")
        known = feed.frame_number if after == str(feed.frame_number) else 0
        with suppress(TimeoutError):
            async with asyncio.timeout(_WAIT_SECONDS):
                frame = await feed.async_frame_after(known)
            if is_shown():
                headers = {hdrs.CONTENT_TYPE: "image/jpeg", "X-Frame": str(feed.frame_number)}
                return web.Response(body=frame, headers=INERT | headers)
        return web.Response(status=204, headers=INERT)

    async def _async_keep_open(
        self, display: Display, feed: CameraFeed, is_shown: Callable[[], bool]
    ) -> None:
        def deadline() -> float:
            return self._asked[display, feed] + _BETWEEN_REQUESTS_SECONDS

        try:
            with feed.view():
                while is_shown() and self._hass.loop.time() < deadline():
                    with suppress(TimeoutError):
                        async with asyncio.timeout_at(deadline()):
                            await display.until(lambda: not is_shown())
        finally:
            del self._asked[display, feed]


async def async_serve_stream(
    request: web.Request, display: Display, feed: CameraFeed, is_shown: Callable[[], bool]
) -> web.StreamResponse:
    stream = web.StreamResponse(headers=_STREAM_HEADERS)
    await stream_while(request, display, is_shown, _write_frames(request, stream, feed))
    # Without the closing boundary, WebKit never frees the connection, and it has only six.
    if stream.prepared:
        with suppress(ConnectionError):
            await stream.write(b"\r\n--frame--\r\n")
    return stream


async def _write_frames(
    request: web.Request, response: web.StreamResponse, feed: CameraFeed
) -> None:
    await response.prepare(request)
    with feed.view():
        await response.write(_PART)
        written = 0
        while True:
            # While the camera is stalled, repeating its frame keeps proxies from hanging up.
            with suppress(TimeoutError):
                async with asyncio.timeout(_REPEAT_SECONDS):
                    await feed.async_frame_after(written)
            if feed.frame:
                written = feed.frame_number
                await response.write(b"".join((feed.frame, b"\r\n", _PART)))
