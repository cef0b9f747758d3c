"""The displays and their status, pushed to the panel as they change."""

import asyncio
from collections.abc import Mapping
from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import require_admin, websocket_command
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..devices.directory import SIGNAL_DISPLAYS
from ..displays.display import Display

DISPLAYS: HassKey[Mapping[str, Display]] = HassKey(f"{DOMAIN}_displays")


def _describe(display: Display) -> dict[str, Any]:
    if display.client is None:
        status = "offline"
    elif not display.visible:
        status = "hidden"
    else:
        status = "showing" if display.presentations.stack.current() else "idle"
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
    displays = hass.data[DISPLAYS]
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
        described = [_describe(display) for display in displays.values()]
        if described != sent:
            sent = described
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
