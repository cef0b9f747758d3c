"""The next days of one calendar, or of several merged."""

from collections.abc import Callable
from datetime import timedelta
from typing import Literal, TypedDict

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..document.kinds import entity, one_of, one_or_list_of, whole_number
from ..document.model import Fields, Part
from ..document.record import Record
from ..house.agenda import AgendaDay
from ..house.colours import colours_nearest, hue_of
from ..house.live_agenda import LiveAgenda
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
        self._agenda = LiveAgenda(self.hass, self.entity_ids, self._days)
        self._calendars = self._agenda.calendars

    async def async_load(self) -> None:
        await self._agenda.async_load(_FIRST_FRAME_SECONDS)
        if silent := [one.entity_id for one in self._calendars if one.events is None]:
            who = "the calendar" if len(self._calendars) == 1 else ", ".join(silent)
            self.warning = f"{who} did not answer"

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        return self._agenda.follow(changed)

    def fields(self) -> Fields:
        calendars, view = self._calendars, self.part.fields.get("view", "agenda")
        days, self.left_out = self._agenda.days, self._agenda.left_out
        if days is not None and view == "days":
            days = self._every_day(days)
        return {
            "view": view,
            "calendars": [
                {"label": self.name_of(one.entity_id), "colour": colour}
                for one, colour in zip(calendars, self._colours(), strict=True)
            ],
            "agenda": days,
            "more": self.left_out,
            "stale": days is not None and not all(one.is_current for one in calendars),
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
