"""The commands of the Device app card."""

from typing import Any

from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.decorators import (
    async_response,
    require_admin,
    websocket_command,
)
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
import probatio

from ..const import DOMAIN
from ..errors import sentence
from ..media.qr_codes import qr_picture
from ..web.addresses import canonical
from ..web.https.service import Https
from .parts import PARTS


def _describe(https: Https) -> dict[str, Any]:
    settings = https.settings
    authority, leaf = settings.authority, settings.leaf
    return {
        "enabled": settings.enabled,
        "running": https.listener.port is not None,
        "port": settings.port,
        "addresses": leaf.addresses if leaf else [],
        "ca_pem": authority.certificate_pem if authority else None,
        "fingerprint": authority.fingerprint if authority else None,
    }


@require_admin
@websocket_command({"type": f"{DOMAIN}/device_app/get"})
@callback
def _get(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    connection.send_result(message["id"], _describe(hass.data[PARTS].https))


@require_admin
@websocket_command(
    {
        "type": f"{DOMAIN}/device_app/set",
        probatio.Optional("enabled"): bool,
        probatio.Optional("port"): probatio.All(int, probatio.Range(1, 65535)),
        probatio.Optional("add_address"): probatio.All(str, canonical),
        probatio.Optional("remove_address"): str,
        probatio.Optional("new_authority"): bool,
    }
)
@async_response
async def _set(hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]) -> None:
    https = hass.data[PARTS].https
    try:
        await https.async_change(
            enabled=message.get("enabled"),
            port=message.get("port"),
            add_address=message.get("add_address"),
            remove_address=message.get("remove_address"),
            new_authority=message.get("new_authority", False),
        )
    except ServiceValidationError as error:
        # Under its own code, by which the card knows to offer a new authority.
        code, placeholders = str(error.translation_key), error.translation_placeholders or {}
        text = sentence(hass, code, placeholders, "en")
        connection.send_error(message["id"], code, text, code, DOMAIN, placeholders)
    else:
        connection.send_result(message["id"], _describe(https))


@require_admin
@websocket_command(
    {"type": f"{DOMAIN}/qr", probatio.Required("text"): probatio.All(str, probatio.Length(1, 400))}
)
@async_response
async def _draw_qr(
    hass: HomeAssistant, connection: ActiveConnection, message: dict[str, Any]
) -> None:
    picture = await hass.async_add_executor_job(qr_picture, message["text"])
    connection.send_result(message["id"], picture)


COMMANDS = (_get, _set, _draw_qr)
