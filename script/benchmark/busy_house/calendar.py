"""A calendar with thousands of events in the next week."""

from datetime import datetime, timedelta

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType
from homeassistant.util import dt as dt_util

EVENT_COUNT = 5000


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    add_entities([Crowded()])


class Crowded(CalendarEntity):
    _attr_name = "Crowded"
    _attr_should_poll = False

    def __init__(self) -> None:
        starts = (dt_util.now() + timedelta(seconds=100 * index) for index in range(EVENT_COUNT))
        self._events = [CalendarEvent(one, one + timedelta(hours=1), "Meeting") for one in starts]

    @property
    def event(self) -> None:
        return None

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        return self._events
