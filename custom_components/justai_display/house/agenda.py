"""Calendar events, laid out by the days of the house's clock."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import NotRequired, Protocol, TypedDict

from ..document.limits import MAX_ITEMS, shortened
from ..protocol.values import Moment


class Dated(Protocol):
    """All-day events have dates, and end on the day after their last."""

    start: date | datetime
    end: date | datetime
    summary: str


class AgendaEvent(TypedDict):
    """With no `start` it began on an earlier day. With no `end` either, it takes the day."""

    summary: str
    calendar: int
    """Which of the calendars it is from."""
    start: NotRequired[Moment]
    end: NotRequired[Moment]


class AgendaDay(TypedDict):
    date: str
    offset: int
    """Days from today."""
    events: list[AgendaEvent]


def midnight(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo)


def agenda(
    calendars: Iterable[Iterable[Dated]], now: datetime, days: int
) -> tuple[list[AgendaDay], int]:
    """List each event on every day that it touches, and count those that found no room.

    `now` carries the house's time zone.
    """

    def instant(when: date) -> float:
        return (when if isinstance(when, datetime) else midnight(when, now)).timestamp()

    def clock(timestamp: float) -> Moment:
        return {
            "moment": datetime.fromtimestamp(timestamp, now.tzinfo).isoformat(),
            "style": "time",
        }

    spans = sorted(
        (instant(one.start), instant(one.end), one.summary, index)
        for index, events in enumerate(calendars)
        for one in events
    )
    last_midnight = instant(now.date() + timedelta(days=days))
    spans = [span for span in spans if span[1] > now.timestamp() and span[0] < last_midnight]
    listed, room, more = [], MAX_ITEMS, max(len(spans) - MAX_ITEMS, 0)
    spans = spans[:MAX_ITEMS]
    for offset in range(days):
        day = now.date() + timedelta(days=offset)
        opens, closes = instant(day), instant(day + timedelta(days=1))
        entries = []
        for start, end, summary, calendar in spans:
            if start < closes and (end > opens or start == opens):
                entry = AgendaEvent(summary=shortened(summary), calendar=calendar)
                takes_the_day = start <= opens and end >= closes
                if start >= opens and not takes_the_day:
                    entry["start"] = clock(start)
                if start < end <= closes and not takes_the_day:
                    entry["end"] = clock(end)
                entries.append(entry)
        more += max(len(entries) - room, 0)
        # All-day ones first.
        entries = sorted(entries, key=lambda one: "start" in one or "end" in one)[:room]
        room -= len(entries)
        if entries:
            listed.append(AgendaDay(date=day.isoformat(), offset=offset, events=entries))
    return listed, more
