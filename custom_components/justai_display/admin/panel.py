"""Puts the panel in the sidebar."""

from homeassistant.components import panel_custom, websocket_api

from ..hub.hub import Hub
from ..web.client_files import STATIC_PATH
from . import device_app


async def async_register_panel(hub: Hub) -> None:
    for command in device_app.COMMANDS:
        websocket_api.async_register_command(hub.hass, command)
    await panel_custom.async_register_panel(
        hub.hass,
        frontend_url_path="justai-display",
        webcomponent_name="justai-display-panel",
        sidebar_title="Displays",
        sidebar_icon="mdi:monitor-dashboard",
        module_url=f"{STATIC_PATH}/{hub.build}/panel.js",
        config={"static_url": f"{STATIC_PATH}/{hub.build}"},
        require_admin=True,
    )
