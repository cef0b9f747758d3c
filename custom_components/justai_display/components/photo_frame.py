"""Photos from an album, one after the other, behind its children."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
import secrets
from typing import TypedDict

from ..backoff import growing_pauses
from ..document.kinds import CHILDREN, NUMBER
from ..document.limits import MAX_TEXT
from ..document.model import Fields, Part
from ..document.record import Kind, Record
from ..document.values import read_string
from ..media.albums import album_id, async_read_photo, async_shuffled
from ..media.pictures import Picture
from ..protocol.capabilities import IMAGE
from ..protocol.values import MediaLink, Nodes
from .binding import Binding, BindingContext, Media, Stop
from .component import Component, Traits

_FAILURES_BEFORE_A_PAUSE = 20
_WIDE_ENOUGH_FOR_TWO = 1.25


class PhotoFrameNode(TypedDict):
    photos: list[MediaLink]
    """One, or two that are upright. None before the first has been read."""
    unreadable: bool
    """The album gives no photo at present."""
    children: Nodes


class PhotoFrameBinding(Binding):
    """Only a photo that has been read and scaled is sent, so an unreadable one is never seen."""

    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._album = album_id(self.hass, part.fields.get("folder", ""))
        self._pictures: dict[str, Picture] = {}
        self._links: list[MediaLink] = []
        self._is_unreadable = False

    @property
    def media(self) -> Mapping[str, Media]:
        return self._pictures

    def fields(self) -> Fields:
        return {"photos": self._links, "unreadable": self._is_unreadable}

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        task = self.hass.async_create_background_task(
            self._async_run(changed), "photo frame", eager_start=False
        )
        return [task.cancel]

    async def _async_run(self, changed: Callable[[], None]) -> None:
        pauses = growing_pauses()
        while True:
            await self.context.until_seen()
            async for pictures in self._async_one_round():
                self._is_unreadable = not pictures
                if pictures:
                    self._pictures = {secrets.token_hex(8): picture for picture in pictures}
                    self._links = list(map(MediaLink, self._pictures))
                    pauses = growing_pauses()
                changed()
                await asyncio.sleep(self.part.fields["seconds"] if pictures else next(pauses))

    async def _async_one_round(self) -> AsyncIterator[list[Picture]]:
        """Yield what to show next, or nothing where the album keeps failing."""
        unpaired: list[Picture] = []
        failures, has_read_any = 0, False
        async for photo in async_shuffled(self.hass, self._album):
            width, height = screen = await self.context.until_seen()
            if (read := await async_read_photo(self.hass, photo, screen)) is None:
                failures += 1
                if failures % _FAILURES_BEFORE_A_PAUSE == 0:
                    yield []
                continue
            picture, encoded = read
            failures, has_read_any = 0, True
            if not encoded.is_upright or width < _WIDE_ENOUGH_FOR_TWO * height:
                yield [picture]
            elif unpaired:
                yield [unpaired.pop(), picture]
            else:
                unpaired.append(picture)
        if unpaired or not has_read_any:
            yield unpaired


_FOLDER = Kind(lambda raw, path, _: read_string(raw, path, MAX_TEXT), "a folder of the media")


COMPONENT = Component(
    type="photo-frame",
    purpose="Photos from an album, behind other components",
    capability=IMAGE,
    fields=Record({"folder?": _FOLDER, "seconds": NUMBER, "children": CHILDREN}),
    sends=PhotoFrameNode,
    traits=Traits(owns_screen=True),
    binding=PhotoFrameBinding,
    is_public=False,
    example={"folder": "holidays", "seconds": 60, "children": []},
)
