from homeassistant.components import stt

from . import UTTERANCE, PartOfSatellite


class Ears(PartOfSatellite, stt.SpeechToTextEntity):
    supported_languages = ("en", "de", "it")
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)

    async def async_process_audio_stream(self, metadata, stream):
        return stt.SpeechResult(await self.hass.data[UTTERANCE], stt.SpeechResultState.SUCCESS)


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Ears(entry)])
