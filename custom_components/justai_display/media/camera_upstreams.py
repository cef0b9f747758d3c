"""What each kind of camera offers, and how far that can be trusted to show the present."""

from collections.abc import Awaitable, Callable
from functools import partial

from homeassistant.components.camera import Camera
from homeassistant.components.camera.const import CameraEntityFeature, StreamType

from .camera_transcoding import async_transcode
from .mjpeg import Deliver, async_read_own_mjpeg

type Upstream = Callable[[Deliver], Awaitable[None]]

# Nothing in Home Assistant's API says that a camera's MJPEG is its last recording.
_PLAY_RECORDINGS = ("ring", "skybell", "xiaomi", "yi")


def video_upstreams_of(entity: Camera) -> list[Upstream]:
    """The best comes first. As in Home Assistant's cards, that is the stream if there is one."""
    upstreams: list[Upstream] = []
    # The base class would poll stills, and stay silent while they do not change.
    has_mjpeg = type(entity).handle_async_mjpeg_stream is not Camera.handle_async_mjpeg_stream
    if has_mjpeg and not has_own_webrtc(entity):
        upstreams.append(partial(async_read_own_mjpeg, entity))
    if "ffmpeg" in entity.hass.config.components:
        place = 0 if CameraEntityFeature.STREAM in entity.supported_features else len(upstreams)
        upstreams.insert(place, partial(async_transcode, entity))
    return upstreams


def has_own_webrtc(entity: Camera) -> bool:
    """Such a camera often has nothing else that is live: a recording, or a placeholder."""
    return entity.camera_capabilities.frontend_stream_types == {StreamType.WEB_RTC}


def plays_recordings(entity: Camera) -> bool:
    return entity.platform.platform_name in _PLAY_RECORDINGS


def has_current_stills(entity: Camera) -> bool:
    """A stream that is not running answers with the last picture of its previous run."""
    if not entity.use_stream_for_stills or entity.webrtc_provider:
        return True
    return bool(entity.stream and entity.stream.outputs())
