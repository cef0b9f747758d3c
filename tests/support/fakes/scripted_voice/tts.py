"""Speaks half a second of 440 Hz for each piece of text: 30 s for “long”, none for “broken”."""

from collections.abc import AsyncGenerator
import struct
import time

from homeassistant.components import tts
from homeassistant.components.tts.entity import TTSAudioRequest
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
import numpy as np

_TONE = (np.sin(2 * np.pi * 440 * np.arange(8000) / 16_000) * 16_000).astype("<i2").tobytes()
_FORMAT = struct.pack("<IHHIIHH", 16, 1, 1, 16_000, 32_000, 2, 16)
_ENDLESS_WAV = b"RIFF\xff\xff\xff\xffWAVEfmt " + _FORMAT + b"data\xff\xff\xff\xff"


class Voice(tts.TextToSpeechEntity):
    _attr_name = _attr_unique_id = "scripted"
    _attr_default_language = "en"

    def __init__(self) -> None:
        self._attr_supported_languages = ["en"]

    async def async_stream_tts_audio(self, request: TTSAudioRequest) -> tts.TTSAudioResponse:
        async def speak() -> AsyncGenerator[bytes]:
            header = _ENDLESS_WAV
            async for text in request.message_gen:
                if "broken" in text:
                    raise HomeAssistantError("The scripted engine was told to fail")
                self.hass.bus.async_fire("scripted_speech", {"time": time.time()})
                yield header + _TONE * (60 if "long" in text else 1)
                header = b""

        return tts.TTSAudioResponse("wav", speak())


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_entities([Voice()])
