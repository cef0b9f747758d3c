"""One run of the pipeline, from listening to the end of the spoken answer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import NamedTuple, Unpack

from homeassistant.components.assist_pipeline import PipelineEvent, PipelineEventType
from homeassistant.components.assist_pipeline.models import PipelineStage
from homeassistant.exceptions import HomeAssistantError

from ..displays.display import Display
from ..displays.playback import Phase, Playback
from ..errors import sound_errors
from ..media.sounds import speech
from ..protocol.frames import FRAME_BYTES
from ..protocol.to_client import Captions
from ..protocol.values import Channel
from ..timekeeping.timers import Timer
from .voice import Voice

_SILENT_LINK_SECONDS = 3
# Home Assistant's detector of speech is deaf for its first 0.75 s. A short command right after the
# wake word would never begin for it, and so never end.
_SILENCE_TO_WARM_UP = bytes(38 * FRAME_BYTES)
# It also misses the shortest words, such as "stop", and then waits for 15 s. This is four.
_PATIENCE_WHILE_RINGING_BYTES = 200 * FRAME_BYTES
_NOT_FAULTS = ("duplicate_wake_up_detected", "stt-no-text-recognized", "wake-word-timeout")


class Start(NamedTuple):
    stage: PipelineStage = PipelineStage.STT
    is_reply: bool = False
    """It listens for the answer to what is on the screen."""
    wake_word: str | None = None
    """The one that the device itself has heard."""


class Turn:
    def __init__(self, voice: Voice, display: Display, start: Start) -> None:
        self.start = start
        self.is_awake = False
        """Past the wake word, if there was one to wait for."""
        self.has_failed = False
        self.is_done = False
        """What was said needs no answer."""
        self.continues = False
        self.answer: Playback | None = None
        self._hass = voice.hass
        self._voice = voice
        self._display = display
        self._timekeeper = voice.timekeepers.of(display)
        self._noticed: list[Timer] = []
        """Those that were ringing as someone began to speak. They end with the turn."""
        self._speech_token: str | None = None
        self._speaking_soon: asyncio.Handle | None = None
        self._has_reported_an_end = False
        self._expects_one_word = bool(start.wake_word) and voice.is_ringing(display)

    async def audio(self) -> AsyncIterator[bytes]:
        microphone = self._display.microphone
        if self.start.wake_word:
            yield _SILENCE_TO_WARM_UP
        while not self.is_awake:
            if (chunk := await microphone.read()) is None:
                return
            yield chunk
        # The pipeline's own limits count audio, so without any it would wait forever.
        heard_bytes = 0
        with suppress(TimeoutError):
            while chunk := await asyncio.wait_for(microphone.read(), _SILENT_LINK_SECONDS):
                yield chunk
                heard_bytes += len(chunk)
                if self._expects_one_word and heard_bytes > _PATIENCE_WHILE_RINGING_BYTES:
                    return

    def handle(self, event: PipelineEvent) -> None:  # noqa: C901
        data = event.data or {}
        match event.type:
            case PipelineEventType.RUN_START:
                self._speech_token = data.get("tts_output", {}).get("token")
            case PipelineEventType.WAKE_WORD_END if data.get("wake_word_output"):
                self._caption(woken=True)
            case PipelineEventType.STT_START:
                self._begin_listening()
            case PipelineEventType.STT_VAD_START:
                self._expects_one_word = False
            case PipelineEventType.STT_END:
                self._display.microphone.close()
                heard = data["stt_output"]["text"]
                self.is_done = self._voice.obey(self._display, heard)
                self._caption(heard=heard)
            case PipelineEventType.INTENT_START if self.start.is_reply:
                self._caption(answer=None)
            case PipelineEventType.INTENT_PROGRESS if data.get("tts_start_streaming"):
                # After five idle minutes the token is forgotten, until just after this event.
                self._speaking_soon = self._hass.loop.call_soon(self._speak)
            case PipelineEventType.INTENT_END:
                output = data["intent_output"]
                self.continues = bool(output.get("continue_conversation"))
                self._caption(answer=output["response"]["speech"].get("plain", {}).get("speech"))
            case PipelineEventType.TTS_END if data.get("tts_output"):
                self._speech_token = data["tts_output"]["token"]
                self._speak()
            case PipelineEventType.ERROR:
                self._note_error(data["code"], data["message"])

    @property
    def has_ended_unexplained(self) -> bool:
        """Wyoming ends a run this way when its wake-word server is down."""
        return not self.is_awake and not self._has_reported_an_end

    async def async_finish_speaking(self) -> None:
        try:
            with sound_errors(self._display):
                if self.answer:
                    await self.answer.finished()
        except HomeAssistantError as error:
            self.continues = False
            self._caption(error=str(error))

    def end(self) -> None:
        self._stop_speaking()
        if self._noticed:
            self._timekeeper.timers.stop(self._noticed)

    def _begin_listening(self) -> None:
        self.is_awake = True
        self._display.speaker.duck("assistant", is_on=True)
        if self.start.wake_word:
            self._caption(woken=True)
        if not self.start.is_reply:
            self._display.speaker.stop(Channel.CHIME)  # A streamed ring would drown the words.
            self._noticed = self._timekeeper.timers.ringing
            self._caption(heard="", answer="")

    def _note_error(self, code: str, message: str) -> None:
        if code in _NOT_FAULTS:
            self._has_reported_an_end = True
            return
        self.has_failed = True
        self.continues = False
        self._stop_speaking()
        if self.is_awake:
            self._caption(error=message)

    def _stop_speaking(self) -> None:
        if self._speaking_soon:
            self._speaking_soon.cancel()
        if self.answer:
            self.answer.enter(Phase.ENDED)

    def _speak(self) -> None:
        if self.answer is None and self._speech_token:
            sound = speech(self._hass, self._speech_token)
            self.answer = self._display.speaker.play(sound, Channel.ANNOUNCEMENT, at_once=True)

    def _caption(self, **texts: Unpack[Captions]) -> None:
        self._display.status.flash({"type": "conversation", **texts})
