"""The voice timers of a display that is a satellite."""

import time

from homeassistant.components.intent import TimerEventType, TimerInfo

from ..displays.display import Display
from ..displays.protocol import Message


class Timers:
    """A timer that is due rings until it is stopped, so also after a reconnect."""

    def __init__(self, display: Display) -> None:
        self._display = display
        self._timers: dict[str, Message] = {}

    def handle(self, event: TimerEventType, timer: TimerInfo) -> None:
        described: Message = {"id": timer.id, "name": timer.name}
        if event is TimerEventType.CANCELLED or timer.conversation_command:
            self._timers.pop(timer.id, None)
        elif event is TimerEventType.FINISHED:
            self._timers[timer.id] = described | {"ringing": True}
        elif timer.is_active:
            self._timers[timer.id] = described | {"ends_at": time.time() + timer.seconds_left}
        else:
            self._timers[timer.id] = described | {"paused_s": timer.seconds_left}
        self._publish()

    def silence(self) -> bool:
        """Say whether one was ringing."""
        before = len(self._timers)
        self._timers = {name: one for name, one in self._timers.items() if "ringing" not in one}
        self._publish()
        return len(self._timers) < before

    def clear(self) -> None:
        self._timers.clear()
        self._publish()

    def _publish(self) -> None:
        self._display.notices.post_timers("own", list(self._timers.values()))
