"""What components share that show pictures from image URLs."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
import re
import secrets
from typing import NotRequired, TypedDict

from ..backoff import growing_pauses
from ..document.image_urls import MEDIA_SOURCE
from ..document.limits import MAX_TEXT
from ..document.model import Fields, Part
from ..media.pictures import Picture, async_locate
from ..media.scaling import NoPicture
from ..protocol.values import MediaLink
from .binding import Binding, BindingContext, Media, Stop

_FIRST_FRAME_SECONDS = 0.3
_LONGEST_PAUSE_SECONDS = 300
# We cannot look into these, and their ink may have the colour of the screen.
_SVG = re.compile(r"\Adata:image/svg|\.svg(\?|\Z)", re.IGNORECASE)
_JPEG = re.compile(r"\.jpe?g(\?|\Z)", re.IGNORECASE)


class PictureSource(TypedDict):
    src: NotRequired[MediaLink | str]
    locating: NotRequired[bool]
    """A media source has yet to say where it is."""
    edition: NotRequired[str]
    """Changes whenever the picture behind another site's address is asked for again."""
    outlined: NotRequired[bool]
    """Its ink may have the colour of the screen."""


class PictureBinding(Binding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self.pictures: dict[str, Picture] = {}
        self._sources: dict[str, Fields] = {}
        self._searches: list[asyncio.Task[None]] = []
        self._failed: set[str] = set()
        self._has_failed = asyncio.Event()

    @property
    def media(self) -> Mapping[str, Media]:
        return self.pictures

    async def async_load(self) -> None:
        """A slow media source holds up nothing: its picture follows when it is found."""
        urls = {str(found) for found in self.part.references if found.kind == "image"}
        for url in urls:
            search = self.hass.async_create_background_task(self._async_locate(url), "picture")
            if not search.done():
                self._searches.append(search)
        if self._searches:
            await asyncio.wait(self._searches, timeout=_FIRST_FRAME_SECONDS)

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        def on_found(_: object) -> None:
            changed()

        stops = super().follow(changed)
        for search in self._searches:
            if not search.done():
                search.add_done_callback(on_found)
                stops.append(partial(search.remove_done_callback, on_found))
        if any(url.startswith(MEDIA_SOURCE) for url in self._sources):
            retrying = self._async_keep_trying(changed)
            stops.append(self.hass.async_create_background_task(retrying, "picture").cancel)
        return stops

    async def _async_locate(self, url: str) -> None:
        self._sources[url] = {"locating": True}
        try:
            self._take(url, await async_locate(self.hass, url))
        except NoPicture as error:
            self.failure = str(error)
            self._sources[url] = {}
            self._note_failure(url)

    async def _async_keep_trying(self, changed: Callable[[], None]) -> None:
        """A media source may start after us, or be away for a while."""
        pauses = growing_pauses(_LONGEST_PAUSE_SECONDS)
        while await self._has_failed.wait():
            await asyncio.sleep(next(pauses))
            screen = await self.context.until_seen()
            for url in self._failed.copy():
                with suppress(NoPicture):
                    found = await async_locate(self.hass, url)
                    if isinstance(found, str) or await found.async_fit(screen):
                        self._take(url, found)
                        self._failed.discard(url)
                        changed()
            if not self._failed:
                self.failure = None
                self._has_failed.clear()

    def _note_failure(self, url: str) -> None:
        if url.startswith(MEDIA_SOURCE):
            self._failed.add(url)
            self._has_failed.set()

    def _take(self, url: str, found: Picture | str) -> None:
        if isinstance(earlier := self._sources[url].get("src"), MediaLink):
            del self.pictures[earlier.media_id]
        if isinstance(found, str):
            # A browser would keep the pixels that it has for this address.
            edition = secrets.token_hex(4)
            source: Fields = {"src": found, "edition": edition, "outlined": not _JPEG.search(found)}
        else:
            found.on_failure = partial(self._note_failure, url)
            source = {"src": self.link(found), "outlined": bool(_SVG.search(url[:MAX_TEXT]))}
        self._sources[url] = source

    def link(self, picture: Picture) -> MediaLink:
        media_id = secrets.token_hex(8)
        self.pictures[media_id] = picture
        return MediaLink(media_id)

    def with_source(self, written: Fields) -> Fields:
        """The URL itself stays here: it may be megabytes, or name a private folder."""
        fields = dict(written)
        source = self._sources.get(fields.pop("url"), {})
        return fields | source
