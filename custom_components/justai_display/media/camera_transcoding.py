"""A camera's stream through ffmpeg, with the options that Home Assistant's own player uses."""

import asyncio

from homeassistant.components import camera, ffmpeg
from homeassistant.components.camera.prefs import get_dynamic_camera_stream_settings
from homeassistant.components.stream import (
    CONF_RTSP_TRANSPORT,
    CONF_USE_WALLCLOCK_AS_TIMESTAMPS,
    Orientation,
)
from homeassistant.const import CONF_VERIFY_SSL
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from .mjpeg import MAX_FRAME_BYTES, Deliver, split_mjpeg

_VERIFIES_RTSPS: HassKey[bool] = HassKey(f"{DOMAIN}_verifies_rtsps")

# Browsers take every pixel of a JPEG for a square.
_TO_SQUARE_PIXELS = "scale='2*trunc(min(1280,iw*sar)/2)':'2*trunc(ow/dar/2)',setsar=1"
_TURNS = {
    Orientation.NO_TRANSFORM: "null",
    Orientation.MIRROR: "hflip",
    Orientation.ROTATE_180: "hflip,vflip",
    Orientation.FLIP: "vflip",
    Orientation.ROTATE_LEFT_AND_FLIP: "transpose=cclock_flip",
    Orientation.ROTATE_LEFT: "transpose=cclock",
    Orientation.ROTATE_RIGHT_AND_FLIP: "transpose=clock_flip",
    Orientation.ROTATE_RIGHT: "transpose=clock",
}
_TO_MJPEG = (
    *("-an", "-fpsmax", "15", "-pix_fmt", "yuvj420p", "-q:v", "6"),
    *("-flush_packets", "1", "-f", "mpjpeg", "-"),
)


async def async_transcode(entity: camera.Camera, deliver: Deliver) -> None:
    if not (source := await entity.stream_source()):
        return
    settings = await get_dynamic_camera_stream_settings(entity.hass, entity.entity_id)
    process = await _async_start_ffmpeg(
        entity.hass,
        *("-flags", "low_delay", "-analyzeduration", "500000"),
        *await _async_input_options(entity, source),
        *("-i", source, "-vf", f"{_TO_SQUARE_PIXELS},{_TURNS[settings.orientation]}", *_TO_MJPEG),
    )
    assert process.stdout is not None
    try:
        await split_mjpeg(process.stdout, deliver)
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def _async_input_options(entity: camera.Camera, source: str) -> list[str]:
    """Unlike the library in Home Assistant, the program stops at an option that it cannot use."""
    wanted = entity.stream_options
    scheme = source.partition("://")[0].lower() if "://" in source else "file"
    options = []
    if scheme == "file":
        options.append("-re")  # Or it would be played as fast as it can be read.
    if scheme in ("rtsp", "rtsps"):
        options += ["-rtsp_flags", "prefer_tcp"]
        if transport := wanted.get(CONF_RTSP_TRANSPORT):
            options += ["-rtsp_transport", str(transport)]
    # Most cameras have made their certificate themselves.
    is_tls = scheme in ("https", "rtmps")
    if is_tls or (scheme == "rtsps" and await _async_verifies_rtsps(entity.hass)):
        options += ["-tls_verify", "1" if wanted.get(CONF_VERIFY_SSL) else "0"]
    if wanted.get(CONF_USE_WALLCLOCK_AS_TIMESTAMPS):
        options += ["-use_wallclock_as_timestamps", "1"]
    return options


async def _async_verifies_rtsps(hass: HomeAssistant) -> bool:
    if _VERIFIES_RTSPS not in hass.data:
        process = await _async_start_ffmpeg(hass, "-h", "demuxer=rtsp")
        help_text, _ = await process.communicate()
        hass.data[_VERIFIES_RTSPS] = b"tls_verify" in help_text
    return hass.data[_VERIFIES_RTSPS]


async def _async_start_ffmpeg(hass: HomeAssistant, *arguments: str) -> asyncio.subprocess.Process:
    return await asyncio.create_subprocess_exec(
        *(ffmpeg.get_ffmpeg_manager(hass).binary, "-nostdin", "-loglevel", "quiet", *arguments),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        limit=MAX_FRAME_BYTES,
    )
