"""Values read as they do on Home Assistant's own cards."""

from datetime import UTC, datetime, timedelta
import re

from playwright.async_api import expect
import pytest

from script.harness import Configuration, HomeAssistant
from script.harness.baseline import Baseline
from tests.e2e.conftest import SharedHomeAssistant
from tests.support.showing import show
from tests.support.using import becomes, state_of

pytestmark = pytest.mark.slow

YAML = """
counter: {glasses: {name: Glasses, initial: 3, maximum: 8}}
timer: {eggs: {name: Eggs}}
input_datetime: {alarm: {has_time: true, initial: "17:05"}}
"""
STATES = {
    "sensor.cycle": ("2.75", "h", "duration"),
    "sensor.whole_hours": ("3", "h", "duration"),
    "sensor.brushing": ("0.5", "min", "duration"),
    "sensor.filter": ("12.3", "d", "duration"),
    "sensor.ping": ("90", "s", "duration"),
    "sensor.cost": ("3.5", "EUR", "monetary"),
    "sensor.balance": ("-1234.567", "USD", "monetary"),
    "sensor.price": ("0.2875", "EUR/kWh", "monetary"),
    "sensor.meter": ("1234.5", "kWh", "energy"),
}
AS_ON_A_CARD = """async (ids) => {
  const { hass } = document.querySelector("home-assistant");
  return ids.map((id) => hass.formatEntityState(hass.states[id]));
}"""


@pytest.fixture(scope="module")
async def shared_ha():
    async with HomeAssistant(Configuration(yaml=YAML)) as ha:
        yield SharedHomeAssistant(ha, await Baseline.take(ha.api))


async def set_states(api):
    for entity_id, (state, unit, device_class) in STATES.items():
        await api.set_state(entity_id, state, unit_of_measurement=unit, device_class=device_class)


def pairs(*entity_ids):
    return {"type": "kv", "items": [{"entity_id": one} for one in entity_ids]}


def plain(texts):
    return [re.sub(r"\s", " ", text) for text in texts]


async def set_departure(api, **ahead):
    time = (datetime.now(UTC) + timedelta(**ahead)).isoformat()
    await api.set_state("sensor.bus", time, device_class="timestamp")


@pytest.mark.parametrize("language", ["en-US", pytest.param("nl-NL", marks=pytest.mark.slow)])
async def test_home_assistants_frontend_writes_the_same(api, browser, browser_display, language):
    await set_states(api)
    entity_ids = [*STATES, "input_datetime.alarm"]
    display = await browser_display(language=language)
    frontend = await browser.open_frontend(api, "/profile/general", language=language)
    await frontend.locator("ha-sidebar").wait_for(timeout=60_000)

    await show(api, display, pairs(*entity_ids))

    async def on_cards():
        return plain(await frontend.evaluate(AS_ON_A_CARD, entity_ids))

    await becomes(on_cards, plain(await display.page.locator("dd").all_inner_texts()))


async def test_a_departure_is_told_from_now_and_kept_current(api, browser_display):
    display = await browser_display(language="en-GB")
    await set_departure(api, minutes=26, seconds=20)
    await show(api, display, {"type": "stat", "entity_id": "sensor.bus"})
    await expect(display.page.locator(".figure")).to_have_text("in 26 min")

    await set_departure(api, seconds=2)

    await expect(display.page.locator(".figure")).to_have_text(re.compile(r"\d sec ago"))


async def test_a_timer_counts_down_and_pauses(api, browser_display):
    display = await browser_display()
    figure, eggs = display.page.locator(".figure"), {"entity_id": "timer.eggs"}
    await show(api, display, {"type": "stat", **eggs})
    await expect(figure).to_have_text("Idle")

    await api.call("timer.start", eggs | {"duration": 300}, response=False)
    await expect(figure).to_have_text(re.compile(r"^4:[0-5]\d$"))

    await api.call("timer.pause", eggs, response=False)
    left = (await api.state("timer.eggs"))["attributes"]["remaining"]
    await expect(figure).to_have_text(f"{left.removeprefix('0:0')} Paused")
    await api.call("timer.cancel", eggs, response=False)


async def test_a_counter_is_no_percentage(api, browser_display):
    display = await browser_display()

    await show(api, display, {"type": "progress", "entity_id": "counter.glasses"})

    await expect(display.page.locator(".pair")).to_have_text("Glasses3 / 8")


async def test_a_switch_whose_state_is_unknown_can_be_pressed(api, browser_display):
    display = await browser_display()
    await api.set_state("input_boolean.front_door", "unknown")
    await show(api, display, {"type": "toggle", "entity_id": "input_boolean.front_door"})

    await display.page.get_by_role("switch").click()

    await becomes(lambda: state_of(api, "input_boolean.front_door"), "on")


async def test_chromium_56_has_words_for_them_too(ha, api, old_chromium):
    display = await old_chromium.pair(ha)
    await set_states(api)
    await set_departure(api, minutes=26, seconds=20)

    await show(api, display, pairs("sensor.cycle", "sensor.cost", "sensor.bus"))

    texts = 'Array.from(document.querySelectorAll("dd"), (one) => one.innerText)'
    assert await old_chromium.evaluate(texts) == ["2 h 45 min", "€3.50", "in 26 min"]
