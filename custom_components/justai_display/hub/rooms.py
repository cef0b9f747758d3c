"""Areas, and the policy stored for each."""

from typing import TypedDict

from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers.storage import Store

from ..const import DOMAIN
from ..displays.routing import Room
from .storage import skipping_damage

_VERSION = 1


class Policy(TypedDict):
    shared_space: bool
    accept_other_rooms: bool


class Rooms:
    def __init__(self, hass: HomeAssistant) -> None:
        self._areas = ar.async_get(hass)
        self._store = Store[dict[str, Policy]](
            hass, _VERSION, f"{DOMAIN}.rooms", atomic_writes=True
        )
        self._policies: dict[str, Policy] = {}

    async def async_load(self) -> None:
        with skipping_damage("room policies"):
            for area_id, stored in (await self._store.async_load() or {}).items():
                with skipping_damage("room policy"):
                    self._policies[area_id] = Policy(
                        shared_space=stored["shared_space"] is not False,
                        accept_other_rooms=stored["accept_other_rooms"] is True,
                    )
        self.forget_removed_areas()

    def get(self, area_id: str | None) -> Room:
        if area_id is None or (area := self._areas.async_get_area(area_id)) is None:
            return Room()
        if policy := self._policies.get(area_id):
            return Room(area_id, area.name, **policy)
        return Room(area_id, area.name)

    def set_policy(self, area_id: str, policy: Policy) -> None:
        self._policies[area_id] = policy
        self._store.async_delay_save(self._policies.copy)

    def forget_removed_areas(self) -> None:
        """A new area can get the id of a removed one, and must not inherit its privacy."""
        for area_id in self._policies.keys() - self._areas.areas.keys():
            del self._policies[area_id]
            self._store.async_delay_save(self._policies.copy)
