"""Settings that hold for the whole house."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.storage import Store
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from .storage import skipping_damage

SIGNAL_SETTINGS = SignalType[()](f"{DOMAIN}_settings")

_VERSION = 1


@dataclass(frozen=True)
class Values:
    sentences: bool = True
    image_hosts: list[str] = field(default_factory=list)
    """Where a model may have a display fetch pictures."""
    cloud_engines: list[str] = field(default_factory=list)
    local_engines: list[str] = field(default_factory=list)


class Settings:
    def __init__(self, hass: HomeAssistant) -> None:
        self.values = Values()
        self._hass = hass
        self._store = Store[dict[str, Any]](
            hass, _VERSION, f"{DOMAIN}.settings", atomic_writes=True
        )

    async def async_load(self) -> None:
        with skipping_damage("settings"):
            stored = await self._store.async_load() or {}
            sound = {
                name: stored[name]
                for name, default in asdict(Values()).items()
                if type(stored.get(name)) is type(default)
            }
            self.values = Values(**sound)

    def change(self, **changes: Any) -> None:
        if (values := replace(self.values, **changes)) != self.values:
            self.values = values
            self._store.async_delay_save(lambda: asdict(values))
            async_dispatcher_send(self._hass, SIGNAL_SETTINGS)
