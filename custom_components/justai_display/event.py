"""Presses on a display's buttons and choices."""

from homeassistant.components.event import EventEntity, EventEntityDescription
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.directory import DisplayEntry
from .devices.events import SIGNAL_INTERACTION
from .displays.presentation import Presentation
from .entity import DisplayEntity

PARALLEL_UPDATES = 0

_INTERACTION = EventEntityDescription(
    key="interaction", translation_key="interaction", event_types=["interaction"]
)


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([InteractionEvent(entry, _INTERACTION)])


class InteractionEvent(DisplayEntity, EventEntity):
    async def async_added_to_hass(self) -> None:
        signal = SIGNAL_INTERACTION.format(self.display.device_id)
        self.async_on_remove(async_dispatcher_connect(self.hass, signal, self._on_interaction))

    @callback
    def _on_interaction(self, presentation: Presentation, action: str, value: object) -> None:
        attributes: dict[str, object] = {"presentation_id": presentation.public_id}
        if not presentation.options.audience.personal:
            attributes |= {"action": action, "value": value}
        self._trigger_event("interaction", attributes)
        self.async_write_ha_state()
