"""From tracks to the positions and rows of a chart."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from homeassistant.util import dt as dt_util
import numpy as np

from ...document.model import Fields
from ...document.series import Numbers, reduce_series
from ...house.history import Track

LONGEST_IN_HOURLY_BARS = timedelta(hours=48)

_HOUR = 3600
_JUST_BEFORE_SECONDS = 0.1


def lines(tracks: Sequence[Track], start: datetime, end: datetime) -> tuple[Fields, Numbers]:
    bounds = (start.timestamp(), end.timestamp())
    changes = [track.times for track in tracks]
    # A line ends at its last point, so a value needs one more just before its gap.
    last_moments = [track.gap_starts() - _JUST_BEFORE_SECONDS for track in tracks]
    times = np.unique(np.concatenate([bounds, *changes, *last_moments]).clip(*bounds))
    times, rows = reduce_series(times, np.array([track.at(times) for track in tracks]))
    return {"axis": "time", "positions": times.round(1).tolist(), "stepped": True}, rows


def bars(
    tracks: Sequence[Track], are_changes: Sequence[bool], start: datetime, end: datetime
) -> tuple[Fields, Numbers]:
    periods = _hours(start, end) if end - start <= LONGEST_IN_HOURLY_BARS else _days(start, end)
    # The first would be only partly covered.
    starts, labels = zip(*periods[1:] or periods, strict=True)
    edges = np.array([*starts, end.timestamp()])
    rows = [
        track.totals(edges) if holds_changes else track.means(edges)
        for track, holds_changes in zip(tracks, are_changes, strict=True)
    ]
    axis = {"axis": "category", "positions": list(range(len(labels))), "categories": list(labels)}
    return axis, np.array(rows).round(6)


def _hours(start: datetime, end: datetime) -> list[tuple[float, Fields]]:
    """Those of UTC, as in Home Assistant's statistics. Some time zones are half an hour off."""
    times = np.arange(start.timestamp() // _HOUR * _HOUR, end.timestamp(), _HOUR).tolist()
    # With no style, a label names its day too.
    style = {"style": "time"} if end - start <= timedelta(days=1) else {}
    return [(one, {"moment": dt_util.utc_from_timestamp(one).isoformat()} | style) for one in times]


def _days(start: datetime, end: datetime) -> list[tuple[float, Fields]]:
    midnight = dt_util.start_of_local_day(dt_util.as_local(start))
    days = (midnight + timedelta(days=day) for day in range((end - start).days + 3))
    return [(day.timestamp(), {"moment": day.date().isoformat()}) for day in days if day < end]
