"""A satellite's pipeline and wake word, and how soon it takes speech to have ended."""

from homeassistant.components.assist_pipeline.select import (
    AssistPipelineSelect,
    VadSensitivitySelect,
)
from homeassistant.components.select import SelectEntity, SelectEntityDescription
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.signal_type import SignalTypeFormat

from .const import DOMAIN
from .devices.directory import DisplayEntry
from .entity import DisplayEntity, add_while_capable, device_of
from .protocol.capabilities import VOICE
from .runtime import RUNTIME
from .satellite.wake_words.choice import choose_model, chosen_model
from .satellite.wake_words.library import SIGNAL_WAKE_WORDS

PARALLEL_UPDATES = 0

SIGNAL_CHOICE = SignalTypeFormat[()](f"{DOMAIN}_choice_{{}}")

_WAKE_WORD = SelectEntityDescription(
    key="wake_word", translation_key="wake_word", entity_category=EntityCategory.CONFIG
)
_ENGINE = "home_assistant"


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_while_capable(
        hass,
        entry,
        async_add_entities,
        VOICE.issubset,
        lambda: [
            PipelineSelect(hass, DOMAIN, entry.entry_id).of(entry),
            EndOfSpeechSelect(hass, entry.entry_id).of(entry),
            WakeWordSelect(entry, _WAKE_WORD),
        ],
    )


class _SatelliteSelect(SelectEntity):
    """A run that waits for the wake word has already made its choices, and must start again."""

    _attr_has_entity_name = True
    _entry_id: str

    def of(self, entry: DisplayEntry) -> SelectEntity:
        self._attr_device_info = device_of(entry)
        self._entry_id = entry.entry_id
        return self

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self._announce_choice()

    async def async_select_option(self, option: str) -> None:
        await super().async_select_option(option)
        self._announce_choice()

    def _announce_choice(self) -> None:
        async_dispatcher_send(self.hass, SIGNAL_CHOICE.format(self._entry_id))


class PipelineSelect(_SatelliteSelect, AssistPipelineSelect):
    pass


class EndOfSpeechSelect(_SatelliteSelect, VadSensitivitySelect):
    pass


class WakeWordSelect(DisplayEntity, SelectEntity):
    """The satellite's wake-word configuration, which Home Assistant shows only in its wizard."""

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        self.async_on_remove(
            async_dispatcher_connect(self.hass, SIGNAL_WAKE_WORDS, self.async_write_ha_state)
        )

    @property
    def options(self) -> list[str]:
        return [*self._labels().values(), _ENGINE]

    @property
    def current_option(self) -> str:
        chosen = chosen_model(self.hass.data[RUNTIME].voice.wake_words, self.entry)
        return self._labels()[chosen.id] if chosen else _ENGINE

    async def async_select_option(self, option: str) -> None:
        ids = {label: model_id for model_id, label in self._labels().items()}
        choose_model(self.hass, self.entry, ids.get(option))

    def _labels(self) -> dict[str, str]:
        """By id. Two models of one phrase are told apart by their files."""
        models = self.hass.data[RUNTIME].voice.wake_words.models.values()
        phrases = [one.phrase for one in models]
        return {
            one.id: one.phrase if phrases.count(one.phrase) == 1 else f"{one.phrase} ({one.id})"
            for one in models
        }
