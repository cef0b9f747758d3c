"""An entity's past values, from the recorder."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import zip_longest
from typing import Any, cast

from homeassistant.components.recorder import history, statistics
from homeassistant.core import HomeAssistant
import numpy as np

from ..document.series import Numbers

_LONGEST_FROM_STATES = timedelta(hours=48)
_TWO_STATES = {"on": 1.0, "open": 1.0, "home": 1.0, "off": 0.0, "closed": 0.0, "not_home": 0.0}


def number_in(state: str) -> float:
    """Return NaN, a gap, for a state that is no number."""
    try:
        number = float(state)
    except ValueError:
        return _TWO_STATES.get(state, np.nan)
    return number if abs(number) < np.inf else np.nan


@dataclass(frozen=True)
class Track:
    """Values that each hold from their time until the next."""

    times: Numbers
    values: Numbers

    @classmethod
    def of(cls, points: list[tuple[float, float]]) -> Track:
        table = np.array(points, dtype=np.float64).reshape(-1, 2)
        return cls(table[:, 0], table[:, 1])

    def extended(self, points: list[tuple[float, float]], start: float) -> Track:
        """Add newer points, and forget those that no longer matter from `start` on."""
        newer = Track.of([p for p in points if not len(self.times) or p[0] > self.times[-1]])
        first = max(int(np.searchsorted(self.times, start, side="right")) - 1, 0)
        return Track(
            np.append(self.times[first:], newer.times), np.append(self.values[first:], newer.values)
        )

    def at(self, times: Numbers) -> Numbers:
        return np.append(np.nan, self.values)[np.searchsorted(self.times, times, side="right")]

    def means(self, edges: Numbers) -> Numbers:
        """Average over time between each two edges."""
        times = np.union1d(edges, self.times[(self.times > edges[0]) & (self.times < edges[-1])])
        values = self.at(times[:-1])
        known = np.where(np.isnan(values), 0, np.diff(times))
        starts = np.searchsorted(times, edges[:-1])
        total = np.add.reduceat(np.nan_to_num(values) * known, starts)
        with np.errstate(invalid="ignore"):
            return cast("Numbers", total / np.add.reduceat(known, starts))

    def increases(self, edges: Numbers, *, resets: bool) -> Numbers:
        """Say how much a meter advanced between each two edges."""
        known = ~np.isnan(self.values)
        readings = self.values[known]
        steps = np.diff(readings, prepend=readings[:1])
        if resets:
            # As in Home Assistant's statistics, a drop of over a tenth is a new cycle.
            steps = np.where(readings < 0.9 * (readings - steps), readings, steps)
        total = Track(self.times[known], np.cumsum(steps)).at(edges)
        return total[1:] - np.nan_to_num(total[:-1])


def read_track(
    hass: HomeAssistant, entity_id: str, state_class: object, start: datetime, end: datetime
) -> Track:
    """Query the database. Run it in the recorder's executor."""
    points: list[tuple[float, float]] = []
    if state_class and end - start > _LONGEST_FROM_STATES:
        hours = statistics.statistics_during_period(
            hass, start - timedelta(hours=1), None, {entity_id}, "hour", None, {"mean", "state"}
        ).get(entity_id, [])
        for hour, following in zip_longest(hours, hours[1:]):
            if (mean := hour.get("mean")) is not None:
                points.append((hour["start"], mean))
                if following and following["start"] > hour["end"]:
                    points.append((hour["end"], np.nan))
            elif (reading := hour.get("state")) is not None:
                points.append((hour["end"] - 1, reading))
        if hours:
            start = datetime.fromtimestamp(hours[-1]["end"], start.tzinfo)
    states = history.get_significant_states(
        hass,
        start,
        entity_ids=[entity_id],
        minimal_response=True,
        no_attributes=True,
        compressed_state_format=True,
    )
    rows = cast("list[dict[str, Any]]", states.get(entity_id, []))
    return Track.of(points + [(row["lu"], number_in(row["s"])) for row in rows])
