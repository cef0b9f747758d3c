"""Tells each display what the satellites in its room are doing, and their timers."""

from collections.abc import Iterator
from typing import Any

from homeassistant.core import CALLBACK_TYPE, callback
from homeassistant.helpers import device_registry as dr, entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event

from ..devices.directory import SIGNAL_DISPLAYS, Directory
from ..displays.status_messages import QUIET_ROOM
from ..protocol.to_client import Indicator, Timer, VoiceState
from ..settings.settings import SIGNAL_SETTINGS, Settings
from .engines import any_cloud, uses_cloud
from .soon import once_soon

_SATELLITE = "assist_satellite"
_TIMER_LIST = "timer_list"  # From Home Assistant 2026.12.
_BUSIEST_FIRST: tuple[VoiceState, ...] = ("listening", "processing", "responding")


class RoomStatus:
    def __init__(self, directory: Directory, settings: Settings) -> None:
        self._directory = directory
        self._settings = settings
        self._hass = directory.hass
        self._entries: list[er.RegistryEntry] = []
        self._stop_states: CALLBACK_TYPE = lambda: None
        self._stop_timers: list[CALLBACK_TYPE] = []
        self._refresh_soon = once_soon(self._hass, self._refresh)

    def start(self) -> None:
        hass = self._hass
        hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._rescan, _is_followed)
        hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._refresh_soon)
        async_dispatcher_connect(hass, SIGNAL_DISPLAYS, self._refresh_soon)
        async_dispatcher_connect(hass, SIGNAL_SETTINGS, self._refresh_soon)
        self._rescan()

    @callback
    def _rescan(self, _: object = None) -> None:
        entries = er.async_get(self._hass).entities.values()
        self._entries = [one for one in entries if one.domain in (_SATELLITE, _TIMER_LIST)]
        self._stop_states()
        self._stop_states = async_track_state_change_event(
            self._hass, [one.entity_id for one in self._entries], self._refresh_soon
        )
        self._refresh_soon()

    def _refresh(self) -> None:
        while self._stop_timers:
            self._stop_timers.pop()()
        # Paused timers and added time do not change the state of their list.
        for timer_list in self._timer_lists(self._entries):
            self._stop_timers.append(timer_list.async_subscribe_updates(self._refresh_soon))
        areas = [er.async_get_effective_area_id(self._hass, one) for one in self._entries]
        for display in self._directory.displays.values():
            nearby = [
                entry
                for entry, area_id in zip(self._entries, areas, strict=True)
                if entry.device_id == display.device_id
                or (area_id and area_id == display.room.area_id)
            ]
            display.status.post(self._indicator(nearby))
            display.status.post_timers("room", self._timers(nearby))

    def _indicator(self, nearby: list[er.RegistryEntry]) -> Indicator:
        states = (
            self._hass.states.get(one.entity_id) for one in nearby if one.domain == _SATELLITE
        )
        busy = [state for state in states if state and state.state in _BUSIEST_FIRST]
        if not busy:
            return QUIET_ROOM
        doing = {one.state for one in busy}
        state = next(one for one in _BUSIEST_FIRST if one in doing)
        settings = self._settings.house
        cloud = any_cloud([uses_cloud(self._hass, one.entity_id, settings) for one in busy])
        return Indicator(type="indicator", listening=state == "listening", cloud=cloud, state=state)

    def _timer_lists(self, entries: list[er.RegistryEntry]) -> Iterator[Any]:
        if component := self._hass.data.get(_TIMER_LIST):
            yield from filter(None, (component.get_entity(one.entity_id) for one in entries))

    def _timers(self, nearby: list[er.RegistryEntry]) -> list[Timer]:
        return [
            _described(timer)
            for timer_list in self._timer_lists(nearby)
            for timer in timer_list.timers
            if timer.status in ("active", "paused")
        ]


def _described(timer: Any) -> Timer:
    described = Timer(id=timer.timer_id, name=timer.name)
    if timer.finishes_at:
        described["ends_at"] = timer.finishes_at.timestamp()
    else:
        described["paused_s"] = timer.paused_remaining.total_seconds()
    return described


@callback
def _is_followed(data: er.EventEntityRegistryUpdatedData) -> bool:
    return data["entity_id"].startswith((f"{_SATELLITE}.", f"{_TIMER_LIST}."))
