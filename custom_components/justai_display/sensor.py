"""What a display is showing: an id and a count, never content."""

from homeassistant.components.sensor import SensorEntity, SensorEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.directory import DisplayEntry
from .entity import DisplayEntity

PARALLEL_UPDATES = 0

_SHOWING = SensorEntityDescription(key="showing", translation_key="showing")


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities([ShowingSensor(entry, _SHOWING)])


class ShowingSensor(DisplayEntity, SensorEntity):
    @property
    def native_value(self) -> str:
        return self.display.presentations.showing or "idle"

    @property
    def extra_state_attributes(self) -> dict[str, int]:
        return {"count": sum(one.settled for one in self.display.presentations.stack)}

    def snapshot(self) -> object:
        return self.native_value, self.extra_state_attributes
