"""How Home Assistant reaches itself."""

from homeassistant.core import HomeAssistant
from yarl import URL

_EVERY_ADDRESS = {"0.0.0.0": "127.0.0.1", "::": "::1"}  # noqa: S104


def own_address(hass: HomeAssistant) -> URL:
    """Not `internal_url`, which is often wrong. No certificate names this address."""
    host = (hass.http.server_host or ["127.0.0.1"])[0]
    scheme = "https" if hass.http.ssl_certificate else "http"
    return URL.build(scheme=scheme, host=_EVERY_ADDRESS.get(host, host), port=hass.http.server_port)
