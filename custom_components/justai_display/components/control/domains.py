"""How each domain describes its tile."""

from collections.abc import Callable
from typing import Final

from . import covers, inputs, light, media_player, security, switches, thermostats, vacuum
from .face import Device, Face

DESCRIBERS: Final[dict[str, Callable[[Device], Face]]] = {
    "light": light.describe,
    "switch": switches.describe_switch,
    "input_boolean": switches.describe_switch,
    "fan": switches.describe_fan,
    "humidifier": switches.describe_humidifier,
    "climate": thermostats.describe_climate,
    "water_heater": thermostats.describe_water_heater,
    "cover": covers.describe_cover,
    "valve": covers.describe_valve,
    "media_player": media_player.describe,
    "scene": inputs.describe_scene,
    "script": inputs.describe_script,
    "button": inputs.describe_button,
    "input_button": inputs.describe_button,
    "number": inputs.describe_number,
    "input_number": inputs.describe_number,
    "select": inputs.describe_select,
    "input_select": inputs.describe_select,
    "vacuum": vacuum.describe,
    "lock": security.describe_lock,
    "alarm_control_panel": security.describe_alarm,
}

RUNNABLE: Final = ("scene", "script", "button", "input_button")
