"""From a colour in the house to those of the themes, which stay readable on each."""

import colorsys
import re

from homeassistant.util.color import color_name_to_rgb, rgb_hex_to_rgb_list

from ..protocol.values import Colour

_HUES: dict[Colour, int] = {
    "blue": 220,
    "green": 130,
    "pink": 320,
    "amber": 50,
    "violet": 270,
    "cyan": 180,
    "orange": 25,
    "red": 0,
}
# CSS lacks these, or means another hue by them.
_OF_THE_PICKER: dict[str, Colour] = {
    "amber": "amber",
    "pink": "pink",
    "purple": "violet",
    "orange": "orange",
}
_HEX = re.compile(r"#[0-9a-fA-F]{6}")


def colours_nearest(hue: float | None) -> list[Colour]:
    """Return all, the best match first. With no hue, neighbours in the list differ well."""
    if hue is None:
        return list(_HUES)
    return sorted(_HUES, key=lambda name: abs((_HUES[name] - hue + 180) % 360 - 180))


def hue_of(colour: object) -> float | None:
    """Take `#rrggbb`, or a name from Home Assistant's colour picker such as `deep-orange`."""
    if not isinstance(colour, str):
        return None
    name = colour.rpartition("-")[2]
    if name in _OF_THE_PICKER:
        return _HUES[_OF_THE_PICKER[name]]
    try:
        rgb = rgb_hex_to_rgb_list(colour[1:]) if _HEX.fullmatch(colour) else color_name_to_rgb(name)
    except ValueError:
        return None
    hue, saturation, _ = colorsys.rgb_to_hsv(*rgb)
    return hue * 360 if saturation else None
