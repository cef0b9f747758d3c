"""Three calendars that always have something coming up."""

from datetime import datetime, timedelta

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType
from homeassistant.util import dt as dt_util

# Each event has its day from today, its first and last hour unless it takes the day, and its name.
_EVENTS: dict[str, list[tuple[int, tuple[float, float] | None, str]]] = {
    "Family": [
        (0, None, "Paper bin"),
        (1, (9.5, 10.5), "Swimming lesson"),
        (1, (19, 22), "Dinner with the neighbours"),
        (3, (8, 9), "Car service"),
    ],
    "Work": [(2, (8.25, 9), "Team meeting"), (3, (14, 17), "Trade fair"), (6, None, "Home office")],
    "School": [(3, (16, 17.5), "Football"), (4, None, "School trip"), (5, (15, 18), "Party")],
}


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    async_add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    async_add_entities(map(Calendar, _EVENTS))


class Calendar(CalendarEntity):
    _attr_should_poll = False

    def __init__(self, name: str) -> None:
        self._attr_name = name
        self._attr_unique_id = name.lower()
        self._planned = _EVENTS[name]

    @property
    def event(self) -> CalendarEvent:
        return _event(*self._planned[0])

    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[CalendarEvent]:
        events = (_event(*planned) for planned in self._planned)
        return [event for event in events if event.start_datetime_local < end_date]


def _event(day: int, hours: tuple[float, float] | None, summary: str) -> CalendarEvent:
    midnight = dt_util.start_of_local_day() + timedelta(days=day)
    if hours is None:
        return CalendarEvent(midnight.date(), midnight.date() + timedelta(days=1), summary)
    start, end = (midnight + timedelta(hours=hour) for hour in hours)
    return CalendarEvent(start, end, summary)
