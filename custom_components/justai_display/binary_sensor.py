"""Whether a display is connected, visible and charging, and whether it sees motion."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from homeassistant.components.binary_sensor import (
    BinarySensorEntity,
    BinarySensorEntityDescription,
)
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.directory import DisplayEntry
from .displays.display import Display
from .displays.sensors import BATTERY, MOTION
from .entity import DisplayEntity, add_one_while

PARALLEL_UPDATES = 0


@dataclass(frozen=True, kw_only=True)
class _Description(BinarySensorEntityDescription):
    is_on: Callable[[Display], bool | None]


_DESCRIPTIONS = (
    _Description(
        key="connected",
        translation_key="connected",
        device_class=BinarySensorDeviceClass.CONNECTIVITY,
        is_on=lambda display: display.client is not None,
    ),
    _Description(key="visible", translation_key="visible", is_on=lambda display: display.visible),
)
_MOTION = _Description(
    key="motion",
    translation_key="motion",
    device_class=BinarySensorDeviceClass.MOTION,
    is_on=lambda display: display.sensors.is_moving,
)
_CHARGING = _Description(
    key="charging",
    translation_key="charging",
    device_class=BinarySensorDeviceClass.BATTERY_CHARGING,
    entity_category=EntityCategory.DIAGNOSTIC,
    is_on=lambda display: battery["charging"] if (battery := display.sensors.battery) else None,
)


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    async_add_entities(DisplayBinarySensor(entry, description) for description in _DESCRIPTIONS)
    sensors = entry.runtime_data.sensors
    add_while = partial(add_one_while, hass, entry, async_add_entities)
    add_while(lambda: MOTION in sensors.kinds, DisplayBinarySensor, _MOTION)
    add_while(lambda: BATTERY in sensors.kinds, DisplayBinarySensor, _CHARGING)


class DisplayBinarySensor(DisplayEntity, BinarySensorEntity):
    entity_description: _Description

    @property
    def available(self) -> bool:
        return self.is_on is not None

    @property
    def is_on(self) -> bool | None:
        return self.entity_description.is_on(self.display)

    def snapshot(self) -> bool | None:
        return self.is_on
