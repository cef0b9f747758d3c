"""Home Assistant's voice timers, by id. It has no public way to reach them but by a sentence."""

from datetime import timedelta
import time

from homeassistant.components.intent import TimerInfo
from homeassistant.components.intent.const import TIMER_DATA
from homeassistant.core import HomeAssistant

type Length = tuple[int | None, int | None, int | None]
"""Hours, minutes and seconds as they were said, by which "the five-minute timer" is found."""


class TimerManager:
    """From Home Assistant 2026.12, the methods that change a timer are coroutines."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._manager = hass.data[TIMER_DATA]

    def find(self, timer_id: str) -> TimerInfo | None:
        timer: TimerInfo | None = self._manager.timers.get(timer_id)
        return timer

    def start(self, device_id: str, length: Length, language: str, name: str | None) -> TimerInfo:
        timer = self.find(self._manager.start_timer(device_id, *length, language, name))
        assert timer is not None
        return timer

    async def async_add(self, timer_id: str, seconds: int) -> None:
        if hasattr(self._manager, "async_add_time"):
            await self._manager.async_add_time(timer_id, timedelta(seconds=seconds))
        else:
            self._manager.add_time(timer_id, seconds)

    async def async_do(self, verb: str, timer_id: str) -> None:
        """`verb` is pause, unpause or cancel."""
        if method := getattr(self._manager, f"async_{verb}_timer", None):
            await method(timer_id)
        else:
            getattr(self._manager, f"{verb}_timer")(timer_id)


def seconds_left(timer: TimerInfo) -> float:
    """Of one that runs. Home Assistant's own figure is in whole seconds."""
    return timer.seconds - (time.monotonic_ns() - timer.updated_at) / 1e9
