"""Calendar events, laid out by the days of the house's clock."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from typing import Protocol

from .limits import MAX_ITEMS, MAX_LABEL
from .model import Node


class Event(Protocol):
    """All-day events have dates, and end on the day after their last."""

    start: date | datetime
    end: date | datetime
    summary: str


def midnight(day: date, now: datetime) -> datetime:
    return datetime.combine(day, time(), now.tzinfo)


def agenda(events: Iterable[Event], now: datetime, days: int) -> list[Node]:
    """List each event on every day that it touches. `now` carries the house's time zone."""

    def instant(when: date) -> float:
        return (when if isinstance(when, datetime) else midnight(when, now)).timestamp()

    def clock(timestamp: float) -> Node:
        return {
            "moment": datetime.fromtimestamp(timestamp, now.tzinfo).isoformat(),
            "style": "time",
        }

    spans = sorted((instant(one.start), instant(one.end), one.summary) for one in events)
    spans = [span for span in spans if span[1] > now.timestamp()][:MAX_ITEMS]
    listed, room = [], MAX_ITEMS
    for offset in range(days):
        day = now.date() + timedelta(days=offset)
        opens, closes = instant(day), instant(day + timedelta(days=1))
        entries = []
        for start, end, summary in spans:
            if start < closes and (end > opens or start == opens):
                entry: Node = {"summary": summary[:MAX_LABEL]}
                if start > opens or end < closes:
                    entry |= {"start": clock(start)} if start >= opens else {}
                    entry |= {"end": clock(end)} if start < end <= closes else {}
                entries.append(entry)
        entries = sorted(entries, key=lambda one: len(one) > 1)[:room]  # All-day ones first.
        room -= len(entries)
        if entries:
            listed.append({"date": day.isoformat(), "offset": offset, "events": entries})
    return listed
