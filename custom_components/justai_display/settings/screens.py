"""Saved screens: named documents that displays use as their home screen."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..storage.damage import skipping_damage
from ..storage.form import StoredForm
from ..storage.saver import Saver
from ..storage.stored_file import StoredFile, Write

SIGNAL_SCREENS = SignalType[str](f"{DOMAIN}_screens")
"""The one with this id was saved or deleted."""

_VERSION = 1


@dataclass(frozen=True)
class SavedScreen(StoredForm):
    name: str
    yaml: str
    """As it was typed, with its comments."""


class Screens:
    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._by_id: dict[str, SavedScreen] = {}
        self._file = StoredFile(hass, "screens", _VERSION)
        self._saver = Saver(hass, self._prepare_writing)

    @property
    def by_id(self) -> Mapping[str, SavedScreen]:
        return self._by_id

    async def async_load(self) -> None:
        await self._file.async_load(self._take)

    def put(self, screen_id: str, screen: SavedScreen) -> None:
        if screen != self._by_id.get(screen_id):
            self._by_id[screen_id] = screen
            self._announce(screen_id)

    def delete(self, screen_id: str) -> None:
        if self._by_id.pop(screen_id, None):
            self._announce(screen_id)

    def _announce(self, screen_id: str) -> None:
        self._saver.save_within()
        async_dispatcher_send(self._hass, SIGNAL_SCREENS, screen_id)

    def _take(self, stored: dict[str, Any]) -> None:
        for screen_id, screen in stored.items():
            with skipping_damage("saved screen"):
                self._by_id[screen_id] = SavedScreen.from_dict(screen)

    def _prepare_writing(self) -> Write:
        return self._file.writing({key: one.to_dict() for key, one in self._by_id.items()})
