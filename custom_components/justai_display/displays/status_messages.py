"""Standing facts that a display is told besides its presentations."""

from typing import cast

from ..protocol.to_client import Appearance, Indicator, ServerMessage, Timer, Timers
from .client import Client

QUIET_ROOM = Indicator(type="indicator", listening=False, cloud=False, state="idle")

_PLAIN_LOOK = Appearance(type="appearance", theme="dark", brightness=1)
_ASSUMED: tuple[ServerMessage, ...] = (QUIET_ROOM, Timers(type="timers", timers=[]), _PLAIN_LOOK)
"""What a client takes for granted after `ready`."""


class StatusMessages:
    """The latest message of each type. A client gets it when it changes, and when it connects."""

    def __init__(self) -> None:
        self._latest: dict[str, ServerMessage] = {one["type"]: one for one in _ASSUMED}
        self._timers: dict[str, list[Timer]] = {}
        self._client: Client | None = None

    @property
    def appearance(self) -> Appearance:
        """It goes into `ready` too, so that a dark page does not flash when it reconnects."""
        return cast("Appearance", self._latest["appearance"])

    def post(self, message: ServerMessage) -> None:
        if self._latest.get(message["type"]) != message:
            self._latest[message["type"]] = message
            self.flash(message)

    def post_timers(self, source: str, timers: list[Timer]) -> None:
        self._timers[source] = timers
        every = [timer for some in self._timers.values() for timer in some]
        self.post({"type": "timers", "timers": every})

    def attach(self, client: Client | None) -> None:
        self._client = client
        for message in self._latest.values():
            if message not in _ASSUMED:
                self.flash(message)

    def flash(self, message: ServerMessage) -> None:
        """Send a message if there is a client, and forget it."""
        if self._client:
            self._client.send(message)
