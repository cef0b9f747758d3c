"""How often a device's sensors may change."""

from itertools import pairwise

from hypothesis import given, strategies as st

from custom_components.justai_display.displays.sensors import (
    BATTERY_SECONDS,
    MOTION_SECONDS,
    Sensors,
)
from tests.support.fakes.stand_ins import stepped_loop

STEPS = st.lists(st.tuples(st.integers(0, 90), st.integers(98, 100), st.booleans()), min_size=1)


@given(STEPS)
def test_the_battery_changes_seldom_and_ends_up_right(steps):
    with stepped_loop() as loop:
        seen = {}

        def note():
            if sensors.battery != next(reversed(seen.values()), None):
                seen[loop.time(), len(seen)] = sensors.battery

        sensors = Sensors(note)
        for seconds, percent, charging in steps:
            loop.pass_time(seconds)
            report = {"battery": {"percent": percent, "charging": charging}, "motion": False}
            loop.do(lambda report=report: sensors.receive(report))
        loop.pass_time(BATTERY_SECONDS)

        assert sensors.battery == report["battery"]
        changed_at = [time for time, _ in seen][1:]
        assert all(later - earlier >= BATTERY_SECONDS for earlier, later in pairwise(changed_at))


def test_motion_lasts_until_a_while_after_the_last():
    with stepped_loop() as loop:
        sensors = Sensors(lambda: None)
        loop.do(sensors.note_motion)
        assert sensors.is_moving is None

        loop.do(lambda: sensors.receive({"motion": True}))
        for _ in range(3):
            loop.do(sensors.note_motion)
            loop.pass_time(MOTION_SECONDS - 1)
            assert sensors.is_moving
        loop.pass_time(1)
        assert sensors.is_moving is False
