"""An integration that makes a large installation: many sensors, always changing."""

from datetime import datetime, timedelta
import itertools
import math
import time

from homeassistant.core import HomeAssistant, ServiceCall, callback
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.helpers.typing import ConfigType

SENSOR_COUNT = 2000
CHANGES_PER_SECOND = 20
CHARTED_SENSOR = "sensor.busy_history"
HISTORY_POINTS = 288
HISTORY_STEP_S = 300
LAMP_COUNT = 24


def sensor_id(index: int) -> str:
    return f"sensor.busy_{index}"


def sensor_name(index: int) -> str:
    return f"Probe {index:04}"


def lamp_id(index: int) -> str:
    return f"light.lamp_{index:02}"


def lamp_name(index: int) -> str:
    return f"Lamp {index:02}"


def _charted_value(age: int) -> float:
    return 20 + 8 * math.sin(age / 15) + age % 2


async def _add_states(call: ServiceCall) -> None:
    for entity_id, name in call.data.items():
        call.hass.states.async_set(entity_id, "on", {"friendly_name": name, "device_class": "door"})


async def _remove_states(call: ServiceCall) -> None:
    for entity_id in call.data:
        call.hass.states.async_remove(entity_id)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    turns = itertools.count()

    def set_temperature(entity_id: str, name: str, value: float, timestamp: float) -> None:
        attributes = {
            "friendly_name": name,
            "device_class": "temperature",
            "unit_of_measurement": "°C",
        }
        hass.states.async_set(entity_id, f"{value:.1f}", attributes, timestamp=timestamp)

    @callback
    def change_next_sensor(_now: datetime | None = None) -> None:
        lap, index = divmod(next(turns), SENSOR_COUNT)
        value = 15 + (index + lap) % 100 / 10
        set_temperature(sensor_id(index), sensor_name(index), value, time.time())

    # Backdated, so that the recorder holds a day of it.
    for age in reversed(range(HISTORY_POINTS)):
        timestamp = time.time() - age * HISTORY_STEP_S
        set_temperature(CHARTED_SENSOR, "Outside", _charted_value(age), timestamp)

    for _ in range(SENSOR_COUNT):
        change_next_sensor()
    async_track_time_interval(hass, change_next_sensor, timedelta(seconds=1 / CHANGES_PER_SECOND))
    hass.services.async_register("busy_house", "add", _add_states)
    hass.services.async_register("busy_house", "remove", _remove_states)
    for platform in ("calendar", "light"):
        hass.async_create_task(async_load_platform(hass, platform, "busy_house", {}, config))
    return True
