from pathlib import Path

from homeassistant.components import stt


class Wrapper(stt.SpeechToTextEntity):
    """Writes the audio to heard.pcm, and leaves the words to another entity."""

    _attr_name = _attr_unique_id = "wrapper"
    supported_languages = ("en",)
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)

    async def async_process_audio_stream(self, metadata, stream):
        heard = bytearray()

        async def copied():
            async for chunk in stream:
                heard.extend(chunk)
                yield chunk

        inner = stt.async_get_speech_to_text_entity(self.hass, "stt.scripted")
        result = await inner.async_process_audio_stream(metadata, copied())
        file = Path(self.hass.config.path("heard.pcm"))
        await self.hass.async_add_executor_job(file.write_bytes, heard)
        return result


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Wrapper()])
