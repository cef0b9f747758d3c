"""microWakeWord, listening for “okay nabu”."""

from collections.abc import AsyncIterable

from homeassistant.components.wake_word import DetectionResult, WakeWord, WakeWordDetectionEntity
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

_PHRASE = "okay nabu"


class OkayNabu(WakeWordDetectionEntity):
    _attr_name = _attr_unique_id = "okay_nabu"

    async def get_supported_wake_words(self) -> list[WakeWord]:
        return [WakeWord("okay_nabu", _PHRASE, _PHRASE)]

    async def _async_process_audio_stream(
        self, stream: AsyncIterable[tuple[bytes, int]], wake_word_id: str | None
    ) -> DetectionResult | None:
        model = await self.hass.async_add_executor_job(MicroWakeWord.from_builtin, Model.OKAY_NABU)
        features = MicroWakeWordFeatures()
        async for audio, timestamp in stream:
            if any(model.process_streaming(one) for one in features.process_streaming(audio)):
                return DetectionResult("okay_nabu", _PHRASE, timestamp)
        return None


async def async_setup_entry(
    hass: HomeAssistant, entry: ConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_entities([OkayNabu()])
