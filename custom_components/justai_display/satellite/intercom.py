"""Calls between rooms: who can call whom, and who is in which call."""

from homeassistant.helpers import area_registry as ar, device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import CONF_AUTO_ANSWER
from ..devices.directory import SIGNAL_DISPLAYS, Directory, DisplayEntry
from ..displays.call import Call, hindrance, place_of, refuse
from ..displays.display import Display
from ..displays.routing import Audience, Origin, admits
from ..protocol.capabilities import VOICE
from ..protocol.from_client import CallRequest, Dial
from ..protocol.to_client import CallableRoom
from ..settings.settings import SIGNAL_SETTINGS
from .soon import once_soon


class Intercom:
    def __init__(self, directory: Directory) -> None:
        self._directory = directory
        self._hass = directory.hass
        self._calls: dict[Display, Call] = {}
        self._refresh_soon = once_soon(self._hass, self._refresh)

    def start(self) -> None:
        hass = self._hass
        hass.bus.async_listen(ar.EVENT_AREA_REGISTRY_UPDATED, self._refresh_soon)
        hass.bus.async_listen(dr.EVENT_DEVICE_REGISTRY_UPDATED, self._refresh_soon)
        async_dispatcher_connect(hass, SIGNAL_DISPLAYS, self._refresh_soon)
        async_dispatcher_connect(hass, SIGNAL_SETTINGS, self._refresh_soon)

    def follow(self, entry: DisplayEntry) -> None:
        entry.async_on_unload(entry.runtime_data.listen_for_capabilities(self._refresh_soon))

    def call_of(self, display: Display) -> Call | None:
        return self._calls.get(display)

    def dial(self, caller: Display, area_id: str) -> None:
        name = self._directory.room(area_id).name
        if caller in self._calls or name is None:
            return
        there = [one for one in self._devices() if one.room.area_id == area_id]
        there = [one for one in there if one is not caller]
        hindrances = {one: hindrance(one, is_only_ringing=True) for one in there}
        ready = [one for one in there if hindrances[one] is None]
        free = [one for one in ready if one not in self._calls]
        if why := hindrance(caller):
            refuse(caller, name, "muted_here" if why == "muted" else "lost")
        elif not all(_accepts(one, caller) for one in there):
            refuse(caller, name, "refused")
        elif not ready:
            refuse(caller, name, "muted" if "muted" in hindrances.values() else "unreachable")
        elif not free:
            refuse(caller, name, "busy")
        else:
            call = Call(caller, free, self._calls.__delitem__)
            self._calls |= dict.fromkeys((caller, *free), call)
            call.ring(self._answers_itself)

    def obey(self, display: Display, request: Dial | CallRequest) -> None:
        if request["type"] == "dial":
            self.dial(display, request["room"])
            return
        call = self._calls.get(display)
        # What was meant for an earlier call does nothing to this one.
        if call is None or call.id != request["id"]:
            return
        if request["command"] == "answer":
            call.answer(display)
        else:
            call.hang_up(display)

    def _answers_itself(self, display: Display) -> bool:
        return bool(self._directory.entry_of(display).data.get(CONF_AUTO_ANSWER))

    def _devices(self) -> list[Display]:
        displays = self._directory.displays.values()
        return [one for one in displays if one.capabilities >= VOICE]

    def _refresh(self) -> None:
        for call in set(self._calls.values()):
            if not all(_accepts(one, call.caller) for one in call.called):
                call.end("refused")
        devices = self._devices()
        names = {one.room.area_id: place_of(one) for one in devices if one.room.area_id}
        rooms = [CallableRoom(id=area_id, name=name) for area_id, name in names.items()]
        rooms.sort(key=lambda room: room["name"].casefold())
        for display in devices:
            others = [room for room in rooms if room["id"] != display.room.area_id]
            display.status.post({"type": "rooms", "rooms": others})


def _accepts(called: Display, caller: Display) -> bool:
    audience = Audience(Origin(caller.device_id, caller.room), cross_room=True)
    return admits(audience, called.device_id, called.room)
