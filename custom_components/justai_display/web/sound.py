"""The sound that a display is playing now, from the page's own origin."""

from collections.abc import Mapping
from contextlib import aclosing
from pathlib import Path

from aiohttp import hdrs, web

from ..displays.display import Display
from ..displays.playback import Phase, Playback, SoundFailed
from ..media.scaling import NoPicture
from ..media.sounds import Sound
from .streaming import INERT, stream_while
from .video import async_serve_ranges


async def serve_sound(displays: Mapping[str, Display], request: web.Request) -> web.StreamResponse:
    display = displays.get(request.match_info["device_id"])
    playback = display.speaker.find(request.match_info["sound_id"]) if display else None
    if display is None or playback is None or not isinstance(sound := playback.sound, Sound):
        return web.Response(status=404)
    if playback.is_film:
        origin = sound.origin if isinstance(sound.origin, Path) else sound.upstream
        try:
            return await async_serve_ranges(request, origin, display, lambda: playback.is_open)
        except NoPicture:
            return web.Response(status=404)
    if isinstance(sound.origin, Path):
        return web.FileResponse(sound.origin, headers=INERT)
    response = web.StreamResponse(headers=INERT | {"X-Accel-Buffering": "no"})
    relay = _relay(request, response, sound, playback)
    await stream_while(request, display, lambda: playback.is_open, relay)
    return response if response.prepared else web.Response(status=404)


async def _relay(
    request: web.Request, response: web.StreamResponse, sound: Sound, playback: Playback
) -> None:
    try:
        async with aclosing(sound.read()) as chunks:
            async for chunk in chunks:
                if not response.prepared:
                    response.headers[hdrs.CONTENT_TYPE] = sound.content_type
                    await response.prepare(request)
                await response.write(chunk)
    except SoundFailed:
        playback.enter(Phase.FAILED)
