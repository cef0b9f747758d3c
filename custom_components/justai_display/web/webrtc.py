"""WebRTC signalling between a display and the cameras that it is showing."""

from collections.abc import Coroutine
from dataclasses import dataclass
import logging
from typing import Any

from homeassistant.components.camera import Camera
from homeassistant.components.camera.webrtc import WebRTCMessage
from homeassistant.core import HomeAssistant
from homeassistant.util.ulid import ulid
from webrtc_models import RTCIceCandidateInit

from ..components.camera import MAX_CAMERAS
from ..displays.connection import Connection
from ..displays.display import Display
from ..media.camera_feed import CameraFeed
from ..protocol.from_client import WebRtcRequest

_LOGGER = logging.getLogger(__name__)

_MAX_SESSIONS = 3 * MAX_CAMERAS  # A banner and a corner can have cameras too.


@dataclass(frozen=True)
class _Session:
    camera: Camera
    media_id: str
    session_id: str


class WebRtcSessions:
    """The client numbers its sessions. Each ends when its camera leaves the screen."""

    def __init__(self, hass: HomeAssistant, display: Display, connection: Connection) -> None:
        self._hass = hass
        self._display = display
        self._connection = connection
        self._sessions: dict[int, _Session] = {}
        connection.on_close(self._end_those_not_shown)
        connection.on_close(display.listen(self._end_those_not_shown))

    def receive(self, message: WebRtcRequest) -> None:
        number = message["session"]
        if "offer" in message:
            self._end(number)
            self._begin(number, message.get("media", ""), message["offer"])
        elif "candidate" not in message:
            self._end(number)
        elif session := self._sessions.get(number):
            self._ask(number, session, self._async_add_candidate(session, message["candidate"]))

    def _begin(self, number: int, media_id: str, offer: str) -> None:
        feed = self._display.presentations.media(media_id)
        camera = feed.entity if isinstance(feed, CameraFeed) else None
        if camera is None or len(self._sessions) >= _MAX_SESSIONS:
            self._send_failure(number)
            return
        session = self._sessions[number] = _Session(camera, media_id, ulid())

        def relay(reply: WebRTCMessage) -> None:
            signal = reply.as_dict()
            if signal["type"] == "error":  # Its text may name the camera's address and password.
                self._send_failure(number)
            else:
                self._connection.send({"type": "webrtc", "session": number, "signal": signal})

        self._ask(
            number,
            session,
            camera.async_handle_async_webrtc_offer(offer, session.session_id, relay),
        )

    async def _async_add_candidate(self, session: _Session, candidate: dict[str, Any]) -> None:
        parsed = RTCIceCandidateInit.from_dict(candidate)
        await session.camera.async_on_webrtc_candidate(session.session_id, parsed)

    def _ask(self, number: int, session: _Session, request: Coroutine[None, None, None]) -> None:
        async def run() -> None:
            try:
                await request
            except Exception as error:  # noqa: BLE001 - Whatever fails, MJPEG is next.
                _LOGGER.debug(
                    "No WebRTC from %s: %s", session.camera.entity_id, type(error).__name__
                )
                self._send_failure(number)
            if self._sessions.get(number) is not session:  # It ended while the camera was busy.
                session.camera.close_webrtc_session(session.session_id)

        self._hass.async_create_background_task(run(), "display WebRTC")

    def _send_failure(self, number: int) -> None:
        self._connection.send({"type": "webrtc", "session": number, "signal": {"type": "error"}})

    def _end(self, number: int) -> None:
        if session := self._sessions.pop(number, None):
            session.camera.close_webrtc_session(session.session_id)

    def _end_those_not_shown(self) -> None:
        for number, session in list(self._sessions.items()):
            if not self._connection.is_open or not self._display.presentations.media(
                session.media_id
            ):
                self._end(number)
