"""Pictures in `image` and `markdown`."""

from collections.abc import Mapping
from functools import partial
import secrets

from ..displays.presentation import MediaLink
from ..document.model import Node, Part
from .pictures import Picture, async_locate, async_read_entity
from .scaling import NoPicture
from .source import House, Media, Source


class _PictureSource(Source):
    def __init__(self, house: House, part: Part) -> None:
        super().__init__(house, part)
        self._pictures: dict[str, Picture] = {}
        self._sources: dict[str, Node] = {}

    @property
    def media(self) -> Mapping[str, Media]:
        return self._pictures

    async def async_load(self) -> None:
        for url in {str(found) for found in self.part.references if found.kind == "image"}:
            try:
                found = await async_locate(self.hass, url)
            except NoPicture as error:
                self.failure = str(error)
            else:
                self._sources[url] = {"src": found if isinstance(found, str) else self._link(found)}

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
