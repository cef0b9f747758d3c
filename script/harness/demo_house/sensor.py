"""A thermometer that has a past from the start: a day of states, and weeks of statistics."""

from datetime import datetime, timedelta
import math

from homeassistant.components.recorder.models import (
    StatisticData,
    StatisticMeanType,
    StatisticMetaData,
)
from homeassistant.components.recorder.statistics import async_import_statistics
from homeassistant.components.sensor import SensorEntity
from homeassistant.components.sensor.const import SensorDeviceClass, SensorStateClass
from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.util import dt as dt_util

TEMPERATURE_NOW = 16.4

_MINUTES_OF_STATES = range(25 * 60, 0, -10)
# The recorder compiles the latest hour by itself.
_HOURS_OF_STATISTICS = range(21 * 24, 1, -1)


async def async_setup_platform(
    hass: HomeAssistant, config: object, add_entities: AddEntitiesCallback, discovery_info: object
) -> None:
    add_entities([OutsideTemperature()])


def _temperature(hours_ago: float) -> float:
    """Days, spells of weather and gusts, which all end at the present value."""
    waves = ((24, 4.5), (230, 3), (3.7, 0.3))
    swing = sum(size * math.sin(math.tau * hours_ago / period) for period, size in waves)
    return round(TEMPERATURE_NOW - swing, 1)


class OutsideTemperature(SensorEntity):
    _attr_name = "Outside temperature"
    _attr_unique_id = "outside_temperature"
    _attr_should_poll = False
    _attr_device_class = SensorDeviceClass.TEMPERATURE
    _attr_state_class = SensorStateClass.MEASUREMENT
    _attr_native_unit_of_measurement = UnitOfTemperature.CELSIUS
    _attr_native_value = TEMPERATURE_NOW

    async def async_added_to_hass(self) -> None:
        if "recorder" in self.hass.config.components:
            self._record_states(dt_util.utcnow())
            self._record_statistics(dt_util.utcnow())

    def _record_states(self, now: datetime) -> None:
        attributes = {"unit_of_measurement": self.native_unit_of_measurement}
        for minutes in _MINUTES_OF_STATES:
            value, then = _temperature(minutes / 60), now - timedelta(minutes=minutes)
            self.hass.states.async_set(
                self.entity_id, str(value), attributes, timestamp=then.timestamp()
            )

    def _record_statistics(self, now: datetime) -> None:
        metadata = StatisticMetaData(
            source="recorder",
            statistic_id=self.entity_id,
            name=None,
            mean_type=StatisticMeanType.ARITHMETIC,
            has_sum=False,
            unit_class="temperature",
            unit_of_measurement=self.native_unit_of_measurement,
        )
        this_hour = now.replace(minute=0, second=0, microsecond=0)
        rows = []
        for hours in _HOURS_OF_STATISTICS:
            start, mean = this_hour - timedelta(hours=hours), _temperature(hours)
            rows.append(StatisticData(start=start, mean=mean, min=mean - 0.3, max=mean + 0.3))
        async_import_statistics(self.hass, metadata, rows)
