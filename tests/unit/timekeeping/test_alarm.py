"""When an alarm rings."""

from datetime import UTC, datetime, time
from zoneinfo import ZoneInfo

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display import action_fields
from custom_components.justai_display.document.context import ValidationContext
from custom_components.justai_display.document.problems import Problem
from custom_components.justai_display.timekeeping.alarm import WEEKDAYS, Alarm

ROME = ZoneInfo("Europe/Rome")
ZONES = [ROME, *map(ZoneInfo, ("America/Santiago", "Australia/Lord_Howe", "Asia/Kolkata"))]


def stamp(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("of_day", "after", "expected"),
    [
        (time(6, 45), "2027-03-27T00:00+01", ["2027-03-27T06:45+01", "2027-03-28T06:45+02"]),
        (time(2, 30), "2027-03-28T00:00+01", ["2027-03-28T03:30+02", "2027-03-29T02:30+02"]),
        (time(2, 30), "2027-10-31T00:00+02", ["2027-10-31T02:30+02", "2027-11-01T02:30+01"]),
    ],
)
def test_it_rings_once_on_each_day_that_the_clocks_change(of_day, after, expected):
    alarm = Alarm("a", of_day, stamp(after), list(WEEKDAYS))

    assert alarm.times(ROME)[:2] == [stamp(one) for one in expected]


@given(
    st.sampled_from(ZONES),
    st.times().map(lambda one: one.replace(microsecond=0, fold=0)),
    st.lists(st.sampled_from(WEEKDAYS), unique=True),
    st.integers(1_800_000_000, 1_830_000_000),
)
def test_answering_one_time_leaves_exactly_the_later_ones(zone, of_day, weekdays, after):
    alarm = Alarm("a", of_day, after, weekdays)
    first, *later = alarm.times(zone)

    assert after < first <= after + 8 * 86_400
    assert alarm.past(first - 1, zone).times(zone)[0] == first
    assert alarm.past(first, zone).times(zone)[: len(later) or None] == later
    assert len({datetime.fromtimestamp(one, zone).date() for one in later}) == len(later)
    assert Alarm.from_dict(alarm.to_dict()) == alarm


def read(**fields):
    context = ValidationContext()
    read = action_fields.SET_ALARM.read(fields, "data", context)
    if context.problems:
        raise context.problems[0]
    return read


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("6:45", time(6, 45)),
        (" 06:45:30 ", time(6, 45, 30)),
        ("6.45 PM", time(18, 45)),
        ("12 a.m.", time(0)),
        ("2030-12-24T06:45:00+00:00", datetime(2030, 12, 24, 6, 45, tzinfo=UTC)),
    ],
)
def test_times_as_people_write_them(written, meant):
    assert read(time=written, weekdays="Monday, weekends") == {
        "time": meant,
        "weekdays": ["mon", "sat", "sun"],
    }


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"time": 405}, "time_as_number"),
        ({"time": "25:00"}, "expected_time"),
        ({"time": "unknown"}, "expected_time"),
        ({"time": "9999-12-31 23:59"}, "expected_time"),
        ({"time": "7:00", "weekdays": ["moon"]}, "unknown_choice"),
    ],
)
def test_bad_fields_are_named(fields, code):
    with pytest.raises(Problem) as refused:
        read(**fields)
    assert refused.value.code.startswith(code)
