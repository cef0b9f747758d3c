"""The loop that keeps a display listening: a pipeline runs once, and we start the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
import logging
from typing import Protocol

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.components.assist_pipeline.models import PipelineStage
from homeassistant.core import HomeAssistant, callback
from homeassistant.util.signal_type import SignalTypeFormat

from ..const import DOMAIN
from ..displays.display import Display
from ..protocol.values import Channel
from ..timekeeping.timekeepers import Timekeeper
from .turn import Turn

_LOGGER = logging.getLogger(__name__)

SIGNAL_TALK = SignalTypeFormat[()](f"{DOMAIN}_talk_{{}}")
"""By device id: someone has tapped the microphone button."""

_RECHECK_SECONDS = 2
_SHORTEST_PAUSE = 1.0
_LONGEST_PAUSE = 30.0
# Someone is standing there and will try again. Some engines even report silence as an error.
_LONGEST_PAUSE_AFTER_SPEECH = 4.0


class Satellite(Protocol):
    def can_wake(self) -> bool: ...

    async def async_run_pipeline(self, turn: Turn, start: PipelineStage) -> None: ...

    def tts_response_finished(self) -> None: ...


class Listening:
    def __init__(
        self, hass: HomeAssistant, display: Display, satellite: Satellite, timekeeper: Timekeeper
    ) -> None:
        self._timekeeper = timekeeper
        self._hass = hass
        self._display = display
        self._satellite = satellite
        self._turn: Turn | None = None
        self._task: asyncio.Task[None] | None = None
        self._wants_speech = False
        self._awaits_reply = False
        self._is_held = False
        self._nudge = asyncio.Event()

    @property
    def can_hear(self) -> bool:
        microphone = self._display.microphone
        return self._display.client is not None and not (microphone.muted or microphone.has_failed)

    async def async_run(self) -> None:
        pause = 0.0
        try:
            while True:
                start = await self._async_next_start(pause)
                turn = self._turn = Turn(
                    self._hass, self._display, self._timekeeper, is_reply=self._awaits_reply
                )
                self._awaits_reply = False
                began = self._hass.loop.time()
                self._task = asyncio.create_task(self._async_take(turn, start))
                await asyncio.wait([self._task])
                lasted = self._hass.loop.time() - began
                was_instant = not turn.is_awake and lasted < 0.1
                if lasted > _LONGEST_PAUSE:
                    pause = 0  # It had recovered.
                if turn.has_failed:
                    longest = _LONGEST_PAUSE_AFTER_SPEECH if turn.is_awake else _LONGEST_PAUSE
                    pause = min(max(2 * pause, _SHORTEST_PAUSE), longest)
                else:
                    # Home Assistant cancels a run just before it announces something.
                    pause = _SHORTEST_PAUSE if was_instant or self._task.cancelled() else 0
        finally:
            self.interrupt()

    def handle(self, event: PipelineEvent) -> None:
        if self._turn:
            self._turn.handle(event)
            if self._turn.is_done:
                self._turn.is_done = False
                self.interrupt()

    @callback
    def interrupt(self) -> None:
        """End the turn under way, and look at once at what to do next."""
        if self._task and not self._task.cancelling():
            self._task.cancel()
        self._nudge.set()

    @callback
    def talk(self) -> None:
        """A tap starts a turn, or ends the one that is listening, or cuts an announcement short."""
        if self._is_held:
            self._display.speaker.stop(Channel.ANNOUNCEMENT)
        if not self.can_hear or self._is_held:
            return
        is_listening = self._turn and self._turn.is_awake and self._display.microphone.is_open
        self._wants_speech = not is_listening
        self.interrupt()

    async def async_hold_for(self, speak: Callable[[], Awaitable[None]], *, listen: bool) -> None:
        """Stay deaf during an announcement, and with `listen` take its answer."""
        self._is_held = True
        try:
            self.interrupt()
            if self._task:
                await asyncio.wait([self._task])
            await speak()
            self._wants_speech = self._awaits_reply = listen
        finally:
            self._is_held = False
            self._nudge.set()

    async def _async_next_start(self, pause: float) -> PipelineStage:
        not_before = self._hass.loop.time() + pause
        while True:
            is_nudged = self._nudge.is_set()
            self._nudge.clear()
            if not self._is_held:
                # Even if it cannot hear: a question waits for its run to end.
                if self._wants_speech:
                    self._wants_speech = False
                    return PipelineStage.STT
                is_due = is_nudged or self._hass.loop.time() >= not_before
                if self._satellite.can_wake() and self.can_hear and is_due:
                    return PipelineStage.WAKE_WORD
            left = not_before - self._hass.loop.time()
            with suppress(TimeoutError):
                async with asyncio.timeout(left if left > 0 else _RECHECK_SECONDS):
                    await self._nudge.wait()

    async def _async_take(self, turn: Turn, start: PipelineStage) -> None:
        display = self._display
        if self.can_hear:
            display.microphone.open()
        try:
            await self._satellite.async_run_pipeline(turn, start)
            if turn.has_ended_unexplained and self.can_hear:
                turn.has_failed = True
            await turn.async_finish_speaking()
            self._wants_speech = self._awaits_reply = turn.continues and self.can_hear
        except Exception:  # An engine's fault must not leave the display deaf for good.
            _LOGGER.exception("The voice pipeline of %s failed", display.name)
            turn.has_failed = True
        finally:
            self._turn = None
            turn.end()
            display.microphone.close()
            display.speaker.duck(is_listening=False)
            if not self._is_held:
                self._satellite.tts_response_finished()
