"""calendar.moody, which is as well, silent, broken or crowded as fake_devices.set_calendar says."""

import asyncio
from datetime import timedelta

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import SupportsResponse
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util


async def async_setup_platform(hass, config, add_entities, discovery_info):
    calendar = Moody()
    add_entities([calendar])
    register = hass.services.async_register
    register("fake_devices", "set_calendar", calendar.async_set)
    register(
        "fake_devices", "calendar_requests", calendar.async_describe, None, SupportsResponse.ONLY
    )


class Moody(CalendarEntity):
    _attr_name = "Moody"
    _attr_should_poll = False
    event = None

    def __init__(self):
        self._mood = "well"
        self._waiting = 0
        self._may_answer = asyncio.Event()
        self._may_answer.set()

    async def async_set(self, call):
        self._mood = call.data["mood"]
        if self._mood == "silent":
            self._may_answer.clear()
        else:
            self._may_answer.set()
        self._attr_extra_state_attributes = {"mood": self._mood}
        self.async_write_ha_state()

    async def async_describe(self, call):
        return {"waiting": self._waiting} if self._waiting else {}

    async def async_get_events(self, hass, start_date, end_date):
        self._waiting += 1
        try:
            await self._may_answer.wait()
        finally:
            self._waiting -= 1
        if self._mood == "broken":
            raise HomeAssistantError("The cloud is down")
        day = dt_util.now().date() + timedelta(days=1)
        count = 230 if self._mood == "crowded" else 1
        return [CalendarEvent(day, day + timedelta(days=1), "Fair")] * count
