"""When it is night, and what the page does as the hours pass."""

from datetime import UTC, datetime, time, timedelta
from unittest.mock import Mock

from hypothesis import given, strategies as st
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.justai_display.displays.display import Display
from custom_components.justai_display.home.appearance import Appearance, Level
from custom_components.justai_display.settings.display import DisplaySettings
from custom_components.justai_display.settings.settings import Settings

MINUTES = st.integers(0, 1439)


def clock(minute):
    return time(*divmod(minute % 1440, 60))


@given(MINUTES, MINUTES, MINUTES)
def test_a_night_lasts_from_its_start_up_to_its_end(start, length, passed):
    hours = {"night_start": str(clock(start)), "night_end": str(clock(start + length))}
    began = datetime.combine(datetime(2026, 6, 1, tzinfo=UTC), clock(start), UTC)
    now = began + timedelta(minutes=passed)

    expected = began.date() if passed < length else None
    assert DisplaySettings(night=True, **hours).night_of(now) == expected
    assert DisplaySettings(night=False, **hours).night_of(now) is None


@pytest.fixture
async def house(hass, freezer):
    """Starts pages, and moves the clock of a house in Rome."""
    await hass.config.async_set_time_zone("Europe/Rome")
    hass.config.latitude, hass.config.longitude = 41.9, 12.5
    stops = []

    def start(**options):
        entry = Mock(MockConfigEntry, options=options, state=None, async_on_unload=stops.append)
        entry.runtime_data = Display("id", "Fridge", frozenset(), Mock())
        appearance = Appearance(hass, entry, Settings(hass))
        appearance.start()
        return appearance, entry.runtime_data.status

    def move_to(moment):
        freezer.move_to(moment)
        async_fire_time_changed(hass)

    move_to("2026-10-24T12:00+02:00")
    yield start, move_to
    for stop in stops:
        stop()


async def test_a_day_and_the_night_in_which_the_clocks_go_back(house):
    start, move_to = house
    _, notices = start(theme="auto", night=True, night_brightness=20)

    for moment, theme, brightness in [
        ("2026-10-24T12:01+02:00", "light", 1),
        ("2026-10-24T21:58+02:00", "dark", 1),
        ("2026-10-24T22:00+02:00", "night", 0.2),
        ("2026-10-25T06:58+01:00", "night", 0.2),
        ("2026-10-25T07:00+01:00", "light", 1),
    ]:
        move_to(moment)
        assert (notices.appearance["theme"], notices.appearance["brightness"]) == (
            theme,
            brightness,
        ), moment


@pytest.mark.parametrize(
    ("restarted", "expected"),
    [
        ("2026-10-25T04:00+01:00", Level(False, 51)),
        ("2026-10-25T12:00+01:00", Level(True, 255)),
        ("2026-10-25T23:00+01:00", Level(True, 51)),
    ],
)
async def test_a_change_at_night_outlasts_a_restart_in_that_night_alone(house, restarted, expected):
    start, move_to = house
    before, _ = start(night=True, night_brightness=20)
    move_to("2026-10-24T23:00+02:00")
    before.set(before.level._replace(is_on=False))
    record = before.record()

    move_to(restarted)
    after, _ = start(night=True, night_brightness=20)
    after.restore(record)

    assert after.level == expected
