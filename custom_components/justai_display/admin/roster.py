"""The displays and their status, pushed to the panel as they change."""

import asyncio
from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import require_admin, websocket_command
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ..const import DOMAIN
from ..displays.display import Display
from ..hub.hub import HUB, SIGNAL_DISPLAYS


def _describe(display: Display) -> dict[str, Any]:
    if display.connection is None:
        status = "offline"
    elif not display.visible:
        status = "hidden"
    else:
        status = "showing" if display.stage.stack.current() else "idle"
    return {
        "device_id": display.device_id,
        "name": display.name,
        "room": display.room.name,
        "status": status,
    }


@require_admin
@websocket_command({"type": f"{DOMAIN}/displays/subscribe"})
@callback
def subscribe_displays(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    displays = hass.data[HUB].displays
    listening: list[CALLBACK_TYPE] = []
    sent: list[dict[str, Any]] | None = None
    due: asyncio.Handle | None = None

    def send_soon() -> None:
        """One call can change every display, and each message describes them all."""
        nonlocal due
        due = due or hass.loop.call_soon(send)

    def send() -> None:
        nonlocal sent, due
        due = None
        if sent != (sent := [_describe(display) for display in displays.values()]):
            connection.send_event(message["id"], sent)

    def stop_listening() -> None:
        while listening:
            listening.pop()()

    @callback
    def listen_to_all() -> None:
        stop_listening()
        listening.extend(display.listen(send_soon) for display in displays.values())
        send_soon()

    def unsubscribe() -> None:
        if due:
            due.cancel()
        disconnect()
        stop_listening()

    disconnect = async_dispatcher_connect(hass, SIGNAL_DISPLAYS, listen_to_all)
    connection.subscriptions[message["id"]] = unsubscribe
    connection.send_result(message["id"])
    listen_to_all()
