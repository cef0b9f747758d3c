"""The voice timers of a display that is a satellite."""

from homeassistant.components.intent import TimerEventType, TimerInfo
from homeassistant.core import HomeAssistant, callback

from ..displays.display import Display
from ..house.clock import wall_clock_offset
from ..protocol.to_client import Timer


class VoiceTimers:
    """A timer that is due rings until it is stopped, so also after a reconnect."""

    def __init__(self, hass: HomeAssistant, display: Display) -> None:
        self._hass = hass
        self._display = display
        self._timers: dict[str, Timer] = {}
        """`ends_at` is by the event loop's clock, which does not jump when the machine's is set."""

    def handle(self, event: TimerEventType, timer: TimerInfo) -> None:
        described = self._timers[timer.id] = Timer(id=timer.id, name=timer.name)
        if event is TimerEventType.CANCELLED or timer.conversation_command:
            del self._timers[timer.id]
        elif event is TimerEventType.FINISHED:
            described["ringing"] = True
        elif timer.is_active:
            described["ends_at"] = self._hass.loop.time() + timer.seconds_left
        else:
            described["paused_s"] = timer.seconds_left
        self.publish()

    def silence(self) -> bool:
        """Say whether one was ringing."""
        before = len(self._timers)
        self._timers = {name: one for name, one in self._timers.items() if "ringing" not in one}
        self.publish()
        return len(self._timers) < before

    def clear(self) -> None:
        self._timers.clear()
        self.publish()

    @callback
    def publish(self) -> None:
        timers = [_by_the_wall_clock(one) for one in self._timers.values()]
        self._display.status.post_timers("own", timers)


def _by_the_wall_clock(timer: Timer) -> Timer:
    if "ends_at" not in timer:
        return timer
    return {**timer, "ends_at": round(timer["ends_at"] + wall_clock_offset(), 2)}
