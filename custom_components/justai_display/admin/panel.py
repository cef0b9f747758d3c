"""Puts the panel in the sidebar."""

from homeassistant.components import panel_custom, websocket_api

from ..web.client_files import STATIC_PATH
from . import composer, device_app, display_setup, roster, saved_screens
from .parts import PARTS, Parts


async def async_register_panel(parts: Parts, build: str) -> None:
    hass = parts.directory.hass
    hass.data[PARTS] = parts
    hass.http.register_view(parts.previews)
    modules = (composer, device_app, display_setup, roster, saved_screens)
    for command in (command for module in modules for command in module.COMMANDS):
        websocket_api.async_register_command(hass, command)
    await panel_custom.async_register_panel(
        hass,
        frontend_url_path="justai-display",
        webcomponent_name="justai-display-panel",
        sidebar_title="Displays",
        sidebar_icon="mdi:monitor-dashboard",
        module_url=f"{STATIC_PATH}/{build}/panel.js",
        config={"static_url": f"{STATIC_PATH}/{build}"},
        require_admin=True,
    )
