"""What comes next in some calendars, today or tomorrow. It is left out while nothing does."""

from collections.abc import Callable
from datetime import datetime
from typing import NotRequired, TypedDict

from homeassistant.util import dt as dt_util

from ..document.kinds import entity, one_or_list_of
from ..document.model import Fields, Part
from ..document.record import Record
from ..house.agenda import AgendaEvent
from ..house.live_agenda import LiveAgenda
from ..protocol.values import IconPath, Moment
from .binding import Binding, BindingContext, Stop
from .calendar import MAX_CALENDARS
from .component import Component

_DAYS = 2
_FIRST_FRAME_SECONDS = 0.2


class NextEventNode(TypedDict):
    summary: str
    is_tomorrow: bool
    start: NotRequired[Moment]
    """With none, it takes the day."""
    icon: IconPath


class NextEventBinding(Binding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._agenda = LiveAgenda(self.hass, self.entity_ids, _DAYS)

    async def async_load(self) -> None:
        await self._agenda.async_load(_FIRST_FRAME_SECONDS)

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        return self._agenda.follow(changed)

    def fields(self) -> Fields | None:
        now = dt_util.now()
        for day in self._agenda.days or ():
            ahead = [one for one in day["events"] if _starts_after(one, now)]
            all_day = [one for one in day["events"] if not one.keys() & {"start", "end"}]
            if found := ahead + all_day:
                return {**found[0], "is_tomorrow": day["offset"] > 0, "icon": "calendar"}
        return None


def _starts_after(event: AgendaEvent, now: datetime) -> bool:
    return "start" in event and datetime.fromisoformat(event["start"]["moment"]) > now


COMPONENT = Component(
    type="next-event",
    purpose="The next event, in one line",
    capability=None,
    fields=Record({"entity_id": one_or_list_of(entity("calendar"), MAX_CALENDARS)}),
    sends=NextEventNode,
    binding=NextEventBinding,
    is_public=False,
    example={"entity_id": "calendar.family"},
)
