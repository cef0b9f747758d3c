"""A weather entity's forecast as days or hours, whichever way its provider dates them."""

from collections.abc import Mapping, Sequence
from datetime import datetime, time
from typing import Any, Literal

from homeassistant.util import dt as dt_util

from ..document.model import Fields
from ..document.values import as_number
from ..protocol.values import Moment

type ForecastType = Literal["daily", "twice_daily", "hourly"]
type Row = Mapping[str, Any]


def entries_of(rows: Sequence[Row], kind: ForecastType) -> list[Fields]:
    times = [dt_util.parse_datetime(str(row.get("datetime"))) for row in rows]
    # Such as Open-Meteo's 00:00 UTC, which in the Americas is the evening before.
    are_dates = kind == "daily" and all(one and one.time() == time() for one in times)
    entries: list[Fields] = []
    follows_a_day = False
    for row, when in zip(rows, times, strict=True):
        is_night = kind == "twice_daily" and row.get("is_daytime") is False
        if is_night and follows_a_day:
            _add_night(entries[-1], row)
        else:
            label = _label(when, kind, is_date=are_dates) if when else None
            entries.append(_entry(row, label, is_tonight=is_night and not entries))
        follows_a_day = not is_night
    return entries


def _label(when: datetime, kind: ForecastType, *, is_date: bool) -> Moment:
    moment = when.date().isoformat() if is_date else when.isoformat()
    return Moment(moment=moment, style="time" if kind == "hourly" else "weekday")


def _entry(row: Row, label: Moment | None, *, is_tonight: bool) -> Fields:
    entry = {
        "label": label,
        "condition": row.get("condition"),
        "temperature": as_number(row.get("temperature")),
    }
    if (low := as_number(row.get("templow"))) is not None:
        entry["low"] = low
    if is_tonight:
        entry["tonight"] = True
    return entry


def _add_night(day: Fields, night: Row) -> None:
    """Some providers have no lows but the temperatures of their nights."""
    found = map(as_number, (day.get("low"), night.get("templow"), night.get("temperature")))
    if lows := [one for one in found if one is not None]:
        day["low"] = min(lows)
