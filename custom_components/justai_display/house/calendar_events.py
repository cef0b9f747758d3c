"""The events of one calendar over the next days, kept up to date."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
import logging

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from .agenda import midnight
from .entities import entity_object, keep_subscribed

_LOGGER = logging.getLogger(__name__)

_FETCH_SECONDS = 60
_REFETCH_SECONDS = 300
_FIRST_RETRY_SECONDS = 5


class CalendarEvents:
    def __init__(self, hass: HomeAssistant, entity_id: str, days: int) -> None:
        self.entity_id = entity_id
        self.events: list[CalendarEvent] | None = None
        """None while the calendar is away, or has never answered."""
        self._hass = hass
        self._days = days
        self._failures = 0

    @property
    def is_current(self) -> bool:
        return self.events is not None and not self._failures

    async def async_fetch(self, patience: float) -> None:
        entity = self._entity()
        if entity is None:
            self.events = None
            return
        now = dt_util.now()
        start, end = (midnight(now.date() + timedelta(days=n), now) for n in (0, self._days))
        try:
            async with asyncio.timeout(patience):
                self.events = await entity.async_get_events(self._hass, start, end)
        except Exception:  # Another integration's fault must cost only this calendar.
            _LOGGER.debug("No events from %s", entity.entity_id, exc_info=True)
            self._failures += 1
        else:
            self._failures = 0

    def follow(self, changed: Callable[[], None]) -> list[Callable[[], object]]:
        """Return what ends that."""
        hass, is_stale = self._hass, asyncio.Event()
        if self.events is None:
            is_stale.set()

        def subscribe(entity: CalendarEntity) -> Callable[[], None]:
            now = dt_util.now()
            tomorrow = now + timedelta(days=1)
            return entity.async_subscribe_events(now, tomorrow, lambda _: is_stale.set())

        fetching = self._async_keep_fetching(is_stale, changed)
        on_state = callback(lambda _: is_stale.set())
        return [
            hass.async_create_background_task(fetching, "display calendar").cancel,
            keep_subscribed(hass, self.entity_id, self._entity, subscribe),
            async_track_state_change_event(hass, self.entity_id, on_state),
        ]

    def _entity(self) -> CalendarEntity | None:
        entity: CalendarEntity | None = entity_object(self._hass, self.entity_id)
        return entity if entity and entity.available else None

    async def _async_keep_fetching(
        self, is_stale: asyncio.Event, changed: Callable[[], None]
    ) -> None:
        while True:
            now = dt_util.now()
            tomorrow = midnight(now.date() + timedelta(days=1), now)
            with suppress(TimeoutError):
                left = tomorrow.timestamp() - now.timestamp()
                async with asyncio.timeout(min(self._seconds_to_next_fetch(), left)):
                    await is_stale.wait()
            is_stale.clear()
            await self.async_fetch(_FETCH_SECONDS)
            changed()
            await asyncio.sleep(1)  # Some calendars write their state whenever they are asked.

    def _seconds_to_next_fetch(self) -> float:
        if not self._failures:
            return _REFETCH_SECONDS
        return min(_FIRST_RETRY_SECONDS << (self._failures - 1), _REFETCH_SECONDS)
