"""Vacuums: start, pause and dock."""

from homeassistant.components.vacuum.const import VacuumEntityFeature as Vacuum

from ...protocol.values import Colour
from .face import Device, Face
from .offers import Key

_COLOURS: dict[str, Colour] = {"cleaning": "green", "returning": "green", "error": "red"}


def describe(vacuum: Device) -> Face:
    face = Face(state=[vacuum.said], colour=_COLOURS.get(vacuum.state.state))
    start = [Key("start", "start", "play")] if vacuum.supports(Vacuum.START) else []
    halting = {
        Vacuum.PAUSE: Key("pause", "pause", "pause"),
        Vacuum.STOP: Key("stop", "stop", "stop"),
    }
    halt = [key for feature, key in halting.items() if vacuum.supports(feature)][:1]
    is_cleaning = vacuum.state.state == "cleaning"
    face.keys, face.unseen = (halt, [*start]) if is_cleaning else (start, [*halt])
    if vacuum.supports(Vacuum.RETURN_HOME):
        face.keys.append(Key("dock", "return_to_base", "home-import-outline"))
    if vacuum.supports(Vacuum.FAN_SPEED):
        face.details += vacuum.options(
            "speed", "fan_speed_list", "fan_speed", "set_fan_speed", "fan_speed"
        )
    return face
