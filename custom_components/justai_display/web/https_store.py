"""The listener's settings and keys, in a file that only Home Assistant's user can read."""

from dataclasses import dataclass
from typing import TypedDict

from homeassistant.core import HomeAssistant

from ..hub.storage import Saver, StoredFile
from .certificates import Authority, Leaf

_VERSION = 1


@dataclass(frozen=True)
class HttpsSettings:
    enabled: bool = False
    port: int = 8443
    authority: Authority | None = None
    leaf: Leaf | None = None
    """Stored, not issued at each start: a browser's exception holds for one certificate."""


class _Stored(TypedDict):
    enabled: bool
    port: int
    authority: str | None
    leaf: str | None


class HttpsStore:
    def __init__(self, hass: HomeAssistant) -> None:
        self.settings = HttpsSettings()
        self._hass = hass
        self._file = StoredFile(hass, "https", _VERSION, private=True)
        self._saver = Saver(hass, lambda: self._file.writing(_dump(self.settings)))

    @property
    def is_unreadable(self) -> bool:
        return self._file.is_unreadable

    async def async_load(self) -> None:
        await self._file.async_load(self._async_take)

    async def _async_take(self, stored: _Stored) -> None:
        self.settings = await self._hass.async_add_executor_job(_parse, stored)

    async def async_save(self, settings: HttpsSettings) -> None:
        """At once: devices may install the authority in the next minute."""
        self.settings = settings
        await self._saver.async_save()


def _dump(settings: HttpsSettings) -> _Stored:
    return _Stored(
        enabled=settings.enabled,
        port=settings.port,
        authority=settings.authority.dump() if settings.authority else None,
        leaf=settings.leaf.dump() if settings.leaf else None,
    )


def _parse(stored: _Stored) -> HttpsSettings:
    enabled, port = stored["enabled"], stored["port"]
    if type(enabled) is not bool or type(port) is not int or not 0 < port < 2**16:
        raise ValueError("not a switch and a port")
    authority = Authority.load(stored["authority"]) if stored["authority"] else None
    leaf = Leaf.load(stored["leaf"]) if stored["leaf"] else None
    return HttpsSettings(enabled, port, authority, leaf)
