"""From the text that a client sent to one of the declared messages."""

from typing import Final, cast, get_args, get_type_hints

import orjson
import probatio

from .from_client import ClientMessage

MAX_TEXT_BYTES: Final = 64 * 1024


class ProtocolError(Exception):
    """A client's mistake. It is told, and nothing else happens."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def type_names(message: type) -> tuple[str, ...]:
    """Return what a message's `type` may be."""
    return get_args(get_type_hints(message)["type"])


# Unknown fields are dropped, so that a newer client can talk to an older server.
_SCHEMAS = {
    name: probatio.TypedDictSchema(message, extra=probatio.REMOVE_EXTRA)
    for message in get_args(ClientMessage.__value__)
    for name in type_names(message)
}


def parse_message(text: str) -> ClientMessage:
    try:
        raw = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise ProtocolError("malformed", "a message must be JSON") from None
    if not isinstance(raw, dict) or not isinstance(raw.get("type"), str):
        raise ProtocolError("malformed", "a message must be an object with a type")
    if raw["type"] not in _SCHEMAS:
        raise ProtocolError("unknown_type", "no such type of message")
    try:
        return cast("ClientMessage", _SCHEMAS[raw["type"]](raw))
    except probatio.Invalid as error:
        field = error.path[0] if error.path else "message"
        raise ProtocolError("malformed", f"{raw['type']}: bad {field}") from None
