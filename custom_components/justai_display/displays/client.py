"""The browser at the other end of a connection, as its `hello` describes it."""

import asyncio
from collections.abc import Callable

from ..protocol.capabilities import is_capability
from ..protocol.extensions import types_not_understood
from ..protocol.frames import FRAME_SECONDS, Frame
from ..protocol.from_client import DEFAULT_SCREEN, ClientMessage, Hello, View
from ..protocol.parsing import ProtocolError
from ..protocol.to_client import Patch, ServerMessage
from ..protocol.values import Layout, MediaLink, Translated
from .connection import Connection
from .presentation import Presentation

type Signer = Callable[[MediaLink], str]

_MAX_USER_AGENT = 300
_ECHOED = {
    "ack": ("revision",),
    "loading": ("revision",),
    "dismiss": ("revision",),
    "finished": ("revision",),
    "command": ("revision",),
    "turn": ("revision",),
    "interaction": ("revision", "press"),
}


class Client:
    """One that speaks as ours does. `web/basic_client.py` adapts any other to this."""

    def __init__(self, connection: Connection, hello: Hello) -> None:
        self.connection = connection
        self.user_agent = hello.get("user_agent", "")[:_MAX_USER_AGENT]
        self.capabilities = frozenset(filter(is_capability, hello["capabilities"]))
        self.extensions = frozenset(hello.get("extensions", ()))
        self.not_understood = types_not_understood(self.extensions)
        self.wanted_language = hello.get("language")
        self.language = "en"
        """One in which Home Assistant's words for states are loaded."""
        self.visible = hello.get("visible", True)
        self.screen = _size(hello.get("screen"), DEFAULT_SCREEN)
        self.viewport = _size(hello.get("viewport"), self.screen)
        self.audio_ends_at = 0.0
        """When it will have played the frames that it has been sent."""

    @property
    def is_hidden(self) -> bool:
        """Whether there is no point in sending it content."""
        return not self.visible

    @property
    def can_be_woken(self) -> bool:
        """It runs in a kiosk app, which can switch the screen on."""
        return "wake" in self.extensions

    def update_view(self, view: View) -> None:
        self.visible = view["visible"]
        self.screen = _size(view.get("screen"), self.screen)
        self.viewport = _size(view.get("viewport"), self.screen)

    def understand(self, message: ClientMessage) -> ClientMessage:
        """Return a message of this client with all that the server relies on."""
        for name in _ECHOED.get(message["type"], ()):
            if name not in message:
                raise ProtocolError("malformed", f"{message['type']}: bad {name}")
        return message

    def send(self, message: ServerMessage, sign: Signer | None = None) -> None:
        def encode(value: object) -> str:
            if isinstance(value, Translated):
                return value.in_language(self.language)
            assert sign is not None
            assert isinstance(value, MediaLink)
            return sign(value)

        if message["type"] not in self.not_understood:
            self.connection.send(message, encode)

    def patch(self, patch: Patch, sign: Signer, show_again: Callable[[], None]) -> None:
        self.send(patch, sign)

    def drawable(self, on_top: dict[Layout, Presentation]) -> dict[Layout, Presentation]:
        """Return what it can draw of these together."""
        return on_top

    def takes_as_stream(self, *, at_once: bool) -> bool:
        """Say whether a sound goes over the socket, or is fetched. Streaming starts sooner."""
        return at_once and "stream" in self.extensions

    def send_audio(self, pcm: bytes) -> None:
        self.connection.send_audio(bytes([Frame.SPEAKER]) + pcm)
        now = asyncio.get_running_loop().time()
        self.audio_ends_at = max(self.audio_ends_at, now) + FRAME_SECONDS

    def drop_audio(self) -> None:
        """It was told to stop, and so drops the frames that it holds."""
        self.audio_ends_at = 0.0


def _size(reported: list[int] | None, otherwise: tuple[int, int]) -> tuple[int, int]:
    return (reported[0], reported[1]) if reported else otherwise
