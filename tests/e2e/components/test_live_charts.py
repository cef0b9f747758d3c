"""Charts of entities, from the recorder's states and statistics."""

from datetime import UTC, datetime, timedelta
from itertools import groupby
import time

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.charting import chart, import_statistics
from tests.support.showing import first_node, show

OUTSIDE = "sensor.outside_temperature"


@pytest.fixture(autouse=True)
async def recorded_past(api):
    """The recorder writes the house's past just after the boot."""
    query = {"start_time": (datetime.now(UTC) - timedelta(days=1)).isoformat()}
    statistics = {"statistic_ids": [OUTSIDE], "period": "hour", **query}
    await until(lambda: api.ws("recorder/statistics_during_period", **statistics))
    await until(lambda: api.ws("history/history_during_period", entity_ids=[OUTSIDE], **query))


@pytest.fixture
async def socket(socket_display):
    return await socket_display()


async def test_a_line_shows_the_recorded_day(api, socket):
    node = await first_node(api, socket, chart(OUTSIDE))

    start = datetime.fromtimestamp(node["positions"][0], UTC).isoformat()
    query = {"start_time": start, "entity_ids": [OUTSIDE], "minimal_response": True}
    recorded = (await api.ws("history/history_during_period", **query))[OUTSIDE]
    (series,) = node["series"]
    # The recorder may not have committed the present value yet.
    assert set(series["values"]) - {None} == {16.4, *(float(row["s"]) for row in recorded)}
    assert len(series["values"]) > 50
    assert (series["label"], series["unit"]) == ("Outside temperature", "°C")
    assert node["positions"][-1] - node["positions"][0] == pytest.approx(24 * 3600, abs=1)


async def test_weeks_come_from_statistics(api, socket):
    node = await first_node(api, socket, chart(OUTSIDE, hours=14 * 24))

    (series,) = node["series"]
    # The hour before the demo house started is a gap, once the recorder has compiled the next.
    assert None not in series["values"][:300]
    assert len(series["values"]) > 300
    assert series["values"][-1] == 16.4


@pytest.mark.parametrize(("hours", "bars"), [(12, 12), (7 * 24, 7)])
async def test_bars_are_hours_or_days(api, socket, hours, bars):
    node = await first_node(api, socket, chart(OUTSIDE, kind="bar", hours=hours))

    values = node["series"][0]["values"]
    assert len(values) == len(node["categories"]) == bars
    assert all(8 < value < 25 for value in values)


async def test_the_bars_of_a_meter_say_how_far_it_advanced(api, socket):
    readings = {hours: {"state": 1000 - hours, "sum": 1000 - hours} for hours in range(200, 0, -1)}
    await api.set_state("sensor.gas_meter", 999, state_class="total_increasing")
    await import_statistics(api, "sensor.gas_meter", readings, has_sum=True)

    node = await first_node(api, socket, chart("sensor.gas_meter", kind="bar", hours=5 * 24))

    # The clocks may change on one of these days.
    assert node["series"][0]["values"][:-1] == pytest.approx([24] * 4, abs=1)


async def test_hours_without_statistics_are_a_gap(api, socket):
    means = {hours: {"mean": 5} for hours in (*range(100, 60, -1), *range(30, 0, -1))}
    await api.set_state("sensor.pond", 5, state_class="measurement")
    await import_statistics(api, "sensor.pond", means)

    node = await first_node(api, socket, chart("sensor.pond", hours=90))

    points = list(zip(node["positions"], node["series"][0]["values"], strict=True))

    def value_at(hours_ago):
        return [value for when, value in points if when <= time.time() - hours_ago * 3600][-1]

    assert [value_at(hours) for hours in (80, 45, 20)] == [5, None, 5]


async def test_a_line_grows_with_its_entity_and_breaks_while_that_is_unavailable(api, socket):
    await api.set_state("sensor.tank", 1)
    await show(api, socket, chart("sensor.tank"))

    for state in (2, "unavailable", 3):
        await api.set_state("sensor.tank", state)

    def latest():
        patches = socket.received("patch")
        return patches[-1]["nodes"][0]["series"][0]["values"] if patches else []

    await until(lambda: 3 in latest())
    assert [value for value, _ in groupby(latest())][-4:] == [1, 2, None, 3]


async def test_a_change_just_before_the_chart_is_in_it(api, socket):
    """The recorder commits only every few seconds."""
    for state in ("off", "on"):
        await api.set_state("binary_sensor.pump", state)

    node = await first_node(api, socket, chart("binary_sensor.pump"))

    assert node["series"][0]["values"][-1] == 1


async def test_lines_and_bars_are_drawn(api, browser_display):
    display = await browser_display()

    line = chart(OUTSIDE, "sensor.kitchen_humidity")
    result = await show(api, display, [line, chart(OUTSIDE, kind="bar", hours=168)])

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await expect(display.page.locator(".chart canvas")).to_have_count(2)
    await expect(display.page.locator(".legend").first).to_have_text(
        "°COutside temperature%Kitchen humidity"
    )
