"""Charts with real meters, and with a recorder that is slow, failing or told to look away."""

from datetime import UTC, datetime, timedelta
from io import BytesIO

from PIL import Image
from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.charting import chart, import_statistics
from tests.support.fakes.house import act, house_with_fake_devices
from tests.support.showing import first_node, show

pytestmark = pytest.mark.slow

OUTSIDE = "sensor.outside_temperature"
YAML = """
recorder:
  exclude: {entities: [sensor.secret]}
utility_meter:
  daily: {source: sensor.grid, cycle: daily, net_consumption: true}
"""


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices(YAML) as house:
        yield house


@pytest.fixture
async def socket(socket_display):
    return await socket_display()


async def patched_until(socket, condition):
    def latest():
        nodes = [one["nodes"][0] for one in socket.received("patch")]
        return nodes and condition(nodes[-1]) and nodes[-1]

    return await until(latest)


async def home_assistants_changes(api, entity_id, period, **span):
    start = (datetime.now(UTC) - timedelta(**span)).isoformat()
    query = {"statistic_ids": [entity_id], "period": period, "types": ["change"]}
    rows = await api.ws("recorder/statistics_during_period", start_time=start, **query)
    return [row["change"] for row in rows[entity_id]]


async def import_daily_meter(api, entity_id):
    """It uses 1 kWh an hour, and starts again every 24."""
    rows = {hours: {"state": -hours % 24, "sum": 200 - hours} for hours in range(200, 0, -1)}
    await import_statistics(api, entity_id, rows, has_sum=True)


@pytest.mark.parametrize("state_class", ["total", "total_increasing"])
@pytest.mark.parametrize(("hours", "period"), [(96, "day"), (30, "hour")])
async def test_a_meter_that_resets_has_home_assistants_changes(
    api, socket, state_class, hours, period
):
    meter = f"sensor.{state_class}_by_{period}"
    await import_daily_meter(api, meter)
    await api.set_state(meter, "unavailable", state_class=state_class)

    node = await first_node(api, socket, chart(meter, kind="bar", hours=hours))

    drawn = [value for value in node["series"][0]["values"] if value is not None]
    expected = await home_assistants_changes(api, meter, period, hours=hours)
    assert drawn == expected[-len(drawn) :]
    assert len(drawn) >= len(node["categories"]) - 2
    assert drawn[0] == pytest.approx(24 if period == "day" else 1, rel=0.05)


async def test_a_utility_meters_bar_grows_with_its_statistics(api, socket):
    async def use(total, reads):
        await api.set_state("sensor.grid", total, unit_of_measurement="kWh", device_class="energy")
        assert float((await api.state("sensor.daily"))["state"]) == reads

    await use(100, reads=0)
    await use(105, reads=5)
    await show(api, socket, chart("sensor.daily", kind="bar", hours=3))
    await use(107, reads=7)

    await act(api, "compile_statistics")

    expected = sum(await home_assistants_changes(api, "sensor.daily", "5minute", hours=1))
    await patched_until(socket, lambda node: sum(filter(None, node["series"][0]["values"])) == 7)
    assert expected == 7


async def test_a_meter_that_loads_after_its_chart_gets_its_statistics(api, socket):
    await import_daily_meter(api, "sensor.late")
    await api.set_state("sensor.late", "unavailable")
    await show(api, socket, chart("sensor.late", kind="bar", hours=96))

    await api.set_state("sensor.late", 5, state_class="total")

    await patched_until(socket, lambda node: node["series"][0]["values"][0] in (23, 24, 25))


@pytest.mark.parametrize("how", [pytest.param("slow", marks=pytest.mark.slow), "failing"])
async def test_history_comes_when_the_recorder_answers(api, socket, how):
    await act(api, "trouble_recorder", how=how)
    try:
        result = await show(api, socket, chart(OUTSIDE))
    finally:
        await act(api, "mend_recorder")

    assert result["warnings"] == ["document: the history is still loading"]
    assert socket.received("show")[0]["document"][0]["incomplete"]
    node = await patched_until(socket, lambda node: not node["incomplete"])
    assert len(node["positions"]) > 50


async def test_an_excluded_entity_is_named(api, socket):
    await api.set_state("sensor.secret", 1)

    result = await show(api, socket, chart("sensor.secret", OUTSIDE))

    assert result["warnings"] == [
        "document: no history, because the recorder excludes sensor.secret"
    ]


async def test_a_steady_line_is_drawn_up_to_a_short_gap(api, browser_display):
    display = await browser_display()
    states = [[3 * 3600, 80], [60, "unavailable"], [58, 80]]
    await act(api, "write_past", entity_id="sensor.tank", seconds_ago=states)

    await show(api, display, chart("sensor.tank", hours=4))

    picture = Image.open(BytesIO(await display.page.locator(".plot canvas").screenshot()))
    middle = picture.convert("RGB").crop(
        (picture.width // 2, 0, picture.width // 2 + 1, picture.height)
    )
    assert max(middle.getchannel("B").tobytes()) > 200


async def test_three_units_get_three_named_axes(api, browser_display):
    display = await browser_display()
    entities = (OUTSIDE, "sensor.kitchen_humidity", "sensor.power")

    await show(api, display, chart(*entities))

    await expect(display.page.locator(".chart canvas")).to_have_count(2)
    await expect(display.page.locator(".axis-unit")).to_have_text(["°C", "%", "W"])


async def test_on_and_off_have_home_assistants_words(api, socket):
    door = "binary_sensor.front_door"

    (line,) = (await first_node(api, socket, chart(door)))["series"]
    (bars,) = (await first_node(api, socket, chart(door, kind="bar")))["series"]

    assert (line["states"], bars["unit"]) == (["Closed", "Open"], "%")


async def test_a_state_that_is_no_number_is_named(api, socket):
    result = await show(api, socket, chart("input_text.note"))

    assert result["warnings"] == ["document: the state of input_text.note is no number"]
