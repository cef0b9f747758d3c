"""One call between displays, from its first ring to its end."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
import secrets
from typing import Final, Literal

from ..protocol.capabilities import CAMERA, VOICE
from ..protocol.frames import FRAME_BYTES, Frame
from ..protocol.to_client import CallEnding, CallState
from .display import Display

RING_SECONDS: Final = 30
SILENT_LINK_SECONDS: Final = 5
"""A microphone sends silence too. The socket's own heartbeat would take half a minute."""

_MOST_SOUND_BYTES = 10 * FRAME_BYTES
_MOST_PICTURE_BYTES = 512 * 1024


def hindrance(display: Display, *, is_only_ringing: bool = False) -> CallEnding | None:
    """Say why a display cannot be in a call now. To ring, it may still have to be woken."""
    client = display.client
    if client is None or "intercom" not in client.extensions:
        return "unreachable"
    if not (client.visible or (is_only_ringing and client.can_be_woken)):
        return "unreachable"
    if not client.capabilities >= VOICE or display.microphone.has_failed:
        return "unreachable"
    return "muted" if display.microphone.muted else None


def place_of(display: Display) -> str:
    return display.room.name or display.name


def refuse(caller: Display, name: str, reason: CallEnding) -> None:
    """Tell of a call that has ended before it began."""
    state = CallState(type="call", id=_new_id(), state="ended", name=name, reason=reason)
    caller.status.flash(state)


def _new_id() -> str:
    return secrets.token_hex(8)


class Call:
    """It rings all who are called. No sound or picture passes until one of them has answered."""

    def __init__(
        self, caller: Display, called: Sequence[Display], left: Callable[[Display], None]
    ) -> None:
        self.id = _new_id()
        self.caller = caller
        self.called = list(called)
        """Those that still ring, or the one that has answered."""
        self.is_connected = False
        self._called_place = place_of(called[0])
        self._left = left
        self._stop_following: dict[Display, list[Callable[[], None]]] = {}
        self._heard_at: dict[Display, float] = {}
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(RING_SECONDS, self.end, "unanswered")

    def ring(self, answers_itself: Callable[[Display], bool]) -> None:
        for display in (self.caller, *self.called):
            check = partial(self._check, display)
            self._stop_following[display] = [
                display.listen(check),
                display.listen_for_capabilities(check),
            ]
        self.caller.status.flash(self._state_for(self.caller, "calling"))
        for display in self.called:
            display.wake()
            state = self._state_for(display, "ringing")
            display.status.flash(state | {"answers_itself": answers_itself(display)})

    def rings_at(self, display: Display) -> bool:
        return not self.is_connected and display in self.called

    def answer(self, display: Display) -> None:
        if not self.rings_at(display) or hindrance(display):
            return
        self.is_connected = True
        for other in [one for one in self.called if one is not display]:
            self._release(other, "taken")
        for one, other in ((self.caller, display), (display, self.caller)):
            one.status.flash(self._state_for(one, "connected"))
            self._heard_at[one] = self._loop.time()
            one.speaker.duck("call", is_on=True)
            one.microphone.relay_to(partial(self._pass_sound, one, other))
            one.camera.relay = partial(_pass_picture, other)
        self._timer.cancel()
        self._watch_the_link()

    def hang_up(self, display: Display) -> None:
        """One who declines does so for the whole room."""
        self.end("declined" if self.rings_at(display) else "hung_up")

    def end(self, reason: CallEnding) -> None:
        self._timer.cancel()
        is_missed = not self.is_connected and reason != "declined"
        for display in self.called.copy():
            self._release(display, "missed" if is_missed else _as_seen_there(reason))
        self._release(self.caller, reason)

    def _check(self, display: Display) -> None:
        why = hindrance(display, is_only_ringing=self.rings_at(display))
        if display not in self._stop_following or why is None:
            return
        if self.rings_at(display) and len(self.called) > 1:
            self._release(display, "missed")
            return
        if why == "muted":
            self._release(display, "muted_here")
        is_lost = why == "unreachable" and (self.is_connected or display is self.caller)
        self.end("lost" if is_lost else why)

    def _release(self, display: Display, reason: CallEnding) -> None:
        if display not in self._stop_following:
            return
        for stop in self._stop_following.pop(display):
            stop()
        if display in self.called:
            self.called.remove(display)
        self._left(display)
        display.status.flash(self._state_for(display, "ended") | {"reason": reason})
        display.microphone.relay_to(None)
        display.camera.relay = None
        display.speaker.duck("call", is_on=False)

    def _watch_the_link(self) -> None:
        left = min(self._heard_at.values()) + SILENT_LINK_SECONDS - self._loop.time()
        if left > 0:
            self._timer = self._loop.call_later(left, self._watch_the_link)
        else:
            self.end("lost")

    def _pass_sound(self, speaker: Display, listener: Display, pcm: bytes) -> None:
        self._heard_at[speaker] = self._loop.time()
        listener.speaker.relay(pcm[-_MOST_SOUND_BYTES:])

    def _state_for(
        self, display: Display, state: Literal["calling", "ringing", "connected", "ended"]
    ) -> CallState:
        name = self._called_place if display is self.caller else place_of(self.caller)
        return CallState(type="call", id=self.id, state=state, name=name)


def _as_seen_there(reason: CallEnding) -> CallEnding:
    """These are about the room that was called, and are news only to the caller."""
    return "hung_up" if reason in ("declined", "refused") else reason


def _pass_picture(viewer: Display, jpeg: bytes) -> None:
    """Only someone who is seen may see."""
    is_seen = CAMERA & viewer.capabilities and viewer.camera.picture
    if viewer.client and is_seen and len(jpeg) <= _MOST_PICTURE_BYTES:
        viewer.client.connection.send_picture(bytes([Frame.CALL_PICTURE]) + jpeg)
