"""Covers and valves: open, stop and close, and position and tilt."""

from homeassistant.components.cover.const import CoverEntityFeature as Cover
from homeassistant.components.valve.const import ValveEntityFeature as Valve

from .face import Device, Face, per_cent
from .offers import Key, Slider, setting

_SIDEWAYS = ("awning", "curtain", "door", "gate")


def describe_cover(cover: Device) -> Face:
    is_sideways = cover.attributes.get("device_class") in _SIDEWAYS
    opening = "arrow-expand-horizontal" if is_sideways else "arrow-up"
    closing = "arrow-collapse-horizontal" if is_sideways else "arrow-down"
    keys = {
        Cover.OPEN: Key("open", "open_cover", opening, opens=True),
        Cover.STOP: Key("stop", "stop_cover", "stop"),
        Cover.CLOSE: Key("shut", "close_cover", closing),
    }
    tilting = {
        Cover.OPEN_TILT: Key("tiltOpen", "open_cover_tilt", "arrow-top-right", opens=True),
        Cover.CLOSE_TILT: Key("tiltShut", "close_cover_tilt", "arrow-bottom-left"),
    }
    face = _face(cover, "set_cover_position" if cover.supports(Cover.SET_POSITION) else None)
    face.keys = [key for feature, key in keys.items() if cover.supports(feature)]
    tilt_keys = [key for feature, key in tilting.items() if cover.supports(feature)]
    if cover.supports(Cover.SET_TILT_POSITION):
        set_tilt = setting("set_cover_tilt_position", "tilt_position")
        face.details = [Slider("tilt", cover.number("current_tilt_position"), set_tilt, opens=True)]
    if not face.keys:
        face.keys = tilt_keys
    elif not face.details:
        face.details += tilt_keys
    return face


def describe_valve(valve: Device) -> Face:
    keys = {
        Valve.OPEN: Key("open", "open_valve", opens=True),
        Valve.STOP: Key("stop", "stop_valve", "stop"),
        Valve.CLOSE: Key("shut", "close_valve"),
    }
    face = _face(valve, "set_valve_position" if valve.supports(Valve.SET_POSITION) else None)
    face.keys = [key for feature, key in keys.items() if valve.supports(feature)]
    face.colour = "blue" if face.colour else None
    return face


def _face(device: Device, set_position: str | None) -> Face:
    position = device.number("current_position")
    is_open = device.state.state in ("open", "opening", "closing")
    face = Face(state=[device.said], colour="violet" if is_open else None)
    if position not in (0, 100):
        face.state += per_cent(position)
    if set_position:
        face.drag = Slider("position", position, setting(set_position, "position"), opens=True)
    return face
