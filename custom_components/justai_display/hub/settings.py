"""Settings that hold for the whole house."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from .storage import Saver, StoredFile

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
        self._file = StoredFile(hass, "settings", _VERSION)
        self._saver = Saver(hass, lambda: self._file.writing(asdict(self.values)))

    async def async_load(self) -> None:
        await self._file.async_load(self._take)

    def _take(self, stored: dict[str, Any]) -> None:
        sound = {
            name: stored[name]
            for name, default in asdict(Values()).items()
            if type(stored.get(name)) is type(default)
        }
        self.values = Values(**sound)

    def change(self, **changes: Any) -> None:
        if (values := replace(self.values, **changes)) != self.values:
            self.values = values
            self._saver.save_within()
            async_dispatcher_send(self._hass, SIGNAL_SETTINGS)
