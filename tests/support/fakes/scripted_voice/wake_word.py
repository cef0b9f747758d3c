"""Wakes on the bytes `<wake PHRASE>`, and fails on `<fault>`."""

from collections.abc import AsyncIterable
import re

from homeassistant.components.wake_word import DetectionResult, WakeWord, WakeWordDetectionEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback


class Waker(WakeWordDetectionEntity):
    _attr_name = _attr_unique_id = "scripted"

    async def get_supported_wake_words(self) -> list[WakeWord]:
        return [WakeWord("scripted", "Scripted")]

    async def _async_process_audio_stream(
        self, stream: AsyncIterable[tuple[bytes, int]], wake_word_id: str | None
    ) -> DetectionResult | None:
        async for audio, timestamp in stream:
            if audio.startswith(b"<fault>"):
                raise RuntimeError("The scripted engine was told to fail")
            if found := re.match(rb"<wake (\w+)>", audio):
                return DetectionResult("scripted", found[1].decode(), timestamp)
        return None


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_entities([Waker()])
