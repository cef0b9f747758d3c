"""What a document's URL leads to: a file in a folder that it may not leave, or a media source."""

import asyncio
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from homeassistant.components import media_source
from homeassistant.core import HomeAssistant

from ..document import image_urls
from .scaling import NoPicture

_LOCATE_SECONDS = 120


class LocalFile(NamedTuple):
    path: Path
    folders: list[str]

    def checked(self) -> Path:
        """Return where it really is. Blocks."""
        try:
            real = self.path.resolve()
            if not any(real.is_relative_to(Path(folder).resolve()) for folder in self.folders):
                raise NoPicture("the file lies outside its folder")
            if not real.is_file():
                raise NoPicture("no such file")
        except OSError, ValueError:
            raise NoPicture("the file cannot be read") from None
        return real


def own_file(hass: HomeAssistant, url: str) -> LocalFile:
    """For a URL in the media folder, or in `www`."""
    if url.startswith(image_urls.WWW_FOLDER):
        folder, name = hass.config.path("www"), url.removeprefix(image_urls.WWW_FOLDER)
    else:
        folders = hass.config.media_dirs
        folder = folders.get("local") or next(iter(folders.values()), hass.config.path("media"))
        name = url.removeprefix(image_urls.MEDIA_FOLDER)
    # People add ?v=2 to get past caches.
    return LocalFile(Path(folder, unquote(name.partition("?")[0])), [folder])


def resolved_file(hass: HomeAssistant, url: str, path: Path) -> LocalFile:
    is_local = url.startswith(f"{image_urls.MEDIA_SOURCE}media_source/")
    return LocalFile(path, [*hass.config.media_dirs.values()] if is_local else [str(path.parent)])


async def async_resolve(hass: HomeAssistant, url: str) -> media_source.PlayMedia:
    try:
        async with asyncio.timeout(_LOCATE_SECONDS):
            return await media_source.async_resolve_media(hass, url, None)
    except TimeoutError as error:
        raise NoPicture("the media source did not answer") from error
    except Exception as error:  # Each source raises the errors of its own library.
        raise NoPicture("not found in the media sources") from error


def is_named_in(url: str, found: media_source.PlayMedia) -> bool:
    """Some sources take an address as their id, and hand it back."""
    place = unquote(found.url).partition("?")[0].rpartition("://")[2].strip("/")
    identifier = unquote(url).lower().removeprefix(image_urls.MEDIA_SOURCE).partition("/")[2]
    return not found.path and place.lower() in identifier
