"""An entity's past values, from the recorder. Run the readers in its executor."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import zip_longest
from typing import Any, NamedTuple, cast

from homeassistant.components.recorder import history, statistics
from homeassistant.core import HomeAssistant, split_entity_id
import numpy as np

from ..document.series import Numbers
from .attributes import shown_value

STATE_PAIRS = (("off", "on"), ("closed", "open"), ("not_home", "home"))
"""The states that count as 0 and 1."""

_LONGEST_FROM_STATES = timedelta(hours=48)
_NUMBER_OF = {state: float(number) for pair in STATE_PAIRS for number, state in enumerate(pair)}

type Point = tuple[float, float]


def number_in(state: str) -> float:
    """Return NaN, a gap, for a state that is no number."""
    try:
        number = float(state)
    except ValueError:
        return _NUMBER_OF.get(state, np.nan)
    return number if abs(number) < np.inf else np.nan


class Subject(NamedTuple):
    """An entity's state, or one of its attributes."""

    entity_id: str
    attribute: str | None = None

    def number_in(self, state: str, attributes: Mapping[str, Any]) -> float:
        if self.attribute is None:
            return number_in(state)
        domain = split_entity_id(self.entity_id)[0]
        return number_in(str(shown_value(domain, self.attribute, attributes.get(self.attribute))))


@dataclass(frozen=True)
class Track:
    """Values that each hold from their time until the next."""

    times: Numbers
    values: Numbers

    @classmethod
    def of(cls, points: list[Point]) -> Track:
        table = np.array(points, dtype=np.float64).reshape(-1, 2)
        return cls(table[:, 0], table[:, 1])

    def followed_by(self, other: Track) -> Track:
        """Add those of its points that are newer than all of these."""
        is_newer = other.times > (self.times[-1] if len(self.times) else -np.inf)
        return Track(
            np.append(self.times, other.times[is_newer]),
            np.append(self.values, other.values[is_newer]),
        )

    def since(self, start: float) -> Track:
        first = max(int(np.searchsorted(self.times, start, side="right")) - 1, 0)
        return Track(self.times[first:], self.values[first:])

    def at(self, times: Numbers) -> Numbers:
        return np.append(np.nan, self.values)[np.searchsorted(self.times, times, side="right")]

    def gap_starts(self) -> Numbers:
        return np.extract(np.isnan(self.values), self.times)

    def means(self, edges: Numbers) -> Numbers:
        """Average over time between each two edges."""
        times = np.union1d(edges, self.times[(self.times > edges[0]) & (self.times < edges[-1])])
        values = self.at(times[:-1])
        known = np.where(np.isnan(values), 0, np.diff(times))
        starts = np.searchsorted(times, edges[:-1])
        total = np.add.reduceat(np.nan_to_num(values) * known, starts)
        with np.errstate(invalid="ignore"):
            return cast("Numbers", total / np.add.reduceat(known, starts))

    def totals(self, edges: Numbers) -> Numbers:
        """Add up the values between each two edges. With none, that is a gap."""
        counts, _ = np.histogram(self.times, edges)
        sums, _ = np.histogram(self.times, edges, weights=self.values)
        return np.where(counts > 0, sums, np.nan)


def read_values(hass: HomeAssistant, subject: Subject, start: datetime) -> Track:
    """A long span comes from hourly statistics where there are any, and the rest from states."""
    hours, entity_id = [], subject.entity_id
    if subject.attribute is None and datetime.now(UTC) - start > _LONGEST_FROM_STATES:
        hours = statistics.statistics_during_period(
            hass, start - timedelta(hours=1), None, {entity_id}, "hour", None, {"mean", "state"}
        ).get(entity_id, [])
    if not hours:
        return Track.of(_read_states(hass, subject, start))
    first = datetime.fromtimestamp(hours[0]["start"], UTC)
    points = _read_states(hass, subject, start, first) if first > start else []
    for hour, following in zip_longest(hours, hours[1:]):
        if (mean := hour.get("mean")) is not None:
            points.append((hour["start"], mean))
            if following and following["start"] > hour["end"]:
                points.append((hour["end"], np.nan))
        elif (reading := hour.get("state")) is not None:
            points.append((hour["end"] - 1, reading))
    last = datetime.fromtimestamp(hours[-1]["end"], UTC)
    return Track.of(points + _read_states(hass, subject, last))


def read_changes(hass: HomeAssistant, subject: Subject, start: datetime) -> Track:
    """How far a meter advanced in each hour, and then in each five minutes of the latest."""
    points: list[Point] = []
    entity_id = subject.entity_id
    for period in ("hour", "5minute"):
        rows = statistics.statistics_during_period(
            hass, start, None, {entity_id}, period, None, {"change"}
        ).get(entity_id, [])
        for row in rows:
            start = datetime.fromtimestamp(row["end"], UTC)
            if (change := row.get("change")) is not None:
                points.append((row["start"], change))
    return Track.of(points)


def _read_states(
    hass: HomeAssistant, subject: Subject, start: datetime, end: datetime | None = None
) -> list[Point]:
    only_states = subject.attribute is None
    states = history.get_significant_states(
        hass,
        start,
        end,
        entity_ids=[subject.entity_id],
        significant_changes_only=only_states,
        minimal_response=only_states,
        no_attributes=only_states,
        compressed_state_format=True,
    )
    rows = cast("list[dict[str, Any]]", states.get(subject.entity_id, []))
    return [(row["lu"], subject.number_in(row["s"], row.get("a", {}))) for row in rows]
