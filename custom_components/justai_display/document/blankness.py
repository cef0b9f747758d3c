"""Whether text would draw nothing that a person could see."""

import unicodedata

from .model import Fields

# Spaces, line breaks, and marks with no width.
_INVISIBLE = ("Zs", "Zl", "Zp", "Cc", "Cf")
# Unicode counts these as symbols or letters: the empty Braille cell, and the Hangul fillers.
_FILLERS = "\u2800\u115f\u1160\u3164\uffa0"


def is_blank(value: object) -> bool:
    return isinstance(value, str) and all(
        one in _FILLERS or unicodedata.category(one) in _INVISIBLE for one in value
    )


def has_blank_text(fields: Fields) -> bool:
    return is_blank(fields.get("text", "")) and is_blank(fields.get("title", ""))
