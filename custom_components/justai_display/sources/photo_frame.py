"""The photo behind a display's clock."""

import asyncio
from collections.abc import Callable, Mapping
import secrets

from ..displays.display import Display
from ..displays.presentation import MediaLink
from ..document.model import Node, Part
from .albums import album_id, async_shuffled
from .pictures import Picture, async_locate
from .scaling import NoPicture
from .source import House, Media, Source, Stop

_RETRY_SECONDS = 60


class PhotoFrame(Source):
    """Only a photo that has been read and scaled is sent, so an unreadable one is never seen."""

    def __init__(
        self, house: House, part: Part, folder: str, seconds: float, display: Display
    ) -> None:
        super().__init__(house, part)
        self._album = album_id(self.hass, folder)
        self._seconds = seconds
        self._display = display
        self._pictures: dict[str, Picture] = {}
        self._src: MediaLink | str | None = None

    @property
    def media(self) -> Mapping[str, Media]:
        return self._pictures

    def fields(self) -> Node:
        return {"src": self._src}

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        task = self.hass.async_create_background_task(
            self._async_run(changed), "photo frame", eager_start=False
        )
        return [task.cancel]

    async def _async_run(self, changed: Callable[[], None]) -> None:
        while True:
            has_shown = False
            await self._async_until_seen()
            async for photo in async_shuffled(self.hass, self._album):
                if await self._async_load(photo, await self._async_until_seen()):
                    has_shown = True
                    changed()
                    await asyncio.sleep(self._seconds)
            if not has_shown:
                await asyncio.sleep(_RETRY_SECONDS)

    async def _async_until_seen(self) -> tuple[int, int]:
        """Wait while the idle screen is covered, dark or away. Return the size of the screen."""
        display = self._display
        await display.until(lambda: display.stage.idle in display.stage.front)
        assert display.connection is not None
        return display.connection.screen

    async def _async_load(self, photo: str, screen: tuple[int, int]) -> bool:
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
