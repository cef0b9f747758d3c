"""Where a video's bytes come from. As with pictures, no URL that a document names is fetched."""

import mimetypes
from pathlib import Path

from homeassistant.core import HomeAssistant

from ..document.image_urls import MEDIA_SOURCE
from .downloads import Upstream, upstream_at
from .locations import LocalFile, async_resolve, is_named_in, own_file, resolved_file
from .scaling import NoPicture

_NO_VIDEO = "not a video file"


class Video:
    """It is looked up for each request, as a source's addresses expire."""

    def __init__(self, hass: HomeAssistant, url: str) -> None:
        self.failure: str | None = None
        self._hass = hass
        self._url = url

    async def async_locate(self) -> Path | Upstream:
        hass, url = self._hass, self._url
        if not url.startswith(MEDIA_SOURCE):
            return await hass.async_add_executor_job(_video_file, own_file(hass, url))
        found = await async_resolve(hass, url)
        if found.path:
            file = resolved_file(hass, url, found.path)
            return await hass.async_add_executor_job(_video_file, file)
        if is_named_in(url, found):
            raise NoPicture("an address in the id of a media source is not fetched")
        if not found.mime_type.startswith("video/"):
            raise NoPicture(_NO_VIDEO)
        return upstream_at(hass, found.url)


def is_named_like_a_video(name: str) -> bool:
    return (mimetypes.guess_file_type(name)[0] or "").startswith("video/")


def _video_file(file: LocalFile) -> Path:
    """It is sent as it is, so any other kind of file must stay where it lies."""
    real = file.checked()
    if not is_named_like_a_video(real.name):
        raise NoPicture(_NO_VIDEO)
    return real
