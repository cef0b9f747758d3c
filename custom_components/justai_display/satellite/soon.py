"""Doing something once, however many changes ask for it in one turn of the event loop."""

from collections.abc import Callable

from homeassistant.core import HomeAssistant, callback


def once_soon(hass: HomeAssistant, act: Callable[[], None]) -> Callable[..., None]:
    """Return a listener for any event or signal. `act` runs after their other listeners."""
    is_due = False

    def run() -> None:
        nonlocal is_due
        is_due = False
        act()

    @callback
    def ask(*_: object) -> None:
        nonlocal is_due
        if not is_due:
            is_due = True
            hass.loop.call_soon(run)

    return ask
