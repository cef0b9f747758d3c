"""Pictures in `image` and `markdown`."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
import re
import secrets

from ..displays.presentation import MediaLink
from ..document.limits import MAX_TEXT
from ..document.model import Node, Part
from .pictures import Picture, async_locate, async_read_entity
from .scaling import NoPicture
from .source import House, Media, Source, Stop

_FIRST_FRAME_SECONDS = 0.3
# We cannot look into these, and their ink may have the colour of the screen.
_SVG = re.compile(r"\Adata:image/svg|\.svg(\?|\Z)", re.IGNORECASE)
_JPEG = re.compile(r"\.jpe?g(\?|\Z)", re.IGNORECASE)


class _PictureSource(Source):
    def __init__(self, house: House, part: Part) -> None:
        super().__init__(house, part)
        self._pictures: dict[str, Picture] = {}
        self._sources: dict[str, Node] = {}
        self._searches: list[asyncio.Task[None]] = []

    @property
    def media(self) -> Mapping[str, Media]:
        return self._pictures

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
        return stops

    async def _async_locate(self, url: str) -> None:
        self._sources[url] = {"locating": True}
        try:
            found = await async_locate(self.hass, url)
        except NoPicture as error:
            self.failure = str(error)
            self._sources[url] = {}
            return
        if isinstance(found, str):
            # A browser would keep the pixels that it has for this address.
            edition = secrets.token_hex(4)
            source: Node = {"src": found, "edition": edition, "outlined": not _JPEG.search(found)}
        else:
            source = {"src": self._link(found), "outlined": bool(_SVG.search(url[:MAX_TEXT]))}
        self._sources[url] = source

    def _link(self, picture: Picture) -> MediaLink:
        media_id = secrets.token_hex(8)
        self._pictures[media_id] = picture
        return MediaLink(media_id)

    def _with_source(self, written: Node) -> Node:
        """The URL itself stays here: it may be megabytes, or name a private folder."""
        fields = dict(written)
        source = self._sources.get(fields.pop("url"), {})
        return fields | source


class ImageSource(_PictureSource):
    _version: object = None
    _current: MediaLink | None = None

    def fields(self) -> Node:
        if not self.entity_ids:
            return self._with_source(self.part.fields)
        state = self.hass.states.get(self.entity_ids[0])
        fields = {"alt": self.name_of(self.entity_ids[0])} | self.part.fields
        if state is None or state.state == "unavailable":
            self._version = None
            return fields
        # An image entity's state is the time of its picture.
        if (version := state.state) != self._version:
            self._version = version
            self._pictures.clear()
            read = partial(async_read_entity, self.hass, state.entity_id)
            self._current = self._link(Picture(self.hass, read))
        return fields | {"src": self._current}


class MarkdownSource(_PictureSource):
    def fields(self) -> Node:
        images = [self._with_source(image) for image in self.part.fields["images"]]
        return self.part.fields | {"images": images}
