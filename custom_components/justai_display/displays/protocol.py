"""What a client may say. The messages are described in docs/protocol.md."""

from enum import IntEnum
import re
from typing import Any, Final

import orjson
import probatio

type Message = dict[str, Any]

MAX_TEXT_BYTES: Final = 64 * 1024
MAX_BINARY_BYTES: Final = 2 * 1024 * 1024 + 1
LANGUAGES: Final = ("en", "de", "it")

MICROPHONE: Final = "audio.input"
SPEAKER: Final = "audio.output"
CAMERA: Final = frozenset({"video.input", "camera.snapshot"})
DIMMABLE: Final = "display.dimmable"

# Audio is PCM16, little-endian and mono, both ways.
SAMPLE_RATE: Final = 16_000
FRAME_SECONDS: Final = 0.02
FRAME_BYTES: Final = 640

_CAPABILITY = re.compile(
    r"display\.[a-z0-9_.-]{1,40}|audio\.input|audio\.output|video\.input|camera\.snapshot"
)


class Frame(IntEnum):
    """The first byte of a binary message."""

    MICROPHONE = 0x01
    CAMERA = 0x02
    SPEAKER = 0x11


class CloseCode(IntEnum):
    GOING_AWAY = 1001
    POLICY_VIOLATION = 1008
    TRY_AGAIN_LATER = 1013
    REPLACED = 4001


class ProtocolError(Exception):
    """A client's mistake. It is told, and nothing else happens."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def _text(limit: int) -> probatio.All[str]:
    return probatio.All(str, probatio.Length(max=limit))


def _allowed_capabilities(claimed: list[str]) -> frozenset[str]:
    return frozenset(filter(_CAPABILITY.fullmatch, claimed))


def _message(fields: dict[Any, Any]) -> probatio.Schema:
    # Unknown fields are dropped, so that a newer client can talk to an older server.
    return probatio.Schema({"type": str, **fields}, extra=probatio.REMOVE_EXTRA)


_ID = _text(255)
_NAMES = probatio.All([_text(200)], probatio.Length(max=64))
_SCREEN = probatio.All([probatio.All(int, probatio.Clamp(240, 4096))], probatio.Length(2, 2))
_KEYS = probatio.All([_text(40)], probatio.Length(max=200))
_PRESENTATION = {probatio.Required("presentation_id"): _ID, "revision": int}
_SCHEMAS = {
    "hello": _message(
        {
            probatio.Optional("token", default=None): probatio.Maybe(_text(512)),
            probatio.Optional("user_agent", default=""): probatio.All(str, lambda text: text[:300]),
            probatio.Required("capabilities"): probatio.All(_NAMES, _allowed_capabilities),
            probatio.Optional("extensions", default=list): _NAMES,
            "visible": bool,
            "screen": _SCREEN,
            "origin": probatio.All(_text(200), probatio.Match(r"https?://[\w.:\[\]-]+\Z")),
        }
    ),
    "ack": _message(
        {
            **_PRESENTATION,
            probatio.Required("status"): probatio.In(("displayed", "failed")),
            "reason": probatio.Maybe(_text(200)),
            "missing": _KEYS,
            "loading": _KEYS,
        }
    ),
    "loading": _message({**_PRESENTATION, probatio.Required("loading"): _KEYS}),
    "awake": _message({probatio.Required("awake"): bool}),
    "interaction": _message(
        {
            **_PRESENTATION,
            probatio.Required("action"): _ID,
            probatio.Optional("value", default=None): probatio.Any(None, bool, int, float, _ID),
            "press": int,
        }
    ),
    "view": _message({probatio.Required("visible"): bool, "screen": _SCREEN}),
    "ping": _message({}),
    "playback": _message(
        {
            probatio.Required("sound"): _ID,
            probatio.Required("state"): probatio.In(
                ("playing", "paused", "ended", "blocked", "failed")
            ),
        }
    ),
    "voice": _message({probatio.Required("command"): probatio.In(("talk", "silence"))}),
    "renew": _message(_PRESENTATION),
    "dismiss": _message(_PRESENTATION),
    "control": _message(
        {
            **_PRESENTATION,
            probatio.Required("key"): _ID,
            probatio.Required("on"): bool,
            probatio.Required("press"): int,
            "item": _text(1000),
        }
    ),
    "webrtc": _message(
        {
            probatio.Required("session"): int,
            "media": _ID,
            "offer": str,
            "candidate": dict,
        }
    ),
}


def parse(text: str) -> Message:
    try:
        raw = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise ProtocolError("malformed", "a message must be JSON") from None
    if not isinstance(raw, dict) or not isinstance(raw.get("type"), str):
        raise ProtocolError("malformed", "a message must be an object with a type")
    if (schema := _SCHEMAS.get(raw["type"])) is None:
        raise ProtocolError("unknown_type", "no such type of message")
    try:
        message: Message = schema(raw)
    except probatio.Invalid as error:
        field = error.path[0] if error.path else "message"
        raise ProtocolError("malformed", f"{raw['type']}: bad {field}") from None
    return message
