"""Each provider dates its days in its own way."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from custom_components.justai_display.house.forecasts import entries_of


def day_shown(moment, zone):
    """As the client reads it."""
    when = datetime.fromisoformat(moment)
    return (when.astimezone(ZoneInfo(zone)) if when.tzinfo else when).day


@pytest.mark.parametrize(
    ("zone", "fifth_of_january"),
    [
        ("America/Sao_Paulo", "2027-01-05T00:00:00+00:00"),
        ("America/Sao_Paulo", "2027-01-05T03:00:00+00:00"),
        ("America/Sao_Paulo", "2027-01-05T00:00:00-03:00"),
        ("America/Los_Angeles", "2027-01-05T20:00:00+00:00"),
        ("Europe/Rome", "2027-01-04T23:00:00+00:00"),
        ("Pacific/Auckland", "2027-01-04T11:00:00+00:00"),
        ("Pacific/Auckland", "2027-01-04T23:00:00+00:00"),
        ("Pacific/Auckland", "2027-01-05T00:00:00+00:00"),
        ("America/Sao_Paulo", "2027-01-05"),
    ],
)
def test_a_day_keeps_its_date(zone, fifth_of_january):
    (entry,) = entries_of([{"datetime": fifth_of_january}], "daily")
    assert day_shown(entry["label"]["moment"], zone) == 5


def test_an_hour_at_midnight_is_no_date():
    (entry,) = entries_of([{"datetime": "2027-01-05T00:00:00+00:00"}], "hourly")
    assert day_shown(entry["label"]["moment"], "America/Sao_Paulo") == 4


@pytest.mark.parametrize("kind", ["daily", "hourly"])
def test_a_row_that_is_marked_as_night_is_kept(kind):
    rows = [{"is_daytime": by_day, "templow": 0} for by_day in (True, False)]
    assert [entry["low"] for entry in entries_of(rows, kind)] == [0, 0]
