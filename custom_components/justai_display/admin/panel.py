"""Puts the panel in the sidebar."""

from homeassistant.components import panel_custom, websocket_api

from ..hub.hub import Hub
from ..web.client_files import STATIC_PATH
from . import composer, device_app
from .previews import PREVIEWS, Previews
from .roster import subscribe_displays


async def async_register_panel(hub: Hub) -> None:
    previews = hub.hass.data[PREVIEWS] = Previews()
    hub.hass.http.register_view(previews)
    for command in (*composer.COMMANDS, *device_app.COMMANDS, subscribe_displays):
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
