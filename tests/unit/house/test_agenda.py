"""Events by the days of the house's clock."""

from datetime import UTC, date, datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.house.agenda import agenda

ROME = ZoneInfo("Europe/Rome")
# Two change their clocks at midnight, one by half an hour, and one is 14 hours ahead.
ZONES = ["Europe/Rome", "America/Santiago", "America/Havana", "Australia/Lord_Howe", "Etc/GMT-14"]
BEFORE_CHANGES = [date(2026, *day) for day in [(3, 6), (3, 27), (4, 3), (9, 4), (10, 2), (10, 30)]]


def read(text):
    if "T" not in text:
        return date.fromisoformat(text)
    moment = datetime.fromisoformat(text)
    return moment if moment.tzinfo else moment.replace(tzinfo=ROME)


def event(start, end, summary="Event"):
    return SimpleNamespace(start=start, end=end, summary=summary)


def lines(days):
    def hour(entry, name):
        return entry[name]["moment"][11:16] if name in entry else ""

    return [
        f"{day['date'][5:]} {hour(entry, 'start')}-{hour(entry, 'end')}"
        for day in days
        for entry in day["events"]
    ]


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("2026-03-27", "2026-03-28", ["03-27 -"]),
        ("2026-03-26", "2026-03-27", []),
        ("2026-03-01", "2026-03-29", ["03-27 -", "03-28 -"]),
        ("2026-03-30", "2026-04-09", ["03-30 -"]),
        ("2026-03-27T08:00", "2026-03-27T09:00", []),
        ("2026-03-27T11:00", "2026-03-27T13:00", ["03-27 11:00-13:00"]),
        ("2026-03-27T22:00", "2026-03-28T00:00", ["03-27 22:00-00:00"]),
        ("2026-03-28T00:00", "2026-03-28T00:00", ["03-28 00:00-"]),
        ("2026-03-27T22:00", "2026-03-29T07:00", ["03-27 22:00-", "03-28 -", "03-29 -07:00"]),
        ("2026-03-27T23:30Z", "2026-03-28T00:30Z", ["03-28 00:30-01:30"]),
        ("2026-03-29T00:30Z", "2026-03-29T01:30Z", ["03-29 01:30-03:30"]),
        ("2026-03-29T00:00", "2026-03-30T00:00", ["03-29 -"]),
        ("2026-03-29T22:30Z", "2026-03-29T23:00Z", ["03-30 00:30-01:00"]),
    ],
)
def test_an_event_is_on_the_days_that_it_touches(start, end, expected):
    assert (
        lines(agenda([[event(read(start), read(end))]], read("2026-03-27T12:00"), 4)[0]) == expected
    )


def test_the_hour_that_happens_twice_keeps_its_order():
    first = datetime(2026, 10, 25, 2, 45, tzinfo=ROME)
    second = datetime(2026, 10, 25, 2, 15, tzinfo=ROME, fold=1)
    events = [
        event(second, second, "Second"),
        event(first, first, "First"),
        event(date(2026, 10, 25), date(2026, 10, 26), "All day"),
    ]
    (day,), _ = agenda([events], read("2026-10-24T12:00"), 2)
    assert [one["summary"] for one in day["events"]] == ["All day", "First", "Second"]


def test_a_crowded_calendar_keeps_to_the_limits():
    events = [event(date(2026, 1, 1), date(2027, 1, 1), "x" * 999)] * 150
    days, more = agenda([events], read("2026-03-27T12:00"), 31)
    assert [len(day["events"]) for day in days] == [150, 50]
    assert more == 31 * 150 - 200
    assert days[0]["events"][0]["summary"] == "x" * 199 + "…"


@given(
    st.sampled_from(ZONES).map(ZoneInfo),
    st.sampled_from(BEFORE_CHANGES),
    st.integers(-100, 300),
    st.integers(1, 200),
)
def test_the_days_are_those_of_its_half_hours(zone, today, begins, lasts):
    now, step = datetime(*today.timetuple()[:3], 12, tzinfo=zone), timedelta(minutes=30)
    moments = [now.astimezone(UTC) + (begins + n) * step for n in range(lasts + 1)]
    touched = {moment.astimezone(zone).date() for moment in moments[:-1]}
    shown = {today + timedelta(days=n) for n in range(5)} if moments[-1] > now else set()

    days, _ = agenda([[event(moments[0], moments[-1])]], now, 5)

    assert [date.fromisoformat(day["date"]) for day in days] == sorted(touched & shown)
