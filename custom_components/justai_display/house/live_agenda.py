"""The agenda of several calendars, kept up to date."""

import asyncio
from collections.abc import Callable, Iterable

from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from .agenda import AgendaDay, agenda
from .calendar_events import CalendarEvents

# Many threads at once would starve the event loop of the interpreter.
_ONE_AT_A_TIME: HassKey[asyncio.Lock] = HassKey("justai_display_agenda")


class LiveAgenda:
    """It is laid out beside the event loop, as a calendar can have thousands of events."""

    def __init__(self, hass: HomeAssistant, entity_ids: Iterable[str], days: int) -> None:
        self.calendars = [CalendarEvents(hass, one, days) for one in dict.fromkeys(entity_ids)]
        self.days: list[AgendaDay] | None = None
        """None while no calendar has answered."""
        self.left_out = 0
        self._hass = hass
        self._day_count = days

    async def async_load(self, patience: float) -> None:
        await asyncio.gather(*(one.async_fetch(patience) for one in self.calendars))
        await self._async_lay_out()

    def follow(self, changed: Callable[[], None]) -> list[Callable[[], object]]:
        """Return what ends that."""
        has_news = asyncio.Event()

        async def keep_laying_out() -> None:
            while await has_news.wait():
                has_news.clear()
                await self._async_lay_out()
                changed()

        task = self._hass.async_create_background_task(keep_laying_out(), "display agenda")
        return [task.cancel, *(stop for one in self.calendars for stop in one.follow(has_news.set))]

    async def _async_lay_out(self) -> None:
        hass = self._hass
        async with hass.data.setdefault(_ONE_AT_A_TIME, asyncio.Lock()):
            events = [one.events or () for one in self.calendars]
            has_any = any(one.events is not None for one in self.calendars)
            days, self.left_out = await hass.async_add_executor_job(
                agenda, events, dt_util.now(), self._day_count
            )
        self.days = days if has_any else None
