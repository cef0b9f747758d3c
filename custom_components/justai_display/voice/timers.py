"""The voice timers of a display that is a satellite."""

from homeassistant.components.intent import TimerEventType, TimerInfo
from homeassistant.core import HomeAssistant, callback

from ..displays.display import Display
from ..displays.playback import Channel, Phase, Playback
from ..displays.protocol import Message
from ..displays.records import wall_clock_offset
from .ringing import Ringing


class Timers:
    """A timer that is due rings until it is stopped, so also after a reconnect."""

    def __init__(self, hass: HomeAssistant, display: Display) -> None:
        self._hass = hass
        self._ring: Playback | None = None
        self._display = display
        self._timers: dict[str, Message] = {}

    def handle(self, event: TimerEventType, timer: TimerInfo) -> None:
        described: Message = {"id": timer.id, "name": timer.name}
        if event is TimerEventType.CANCELLED or timer.conversation_command:
            self._timers.pop(timer.id, None)
        elif event is TimerEventType.FINISHED:
            self._timers[timer.id] = described | {"ringing": True}
        elif timer.is_active:
            self._timers[timer.id] = described | {
                "due": self._hass.loop.time() + timer.seconds_left
            }
        else:
            self._timers[timer.id] = described | {"paused_s": timer.seconds_left}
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

    def ring_if_due(self) -> None:
        """A client that shows timers rings by itself. Any other is sent the sound."""
        connection = self._display.connection
        if not any("ringing" in one for one in self._timers.values()):
            if self._ring:
                self._ring.enter(Phase.ENDED)
        elif connection and "timers" not in connection.extensions:
            self._ring = self._display.speaker.play(Ringing(self._hass), Channel.CHIME)

    @callback
    def publish(self) -> None:
        timers = [_by_the_wall_clock(one) for one in self._timers.values()]
        self._display.notices.post_timers("own", timers)
        self.ring_if_due()


def _by_the_wall_clock(timer: Message) -> Message:
    """A timer runs by the event loop's clock, which does not jump when the machine's is set."""
    if "due" not in timer:
        return timer
    ends_at = round(timer["due"] + wall_clock_offset(), 2)
    return {"id": timer["id"], "name": timer["name"], "ends_at": ends_at}
