"""The brightness and volume of each display. Home Assistant would save them every 15 minutes."""

from collections.abc import Mapping
from typing import Any

from homeassistant.core import HomeAssistant

from ..storage.saver import Saver
from ..storage.stored_file import StoredFile

_VERSION = 1
_SAVE_SECONDS = 1


class Levels:
    def __init__(self, hass: HomeAssistant) -> None:
        self._by_entry: dict[str, dict[str, Mapping[str, Any]]] = {}
        self._file = StoredFile(hass, "levels", _VERSION)
        self._saver = Saver(hass, lambda: self._file.writing(self._by_entry.copy()))

    async def async_load(self) -> None:
        await self._file.async_load(self._take)

    def _take(self, stored: dict[str, Any]) -> None:
        self._by_entry = {entry_id: dict(levels) for entry_id, levels in stored.items()}

    def get(self, entry_id: str, name: str) -> Mapping[str, Any] | None:
        return self._by_entry.get(entry_id, {}).get(name)

    def set(self, entry_id: str, name: str, level: Mapping[str, Any]) -> None:
        if level != self.get(entry_id, name):
            self._by_entry[entry_id] = self._by_entry.get(entry_id, {}) | {name: level}
            self._saver.save_within(_SAVE_SECONDS)

    def forget(self, entry_id: str) -> None:
        if self._by_entry.pop(entry_id, None):
            self._saver.save_within(_SAVE_SECONDS)
