"""The photos in a media folder, in a random order."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from itertools import islice
import logging
import os
from pathlib import Path
import random
from urllib.parse import quote, unquote

from homeassistant.components import media_source
from homeassistant.components.media_player.const import MediaClass
from homeassistant.core import HomeAssistant

from ..document.image_urls import MEDIA_FOLDER, MEDIA_SOURCE
from ..protocol.from_client import DEFAULT_SCREEN
from .pictures import Picture, async_locate_photo
from .scaling import Encoded, NoPicture

_LOGGER = logging.getLogger(__name__)

_LOCAL = f"{MEDIA_SOURCE}media_source/"
_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".avif", ".bmp", ".heic", ".heif")
_FIRST_LOOK = 20
_MOST_PHOTOS = 100_000
_MOST_FOLDERS = 200
_BROWSE_SECONDS = 120
_CHECK_SECONDS = 5


def album_id(hass: HomeAssistant, typed: str) -> str:
    """Take a media source id, or a folder in the local media as people write it."""
    typed = typed.strip()
    # The address of a folder in Home Assistant's media browser ends in its id.
    _, is_address, rest = unquote(typed.rpartition("/")[2]).partition(MEDIA_SOURCE)
    if is_address:
        return MEDIA_SOURCE + rest
    if typed.startswith(MEDIA_SOURCE):
        return typed
    folders = hass.config.media_dirs
    for name, folder in folders.items():
        if Path(typed).is_relative_to(folder):
            return f"{_LOCAL}{name}/{Path(typed).relative_to(folder)}"
    inside = typed.replace("\\", "/").removeprefix("/api/media").removeprefix("/media").strip("/")
    return f"{_LOCAL}{'local' if 'local' in folders else next(iter(folders), '')}/{inside}"


async def async_shuffled(hass: HomeAssistant, album: str) -> AsyncIterator[str]:
    """Yield each photo's image URL once. The first comes before the whole album is listed."""
    first = None
    if some := await _async_list(hass, album, _FIRST_LOOK):
        yield (first := random.choice(some))  # noqa: S311
    photos = await _async_list(hass, album, _MOST_PHOTOS) if len(some) >= _FIRST_LOOK else some
    await hass.async_add_executor_job(random.shuffle, photos)
    for photo in photos:
        if photo != first:
            yield photo


async def async_read_photo(
    hass: HomeAssistant, photo: str, screen: tuple[int, int]
) -> tuple[Picture, Encoded] | None:
    try:
        picture = await async_locate_photo(hass, photo)
    except NoPicture:
        return None
    encoded = await picture.async_fit(screen)
    return (picture, encoded) if encoded else None


async def async_problem_with(hass: HomeAssistant, album: str) -> str | None:
    """Return why an album would show nothing, as the key of a form's error."""
    photos = await _async_list(hass, album, _FIRST_LOOK)
    if not photos:
        return "no_photos"
    # In a large album, the readable ones may come later. A slow one gets the benefit of the doubt.
    if len(photos) >= _FIRST_LOOK:
        return None
    with suppress(TimeoutError):
        async with asyncio.timeout(_CHECK_SECONDS):
            for photo in photos:
                if await async_read_photo(hass, photo, DEFAULT_SCREEN):
                    return None
            return "no_readable_photos"
    return None


async def _async_list(hass: HomeAssistant, album: str, limit: int) -> list[str]:
    if not album.startswith(_LOCAL):
        return await _async_browse(hass, album, limit)
    # Browsing would look at every file before it returned one.
    name, _, inside = album.removeprefix(_LOCAL).partition("/")
    if (root := hass.config.media_dirs.get(name)) is None or ".." in Path(inside).parts:
        return []

    def scan() -> list[str]:
        files = islice(_files_in(Path(root, inside.lstrip("/"))), limit)
        return [_url(name, file.relative_to(root)) for file in files]

    return await hass.async_add_executor_job(scan)


def _url(folder: str, file: Path) -> str:
    # The media source refuses a name such as IMG_1~2.jpg, which Android gives to an edited photo.
    if folder == "local":
        return MEDIA_FOLDER + quote(os.fsencode(file))
    return f"{_LOCAL}{folder}/{file}"


def _files_in(folder: Path) -> Iterator[Path]:
    try:
        with os.scandir(folder) as entries:
            # A NAS keeps thumbnails and its bin in folders that start with @ or #.
            for entry in (one for one in entries if not one.name.startswith((".", "@", "#"))):
                if entry.is_dir(follow_symlinks=False):
                    yield from _files_in(Path(entry))
                elif entry.name.lower().endswith(_SUFFIXES):
                    yield Path(entry)
    except OSError:
        return


async def _async_browse(hass: HomeAssistant, album: str, limit: int) -> list[str]:
    photos: list[str] = []
    folders = deque([album])
    for _ in range(_MOST_FOLDERS):
        if not folders or len(photos) >= limit:
            break
        try:
            async with asyncio.timeout(_BROWSE_SECONDS):
                found = await media_source.async_browse_media(hass, folders.popleft())
        except Exception as error:  # noqa: BLE001 - Each source raises its own library's errors.
            _LOGGER.debug("A folder of %s cannot be listed: %s", album, type(error).__name__)
            continue
        for child in found.children or ():
            if child.can_expand:
                folders.append(child.media_content_id)
            elif child.media_class == MediaClass.IMAGE:
                photos.append(child.media_content_id)
    return list(dict.fromkeys(photos))  # A photo can be in several albums.
