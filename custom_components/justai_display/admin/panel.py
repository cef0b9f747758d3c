"""Puts the panel in the sidebar."""

from homeassistant.components import panel_custom, websocket_api

from ..devices.directory import Directory
from ..presenting.loader import Loader
from ..web.client_files import STATIC_PATH
from ..web.https.service import Https
from . import composer, device_app, roster
from .previews import Previews


async def async_register_panel(
    directory: Directory, loader: Loader, https: Https, build: str
) -> None:
    hass, previews = directory.hass, Previews()
    hass.data[roster.DISPLAYS] = directory.displays
    hass.data[device_app.HTTPS] = https
    hass.data[composer.LOADER] = loader
    hass.data[composer.PREVIEWS] = previews
    hass.http.register_view(previews)
    for command in (*composer.COMMANDS, *device_app.COMMANDS, roster.subscribe_displays):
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
