"""Whether a display is connected, and whether its page is visible."""

from collections.abc import Callable
from dataclasses import dataclass

from homeassistant.components.binary_sensor import (
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.directory import DisplayEntry
from .displays.display import Display
from .entity import DisplayEntity

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class _Description(BinarySensorEntityDescription):
    is_on: Callable[[Display], bool]


_DESCRIPTIONS = (
    _Description(
        key="connected",
        translation_key="connected",
        device_class=BinarySensorDeviceClass.CONNECTIVITY,
        is_on=lambda display: display.client is not None,
    ),
    _Description(key="visible", translation_key="visible", is_on=lambda display: display.visible),
)


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities(DisplayBinarySensor(entry, description) for description in _DESCRIPTIONS)


class DisplayBinarySensor(DisplayEntity, BinarySensorEntity):
    entity_description: _Description

    @property
    def is_on(self) -> bool:
        return self.entity_description.is_on(self.display)

    def snapshot(self) -> bool:
        return self.is_on
