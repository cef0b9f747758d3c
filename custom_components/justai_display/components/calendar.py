"""The next days of one calendar, or of several merged."""

import asyncio
from collections.abc import Callable
from datetime import timedelta
from typing import Literal, TypedDict

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..document.kinds import entity, one_of, one_or_list_of, whole_number
from ..document.model import Fields, Part
from ..document.record import Record
from ..house.agenda import AgendaDay, agenda
from ..house.calendar_events import CalendarEvents
from ..house.colours import colours_nearest, hue_of
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Colour, Value
from .binding import Binding, BindingContext, Stop
from .component import Component, Traits, made_for

_FIRST_FRAME_SECONDS = 3
MAX_CALENDARS = 8


class CalendarSource(TypedDict):
    label: Value
    colour: Colour


class CalendarNode(TypedDict):
    view: Literal["agenda", "days"]
    calendars: list[CalendarSource]
    agenda: list[AgendaDay] | None
    """The view `days` has empty days too."""
    more: int
    stale: bool


class CalendarBinding(Binding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._days: int = part.fields.get("days", 7)
        self._calendars = [
            CalendarEvents(self.hass, one, self._days) for one in dict.fromkeys(self.entity_ids)
        ]

    async def async_load(self) -> None:
        await asyncio.gather(*(one.async_fetch(_FIRST_FRAME_SECONDS) for one in self._calendars))
        if silent := [one.entity_id for one in self._calendars if one.events is None]:
            who = "the calendar" if len(self._calendars) == 1 else ", ".join(silent)
            self.warning = f"{who} did not answer"

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        return [stop for calendar in self._calendars for stop in calendar.follow(changed)]

    def fields(self) -> Fields:
        calendars, view = self._calendars, self.part.fields.get("view", "agenda")
        days, self.left_out = agenda(
            [one.events or () for one in calendars], dt_util.now(), self._days
        )
        has_any = any(one.events is not None for one in calendars)
        return {
            "view": view,
            "calendars": [
                {"label": self.name_of(one.entity_id), "colour": colour}
                for one, colour in zip(calendars, self._colours(), strict=True)
            ],
            "agenda": (self._every_day(days) if view == "days" else days) if has_any else None,
            "more": self.left_out,
            "stale": has_any and not all(one.is_current for one in calendars),
        }

    def _every_day(self, days: list[AgendaDay]) -> list[AgendaDay]:
        today, events = dt_util.now().date(), {day["offset"]: day["events"] for day in days}
        return [
            AgendaDay(
                date=(today + timedelta(days=offset)).isoformat(),
                offset=offset,
                events=events.get(offset, []),
            )
            for offset in range(self._days)
        ]

    def _colours(self) -> list[Colour]:
        """Each gets the nearest to its colour in Home Assistant that no other has."""
        registry = er.async_get(self.hass)
        entries = [registry.async_get(one.entity_id) for one in self._calendars]
        hues = [
            hue_of(one and dict(one.options.get("calendar", {})).get("color")) for one in entries
        ]
        chosen: dict[int, Colour] = {}
        for index in sorted(range(len(hues)), key=lambda index: hues[index] is None):
            free = (one for one in colours_nearest(hues[index]) if one not in chosen.values())
            chosen[index] = next(free)
        return [chosen[index] for index in range(len(hues))]


COMPONENT = Component(
    type="calendar",
    purpose="The next days (7)",
    capability=TEXTUAL,
    fields=Record(
        {
            "entity_id": one_or_list_of(entity("calendar"), MAX_CALENDARS),
            "days?": whole_number(1, 31),
            "view?": one_of("agenda", "days"),
        }
    ),
    sends=CalendarNode,
    traits=Traits(wide=True, tile=True),
    binding=CalendarBinding,
    suits=made_for("calendar"),
    example={"entity_id": ["calendar.family", "calendar.work", "calendar.school"], "view": "days"},
)
