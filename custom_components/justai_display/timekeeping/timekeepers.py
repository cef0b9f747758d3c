"""The timers and alarms of all loaded displays. They last whatever becomes of its microphone."""

from datetime import time
from functools import partial
from typing import NamedTuple

from homeassistant.components.intent import async_register_timer_handler
from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..devices.directory import DisplayEntry
from ..displays.display import Display
from ..house.clock import SIGNAL_CLOCK_SET
from ..protocol.from_client import AlarmAnswer, AlarmChange, AlarmRequest, TimerRequest
from ..protocol.parsing import ProtocolError
from .alarm import Alarm
from .alarms import Alarms
from .store import TimekeepingStore
from .timers import Timer, Timers


class Timekeeper(NamedTuple):
    timers: Timers
    alarms: Alarms

    def stop_ringing(self) -> None:
        self.timers.stop(self.timers.ringing)
        self.alarms.stop(self.alarms.ringing)

    async def async_obey(
        self, request: TimerRequest | AlarmChange | AlarmRequest | AlarmAnswer
    ) -> None:
        """Do what someone has asked for on the page."""
        alarms = self.alarms
        if request["type"] == "timer":
            await self.timers.async_obey(request)
        elif request["type"] == "alarm_answer":
            alarms.answer(request["id"], request["rang_at"], request.get("snoozed_until"))
        elif request["type"] == "set_alarm":
            when = time(request["hour"], request["minute"])
            try:
                alarms.change(request["id"], when, request["weekdays"])
            except ServiceValidationError as error:
                raise ProtocolError("too_many_alarms", str(error)) from None
        elif request["command"] == "delete":
            alarms.clear([request["id"]])
        else:
            alarms.switch(request["id"], is_on=request["command"] == "on")


class Timekeepers:
    def __init__(self, hass: HomeAssistant) -> None:
        self.store = TimekeepingStore(hass)
        self._hass = hass
        self._by_device: dict[str, Timekeeper] = {}

    @property
    def is_an_alarm_ringing(self) -> bool:
        return any(one.alarms.ringing for one in self._by_device.values())

    def of(self, display: Display) -> Timekeeper:
        return self._by_device[display.device_id]

    async def async_add(self, entry: DisplayEntry) -> None:
        hass, display, entry_id = self._hass, entry.runtime_data, entry.entry_id
        read, write = partial(self.store.read, entry_id), partial(self.store.write, entry_id)
        timers = Timers(hass, display, read("timers", Timer), partial(write, "timers"))
        alarms = Alarms(hass, display, read("alarms", Alarm), partial(write, "alarms"))
        self._by_device[display.device_id] = Timekeeper(timers, alarms)
        for undo in (
            partial(self._by_device.__delitem__, display.device_id),
            alarms.close,
            async_register_timer_handler(hass, display.device_id, timers.handle),
            async_dispatcher_connect(hass, SIGNAL_CLOCK_SET, timers.refresh),
            async_dispatcher_connect(hass, SIGNAL_CLOCK_SET, alarms.refresh),
            hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, alarms.refresh),
        ):
            entry.async_on_unload(undo)
        alarms.refresh()
        await timers.async_restore()
