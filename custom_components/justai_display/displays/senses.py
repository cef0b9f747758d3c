"""What a display's microphone and camera send."""

import asyncio
from collections import deque
from collections.abc import Callable

from ..protocol.frames import FRAME_BYTES
from ..protocol.to_client import Engine, MicrophoneState
from .status_messages import StatusMessages

_MAX_WAITING_BYTES = 100 * FRAME_BYTES  # Two seconds.
PICTURE_SECONDS = 10


class Microphone:
    """Audio is kept only while something listens, and the oldest gives way to the newest."""

    def __init__(self, status: StatusMessages, changed: Callable[[], None]) -> None:
        self.muted = True
        self.has_failed = False
        """The browser could not get it."""
        self._lacks: Engine | None = None
        self._status = status
        self._changed = changed
        self._frames: deque[bytes] | None = None
        self._waiting_bytes = 0
        self._arrived = asyncio.Event()

    @property
    def is_open(self) -> bool:
        return self._frames is not None

    def mute(self, *, muted: bool) -> None:
        self.muted = muted
        if muted:
            self.close()
        self._publish()
        self._changed()

    def note_failure(self, *, has_failed: bool) -> None:
        self.has_failed = has_failed
        self._changed()

    def note_lack(self, engine: Engine | None) -> None:
        self._lacks = engine
        self._publish()

    def open(self) -> None:
        self._frames = deque()
        self._waiting_bytes = 0
        self._publish()

    def close(self) -> None:
        self._frames = None
        self._arrived.set()
        self._publish()

    def _publish(self) -> None:
        state = MicrophoneState(type="microphone", streaming=self.is_open, muted=self.muted)
        if self._lacks:
            state["lacks"] = self._lacks
        self._status.post(state)

    def hear(self, pcm: bytes) -> None:
        if self.muted or self._frames is None or not pcm or len(pcm) % 2:
            return
        self._frames.append(pcm[-_MAX_WAITING_BYTES:])
        self._waiting_bytes += len(self._frames[-1])
        while self._waiting_bytes > _MAX_WAITING_BYTES:
            self._waiting_bytes -= len(self._frames.popleft())
        self._arrived.set()

    async def read(self) -> bytes | None:
        """Wait for audio. Return None once the microphone is closed."""
        while self._frames is not None:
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
        self._changed = changed
        self._expiry: asyncio.TimerHandle | None = None

    def see(self, jpeg: bytes | None) -> None:
        if jpeg is not None and not jpeg.startswith(b"\xff\xd8\xff"):
            return
        if self._expiry:
            self._expiry.cancel()
        if jpeg:
            self._expiry = asyncio.get_running_loop().call_later(PICTURE_SECONDS, self.see, None)
        previous, self.picture = self.picture, jpeg
        if (previous is None) != (jpeg is None):
            self._changed()
