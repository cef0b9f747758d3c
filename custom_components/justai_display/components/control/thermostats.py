"""Thermostats and water heaters: a target or a range, and their modes in the details."""

from collections.abc import Callable
import math

from homeassistant.components.climate.const import ClimateEntityFeature as Climate
from homeassistant.components.water_heater.const import WaterHeaterEntityFeature as WaterHeater
from homeassistant.const import UnitOfTemperature

from ...document.model import Fields
from ...protocol.values import Colour
from .face import Device, Face
from .offers import Call, OfferName, Slider, Switch, setting

_LOOKS: dict[str, tuple[Colour, str]] = {
    "heating": ("orange", "fire"),
    "preheating": ("orange", "heat-wave"),
    "defrosting": ("blue", "snowflake-melt"),
    "cooling": ("blue", "snowflake"),
    "drying": ("amber", "water-percent"),
    "fan": ("cyan", "fan"),
}
# For a thermostat that does not say what it is doing.
_COLOURS_OF_MODES: dict[str, Colour] = {
    "heat": "orange",
    "cool": "blue",
    "dry": "amber",
    "fan_only": "cyan",
    "heat_cool": "green",
    "auto": "green",
}


def describe_climate(climate: Device) -> Face:
    face = Face(state=[climate.said, *_current(climate)], steppers=_targets(climate))
    if action := climate.attributes.get("hvac_action"):
        face.state[0] = {"value": climate.words_for("hvac_action", action)}
        face.colour, icon = _LOOKS.get(action, (None, None))
        face.icon = None if "icon" in climate.attributes else icon
    else:
        face.colour = _COLOURS_OF_MODES.get(climate.state.state)
    face.details += climate.options("mode", "hvac_modes", None, "set_hvac_mode", "hvac_mode")
    offered: dict[OfferName, Climate] = {
        "preset": Climate.PRESET_MODE,
        "fan": Climate.FAN_MODE,
        "swing": Climate.SWING_MODE,
    }
    for name, feature in offered.items():
        if climate.supports(feature):
            mode = f"{name}_mode"
            face.details += climate.options(name, f"{mode}s", mode, f"set_{mode}", mode)
    return face


def describe_water_heater(heater: Device) -> Face:
    face = Face(state=[heater.said, *_current(heater)], colour="orange" if heater.is_on else None)
    if heater.supports(WaterHeater.TARGET_TEMPERATURE):
        face.steppers = [_target(heater)]
    if heater.supports(WaterHeater.OPERATION_MODE):
        face.details += heater.options(
            "mode", "operation_list", None, "set_operation_mode", "operation_mode"
        )
    elif heater.supports(WaterHeater.ON_OFF):
        face.details.append(Switch("power", heater.is_on))
    return face


def _current(device: Device) -> list[Fields]:
    current = device.number("current_temperature")
    unit = device.context.hass.config.units.temperature_unit
    return [] if current is None else [{"value": current, "unit": unit}]


def _targets(climate: Device) -> list[Slider]:
    """One that can do both has a range only in some of its modes."""
    low, high = climate.number("target_temp_low"), climate.number("target_temp_high")
    has_target = climate.supports(Climate.TARGET_TEMPERATURE)
    if has_target and climate.number("temperature") is not None:
        return [_target(climate)]
    if not climate.supports(Climate.TARGET_TEMPERATURE_RANGE) or low is None or high is None:
        return [_target(climate)] if has_target and climate.is_on else []

    def set_range(lowest: float, highest: float) -> Call:
        return "set_temperature", {"target_temp_low": lowest, "target_temp_high": highest}

    return [
        _temperature(climate, "lowest", low, lambda new: set_range(new, high), at_most=high),
        _temperature(climate, "highest", high, lambda new: set_range(low, new), at_least=low),
    ]


def _target(device: Device) -> Slider:
    set_target = setting("set_temperature", "temperature")
    return _temperature(device, "target", device.number("temperature"), set_target)


def _temperature(
    device: Device,
    name: OfferName,
    value: float | None,
    set_to: Callable[[float], Call],
    *,
    at_least: float = -math.inf,
    at_most: float = math.inf,
) -> Slider:
    """Its limits are moved inwards to whole steps: from 43.3, people want 44 and not 44.3."""
    unit = device.context.hass.config.units.temperature_unit
    step = device.number("target_temp_step") or (1 if unit == UnitOfTemperature.FAHRENHEIT else 0.5)
    lowest = max(device.number("min_temp") or 0, at_least)
    highest = min(device.number("max_temp") or 0, at_most)
    return Slider(
        name,
        value,
        set_to,
        min=round(math.ceil(round(lowest / step, 6)) * step, 6),
        max=round(math.floor(round(highest / step, 6)) * step, 6),
        step=step,
        unit=unit,
    )
