"""Single values, as YAML and Home Assistant's templates deliver them.

Both turn text into numbers, booleans, dates and tuples, and numbers into text. Numbers, booleans
and dates stay typed here, because each display words them in its own language.
"""

from datetime import date, datetime, time, timedelta
from decimal import Decimal
import math
import re

from ..protocol.values import Moment, Value
from .problems import Problem, quoted

NO_VALUE = frozenset({"unknown", "unavailable"})
LARGEST_EXACT_IN_BROWSERS = 2**53
# No leading zero, plus sign or exponent: those are codes and phone numbers as often as not.
_PLAIN_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,14})(?:\.([0-9]{1,20}))?")
_MAX_MEANT_DECIMALS = 6


def as_text(value: object) -> str | None:
    """Return None for what never was text."""
    if (rendered := getattr(value, "render_result", None)) is not None:
        return str(rendered)  # A template's output, parsed into a tuple or list.
    if value is ...:
        return "..."
    is_single = isinstance(value, str | int | float | Decimal | date | time | timedelta)
    return str(value) if is_single else None


def read_string(value: object, path: str, limit: int) -> str:
    """Read text that is not for people: a name, an address, source text."""
    if (text := as_text(value)) is None:
        raise Problem("expected_text", path)
    if len(text) > limit:
        raise Problem("text_too_long", path, limit=limit)
    try:
        text.encode()
    except UnicodeEncodeError:
        raise Problem("broken_character", path) from None
    return text


def read_value(value: object, path: str, limit: int) -> Value:
    """Read anything that is shown as text. None draws as a dash."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, int) and abs(value) < LARGEST_EXACT_IN_BROWSERS:
        return int(value)
    if isinstance(value, date):
        return Moment(moment=value.isoformat())
    text = read_string(value, path, limit)
    return None if text in NO_VALUE else text


def read_number(value: object, path: str) -> float | None:
    """Read a number or numeric text. None is a gap."""
    if isinstance(value, str):
        value = value.strip()
        if not value or value.lower() in NO_VALUE or value.lower() == "none":
            return None
    if value is None:
        return None
    if isinstance(value, str | int | float | Decimal) and not isinstance(value, bool):
        try:
            number = float(value)
        except ValueError, OverflowError:
            pass
        else:
            return number if math.isfinite(number) else None
    raise Problem("expected_number", path, value=quoted(getattr(value, "render_result", value)))


def read_flag(value: object, path: str) -> bool:
    word = quoted(value).strip().lower()
    if word not in {"true", "yes", "on", "1", "false", "no", "off", "0"}:
        raise Problem("expected_flag", path)
    return word in {"true", "yes", "on", "1"}


def as_number(value: object) -> float | None:
    """Return None for anything else, numeric text too."""
    return value if isinstance(value, int | float) else None


def as_measurement(value: Value) -> tuple[Value, int | None]:
    """Turn numeric text into a number, and say how many decimals it was written with."""
    if not isinstance(value, str) or not (match := _PLAIN_NUMBER.fullmatch(value.strip())):
        return value, None
    if not match[1]:
        return int(value), None
    return float(value), len(match[1]) if len(match[1]) <= _MAX_MEANT_DECIMALS else None


def parse_moment(value: Value) -> date | None:
    """Return the date or time that a value is, or spells in ISO 8601."""
    text = value["moment"] if isinstance(value, dict) else value
    if not isinstance(text, str) or text[4:5] != "-":
        return None
    try:
        return (date if len(text) == len("2000-01-01") else datetime).fromisoformat(text)
    except ValueError:
        return None
