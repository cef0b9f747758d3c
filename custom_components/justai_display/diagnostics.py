"""Diagnostics, with no token, address or content."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.core import HomeAssistant

from .const import CONF_TOKEN_HASH
from .devices.directory import DisplayEntry
from .runtime import async_get_runtime


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: DisplayEntry
) -> dict[str, Any]:
    runtime = await async_get_runtime(hass)
    display = entry.runtime_data
    client = display.client
    return {
        "entry": async_redact_data(entry.data, {CONF_TOKEN_HASH}),
        "options": async_redact_data(entry.options, {"idle_document", "photo_folder", "pin_hash"}),
        "build": runtime.files.build,
        "plugin_components": list(runtime.plugins.plugins),
        "room": asdict(display.room),
        "sensors": sorted(display.sensors.kinds),
        "follows_the_house": display.presentations.idle is not None,
        "connection": client
        and {
            "user_agent": client.user_agent,
            "extensions": sorted(client.extensions),
            "language": client.language,
            "screen": client.screen,
            "visible": client.visible,
            "local": client.connection.peer.is_local,
        },
        "presentations": [
            {
                "presentation_id": presentation.public_id,
                "state": display.presentations.state_of(presentation),
                "priority": presentation.options.priority,
                "layout": presentation.options.layout,
                "duration_s": presentation.options.duration_s,
            }
            for presentation in display.presentations.stack.current()
        ],
    }
