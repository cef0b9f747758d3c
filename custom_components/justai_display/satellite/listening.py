"""The loop that keeps a display listening: a pipeline runs once, and we start the next."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
import logging
from typing import Protocol

from homeassistant.components.assist_pipeline import PipelineEvent
from homeassistant.components.assist_pipeline.models import PipelineStage
from homeassistant.core import callback
from homeassistant.util.signal_type import SignalTypeFormat

from ..const import DOMAIN
from ..displays.display import Display
from ..protocol.values import Channel
from .nearest import Claim
from .turn import Start, Turn
from .voice import Voice

_LOGGER = logging.getLogger(__name__)

SIGNAL_TALK = SignalTypeFormat[()](f"{DOMAIN}_talk_{{}}")
"""By device id: someone has tapped the microphone button."""
SIGNAL_WOKEN = SignalTypeFormat[float](f"{DOMAIN}_woken_{{}}")
"""By device id: the device has heard its wake word, this clearly."""

_RECHECK_SECONDS = 2
_SHORTEST_PAUSE = 1.0
_LONGEST_PAUSE = 30.0
# Someone is standing there and will try again. Some engines even report silence as an error.
_LONGEST_PAUSE_AFTER_SPEECH = 4.0


class Satellite(Protocol):
    def needs_the_engine(self) -> bool:
        """Say whether Home Assistant should listen for the wake word now."""

    async def async_run_pipeline(self, turn: Turn) -> None: ...

    def tts_response_finished(self) -> None: ...


class Listening:
    def __init__(self, voice: Voice, display: Display, satellite: Satellite) -> None:
        self._voice = voice
        self._hass = voice.hass
        self._display = display
        self._satellite = satellite
        self._turn: Turn | None = None
        self._task: asyncio.Task[None] | None = None
        self._wanted: Start | None = None
        """Someone is about to speak."""
        self._is_held = False
        self._is_contending = False
        self._nudge = asyncio.Event()

    @property
    def can_hear(self) -> bool:
        return self._display.client is not None and self._display.microphone.is_live

    @property
    def _is_listening(self) -> bool:
        return bool(self._turn and self._turn.is_awake and self._display.microphone.is_open)

    async def async_run(self) -> None:
        pause = 0.0
        try:
            while True:
                start = await self._async_next_start(pause)
                turn = self._turn = Turn(self._voice, self._display, start)
                began = self._hass.loop.time()
                self._task = asyncio.create_task(self._async_take(turn))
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
        self._wanted = None if self._is_listening else Start()
        self.interrupt()

    async def async_wake(self, phrase: str, clarity: float) -> None:
        """The device has heard its wake word. It falls silent, whichever display takes the turn."""
        display = self._display
        if self._is_contending:
            return
        claim = Claim(self._is_listening, self._voice.is_ringing(display), clarity)
        if claim.is_listening:
            await self._voice.nearest.async_wins(display, phrase, claim)
            return
        self._is_contending = True
        display.microphone.keep(is_keeping=True)
        self.interrupt()
        display.speaker.stop_speech()
        try:
            has_won = await self._voice.nearest.async_wins(display, phrase, claim)
        finally:
            self._is_contending = False
            self._nudge.set()
        if has_won and self.can_hear:
            # A question that was cut short still gets its answer.
            self._wanted = self._wanted or Start(wake_word=phrase)
        else:
            display.microphone.keep(is_keeping=False)

    async def async_hold_for(self, speak: Callable[[], Awaitable[None]], *, listen: bool) -> None:
        """Start no turn during an announcement, and with `listen` take its answer."""
        self._is_held, self._wanted = True, None
        self._display.microphone.keep(is_keeping=False)
        try:
            self.interrupt()
            if self._task:
                await asyncio.wait([self._task])
            await speak()
            if listen:
                self._wanted = Start(is_reply=True)
        finally:
            self._is_held = False
            self._nudge.set()

    async def _async_next_start(self, pause: float) -> Start:
        not_before = self._hass.loop.time() + pause
        while True:
            is_nudged = self._nudge.is_set()
            self._nudge.clear()
            if not (self._is_held or self._is_contending):
                # Even if it cannot hear: a question waits for its run to end.
                if start := self._wanted:
                    self._wanted = None
                    return start
                is_due = is_nudged or self._hass.loop.time() >= not_before
                if self._satellite.needs_the_engine() and self.can_hear and is_due:
                    return Start(PipelineStage.WAKE_WORD)
            left = not_before - self._hass.loop.time()
            with suppress(TimeoutError):
                async with asyncio.timeout(left if left > 0 else _RECHECK_SECONDS):
                    await self._nudge.wait()

    async def _async_take(self, turn: Turn) -> None:
        display = self._display
        if self.can_hear:
            display.microphone.open()
        try:
            await self._satellite.async_run_pipeline(turn)
            if turn.has_ended_unexplained and self.can_hear:
                turn.has_failed = True
            await turn.async_finish_speaking()
            if turn.continues and self.can_hear:
                self._wanted = Start(is_reply=True)
        except Exception:  # An engine's fault must not leave the display deaf for good.
            _LOGGER.exception("The voice pipeline of %s failed", display.name)
            turn.has_failed = True
        finally:
            self._turn = None
            turn.end()
            display.microphone.close()
            display.speaker.duck("assistant", is_on=False)
            if not self._is_held:
                self._satellite.tts_response_finished()
