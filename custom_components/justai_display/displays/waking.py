"""The ways to bring back a screen that is dark, hidden or off, when content comes for it."""

import asyncio
from collections.abc import Callable

from ..protocol.values import Priority
from .client import Client
from .client_state import ACK_SECONDS
from .presentation import Presentation

SCRIPT_SECONDS = 120
"""How long a TV may take to start and open its browser."""


class Waking:
    def __init__(self, stop_waiting: Callable[[], None]) -> None:
        self.light_up: Callable[[], None] = lambda: None
        """Ends the darkness of an empty room."""
        self.run_script: Callable[[], None] | None = None
        """Set while the display names a script that switches it on."""
        self._stop_waiting = stop_waiting
        self._sleepers: list[Presentation] = []
        self._timer: asyncio.TimerHandle | None = None

    def ask_app(self, client: Client | None, presentation: Presentation) -> bool:
        """Say whether a kiosk app is switching the screen on. It is asked once for each."""
        if client is None or not client.can_be_woken:
            return False
        # What is updated every few seconds would never let a screen sleep.
        if presentation.is_update or presentation.has_asked_to_wake:
            return False
        presentation.has_asked_to_wake = True
        self._sleepers.append(presentation)
        client.send({"type": "wake"})
        if self._timer is None:
            self._timer = asyncio.get_running_loop().call_later(ACK_SECONDS, self._stop_waiting)
        return True

    def take_sleepers(self) -> list[Presentation]:
        """Return what has waited for the app, oldest first."""
        if self._timer:
            self._timer.cancel()
        sleepers, self._sleepers, self._timer = self._sleepers, [], None
        return sleepers

    def ask_script(self, presentation: Presentation) -> bool:
        """Say whether a script is switching the device on."""
        is_important = presentation.options.priority is not Priority.LOW
        if self.run_script is None or not is_important or presentation.is_update:
            return False
        self.run_script()
        return True
