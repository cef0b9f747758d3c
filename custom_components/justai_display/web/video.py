"""Videos, in the ranges that a browser asks for, and only while they are wanted."""

from collections.abc import Callable
from pathlib import Path

from aiohttp import ClientError, ClientTimeout, hdrs, web

from ..media.downloads import Upstream, not_delivered
from ..media.scaling import NoPicture
from ..media.videos import Video
from .streaming import INERT, Changing, stream_while

_PATIENCE = ClientTimeout(sock_connect=10, sock_read=30)
_VIDEO_TYPES = ("video/", "application/mp4", "application/ogg", "application/octet-stream")
_PASSED_ON = (hdrs.CONTENT_TYPE, hdrs.CONTENT_LENGTH, hdrs.CONTENT_RANGE, hdrs.ACCEPT_RANGES)


async def async_serve_video(
    request: web.Request, video: Video, source: Changing, is_wanted: Callable[[], bool]
) -> web.StreamResponse:
    try:
        return await async_serve_ranges(request, await video.async_locate(), source, is_wanted)
    except NoPicture as error:
        video.failure = str(error)
        return web.Response(status=404)


async def async_serve_ranges(
    request: web.Request, origin: Path | Upstream, source: Changing, is_wanted: Callable[[], bool]
) -> web.StreamResponse:
    """Raises NoPicture if an upstream has no video to give."""
    if not is_wanted():
        return web.Response(status=404)
    if isinstance(origin, Path):
        return _FileWhileWanted(origin, source, is_wanted)
    response = web.StreamResponse(headers=INERT | {"X-Accel-Buffering": "no"})
    await stream_while(request, source, is_wanted, _relay(request, response, origin))
    # If it was cut short, the browser would wait for the rest.
    response.force_close()
    return response if response.prepared else web.Response(status=404)


class _FileWhileWanted(web.FileResponse):
    """A browser reads a long film at its own pace, in one response."""

    def __init__(self, path: Path, source: Changing, is_wanted: Callable[[], bool]) -> None:
        super().__init__(path, headers=INERT)
        self._source = source
        self._is_wanted = is_wanted

    async def prepare(self, request: web.BaseRequest) -> None:
        await stream_while(request, self._source, self._is_wanted, super().prepare(request))
        if not self._is_wanted() and request.transport:
            request.transport.abort()


async def _relay(request: web.Request, response: web.StreamResponse, origin: Upstream) -> None:
    headers = {hdrs.ACCEPT_ENCODING: "identity"}
    if wanted := request.headers.get(hdrs.RANGE):
        headers[hdrs.RANGE] = wanted
    try:
        async with origin.session.get(origin.url, headers=headers, timeout=_PATIENCE) as answer:
            if not answer.ok or not answer.content_type.startswith(_VIDEO_TYPES):
                raise not_delivered()
            response.set_status(answer.status)
            for name in _PASSED_ON:
                if name in answer.headers:
                    response.headers[name] = answer.headers[name]
            await response.prepare(request)
            async for chunk in answer.content.iter_any():
                await response.write(chunk)
    except ClientError, TimeoutError:
        # Once it has begun, the browser sees it end early, and asks for the rest.
        if not response.prepared:
            raise not_delivered() from None
