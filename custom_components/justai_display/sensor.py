"""What a display is showing: an id and a count, never content."""

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import DisplayEntity
from .hub.hub import HUB, DisplayEntry

PARALLEL_UPDATES = 0

_SHOWING = SensorEntityDescription(key="showing", translation_key="showing")


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([ShowingSensor(entry, _SHOWING)])


class ShowingSensor(DisplayEntity, SensorEntity):
    @property
    def native_value(self) -> str:
        return self.display.stage.showing or "idle"

    @property
    def extra_state_attributes(self) -> dict[str, int]:
        return {"count": sum(one.settled for one in self.display.stage.stack)}

    def snapshot(self) -> object:
        return self.native_value, self.extra_state_attributes

    def write_state(self) -> None:
        self.hass.data[HUB].reports.make(self.async_write_ha_state)
