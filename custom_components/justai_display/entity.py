"""What the entities of a display share."""

from homeassistant.helpers.device_registry import DeviceInfo
from homeassistant.helpers.entity import Entity, EntityDescription

from .const import DOMAIN
from .hub.hub import DisplayEntry


class DisplayEntity(Entity):
    _attr_has_entity_name = True
    _attr_should_poll = False

    def __init__(self, entry: DisplayEntry, description: EntityDescription) -> None:
        self.entity_description = description
        self.display = entry.runtime_data
        self._attr_unique_id = f"{entry.entry_id}_{description.key}"
        self._attr_device_info = DeviceInfo(identifiers={(DOMAIN, entry.entry_id)})
        self._written: object = None

    def snapshot(self) -> object:
        """Return what the state depends on. Most changes of a display leave most states alone."""
        return None

    async def async_added_to_hass(self) -> None:
        self._written = self.snapshot()
        self.async_on_remove(self.display.listen(self._write_if_changed))

    def _write_if_changed(self) -> None:
        if (snapshot := self.snapshot()) != self._written:
            self._written = snapshot
            self.async_write_ha_state()
