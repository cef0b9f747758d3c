"""Hears the bytes `<say TEXT>` as that text, and any other sound as one fixed command."""

from collections.abc import AsyncIterable
import re

from homeassistant.components import stt
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback


class Ears(stt.SpeechToTextEntity):
    _attr_name = _attr_unique_id = "scripted"
    supported_languages = ["en"]
    supported_formats = [stt.AudioFormats.WAV]
    supported_codecs = [stt.AudioCodecs.PCM]
    supported_bit_rates = [stt.AudioBitRates.BITRATE_16]
    supported_sample_rates = [stt.AudioSampleRates.SAMPLERATE_16000]
    supported_channels = [stt.AudioChannels.CHANNEL_MONO]

    async def async_process_audio_stream(
        self, metadata: stt.SpeechMetadata, stream: AsyncIterable[bytes]
    ) -> stt.SpeechResult:
        text = ""
        async for audio in stream:
            if audio.startswith(b"<fault>"):
                return stt.SpeechResult(None, stt.SpeechResultState.ERROR)
            if found := re.match(rb"<say (.*?)>", audio):
                text = found[1].decode()
                break
            if any(audio) and not audio.startswith(b"<wake"):
                text = "turn on the kitchen light"
        return stt.SpeechResult(text, stt.SpeechResultState.SUCCESS)


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_entities([Ears()])
