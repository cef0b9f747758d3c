"""Diagnostics, with no token, address or content."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant

from .const import CONF_TOKEN_HASH
from .hub.hub import DisplayEntry
from .web.routes import async_get_hub


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: DisplayEntry
) -> dict[str, Any]:
    hub = await async_get_hub(hass)
    display = entry.runtime_data
    connection = display.connection
    return {
        "entry": async_redact_data(entry.data, {CONF_TOKEN_HASH}),
        "options": async_redact_data(entry.options, {"idle_document", "photo_folder"}),
        "build": hub.build,
        "plugin_components": list(hub.plugins.plugins),
        "room": asdict(display.room),
        "connection": connection
        and {
            "user_agent": connection.user_agent,
            "extensions": sorted(connection.extensions),
            "screen": connection.screen,
            "visible": connection.visible,
            "local": connection.peer.is_local,
        },
        "presentations": [
            {
                "presentation_id": presentation.public_id,
                "state": display.stage.state_of(presentation),
                "priority": presentation.options.priority,
                "layout": presentation.options.layout,
                "duration_s": presentation.options.duration_s,
            }
            for presentation in display.stage.stack.current()
        ],
    }
