"""A satellite's pipeline, and how soon it takes speech to have ended."""

from homeassistant.components.assist_pipeline.select import (
    AssistPipelineSelect,
    VadSensitivitySelect,
)
from homeassistant.components.select import SelectEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util.signal_type import SignalTypeFormat

from .const import DOMAIN
from .devices.directory import DisplayEntry
from .entity import add_while_capable, device_of
from .protocol.capabilities import MICROPHONE, SPEAKER

PARALLEL_UPDATES = 0

SIGNAL_CHOICE = SignalTypeFormat[()](f"{DOMAIN}_choice_{{}}")


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_while_capable(
        hass,
        entry,
        async_add_entities,
        {MICROPHONE, SPEAKER}.issubset,
        lambda: [
            PipelineSelect(hass, DOMAIN, entry.entry_id).of(entry),
            EndOfSpeechSelect(hass, entry.entry_id).of(entry),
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
