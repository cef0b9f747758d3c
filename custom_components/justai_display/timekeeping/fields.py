"""The time and the weekdays of an alarm, as people and models write them."""

from contextlib import suppress
from datetime import datetime, time
import re

from ..document.context import ValidationContext
from ..document.limits import MAX_LABEL
from ..document.problems import Problem, quoted, unknown_name
from ..document.record import Kind
from ..document.values import read_string
from ..protocol.values import Weekday
from .alarm import WEEKDAYS

_CLOCK = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.](?P<minute>\d\d)(?::(?P<second>\d\d))?)?\s*(?:(?P<half>[ap])\.?m\.?)?",
    re.IGNORECASE,
)
_DATE_AND_TIME = re.compile(r"[12]\d{3}-\d\d-\d\d[T ]\d")
_HALF_DAY = 12
_FULL_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAYS: dict[str, tuple[Weekday, ...]] = {
    **{day: (day,) for day in WEEKDAYS},
    **{name: (day,) for name, day in zip(_FULL_NAMES, WEEKDAYS, strict=True)},
    **dict.fromkeys(("weekdays", "workdays"), WEEKDAYS[:5]),
    **dict.fromkeys(("weekend", "weekends"), WEEKDAYS[5:]),
    "daily": WEEKDAYS,
}


def _read_time(raw: object, path: str, _: ValidationContext) -> time | datetime:
    if isinstance(raw, time | datetime):
        return raw
    # YAML makes 405 of 6:45, and nothing tells that from 405 seconds.
    if isinstance(raw, int | float):
        raise Problem("time_as_number", path, value=quoted(raw))
    text = read_string(raw, path, MAX_LABEL).strip()
    with suppress(ValueError):
        if _DATE_AND_TIME.match(text):
            return datetime.fromisoformat(text)
        if clock := _CLOCK.fullmatch(text):
            hour = int(clock["hour"])
            if clock["half"] and hour <= _HALF_DAY:
                hour = hour % _HALF_DAY + (_HALF_DAY if clock["half"] in "pP" else 0)
            return time(hour, int(clock["minute"] or 0), int(clock["second"] or 0))
    raise Problem("expected_time", path, value=quoted(raw))


def _read_weekdays(raw: object, path: str, _: ValidationContext) -> list[Weekday]:
    written = raw if isinstance(raw, list | tuple) else [raw]
    if len(written) > len(_DAYS):
        raise Problem("too_many_items", path, limit=len(WEEKDAYS))
    days: list[Weekday] = []
    for text in (read_string(one, path, MAX_LABEL) for one in written):
        for name in text.lower().replace(",", " ").split():
            if name not in _DAYS:
                raise unknown_name("unknown_choice", path, name, WEEKDAYS)
            days += _DAYS[name]
    return days


TIME = Kind(_read_time, "time of day, or date and time")
WEEKDAY_LIST = Kind(_read_weekdays, "weekdays")
