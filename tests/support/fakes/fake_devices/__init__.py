"""Entities whose behaviour a test chooses, and a look at who follows an entity."""

import time

from homeassistant.components.tts.const import DATA_TTS_MANAGER
from homeassistant.core import SupportsResponse
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.event import _TRACK_STATE_CHANGE_DATA

from .cloud import register_cloud_actions
from .database import register_recorder_actions

DOMAIN = "fake_devices"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)
_REAL_TIME = time.time


async def async_setup(hass, config):
    async def followers(call):
        callbacks = hass.data[_TRACK_STATE_CHANGE_DATA].callbacks
        return {"count": len(callbacks.get(call.data["of"], ()))}

    async def set_clock(call):
        """Only for what asks `time.time`: the machine's real clock is not ours to set."""
        time.time = lambda: _REAL_TIME() + call.data["ahead_s"]

    async def forget_speech(call):
        """Run Home Assistant's own cleaning, as it does after five idle minutes."""
        manager = hass.data[DATA_TTS_MANAGER]
        for stream in manager.token_to_stream.values():
            stream.last_used -= 3600
        manager.token_to_stream_cleanup._cleanup(None)  # noqa: SLF001

    hass.services.async_register(DOMAIN, "set_clock", set_clock)
    hass.services.async_register(DOMAIN, "forget_speech", forget_speech)
    hass.services.async_register(DOMAIN, "followers", followers, None, SupportsResponse.ONLY)
    register_recorder_actions(hass)
    register_cloud_actions(hass)
    for platform in ("calendar", "camera", "image", "weather"):
        hass.async_create_task(async_load_platform(hass, platform, DOMAIN, {}, config))
    return True
