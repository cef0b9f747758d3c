"""Pictures, videos and cameras, for the display that is showing them now."""

from collections.abc import Mapping

from aiohttp import hdrs, web

from ..displays.display import Display
from ..displays.media_urls import has_expired, is_signed
from ..media.camera_feed import CameraFeed
from ..media.pictures import Picture
from ..media.videos import Video
from .camera_frames import SingleFrames, async_serve_stream
from .streaming import INERT
from .video import async_serve_video


async def serve_media(
    displays: Mapping[str, Display], frames: SingleFrames, request: web.Request
) -> web.StreamResponse:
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

    def is_shown() -> bool:
        return display.client is client and display.presentations.media(media_id) is media

    # A browser goes on asking for parts of a video at the address that it began with.
    if isinstance(media, Video):
        return await async_serve_video(request, media, display, is_shown)
    if media and has_expired(query["expires"]):
        media = None
    if isinstance(media, CameraFeed):
        if "after" in query:
            return await frames.async_serve(display, media, is_shown, query["after"])
        return await async_serve_stream(request, display, media, is_shown)
    if isinstance(media, Picture) and (picture := await media.async_fit(client.screen)):
        headers = INERT | {hdrs.CONTENT_TYPE: picture.content_type}
        return web.Response(body=picture.data, headers=headers)
    return web.Response(status=404)
