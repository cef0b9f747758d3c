"""Setting and clearing alarms: the code behind the actions, the tools and the sentences."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from homeassistant.core import HomeAssistant

from ..displays.display import Display
from ..errors import sentence
from ..timekeeping.alarm import Alarm
from ..timekeeping.alarms import Wish, alarm_time
from ..timekeeping.timekeepers import Timekeepers
from .callers import Caller


class AlarmResponse(NamedTuple):
    display: Display
    alarm_id: str
    rings_at: datetime
    warning: str | None
    """The code of the reason why it may not be heard."""

    def warnings(self, hass: HomeAssistant, language: str) -> list[str]:
        if self.warning is None:
            return []
        return [sentence(hass, self.warning, {"display": self.display.name}, language)]

    def as_dict(self, hass: HomeAssistant) -> dict[str, Any]:
        return {
            "name": self.display.name,
            "alarm_id": self.alarm_id,
            "rings_at": self.rings_at.isoformat(),
            "warnings": self.warnings(hass, "en"),
        }


async def async_set_alarm(
    timekeepers: Timekeepers, caller: Caller, displays: Sequence[Display], wish: Wish
) -> list[AlarmResponse]:
    """If one display refuses it, none gets it."""
    prepared = {}
    for display in displays:
        caller.check_control(display)
        prepared[display] = timekeepers.of(display).alarms.prepare(wish)

    async def set_on(display: Display, alarm: Alarm) -> AlarmResponse:
        rings_at = alarm_time(alarm)
        assert rings_at is not None
        warning = await timekeepers.of(display).alarms.async_set(alarm)
        return AlarmResponse(display, alarm.id, rings_at, warning)

    return await asyncio.gather(*(set_on(*pair) for pair in prepared.items()))


def clear_alarms(
    timekeepers: Timekeepers,
    caller: Caller,
    displays: Sequence[Display],
    is_meant: Callable[[Alarm], bool],
) -> list[str]:
    """Return the ids of those that were cleared."""
    for display in displays:
        caller.check_control(display)
    cleared = []
    for alarms in (timekeepers.of(display).alarms for display in displays):
        meant = [one.id for one in alarms.listed if is_meant(one)]
        alarms.clear(meant)
        cleared += meant
    return cleared
