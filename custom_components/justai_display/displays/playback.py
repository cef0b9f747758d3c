"""One sound on one display, and the truth about how it went."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from datetime import datetime
from enum import StrEnum
import secrets
from typing import NamedTuple, Protocol

from ..protocol.values import Channel

_START_SECONDS = 20
_TURN_SECONDS = 120


class Phase(StrEnum):
    WAITING = "waiting"
    LOADING = "loading"
    PLAYING = "playing"
    PAUSED = "paused"
    ENDED = "ended"
    BLOCKED = "blocked"
    FAILED = "failed"
    DISCONNECTED = "disconnected"
    SKIPPED = "skipped"
    """Its turn never came."""


_OPEN = (Phase.WAITING, Phase.LOADING, Phase.PLAYING, Phase.PAUSED)


class SoundFailed(Exception):
    def __init__(self, phase: Phase = Phase.FAILED) -> None:
        super().__init__(phase)
        self.phase = phase


class Playable(Protocol):
    def pcm(self) -> AsyncGenerator[bytes]:
        """Decode to PCM16, mono, 16 kHz. Raises `SoundFailed`."""


class Progress(NamedTuple):
    position_s: float
    duration_s: float
    at: datetime


class Playback:
    def __init__(
        self,
        sound: Playable,
        channel: Channel,
        changed: Callable[[Playback], None],
        *,
        at_once: bool,
        is_film: bool = False,
    ) -> None:
        self.id = secrets.token_hex(16)
        """Unguessable, because it is also what lets the client fetch the sound."""
        self.sound = sound
        self.channel = channel
        self.at_once = at_once
        """It is streamed if the client can take that, for low latency."""
        self.is_film = is_film
        self.is_paused_on_request = False
        """So it stays paused when whatever covered its film has gone."""
        self.quietest = 0.0
        """As a stream, it is no quieter than this, whatever the volume."""
        self.phase = Phase.WAITING
        self.progress: Progress | None = None
        self.stream: asyncio.Task[None] | None = None
        self._changed = changed
        self._started = asyncio.Event()
        self._over = asyncio.Event()
        self._patience = self._give_up_after(_TURN_SECONDS, Phase.SKIPPED)

    @property
    def is_open(self) -> bool:
        return self.phase in _OPEN

    def enter(self, phase: Phase) -> None:
        if not self.is_open or phase is self.phase:
            return
        if self.phase is Phase.PAUSED:
            self.is_paused_on_request = False
        self.phase = phase
        self._patience.cancel()
        if phase is Phase.LOADING:
            self._started.clear()
            self._patience = self._give_up_after(_START_SECONDS, Phase.FAILED)
        else:
            self._started.set()
        if not self.is_open:
            self._over.set()
            if self.stream:
                self.stream.cancel()
        self._changed(self)

    async def started(self) -> None:
        await self._started.wait()
        if not self.is_open and self.phase is not Phase.ENDED:
            raise SoundFailed(self.phase)

    async def finished(self) -> None:
        await self._over.wait()
        await self.started()

    def _give_up_after(self, seconds: float, phase: Phase) -> asyncio.TimerHandle:
        return asyncio.get_running_loop().call_later(seconds, self.enter, phase)
