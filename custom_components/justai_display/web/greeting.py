"""What follows a `hello`: a display if its token is good, and otherwise a code to pair with."""

from functools import lru_cache

from homeassistant.config_entries import SOURCE_INTEGRATION_DISCOVERY, ConfigFlowContext
from homeassistant.core import HomeAssistant
from homeassistant.helpers import discovery_flow
from yarl import URL

from ..const import DOMAIN
from ..devices.admission import Admission
from ..displays.client import Client
from ..displays.pairing import hash_token
from ..media.qr_codes import qr_picture
from ..protocol.from_client import Hello

_PAIRING_FORM = f"/config/integrations/dashboard/add?domain={DOMAIN}"
_cached_qr_picture = lru_cache(maxsize=8)(qr_picture)


async def async_greet(
    hass: HomeAssistant,
    admission: Admission,
    client: Client,
    hello: Hello,
    *,
    is_on_own_listener: bool,
) -> None:
    connection = client.connection
    if token := hello.get("token"):
        if await admission.async_admit(client, hash_token(token)):
            return
        connection.send_error("unknown_token", "this display is not paired")
    admission.lobby.wait(client)
    if connection not in admission.lobby:
        return
    if connection.peer.is_local:
        context = ConfigFlowContext(source=SOURCE_INTEGRATION_DISCOVERY)
        discovery_flow.async_create_flow(hass, DOMAIN, context, {"client": client})
    if "origin" in hello:
        link = _async_send_link(hass, client, hello["origin"], is_on_own_listener)
        connection.on_close(hass.async_create_background_task(link, "QR code").cancel)


async def _async_send_link(
    hass: HomeAssistant, client: Client, origin: str, is_on_own_listener: bool
) -> None:
    if is_on_own_listener:
        try:
            origin = _home_assistant_beside(hass, origin)
        except ValueError:
            return
    picture = await hass.async_add_executor_job(_cached_qr_picture, origin + _PAIRING_FORM)
    client.send({"type": "pairing_link", "picture": picture})


def _home_assistant_beside(hass: HomeAssistant, listener_origin: str) -> str:
    """Our listener has no pairing form. It binds where Home Assistant does, on another port."""
    scheme = "https" if hass.http.ssl_certificate else "http"
    same_host = URL(listener_origin).with_scheme(scheme).with_port(hass.http.server_port)
    return hass.config.internal_url or str(same_host)
