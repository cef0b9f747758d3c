"""The one place that says which settings hold, and that changes them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ..const import DOMAIN
from ..displays.routing import Room
from ..storage.damage import skipping_damage
from ..storage.saver import Saver
from ..storage.stored_file import StoredFile, Write
from .display import DisplaySettings
from .house import HouseSettings
from .room import RoomSettings

SIGNAL_SETTINGS = SignalType[()](f"{DOMAIN}_settings")
"""Those of the house or of a room have changed."""

_HOUSE_VERSION = 1
_ROOMS_VERSION = 1


class Settings:
    """Those of the house and the rooms are in stores. A display's are its entry's options."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.house = HouseSettings()
        self._hass = hass
        self._areas = ar.async_get(hass)
        self._rooms: dict[str, RoomSettings] = {}
        self._house_file = StoredFile(hass, "settings", _HOUSE_VERSION)
        self._rooms_file = StoredFile(hass, "rooms", _ROOMS_VERSION)
        self._house_saver = Saver(hass, lambda: self._house_file.writing(self.house.to_dict()))
        self._rooms_saver = Saver(hass, self._prepare_writing_rooms)

    async def async_load(self) -> None:
        await self._house_file.async_load(self._take_house)
        await self._rooms_file.async_load(self._take_rooms)
        self.forget_removed_areas()

    def change_house(self, **changes: Any) -> None:
        house = replace(self.house, **changes)
        if house != self.house:
            self.house = house
            self._house_saver.save_within()
            async_dispatcher_send(self._hass, SIGNAL_SETTINGS)

    def room(self, area_id: str | None) -> Room:
        if area_id is None or (area := self._areas.async_get_area(area_id)) is None:
            return Room()
        chosen = self._rooms.get(area_id, RoomSettings())
        return Room(area_id, area.name, chosen.shared_space, chosen.accept_other_rooms)

    def change_room(self, area_id: str, **changes: bool) -> None:
        self._rooms[area_id] = replace(self._rooms.get(area_id, RoomSettings()), **changes)
        self._rooms_saver.save_within()
        async_dispatcher_send(self._hass, SIGNAL_SETTINGS)

    def forget_removed_areas(self) -> None:
        """A new area can get the id of a removed one, and must not inherit its privacy."""
        for area_id in self._rooms.keys() - self._areas.areas.keys():
            del self._rooms[area_id]
            self._rooms_saver.save_within()

    def of_display(self, entry: ConfigEntry) -> DisplaySettings:
        defaults = self.house.display_defaults.to_dict()
        return DisplaySettings.from_sound_fields(defaults | entry.options)

    def as_options(self, chosen: DisplaySettings) -> dict[str, Any]:
        """A display overrides only what it changes."""
        return chosen.differences_from(self.house.display_defaults)

    def follow_display(self, entry: ConfigEntry, changed: Callable[[], None]) -> None:
        """Call `changed` whenever what holds for a display changes, until it is unloaded."""
        known = self.of_display(entry)

        async def check(*_: object) -> None:
            nonlocal known
            current = self.of_display(entry)
            if current != known:
                known = current
                changed()

        entry.async_on_unload(entry.add_update_listener(check))
        entry.async_on_unload(async_dispatcher_connect(self._hass, SIGNAL_SETTINGS, check))

    def _take_house(self, stored: dict[str, Any]) -> None:
        self.house = HouseSettings.from_sound_fields(stored)

    def _take_rooms(self, stored: dict[str, Any]) -> None:
        for area_id, room in stored.items():
            with skipping_damage("room policy"):
                self._rooms[area_id] = RoomSettings.from_sound_fields(room)

    def _prepare_writing_rooms(self) -> Write:
        rooms = {area_id: room.to_dict() for area_id, room in self._rooms.items()}
        return self._rooms_file.writing(rooms)
