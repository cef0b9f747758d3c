"""Whether anyone is near a display, as far as its sensors and its own use can tell."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack

from homeassistant.const import STATE_OFF, STATE_ON
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..displays.display import Display
from ..protocol.values import Priority
from .missing_entities import report_missing


class Presence:
    """A room is empty once nothing has shown any life for a while."""

    def __init__(self, hass: HomeAssistant, display: Display, changed: Callable[[], None]) -> None:
        self.is_empty = False
        self._hass = hass
        self._display = display
        self._changed = changed
        self._entity_ids: list[str] = []
        self._seconds = 0.0
        self._following = ExitStack()
        self._countdown: asyncio.TimerHandle | None = None

    def follow(self, entity_ids: list[str], seconds: float) -> None:
        if (entity_ids, seconds) == (self._entity_ids, self._seconds):
            return
        self.stop()
        self._entity_ids, self._seconds = entity_ids, seconds
        hass, display = self._hass, self._display
        if entity_ids:
            for stop in (
                async_track_state_change_event(hass, entity_ids, self._check),
                display.listen(self._check),
                report_missing(hass, display, entity_ids, "missing_presence"),
            ):
                self._following.callback(stop)
        # A reload must not light up a room that has been empty for hours.
        left = 0 if self._is_occupied() else seconds - self._seconds_since_a_change()
        self._set_empty(is_empty=left < 0)
        if left > 0:
            self._count_down(left)

    def stop(self) -> None:
        self._following.close()
        self._stop_counting()

    def note_life(self) -> None:
        self._stop_counting()
        self._set_empty(is_empty=False)
        self._check()

    @callback
    def _check(self, _: object = None) -> None:
        if self._is_occupied():
            self._stop_counting()
            self._set_empty(is_empty=False)
        elif not self.is_empty and self._countdown is None:
            self._count_down(self._seconds)

    def _is_occupied(self) -> bool:
        """With no sensor that works, it is: a dead battery must not leave the screen dark."""
        states = {state.state for state in map(self._hass.states.get, self._entity_ids) if state}
        return STATE_ON in states or STATE_OFF not in states or self._wants_to_be_seen()

    def _wants_to_be_seen(self) -> bool:
        """People sit still in front of a film."""
        every = (one.options for one in self._display.presentations.stack)
        has_alert = any(
            one.priority is Priority.HIGH or (one.asks and one.priority is not Priority.LOW)
            for one in every
        )
        return has_alert or self._display.speaker.is_playing_a_film

    def _seconds_since_a_change(self) -> float:
        states = filter(None, map(self._hass.states.get, self._entity_ids))
        return (dt_util.utcnow() - max(state.last_changed for state in states)).total_seconds()

    def _count_down(self, seconds: float) -> None:
        self._stop_counting()
        self._countdown = self._hass.loop.call_later(seconds, self._run_out)

    def _run_out(self) -> None:
        self._countdown = None
        self._set_empty(is_empty=True)

    def _stop_counting(self) -> None:
        if self._countdown:
            self._countdown.cancel()
            self._countdown = None

    def _set_empty(self, *, is_empty: bool) -> None:
        if is_empty != self.is_empty:
            self.is_empty = is_empty
            self._changed()
