"""What is switched on and off, with a speed or a target where it has one."""

from homeassistant.components.fan.const import FanEntityFeature
from homeassistant.components.humidifier.const import HumidifierEntityFeature

from .face import Device, Face, per_cent
from .offers import Slider, Switch, setting


def describe_switch(switch: Device) -> Face:
    is_on = switch.is_on
    return Face(state=[switch.said], colour="amber" if is_on else None, tap=Switch("power", is_on))


def describe_fan(fan: Device) -> Face:
    face = Face(state=[fan.said], colour="cyan" if fan.is_on else None)
    if fan.supports(FanEntityFeature.TURN_OFF if fan.is_on else FanEntityFeature.TURN_ON):
        face.tap = Switch("power", fan.is_on)
    if fan.supports(FanEntityFeature.SET_SPEED):
        speed = fan.number("percentage") if fan.is_on else None
        face.state = per_cent(speed) or face.state
        # Of three speeds, 66 is the second and 67 the third.
        face.drag = Slider(
            "speed",
            speed,
            lambda new: ("set_percentage", {"percentage": int(new)}),
            step=fan.number("percentage_step") or 1,
        )
    if fan.supports(FanEntityFeature.PRESET_MODE | FanEntityFeature.SET_SPEED):
        face.details += fan.options(
            "preset", "preset_modes", "preset_mode", "set_preset_mode", "preset_mode"
        )
    return face


def describe_humidifier(humidifier: Device) -> Face:
    face = describe_switch(humidifier)
    face.colour = "blue" if humidifier.is_on else None
    if action := humidifier.attributes.get("action"):
        face.state = [{"value": humidifier.words_for("action", action)}]
    face.state += per_cent(humidifier.number("current_humidity"))
    target = Slider(
        "humidity",
        humidifier.number("humidity"),
        setting("set_humidity", "humidity"),
        min=humidifier.number("min_humidity") or 0,
        max=humidifier.number("max_humidity") or 100,
        step=humidifier.number("target_humidity_step") or 1,
    )
    face.steppers = [target]
    if humidifier.supports(HumidifierEntityFeature.MODES):
        face.details += humidifier.options("mode", "available_modes", "mode", "set_mode", "mode")
    return face
