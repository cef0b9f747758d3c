"""The listener's settings and keys, in a file that only Home Assistant's user can read."""

from dataclasses import dataclass
import logging
from typing import TypedDict

from homeassistant.core import HomeAssistant
from homeassistant.helpers.storage import Store

from ..const import DOMAIN
from .certificates import Authority, Leaf

_LOGGER = logging.getLogger(__name__)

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
        self._hass = hass
        self._store = Store[_Stored](
            hass, _VERSION, f"{DOMAIN}.https", private=True, atomic_writes=True
        )

    async def async_load(self) -> HttpsSettings:
        if stored := await self._store.async_load():
            try:
                return await self._hass.async_add_executor_job(_parse, stored)
            except KeyError, ValueError:
                _LOGGER.warning("The stored certificates are damaged, so HTTPS is off")
        return HttpsSettings()

    async def async_save(self, settings: HttpsSettings) -> None:
        """At once: devices may install the authority in the next minute."""
        await self._store.async_save(
            _Stored(
                enabled=settings.enabled,
                port=settings.port,
                authority=settings.authority.dump() if settings.authority else None,
                leaf=settings.leaf.dump() if settings.leaf else None,
            )
        )


def _parse(stored: _Stored) -> HttpsSettings:
    authority, leaf = stored["authority"], stored["leaf"]
    return HttpsSettings(
        stored["enabled"],
        stored["port"],
        Authority.load(authority) if authority else None,
        Leaf.load(leaf) if leaf else None,
    )
