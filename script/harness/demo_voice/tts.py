"""Piper."""

from typing import Any

from homeassistant.components import tts
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .engines import Engines


class Piper(tts.TextToSpeechEntity):
    _attr_name = _attr_unique_id = "piper"
    _attr_default_language = "en"

    def __init__(self, engines: Engines) -> None:
        self._attr_supported_languages = ["en"]
        self._engines = engines

    async def async_get_tts_audio(
        self, message: str, language: str, options: dict[str, Any]
    ) -> tts.TtsAudioType:
        return "wav", await self._engines.run("speak", message.encode())


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_entities([Piper(entry.runtime_data)])
