"""Real engines: microWakeWord, and with `speech_python` also Whisper and Piper."""

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.typing import ConfigType
import probatio

from .engines import Engines

DOMAIN = "demo_voice"
CONFIG_SCHEMA = probatio.Schema({DOMAIN: {"speech_python": str}}, extra=probatio.ALLOW_EXTRA)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    hass.data[DOMAIN] = config.get(DOMAIN, {}).get("speech_python")
    return True


async def async_setup_entry(hass: HomeAssistant, entry: ConfigEntry[Engines]) -> bool:
    platforms = [Platform.WAKE_WORD]
    if python := hass.data[DOMAIN]:
        entry.runtime_data = await Engines.start(python)
        platforms += [Platform.STT, Platform.TTS]
    await hass.config_entries.async_forward_entry_setups(entry, platforms)
    return True
