"""The adapter for clients that speak only the basic protocol, or only some of its extensions.

The rest of the server treats every client as if it were ours.
"""

from collections.abc import Callable, Sequence
from typing import cast

from homeassistant.core import HomeAssistant

from ..displays.client import Client, Signer
from ..displays.client_state import ACK_SECONDS
from ..displays.connection import Connection
from ..displays.display import Display
from ..displays.playback import Phase, Playback
from ..displays.presentation import Presentation
from ..media.ringing import Ringing
from ..protocol.capabilities import SPEAKER
from ..protocol.from_client import AboutContent, Ack, ClientMessage, Hello, PlaybackReport, View
from ..protocol.to_client import Alarm, Patch, ServerMessage, Timer
from ..protocol.values import Channel, Layout

# No client can send this number: JSON would make a float of it.
_UNNUMBERED_PRESS = 2**64
_RELIED_ON = {"patch", "priority", "idle", "timers", "alarms"}
_QUIETEST_RING = 0.4


def client_for(
    hass: HomeAssistant,
    connection: Connection,
    hello: Hello,
    display: Callable[[], Display | None],
) -> Client:
    needed = _RELIED_ON | ({"play"} if SPEAKER in hello["capabilities"] else set())
    if needed.issubset(hello.get("extensions", ())) and "language" in hello and "visible" in hello:
        return Client(connection, hello)
    return BasicClient(hass, connection, hello, display)


class BasicClient(Client):
    def __init__(
        self,
        hass: HomeAssistant,
        connection: Connection,
        hello: Hello,
        display: Callable[[], Display | None],
    ) -> None:
        super().__init__(connection, hello)
        self._hass = hass
        self._display = display
        self._reports_visibility = "visible" in hello
        self._latest: dict[str, int] = {}
        """By presentation id, the last revision sent."""
        self._unanswered: dict[str, dict[int, float]] = {}
        """By presentation id, each revision that awaits its `ack`, and when it was sent."""
        self._ringing: dict[str, set[str]] = {}
        """By type of message, the ids of those that ring."""
        self._ring: Playback | None = None

    @property
    def is_hidden(self) -> bool:
        """One that does not report its visibility has to be tried."""
        return self._reports_visibility and not self.visible

    def update_view(self, view: View) -> None:
        self._reports_visibility = True
        super().update_view(view)
        if self.is_hidden:
            self._unanswered.clear()

    def drawable(self, on_top: dict[Layout, Presentation]) -> dict[Layout, Presentation]:
        drawable = dict(on_top)
        if "idle" not in self.extensions:
            drawable.pop(Layout.IDLE, None)
        full, banner = on_top.get(Layout.FULL), on_top.get(Layout.BANNER)
        is_lesser = full and banner and banner.options.priority.rank < full.options.priority.rank
        if is_lesser and "priority" not in self.extensions:
            del drawable[Layout.BANNER]  # It would not make room for it.
        return drawable

    def patch(self, patch: Patch, sign: Signer, show_again: Callable[[], None]) -> None:
        if "patch" in self.extensions:
            self.send(patch, sign)
        else:
            show_again()

    def takes_as_stream(self, *, at_once: bool) -> bool:
        return "play" not in self.extensions or super().takes_as_stream(at_once=at_once)

    def drop_audio(self) -> None:
        if "stream" in self.extensions:
            super().drop_audio()

    # What it says

    def understand(self, message: ClientMessage) -> ClientMessage:
        if message["type"] == "ack":
            self._complete_ack(message)
        elif message["type"] == "loading":
            message.setdefault("revision", self._oldest_unanswered(message["presentation_id"]))
        elif message["type"] == "interaction":
            message.setdefault("press", _UNNUMBERED_PRESS)
            self._name_the_latest(message)
        elif message["type"] in ("command", "turn", "dismiss", "finished"):
            self._name_the_latest(cast("AboutContent", message))
        return message

    def _name_the_latest(self, press: AboutContent) -> None:
        press.setdefault("revision", self._latest.get(press["presentation_id"], 0))

    def _oldest_unanswered(self, presentation_id: str) -> int:
        return min(self._unanswered.get(presentation_id, ()), default=0)

    def _complete_ack(self, ack: Ack) -> None:
        presentation_id = ack["presentation_id"]
        revision = ack.setdefault("revision", self._oldest_unanswered(presentation_id))
        unanswered = self._unanswered.get(presentation_id, {})
        if revision not in unanswered:
            return
        self._unanswered[presentation_id] = {
            later: sent_at for later, sent_at in unanswered.items() if later > revision
        }
        if not self._reports_visibility:
            self.visible = not (ack["status"] == "failed" and ack.get("reason") == "hidden")

    # What it is told

    def send(self, message: ServerMessage, sign: Signer | None = None) -> None:
        if message["type"] == "show":
            self._note_show(message["presentation_id"], message["revision"])
        elif message["type"] == "close":
            self._latest.pop(message["presentation_id"], None)
            self._unanswered.pop(message["presentation_id"], None)
        if message["type"] == "pressed" and message["press"] == _UNNUMBERED_PRESS:
            if not message["accepted"]:
                self.connection.send_error("not_on_offer", "nothing on the screen offers this")
        elif message["type"] in self.not_understood:
            self._stand_in_for(message)
        else:
            super().send(message, sign)

    def _note_show(self, presentation_id: str, revision: int) -> None:
        now = self._hass.loop.time()
        earlier = self._unanswered.get(presentation_id, {})
        awaited = {one: sent_at for one, sent_at in earlier.items() if now - sent_at < ACK_SECONDS}
        self._unanswered[presentation_id] = awaited | {revision: now}
        self._latest[presentation_id] = revision

    def _stand_in_for(self, message: ServerMessage) -> None:
        """Do for the client what a message that it does not know asks of it."""
        if message["type"] == "stream":
            self._report({"type": "playback", "sound": message["sound"], "state": "playing"})
        elif message["type"] == "drain":
            ended = PlaybackReport(type="playback", sound=message["sound"], state="ended")
            self._hass.loop.call_at(self.audio_ends_at, self._report, ended)
        elif message["type"] == "timers":
            self._ring_for("timers", message["timers"])
        elif message["type"] == "alarms":
            self._ring_for("alarms", message["alarms"])

    def _report(self, report: PlaybackReport) -> None:
        if display := self._display():
            display.speaker.receive(report)

    def _ring_for(self, kind: str, listed: Sequence[Timer | Alarm]) -> None:
        before = self._ringing.get(kind, set())
        self._ringing[kind] = {one["id"] for one in listed if one.get("ringing")}
        if self._ringing[kind] - before and (display := self._display()):
            self._ring = display.speaker.play(Ringing(self._hass), Channel.CHIME)
            self._ring.quietest = _QUIETEST_RING
        elif self._ring and not any(self._ringing.values()):
            self._ring.enter(Phase.ENDED)
