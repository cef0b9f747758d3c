"""An entity's attributes, with the units that Home Assistant's frontend gives them."""

from homeassistant.const import PERCENTAGE
from homeassistant.core import HomeAssistant, State

_TEMPERATURES = {
    *("temperature", "current_temperature", "target_temperature", "min_temp", "max_temp"),
    *("target_temp_high", "target_temp_low", "target_temp_step"),
}
_HUMIDITIES = ("humidity", "current_humidity", "min_humidity", "max_humidity")
_UNITS = {
    "climate": dict.fromkeys(_HUMIDITIES, PERCENTAGE),
    "humidifier": dict.fromkeys(_HUMIDITIES, PERCENTAGE),
    "cover": {"current_position": PERCENTAGE, "current_tilt_position": PERCENTAGE},
    "valve": {"current_position": PERCENTAGE},
    "fan": {"percentage": PERCENTAGE},
    "light": {"brightness": PERCENTAGE, "color_temp_kelvin": "K"},
    "media_player": {"volume_level": PERCENTAGE},
    "sun": {"azimuth": "°", "elevation": "°"},
    "sensor": {"battery_level": PERCENTAGE},
    "vacuum": {"battery_level": PERCENTAGE},
    "weather": {"humidity": PERCENTAGE, "cloud_coverage": PERCENTAGE, "wind_bearing": "°"},
}
_WEATHER_UNITS_LIKE = {
    "apparent_temperature": "temperature",
    "dew_point": "temperature",
    "wind_gust_speed": "wind_speed",
}
_TO_PER_CENT = {("light", "brightness"): 100 / 255, ("media_player", "volume_level"): 100}


def unit_of_attribute(hass: HomeAssistant, state: State, name: str) -> str | None:
    if unit := _UNITS.get(state.domain, {}).get(name):
        return unit
    if state.domain == "weather":
        return state.attributes.get(f"{_WEATHER_UNITS_LIKE.get(name, name)}_unit")
    return hass.config.units.temperature_unit if name in _TEMPERATURES else None


def shown_value(domain: str, name: str, value: object) -> object:
    """Brightness and volume are stored on other scales than people see."""
    factor = _TO_PER_CENT.get((domain, name))
    return round(value * factor) if factor and isinstance(value, int | float) else value
