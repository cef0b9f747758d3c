"""What is run or set: scenes, scripts, buttons, numbers and lists of options."""

from ...document.values import as_measurement, as_number
from .face import Device, Face
from .offers import Key, Slider, setting


def describe_scene(_: Device) -> Face:
    """One that lists a lock may unlock it."""
    return Face(state=[], tap=Key("run", "turn_on", opens=True))


def describe_script(script: Device) -> Face:
    is_running = script.state.state == "on"
    return Face(state=[], colour="green" if is_running else None, tap=Key("run", "turn_on"))


def describe_button(_: Device) -> Face:
    return Face(state=[], tap=Key("run", "press"))


def describe_number(number: Device) -> Face:
    slider = Slider(
        "value",
        as_number(as_measurement(number.state.state)[0]),
        setting("set_value", "value"),
        min=number.number("min") or 0,
        max=number.number("max") or 0,
        step=number.number("step") or 1,
        unit=number.attributes.get("unit_of_measurement"),
    )
    return Face(state=[], steppers=[slider])


def describe_select(select: Device) -> Face:
    options = select.options("option", "options", None, "select_option", "option")
    return Face(state=[select.said], details=[*options])
