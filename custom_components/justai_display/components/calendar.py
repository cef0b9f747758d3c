"""An agenda of the next days."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
import logging
from typing import TypedDict

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.util import dt as dt_util

from ..document.kinds import entity, whole_number
from ..document.model import Fields, Part
from ..document.record import Record
from ..house.agenda import AgendaDay, agenda, midnight
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Value
from .binding import BindingContext, Stop
from .component import Component, Traits
from .entity_binding import EntityBinding

_LOGGER = logging.getLogger(__name__)

_FIRST_FRAME_SECONDS = 3
_FETCH_SECONDS = 60
_REFETCH_SECONDS = 300
_FIRST_RETRY_SECONDS = 5


class CalendarNode(TypedDict):
    label: Value
    agenda: list[AgendaDay] | None
    more: int
    stale: bool


class CalendarBinding(EntityBinding[CalendarEntity]):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._days: int = part.fields.get("days", 7)
        self._events: list[CalendarEvent] | None = None
        self._failures = 0

    async def async_load(self) -> None:
        await self._async_fetch(_FIRST_FRAME_SECONDS)
        if self._events is None:
            self.warning = "the calendar did not answer"

    def subscribe(self, entity: CalendarEntity, changed: Callable[[], None]) -> Stop:
        now = dt_util.now()
        return entity.async_subscribe_events(now, now + timedelta(days=1), lambda _: changed())

    def fields(self) -> Fields:
        days, more = agenda(self._events or (), dt_util.now(), self._days)
        self.left_out = more
        return {
            "label": self.name_of(self.entity_ids[0]),
            "agenda": None if self._events is None else days,
            "more": more,
            "stale": self._failures > 0 and self._events is not None,
        }

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        is_stale = asyncio.Event()
        if self._events is None:
            is_stale.set()

        async def keep_fetching() -> None:
            while True:
                now = dt_util.now()
                tomorrow = midnight(now.date() + timedelta(days=1), now)
                with suppress(TimeoutError):
                    left = tomorrow.timestamp() - now.timestamp()
                    async with asyncio.timeout(min(self._seconds_to_next_fetch(), left)):
                        await is_stale.wait()
                is_stale.clear()
                await self._async_fetch(_FETCH_SECONDS)
                changed()
                await asyncio.sleep(1)  # Some calendars write their state whenever they are asked.

        task = self.hass.async_create_background_task(keep_fetching(), "display calendar")
        return [*super().follow(is_stale.set), task.cancel]

    def _seconds_to_next_fetch(self) -> float:
        if not self._failures:
            return _REFETCH_SECONDS
        return min(_FIRST_RETRY_SECONDS << (self._failures - 1), _REFETCH_SECONDS)

    async def _async_fetch(self, patience: float) -> None:
        entity = self.entity()
        if entity is None:
            self._events = None
            return
        now = dt_util.now()
        start, end = (midnight(now.date() + timedelta(days=n), now) for n in (0, self._days))
        try:
            async with asyncio.timeout(patience):
                self._events = await entity.async_get_events(self.hass, start, end)
        except Exception:  # Another integration's fault must cost only this node.
            _LOGGER.debug("No events from %s", entity.entity_id, exc_info=True)
            self._failures += 1
        else:
            self._failures = 0


COMPONENT = Component(
    type="calendar",
    purpose="An agenda of the next days (7)",
    capability=TEXTUAL,
    fields=Record({"entity_id": entity("calendar"), "days?": whole_number(1, 31)}),
    sends=CalendarNode,
    traits=Traits(wide=True, tile=True),
    binding=CalendarBinding,
    example={"entity_id": "calendar.family"},
)
