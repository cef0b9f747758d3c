"""Lights: tap to switch, drag to dim, and their colours in the details."""

from homeassistant.components.light.const import (
    COLOR_MODES_BRIGHTNESS,
    COLOR_MODES_COLOR,
    ColorMode,
)

from ...house.colours import colours_nearest
from ...protocol.values import Colour
from .face import Device, Face, per_cent
from .offers import Offer, Slider, Switch, setting

_PALE = 25
_KELVIN_STEP = 50


def describe(light: Device) -> Face:
    modes = set(light.attributes.get("supported_color_modes") or ())
    face = Face(state=[light.said], colour=_colour_of(light), tap=Switch("power", light.is_on))
    if modes & COLOR_MODES_BRIGHTNESS:
        brightness = light.number("brightness") if light.is_on else None
        level = None if brightness is None else max(round(brightness * 100 / 255), 1)
        face.drag = Slider("brightness", level, setting("turn_on", "brightness_pct"), min=1)
        face.state = per_cent(level) or face.state
    if ColorMode.COLOR_TEMP in modes:
        face.details.append(_warmth(light))
    if modes & COLOR_MODES_COLOR:
        face.details += _hue_and_saturation(light)
    return face


def _chosen_colour(light: Device) -> tuple[float, float] | None:
    """Hue and saturation, unless it is off or shines white."""
    if not light.is_on or light.attributes.get("color_mode") not in COLOR_MODES_COLOR:
        return None
    return light.attributes.get("hs_color")


def _colour_of(light: Device) -> Colour | None:
    hue, saturation = _chosen_colour(light) or (0, 0)
    if saturation >= _PALE:
        return colours_nearest(hue)[0]
    return "amber" if light.is_on else None


def _warmth(light: Device) -> Slider:
    return Slider(
        "warmth",
        light.number("color_temp_kelvin"),
        lambda kelvin: ("turn_on", {"color_temp_kelvin": round(kelvin)}),
        min=light.number("min_color_temp_kelvin") or 2000,
        max=light.number("max_color_temp_kelvin") or 6500,
        step=_KELVIN_STEP,
        unit="K",
    )


def _hue_and_saturation(light: Device) -> list[Offer]:
    hue, saturation = _chosen_colour(light) or (None, None)
    # From white, a new hue would not be seen.
    kept = saturation if saturation and saturation >= _PALE else 100
    return [
        Slider(
            "colour", hue, lambda new: ("turn_on", {"hs_color": [new, kept]}), max=360, unit="°"
        ),
        Slider("saturation", saturation, lambda new: ("turn_on", {"hs_color": [hue or 0, new]})),
    ]
