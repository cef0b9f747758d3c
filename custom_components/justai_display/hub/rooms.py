"""Areas, and the policy stored for each."""

from typing import Any, TypedDict

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar

from ..displays.routing import Room
from .storage import Saver, StoredFile, skipping_damage

_VERSION = 1


class Policy(TypedDict):
    shared_space: bool
    accept_other_rooms: bool


class Rooms:
    def __init__(self, hass: HomeAssistant) -> None:
        self._areas = ar.async_get(hass)
        self._policies: dict[str, Policy] = {}
        self._file = StoredFile(hass, "rooms", _VERSION)
        self._saver = Saver(hass, lambda: self._file.writing(self._policies.copy()))

    async def async_load(self) -> None:
        await self._file.async_load(self._take)
        self.forget_removed_areas()

    def _take(self, policies: dict[str, Any]) -> None:
        for area_id, stored in policies.items():
            with skipping_damage("room policy"):
                self._policies[area_id] = Policy(
                    shared_space=stored["shared_space"] is not False,
                    accept_other_rooms=stored["accept_other_rooms"] is True,
                )

    def get(self, area_id: str | None) -> Room:
        if area_id is None or (area := self._areas.async_get_area(area_id)) is None:
            return Room()
        if policy := self._policies.get(area_id):
            return Room(area_id, area.name, **policy)
        return Room(area_id, area.name)

    def set_policy(self, area_id: str, policy: Policy) -> None:
        self._policies[area_id] = policy
        self._saver.save_within()

    def forget_removed_areas(self) -> None:
        """A new area can get the id of a removed one, and must not inherit its privacy."""
        for area_id in self._policies.keys() - self._areas.areas.keys():
            del self._policies[area_id]
            self._saver.save_within()
