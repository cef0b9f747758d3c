"""Standing facts that a display is told besides its presentations."""

from .connection import Connection
from .protocol import Message

QUIET_ROOM: Message = {"type": "indicator", "listening": False, "cloud": False, "state": "idle"}
NO_TIMERS: Message = {"type": "timers", "timers": []}

_PLAIN_LOOK: Message = {"type": "appearance", "theme": "dark", "brightness": 1}
_ASSUMED = {message["type"]: message for message in (QUIET_ROOM, NO_TIMERS, _PLAIN_LOOK)}
_FOR_EVERY_CLIENT = "indicator"


class Notices:
    """The latest message of each type. A client gets it when it changes, and when it connects."""

    def __init__(self) -> None:
        self._latest: dict[str, Message] = dict(_ASSUMED)
        self._timers: dict[str, list[Message]] = {}
        self._connection: Connection | None = None

    @property
    def appearance(self) -> Message:
        """It goes into `ready` too, so that a dark page does not flash when it reconnects."""
        return self._latest["appearance"]

    def post(self, message: Message) -> None:
        if self._latest.get(message["type"]) != message:
            self._latest[message["type"]] = message
            self.flash(message)

    def post_timers(self, source: str, timers: list[Message]) -> None:
        self._timers[source] = timers
        self.post(NO_TIMERS | {"timers": [one for some in self._timers.values() for one in some]})

    def attach(self, connection: Connection | None) -> None:
        self._connection = connection
        for kind, message in self._latest.items():
            if message != _ASSUMED.get(kind):
                self.flash(message)

    def flash(self, message: Message) -> None:
        """Send a message to a client that asked for its type, and forget it."""
        connection = self._connection
        if connection and message["type"] in {_FOR_EVERY_CLIENT, *connection.extensions}:
            connection.send(message)
