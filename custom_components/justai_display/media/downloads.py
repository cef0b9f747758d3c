"""A picture from the address that a media source has given for it."""

from datetime import timedelta

from aiohttp import ClientError, ClientTimeout
from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.network import is_hass_url
from yarl import URL

from .own_address import own_address
from .scaling import MAX_FILE_BYTES, NoPicture, too_large

_PATIENCE = timedelta(seconds=60)


async def async_download(hass: HomeAssistant, address: str) -> bytes:
    """Take a path on Home Assistant, as Immich gives, or an http or https URL, as DLNA does."""
    try:
        is_ours = address.startswith("/") or is_hass_url(hass, address)
        url = _signed(hass, URL(address.replace("#", "%23"))) if is_ours else URL(address)
        session = async_get_clientsession(hass, verify_ssl=not is_ours)
        timeout = ClientTimeout(total=_PATIENCE.total_seconds())
        async with session.get(url, timeout=timeout, raise_for_status=True) as response:
            data = bytearray()
            async for chunk in response.content.iter_any():
                data += chunk
                if len(data) > MAX_FILE_BYTES:
                    raise too_large()
            return bytes(data)
    except ClientError, TimeoutError, ValueError:
        # The error's text has the address, which may hold a key.
        raise NoPicture("the media source did not deliver it") from None


def _signed(hass: HomeAssistant, url: URL) -> URL:
    # Sources put parts of an id into their path, which could then lead to any other.
    if ".." in url.path.split("/"):
        raise NoPicture("not found in the media sources")
    signed = async_sign_path(hass, url.raw_path_qs, _PATIENCE, use_content_user=True)
    # What comes back has its path decoded, so only its query can be used.
    query = signed.removeprefix(f"{url.path}?")
    return own_address(hass).with_path(url.raw_path, encoded=True).with_query(query)
