"""The listener's settings and keys, in a file that only Home Assistant's user can read."""

from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant

from ...storage.form import StoredForm
from ...storage.saver import Saver
from ...storage.stored_file import StoredFile
from .certificates import Authority, Leaf

_VERSION = 1


@dataclass(frozen=True)
class HttpsSettings:
    enabled: bool = False
    port: int = 8443
    authority: Authority | None = None
    leaf: Leaf | None = None
    """Stored, not issued at each start: a browser's exception holds for one certificate."""


@dataclass(frozen=True)
class _Stored(StoredForm):
    enabled: bool
    port: int
    authority: str | None
    leaf: str | None


class HttpsStore:
    def __init__(self, hass: HomeAssistant) -> None:
        self.settings = HttpsSettings()
        self._hass = hass
        self._file = StoredFile(hass, "https", _VERSION, private=True)
        self._saver = Saver(hass, lambda: self._file.writing(_dump(self.settings).to_dict()))

    @property
    def is_unreadable(self) -> bool:
        return self._file.is_unreadable

    async def async_load(self) -> None:
        await self._file.async_load(self._async_take)

    async def _async_take(self, stored: dict[str, Any]) -> None:
        self.settings = await self._hass.async_add_executor_job(_parse, _Stored.from_dict(stored))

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
    if not 0 < stored.port < 2**16:
        raise ValueError("not a port")
    authority = Authority.load(stored.authority) if stored.authority else None
    leaf = Leaf.load(stored.leaf) if stored.leaf else None
    return HttpsSettings(stored.enabled, stored.port, authority, leaf)
