"""Where a picture's bytes come from. No URL that a document names is ever fetched."""

import asyncio
from base64 import b64decode
from collections.abc import Awaitable, Callable
from functools import partial
from urllib.parse import unquote_to_bytes

from homeassistant.components import image, media_source
from homeassistant.components.media_player import MediaPlayerEntity
from homeassistant.core import HomeAssistant
from homeassistant.util.hass_dict import HassKey

from ..document import image_urls
from .downloads import async_download
from .locations import LocalFile, async_resolve, is_named_in, own_file, resolved_file
from .scaling import MAX_FILE_BYTES, Encoded, NoPicture, fit_to_screen, too_large

# Decoding takes hundreds of megabytes at the pixel limit.
_DECODERS: HassKey[asyncio.Semaphore] = HassKey("justai_display_decoders")
_SIZES_KEPT = 4


class Picture:
    """Read and scaled when a display asks for it, once for each size of screen."""

    def __init__(
        self, hass: HomeAssistant, read: Callable[[], Awaitable[bytes]], *, keep: bool = True
    ) -> None:
        self.failure: str | None = None
        self.on_failure: Callable[[], None] = lambda: None
        self._hass = hass
        self._read = read
        self._keep = keep
        self._fitted: dict[tuple[int, int], asyncio.Task[Encoded | None]] = {}

    async def async_fit(self, screen: tuple[int, int]) -> Encoded | None:
        if (task := self._fitted.get(screen)) is None:
            if len(self._fitted) >= _SIZES_KEPT:
                del self._fitted[next(iter(self._fitted))]
            task = self._hass.async_create_background_task(self._async_fit(screen), "picture")
            self._fitted[screen] = task
        # Other displays may be waiting for the same task.
        encoded = await asyncio.shield(task)
        if encoded is None or not self._keep:
            self._fitted.pop(screen, None)
        return encoded

    async def _async_fit(self, screen: tuple[int, int]) -> Encoded | None:
        try:
            data = await self._read()
            async with self._hass.data.setdefault(_DECODERS, asyncio.Semaphore(2)):
                return await self._hass.async_add_executor_job(fit_to_screen, data, screen)
        except NoPicture as error:
            self.failure = str(error)
            self.on_failure()
            return None


async def async_read_image_entity(hass: HomeAssistant, entity_id: str) -> bytes:
    try:
        return (await image.async_get_image(hass, entity_id)).content
    except Exception as error:  # Another integration's fault must cost only this picture.
        raise NoPicture(f"{entity_id} gave no picture") from error


async def async_read_artwork(player: MediaPlayerEntity) -> bytes:
    try:
        content, _ = await player.async_get_media_image()
    except Exception as error:  # Another integration's fault must cost only this picture.
        raise NoPicture(f"{player.entity_id} gave no artwork") from error
    if not content:
        raise NoPicture(f"{player.entity_id} gave no artwork")
    return content


async def async_locate(hass: HomeAssistant, url: str) -> Picture | str:
    """Return the picture that we serve for a document's URL, or the address to send as it is."""
    if url.startswith(image_urls.REMOTE):
        return url
    if not url.startswith(image_urls.MEDIA_SOURCE):
        return _own_picture(hass, url)
    found = await async_resolve(hass, url)
    if not is_named_in(url, found):
        return _resolved_picture(hass, url, found)
    if found.url.startswith(image_urls.REMOTE):
        return found.url
    raise NoPicture("an address in the id of a media source is not fetched")


async def async_locate_photo(hass: HomeAssistant, url: str) -> Picture:
    """For what an album has listed, which no document has named."""
    if url.startswith(image_urls.MEDIA_SOURCE):
        return _resolved_picture(hass, url, await async_resolve(hass, url))
    return _own_picture(hass, url)


def _own_picture(hass: HomeAssistant, url: str) -> Picture:
    if url.startswith(image_urls.INLINE):
        return Picture(hass, partial(hass.async_add_executor_job, _decode_inline, url))
    return _file(hass, own_file(hass, url))


def _resolved_picture(hass: HomeAssistant, url: str, found: media_source.PlayMedia) -> Picture:
    if found.path:
        return _file(hass, resolved_file(hass, url, found.path))
    if found.mime_type.startswith(("audio/", "video/")):
        raise NoPicture("not a picture")
    return Picture(hass, partial(async_download, hass, found.url))


def _file(hass: HomeAssistant, file: LocalFile) -> Picture:
    return Picture(hass, partial(hass.async_add_executor_job, _read, file))


def _read(file: LocalFile) -> bytes:
    real = file.checked()
    try:
        if real.stat().st_size > MAX_FILE_BYTES:
            raise too_large()
        return real.read_bytes()
    except OSError:
        raise NoPicture("the file cannot be read") from None


def _decode_inline(url: str) -> bytes:
    header, _, payload = url.partition(",")
    data = unquote_to_bytes(payload)
    try:
        return b64decode(data + b"==") if header.endswith(";base64") else data
    except ValueError:
        raise NoPicture("not valid base64") from None
