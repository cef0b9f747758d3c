"""The ring of a timer or alarm, for a client that cannot make its own."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass

from homeassistant.core import HomeAssistant

from .sounds import CHIME, Sound

# About five minutes. It has to end: such a client may have no way to stop it.
_REPEATS = 250


@dataclass
class Ringing:
    hass: HomeAssistant

    async def pcm(self) -> AsyncGenerator[bytes]:
        chime = b"".join([chunk async for chunk in Sound(self.hass, CHIME).pcm()])
        for _ in range(_REPEATS):
            yield chime
