"""A family calendar that always has something coming up."""

from datetime import datetime, timedelta

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType
from homeassistant.util import dt as dt_util


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    async_add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    async_add_entities([FamilyCalendar()])


class FamilyCalendar(CalendarEntity):
    _attr_name = "Family"
    _attr_unique_id = "family"
    _attr_should_poll = False

    @property
    def event(self) -> CalendarEvent:
        return _events()[0]

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        return [event for event in _events() if event.start_datetime_local < end_date]


def _events() -> list[CalendarEvent]:
    def at(day: int, hour: float) -> datetime:
        return dt_util.start_of_local_day() + timedelta(days=day, hours=hour)

    return [
        CalendarEvent(at(0, 0).date(), at(1, 0).date(), "Paper bin"),
        CalendarEvent(at(1, 9.5), at(1, 10.5), "Swimming lesson"),
        CalendarEvent(at(1, 19), at(1, 22), "Dinner with the neighbours"),
        CalendarEvent(at(3, 8), at(3, 9), "Car service"),
    ]
