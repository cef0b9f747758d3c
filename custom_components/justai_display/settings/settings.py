"""The one place that says which settings hold, and that changes them."""

from collections.abc import Callable, Collection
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
from .screens import Screens

SIGNAL_SETTINGS = SignalType[()](f"{DOMAIN}_settings")
"""Those of the house or of a room have changed, or which of them a display inherits."""

_HOUSE_VERSION = 1
_ROOMS_VERSION = 1


class Settings:
    """Those of the house and the rooms are in stores. A display's are its entry's options."""

    def __init__(self, hass: HomeAssistant) -> None:
        self.house = HouseSettings()
        self.screens = Screens(hass)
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
        await self.screens.async_load()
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

    def options_with(self, entry: ConfigEntry, changes: dict[str, Any]) -> dict[str, Any]:
        """A display overrides only what it changes."""
        chosen = replace(self.of_display(entry), **changes)
        return chosen.differences_from(self.house.display_defaults)

    def change_display(self, entry: ConfigEntry, changes: dict[str, Any]) -> None:
        options = self.options_with(entry, changes)
        self._hass.config_entries.async_update_entry(entry, options=options)

    def make_default(self, entry: ConfigEntry, names: Collection[str]) -> None:
        """Give these settings of a display to every display that has not chosen otherwise."""
        chosen = self.of_display(entry)
        values = {name: getattr(chosen, name) for name in names}
        self.change_house(display_defaults=replace(self.house.display_defaults, **values))
        self.inherit(entry, names)

    def inherit(self, entry: ConfigEntry, names: Collection[str]) -> None:
        options = {name: value for name, value in entry.options.items() if name not in names}
        self._hass.config_entries.async_update_entry(entry, options=options)
        async_dispatcher_send(self._hass, SIGNAL_SETTINGS)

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
