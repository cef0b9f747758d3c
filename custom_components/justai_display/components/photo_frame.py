"""Photos from an album, one after the other, behind its children."""

import asyncio
from collections.abc import Callable, Mapping
import secrets
from typing import TypedDict

from ..document.kinds import CHILDREN, NUMBER
from ..document.limits import MAX_TEXT
from ..document.model import Fields, Part
from ..document.record import Kind, Record
from ..document.values import read_string
from ..media.albums import album_id, async_shuffled
from ..media.pictures import Picture, async_locate
from ..media.scaling import NoPicture
from ..protocol.capabilities import IMAGE
from ..protocol.values import MediaLink, Nodes
from .binding import Binding, BindingContext, Media, Stop
from .component import Component, Traits

_RETRY_SECONDS = 60


class PhotoFrameNode(TypedDict):
    src: MediaLink | str | None
    children: Nodes


class PhotoFrameBinding(Binding):
    """Only a photo that has been read and scaled is sent, so an unreadable one is never seen."""

    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._album = album_id(self.hass, part.fields.get("folder", ""))
        self._pictures: dict[str, Picture] = {}
        self._src: MediaLink | str | None = None

    @property
    def media(self) -> Mapping[str, Media]:
        return self._pictures

    def fields(self) -> Fields:
        return {"src": self._src}

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        task = self.hass.async_create_background_task(
            self._async_run(changed), "photo frame", eager_start=False
        )
        return [task.cancel]

    async def _async_run(self, changed: Callable[[], None]) -> None:
        while True:
            has_shown = False
            await self.context.until_seen()
            async for photo in async_shuffled(self.hass, self._album):
                if await self._async_take(photo, await self.context.until_seen()):
                    has_shown = True
                    changed()
                    await asyncio.sleep(self.part.fields["seconds"])
            if not has_shown:
                await asyncio.sleep(_RETRY_SECONDS)

    async def _async_take(self, photo: str, screen: tuple[int, int]) -> bool:
        try:
            found = await async_locate(self.hass, photo)
        except NoPicture:
            return False
        if isinstance(found, str):
            self._pictures, self._src = {}, found
        elif await found.async_fit(screen):
            self._src = MediaLink(secrets.token_hex(8))
            self._pictures = {self._src.media_id: found}
        else:
            return False
        return True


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
