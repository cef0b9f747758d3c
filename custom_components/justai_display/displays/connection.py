"""One open socket: who is on it, and bounds on what flows each way."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
import secrets
import time
from typing import Protocol

import orjson

from ..protocol.frames import CloseCode
from ..protocol.to_client import ServerMessage

MAX_BACKLOG_BYTES = 8 * 1024 * 1024
_MESSAGE_OVERHEAD = 256
_MESSAGES_PER_SECOND = 30
_MESSAGE_BURST = 100
# A microphone sends 50 frames a second, and all at once after a stall.
_FRAMES_PER_SECOND = 200
_FRAME_BURST = 1500
_MAX_WAITING_AUDIO_FRAMES = 50
_GOODBYE_SECONDS = 1


class Socket(Protocol):
    async def send(self, data: bytes, *, binary: bool) -> None: ...

    async def close(self, code: int) -> None: ...

    def abort(self) -> None:
        """Drop the connection without waiting for the other end."""


@dataclass(frozen=True)
class Peer:
    address: str
    is_local: bool


class RateLimit:
    """A token bucket."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second = per_second
        self._burst = self._tokens = burst
        self._updated = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        if self._tokens < self._burst:
            self._tokens = min(self._burst, self._tokens + (now - self._updated) * self._per_second)
        self._updated = now
        if self._tokens < 1:
            return False
        self._tokens -= 1
        return True

    def grant(self) -> None:
        self._tokens += 1


class Connection:
    """Sending never waits, so a slow client delays nobody; one that falls behind is dropped."""

    def __init__(self, socket: Socket, peer: Peer) -> None:
        self.peer = peer
        self.rate = RateLimit(_MESSAGES_PER_SECOND, _MESSAGE_BURST)
        self.frame_rate = RateLimit(_FRAMES_PER_SECOND, _FRAME_BURST)
        self.secret = secrets.token_bytes(32)
        """Signs this connection's media URLs, which therefore end with it."""
        self.is_open = True
        self._socket = socket
        self._backlog = deque[tuple[bytes, bool]]()
        """Each message, and whether it is binary."""
        self._backlog_bytes = 0
        self._wake = asyncio.Event()
        self._close_code = CloseCode.GOING_AWAY
        self._close_listeners: list[Callable[[], object]] = []

    def on_close(self, listener: Callable[[], object]) -> None:
        self._close_listeners.append(listener)

    def send(self, message: ServerMessage, encode: Callable[[object], str] | None = None) -> None:
        self._enqueue(orjson.dumps(message, default=encode), is_binary=False)

    def send_audio(self, frame: bytes) -> None:
        """On a slow link, the oldest audio is dropped rather than played late."""
        waiting = [entry for entry in self._backlog if entry[1]]
        if len(waiting) >= _MAX_WAITING_AUDIO_FRAMES:
            self._backlog.remove(waiting[0])
            self._backlog_bytes -= len(waiting[0][0]) + _MESSAGE_OVERHEAD
        self._enqueue(frame, is_binary=True)

    def send_picture(self, frame: bytes) -> None:
        """It is left out unless the link is free, so that it holds up no audio."""
        if not self._backlog_bytes:
            self._enqueue(frame, is_binary=True)

    def _enqueue(self, data: bytes, *, is_binary: bool) -> None:
        if not self.is_open:
            return
        self._backlog.append((data, is_binary))
        self._backlog_bytes += len(data) + _MESSAGE_OVERHEAD
        self._wake.set()
        if self._backlog_bytes > MAX_BACKLOG_BYTES:
            self._backlog.clear()
            self.close(CloseCode.TRY_AGAIN_LATER)

    def send_error(self, code: str, detail: str) -> None:
        self.send({"type": "error", "code": code, "message": detail})

    def refuse(self, code: str, detail: str, close_code: CloseCode) -> None:
        self.send_error(code, detail)
        self.close(close_code)

    def close(self, code: CloseCode = CloseCode.GOING_AWAY) -> None:
        if not self.is_open:
            return
        self.is_open = False
        self._close_code = code
        self._wake.set()
        # Listeners may be in the middle of the very send that overflowed.
        for listener in self._close_listeners:
            asyncio.get_running_loop().call_soon(listener)
        self._close_listeners.clear()
        asyncio.get_running_loop().call_later(_GOODBYE_SECONDS, self._socket.abort)

    async def write(self) -> None:
        """Deliver what is sent until the connection is closed, then close the socket."""
        try:
            while self.is_open or self._backlog:
                await self._wake.wait()
                self._wake.clear()
                while self._backlog:
                    data, is_binary = self._backlog.popleft()
                    await self._socket.send(data, binary=is_binary)
                    self._backlog_bytes -= len(data) + _MESSAGE_OVERHEAD
            await self._socket.close(self._close_code)
        except ConnectionError:
            self.close()
