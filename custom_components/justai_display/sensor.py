"""What a display is showing, as an id and never as content; its next alarm; its battery."""

from datetime import datetime

from homeassistant.components.sensor import (
    SensorDeviceClass,
    SensorEntity,
    SensorEntityDescription,
    SensorStateClass,
)
from homeassistant.const import PERCENTAGE, EntityCategory
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.directory import DisplayEntry
from .displays.sensors import BATTERY
from .entity import DisplayEntity, add_one_while
from .runtime import RUNTIME
from .timekeeping.alarms import SIGNAL_ALARMS, Alarms

PARALLEL_UPDATES = 0

_SHOWING = SensorEntityDescription(key="showing", translation_key="showing")
_NEXT_ALARM = SensorEntityDescription(
    key="next_alarm", translation_key="next_alarm", device_class=SensorDeviceClass.TIMESTAMP
)
_BATTERY = SensorEntityDescription(
    key="battery",
    translation_key="battery",
    device_class=SensorDeviceClass.BATTERY,
    entity_category=EntityCategory.DIAGNOSTIC,
    native_unit_of_measurement=PERCENTAGE,
    state_class=SensorStateClass.MEASUREMENT,
)


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    alarms = hass.data[RUNTIME].timekeepers.of(entry.runtime_data).alarms
    async_add_entities([ShowingSensor(entry, _SHOWING), NextAlarmSensor(entry, alarms)])
    sensors = entry.runtime_data.sensors
    add_one_while(
        hass, entry, async_add_entities, lambda: BATTERY in sensors.kinds, BatterySensor, _BATTERY
    )


class BatterySensor(DisplayEntity, SensorEntity):
    @property
    def available(self) -> bool:
        return self.native_value is not None

    @property
    def native_value(self) -> int | None:
        battery = self.display.sensors.battery
        return battery["percent"] if battery else None

    def snapshot(self) -> int | None:
        return self.native_value


class ShowingSensor(DisplayEntity, SensorEntity):
    @property
    def native_value(self) -> str:
        return self.display.presentations.showing or "idle"

    @property
    def extra_state_attributes(self) -> dict[str, int]:
        return {"count": sum(one.settled for one in self.display.presentations.stack)}

    def snapshot(self) -> object:
        return self.native_value, self.extra_state_attributes


class NextAlarmSensor(DisplayEntity, SensorEntity):
    def __init__(self, entry: DisplayEntry, alarms: Alarms) -> None:
        super().__init__(entry, _NEXT_ALARM)
        self._alarms = alarms

    @property
    def native_value(self) -> datetime | None:
        return self._alarms.next_time

    async def async_added_to_hass(self) -> None:
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_ALARMS, self._on_alarms))

    @callback
    def _on_alarms(self) -> None:
        self.async_write_ha_state()
