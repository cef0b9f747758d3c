"""Turning the page of what one display shows. Other displays stay on theirs."""

from ..components.live_document import LiveDocument
from ..displays.display import Display
from ..protocol.from_client import Turn
from ..protocol.to_client import Outcome


class PageTurns:
    def __init__(self, display: Display) -> None:
        self._presentations = display.presentations
        self._latest: Turn | None = None

    async def async_turn(self, turn: Turn) -> Outcome:
        self._latest = turn
        # An update may come while the page loads, and must not undo the turn.
        while (presentation := self._presentations.pressed(turn)) and self._latest is turn:
            current = presentation.content
            assert isinstance(current, LiveDocument)
            if current.binding_of(turn["key"]) is None:
                break
            turned = await current.async_turned_to(turn["key"])
            if self._presentations.pressed(turn) is presentation and self._latest is turn:
                self._presentations.turn(presentation, turned)
                return Outcome(accepted=True)
        return Outcome(accepted=False)
