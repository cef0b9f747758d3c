"""Fetching from the address that a media source has given for one of its items."""

from datetime import timedelta
from typing import NamedTuple

from aiohttp import ClientError, ClientSession, ClientTimeout
from homeassistant.components.http.auth import async_sign_path
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.helpers.network import is_hass_url
from yarl import URL

from .own_address import own_address
from .scaling import MAX_FILE_BYTES, NoPicture, too_large

_PATIENCE = timedelta(seconds=60)


class Upstream(NamedTuple):
    url: URL
    session: ClientSession


def upstream_at(hass: HomeAssistant, address: str) -> Upstream:
    """Take a path on Home Assistant, as Immich gives, or an http or https URL, as DLNA does."""
    try:
        is_ours = address.startswith("/") or is_hass_url(hass, address)
        url = _signed(hass, URL(address.replace("#", "%23"))) if is_ours else URL(address)
    except ValueError:
        raise not_delivered() from None
    return Upstream(url, async_get_clientsession(hass, verify_ssl=not is_ours))


def not_delivered() -> NoPicture:
    """It leaves out the error's own text. That has the address, which may hold a key."""
    return NoPicture("the media source did not deliver it")


async def async_download(hass: HomeAssistant, address: str) -> bytes:
    url, session = upstream_at(hass, address)
    try:
        timeout = ClientTimeout(total=_PATIENCE.total_seconds())
        async with session.get(url, timeout=timeout, raise_for_status=True) as response:
            data = bytearray()
            async for chunk in response.content.iter_any():
                data += chunk
                if len(data) > MAX_FILE_BYTES:
                    raise too_large()
            return bytes(data)
    except ClientError, TimeoutError, ValueError:
        raise not_delivered() from None


def _signed(hass: HomeAssistant, url: URL) -> URL:
    # Sources put parts of an id into their path, which could then lead to any other.
    if ".." in url.path.split("/"):
        raise NoPicture("not found in the media sources")
    signed = async_sign_path(hass, url.raw_path_qs, _PATIENCE, use_content_user=True)
    # What comes back has its path decoded, so only its query can be used.
    query = signed.removeprefix(f"{url.path}?")
    return own_address(hass).with_path(url.raw_path, encoded=True).with_query(query)
