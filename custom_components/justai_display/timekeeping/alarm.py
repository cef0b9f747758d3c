"""One alarm, and when it rings."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta, tzinfo
from itertools import count, islice
from typing import get_args

from ..protocol.values import Weekday
from ..storage.form import StoredForm

WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
"""From Monday, as `date.weekday` counts."""

# A page that has lost Home Assistant goes on with these, for two weeks at least.
_TIMES_AHEAD = 14


@dataclass(frozen=True)
class Alarm(StoredForm):
    """Moments are in seconds since 1970."""

    id: str
    time_of_day: time
    after: float
    """It rings at no time up to this one."""
    weekdays: list[Weekday] = field(default_factory=list)
    """With none, it rings once."""
    label: str | None = None
    is_on: bool = True
    is_spent: bool = False
    """It was to ring once, and has."""
    snoozed_until: float | None = None
    announced: float | None = None
    """The last of its times for which the event has fired."""

    def times(self, zone: tzinfo) -> list[float]:
        """Return when it rings, beginning with any time that nobody has answered yet."""
        wanted = _TIMES_AHEAD if self.weekdays else 1
        is_armed = self.is_on and not self.is_spent
        times = list(islice(self._occurrences(zone), wanted if is_armed else 0))
        if self.snoozed_until is not None:
            times.append(self.snoozed_until)
        return sorted(times)

    def past(self, moment: float, zone: tzinfo) -> Alarm:
        """Return it without its times up to a moment."""
        has_rung = self.is_on and not self.weekdays and next(self._occurrences(zone)) <= moment
        is_still_snoozed = self.snoozed_until is not None and self.snoozed_until > moment
        return replace(
            self,
            after=max(self.after, moment),
            is_spent=self.is_spent or has_rung,
            snoozed_until=self.snoozed_until if is_still_snoozed else None,
        )

    def _occurrences(self, zone: tzinfo) -> Iterator[float]:
        """A time that the clocks skip comes an hour later, and one that they repeat comes once."""
        first_day = datetime.fromtimestamp(self.after, zone).date()
        # One that is set for once during the repeated hour can only mean the second time.
        folds = (0,) if self.weekdays else (0, 1)
        for day in (first_day + timedelta(days=number) for number in count()):
            if self.weekdays and WEEKDAYS[day.weekday()] not in self.weekdays:
                continue
            for fold in folds:
                moment = datetime.combine(day, self.time_of_day, zone).replace(fold=fold)
                if moment.timestamp() > self.after:
                    yield moment.timestamp()
