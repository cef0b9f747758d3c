"""What a display's microphone and camera send."""

import asyncio
from collections import deque
from collections.abc import Callable

from ..protocol.frames import FRAME_BYTES
from ..protocol.to_client import Engine, MicrophoneState, WakeWord
from .status_messages import StatusMessages

_MAX_WAITING_BYTES = 100 * FRAME_BYTES  # Two seconds.
PICTURE_SECONDS = 10


class Microphone:
    """Audio is kept only while something listens, and the oldest gives way to the newest."""

    def __init__(self, status: StatusMessages, changed: Callable[[], None]) -> None:
        self.muted = True
        self.has_failed = False
        """The browser could not get it."""
        self.has_wake_word_failed = False
        """The browser is too slow for its model, or could not load it."""
        self.is_open = False
        self._lacks: Engine | None = None
        self._wake_word: WakeWord | None = None
        self._status = status
        self._changed = changed
        self._frames = deque[bytes]()
        self._waiting_bytes = 0
        self._is_keeping = False
        self._relay: Callable[[bytes], None] | None = None
        self._arrived = asyncio.Event()

    @property
    def is_live(self) -> bool:
        return not (self.muted or self.has_failed)

    def mute(self, *, muted: bool) -> None:
        self.muted = muted
        if muted:
            self._is_keeping = False
            self.close()
        self._publish()
        self._changed()

    def note_failure(self, *, has_failed: bool) -> None:
        self.has_failed = has_failed
        if has_failed:
            self.keep(is_keeping=False)
        self._changed()

    def note_wake_word_failure(self, *, has_failed: bool) -> None:
        self.has_wake_word_failed = has_failed
        self._changed()

    def note_lack(self, engine: Engine | None) -> None:
        self._lacks = engine
        self._publish()

    def listen_for(self, wake_word: WakeWord | None) -> None:
        self._wake_word = wake_word
        self._publish()

    def forget_client(self) -> None:
        self.has_failed = self.has_wake_word_failed = self._is_keeping = False
        self.close()

    def keep(self, *, is_keeping: bool) -> None:
        """Keep what follows a wake word for the next `open`, while it is decided who answers."""
        if is_keeping:
            self._empty()
        self._is_keeping = is_keeping
        self._publish()

    def relay_to(self, relay: Callable[[bytes], None] | None) -> None:
        """Pass all audio on as it comes, besides whatever else listens."""
        self._relay = relay
        self._publish()

    def open(self) -> None:
        if not self._is_keeping:
            self._empty()
        self.is_open, self._is_keeping = True, False
        self._publish()

    def close(self) -> None:
        if not self._is_keeping:
            self._empty()
        self.is_open = False
        self._arrived.set()
        self._publish()

    def _empty(self) -> None:
        self._frames.clear()
        self._waiting_bytes = 0

    def _publish(self) -> None:
        is_wanted = self.is_open or self._is_keeping or self._relay is not None
        state = MicrophoneState(type="microphone", streaming=is_wanted, muted=self.muted)
        if self._lacks:
            state["lacks"] = self._lacks
        if self._wake_word:
            state["wake_word"] = self._wake_word
        self._status.post(state)

    def hear(self, pcm: bytes) -> None:
        if self.muted or not pcm or len(pcm) % 2:
            return
        pcm = pcm[-_MAX_WAITING_BYTES:]
        if self._relay:
            self._relay(pcm)
        if not (self.is_open or self._is_keeping):
            return
        self._frames.append(pcm)
        self._waiting_bytes += len(pcm)
        while self._waiting_bytes > _MAX_WAITING_BYTES:
            self._waiting_bytes -= len(self._frames.popleft())
        self._arrived.set()

    async def read(self) -> bytes | None:
        """Wait for audio. Return None once the microphone is closed."""
        while self.is_open:
            if self._frames:
                self._waiting_bytes -= len(self._frames[0])
                return self._frames.popleft()
            self._arrived.clear()
            await self._arrived.wait()
        return None


class DeviceCamera:
    """The latest camera picture, for as long as it is fresh."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self.picture: bytes | None = None
        self.relay: Callable[[bytes], None] | None = None
        """Gets each new picture."""
        self._changed = changed
        self._expiry: asyncio.TimerHandle | None = None

    def see(self, jpeg: bytes | None) -> None:
        if jpeg is not None and not jpeg.startswith(b"\xff\xd8\xff"):
            return
        if self._expiry:
            self._expiry.cancel()
        if jpeg:
            self._expiry = asyncio.get_running_loop().call_later(PICTURE_SECONDS, self.see, None)
            if self.relay:
                self.relay(jpeg)
        previous, self.picture = self.picture, jpeg
        if (previous is None) != (jpeg is None):
            self._changed()
