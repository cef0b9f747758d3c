"""Reads a room's facts from Home Assistant, and says when they may have changed."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from homeassistant.const import (
    ATTR_DEVICE_CLASS,
    ATTR_ENTITY_ID,
    ATTR_FRIENDLY_NAME,
    ATTR_GROUP_ENTITIES,
    Platform,
)
from homeassistant.core import Event, EventStateChangedData, HomeAssistant, State, callback
from homeassistant.helpers import area_registry as ar, device_registry as dr, entity_registry as er
from homeassistant.helpers.event import (
    async_track_state_added_domain,
    async_track_state_change_event,
)

from ..const import DOMAIN
from ..house.guarded import is_guarded
from ..settings.display import DisplaySettings
from .room import DOMAINS_OF_INTEREST, Room, Thing

_REGISTRY_EVENTS: tuple[Any, ...] = (
    ar.EVENT_AREA_REGISTRY_UPDATED,
    dr.EVENT_DEVICE_REGISTRY_UPDATED,
    er.EVENT_ENTITY_REGISTRY_UPDATED,
)
_TELLING_ATTRIBUTES = (ATTR_FRIENDLY_NAME, ATTR_DEVICE_CLASS, ATTR_ENTITY_ID, ATTR_GROUP_ENTITIES)
# An integration that loads brings its entities in a burst.
_MERGE_SECONDS = 0.5


def survey(
    hass: HomeAssistant, area_id: str | None, chosen: DisplaySettings, own_player: str | None
) -> Room:
    area = ar.async_get(hass).async_get_area(area_id) if area_id else None
    in_the_room = _entities_in(hass, area.id) if area else set()
    of_interest = {one for one in in_the_room if one.partition(".")[0] in DOMAINS_OF_INTEREST}
    air = (area.temperature_entity_id, area.humidity_entity_id) if area else ()

    def thing(entity_id: str) -> Thing:
        return _thing(hass, entity_id, is_in_the_room=entity_id in in_the_room)

    forecasts = map(thing, sorted(hass.states.async_entity_ids(Platform.WEATHER)))
    usable = [one for one in forecasts if not one.is_tucked_away]
    nearest = min(usable, key=lambda one: not one.is_in_the_room, default=None)
    return Room(
        name=area.name if area else None,
        things=tuple(map(thing, sorted(of_interest.union(chosen.added)))),
        air=tuple(map(thing, filter(None, air))),
        weather=chosen.weather or (nearest.entity_id if nearest else None),
        own_player=own_player,
    )


def _entities_in(hass: HomeAssistant, area_id: str) -> set[str]:
    entities = er.async_get(hass)
    by_device = (
        entry
        for device in dr.async_entries_for_area(dr.async_get(hass), area_id)
        for entry in er.async_entries_for_device(entities, device.id)
        if entry.area_id is None
    )
    return {one.entity_id for one in (*er.async_entries_for_area(entities, area_id), *by_device)}


def _thing(hass: HomeAssistant, entity_id: str, *, is_in_the_room: bool) -> Thing:
    state, entry = hass.states.get(entity_id), er.async_get(hass).async_get(entity_id)
    is_for_experts = entry is not None and (
        entry.hidden or entry.disabled or bool(entry.entity_category) or entry.platform == DOMAIN
    )
    return Thing(
        entity_id,
        name=str(state.name) if state else entity_id,
        device_class=state.attributes.get(ATTR_DEVICE_CLASS) if state else None,
        is_in_the_room=is_in_the_room,
        is_guarded=is_guarded(hass, entity_id),
        is_tucked_away=state is None or is_for_experts,
    )


def _telling(state: State | None) -> object:
    return state and [state.attributes.get(name) for name in _TELLING_ATTRIBUTES]


class RoomWatch:
    def __init__(self, hass: HomeAssistant, changed: Callable[[], None]) -> None:
        self._hass = hass
        self._changed = changed
        self._listening = ExitStack()
        self._timer: asyncio.TimerHandle | None = None

    def follow(self, room: Room) -> None:
        """It takes the place of the last."""
        self.stop()
        hass, keep = self._hass, self._listening.callback
        for event_type in _REGISTRY_EVENTS:
            keep(hass.bus.async_listen(event_type, self._tell_soon))
        keep(async_track_state_added_domain(hass, Platform.WEATHER, self._tell_soon))
        entity_ids = {one.entity_id for one in (*room.things, *room.air)}
        entity_ids.update(filter(None, [room.weather]))
        keep(async_track_state_change_event(hass, entity_ids, self._on_state))

    def stop(self) -> None:
        self._listening.close()
        if self._timer:
            self._timer.cancel()
            self._timer = None

    @callback
    def _on_state(self, event: Event[EventStateChangedData]) -> None:
        if _telling(event.data["old_state"]) != _telling(event.data["new_state"]):
            self._tell_soon(event)

    @callback
    def _tell_soon(self, _: object) -> None:
        self._timer = self._timer or self._hass.loop.call_later(_MERGE_SECONDS, self._tell)

    def _tell(self) -> None:
        self._timer = None
        self._changed()
