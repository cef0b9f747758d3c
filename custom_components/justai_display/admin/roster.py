"""The displays and what they show, pushed to the panel as that changes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import require_admin, websocket_command
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN
from ..devices.directory import SIGNAL_DISPLAYS
from ..displays.display import Display
from ..displays.presentation import Presentation
from ..document.limits import shortened
from ..document.model import Fields
from ..home.idle_screen import SIGNAL_HOME
from .parts import PARTS, Parts
from .subscriptions import Listener, async_keep_telling, subscribe

_TITLE_LENGTH = 60


def _title_of(presentation: Presentation) -> str | None:
    """Return None if it is personal."""
    if presentation.options.audience.personal:
        return None
    parts = presentation.content.document.parts.values()
    words = (part.fields.get(name) for part in parts for name in ("title", "text", "label"))
    kinds = ", ".join(dict.fromkeys(part.type for part in parts if part.children is None))
    return shortened(next((one for one in words if isinstance(one, str)), kinds), _TITLE_LENGTH)


def _describe(parts: Parts, display: Display) -> Fields:
    painted = display.presentations.painted
    if display.client is None:
        status = "offline"
    elif not display.visible:
        status = "hidden"
    else:
        status = "showing" if display.presentations.stack.current() else "idle"
    chosen = parts.settings.of_display(parts.directory.entry_of(display))
    screen = parts.settings.screens.by_id.get(chosen.screen or "")
    idle_screen = parts.homes.by_device.get(display.device_id)
    return {
        "device_id": display.device_id,
        "name": display.name,
        "room": display.room.name,
        "status": status,
        "home": chosen.idle,
        "screen": screen.name if screen and chosen.idle == "screen" else None,
        "rests_as": chosen.rest if idle_screen and idle_screen.is_at_rest else None,
        "showing": list(map(_title_of, painted)),
        "viewport": display.viewport,
    }


@require_admin
@websocket_command({"type": f"{DOMAIN}/displays/subscribe"})
@callback
def _subscribe(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    parts = hass.data[PARTS]
    displays = parts.directory.displays

    def describe() -> list[Fields]:
        return [_describe(parts, display) for display in displays.values()]

    def listen(listener: Listener) -> list[Callable[[], None]]:
        signals = (SIGNAL_DISPLAYS, SIGNAL_HOME)
        stops = [async_dispatcher_connect(hass, signal, listener) for signal in signals]
        return stops + [display.listen(listener) for display in displays.values()]

    subscribe(connection, message, partial(async_keep_telling, describe, listen))


COMMANDS = (_subscribe,)
