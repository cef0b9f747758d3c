"""A media source that finds mountains.jpg only after fake_devices.let_media_answer.

As DLNA does, it resolves `on-the-nas` and `film-on-the-nas` to plain HTTP: the state of
sensor.nas_address.
"""

import asyncio
from pathlib import Path

from homeassistant.components.media_source import MediaSource, PlayMedia


async def async_get_media_source(hass):
    source = SlowSource("fake_devices")
    source.file = Path(hass.config.media_dirs["local"], "mountains.jpg")
    source.hass = hass
    source.may_answer = asyncio.Event()

    async def let_answer(call):
        source.may_answer.set()
        source.may_answer.clear()

    hass.services.async_register("fake_devices", "let_media_answer", let_answer)
    return source


class SlowSource(MediaSource):
    async def async_resolve_media(self, item):
        if item.identifier == "faulty":
            raise KeyError("An error of the source's own library")
        if item.identifier == "on-the-nas":
            return PlayMedia(self.hass.states.get("sensor.nas_address").state, "image/jpeg")
        if item.identifier == "film-on-the-nas":
            return PlayMedia(self.hass.states.get("sensor.nas_address").state, "video/mp4")
        await self.may_answer.wait()
        return PlayMedia("/mountains.jpg", "image/jpeg", path=self.file)
