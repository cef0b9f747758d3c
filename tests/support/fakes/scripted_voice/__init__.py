"""Engines that do what the audio and the text tell them, for the tests and the bench."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant

_PLATFORMS = (Platform.CONVERSATION, Platform.STT, Platform.TTS, Platform.WAKE_WORD)


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry) -> bool:
    await hass.config_entries.async_forward_entry_setups(entry, _PLATFORMS)
    return True
