"""Entities whose behaviour a test chooses, and a look at who follows an entity."""

from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.event import _TRACK_STATE_CHANGE_DATA

DOMAIN = "fake_devices"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)


async def async_setup(hass, config):
    async def followers(call):
        callbacks = hass.data[_TRACK_STATE_CHANGE_DATA].callbacks
        return {"count": len(callbacks.get(call.data["of"], ()))}

    hass.services.async_register(DOMAIN, "followers", followers, None, SupportsResponse.ONLY)
    for platform in ("camera", "image", "weather"):
        hass.async_create_task(async_load_platform(hass, platform, DOMAIN, {}, config))
    return True
