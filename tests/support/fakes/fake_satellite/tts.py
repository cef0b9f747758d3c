from io import BytesIO
import wave

from homeassistant.components import tts

from . import PartOfSatellite


class Voice(PartOfSatellite, tts.TextToSpeechEntity):
    _attr_default_language = "en"
    _attr_supported_languages = ("en", "de", "it")

    async def async_get_tts_audio(self, message, language, options):
        silence = BytesIO()
        with wave.open(silence, "wb") as file:
            file.setparams((1, 2, 16000, 0, "NONE", ""))
            file.writeframes(bytes(320))
        return "wav", silence.getvalue()


async def async_setup_entry(hass, entry, add_entities):
    add_entities([Voice(entry)])
