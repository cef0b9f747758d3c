"""Each display has its own language, formats and direction of writing."""

import re

from playwright.async_api import expect
import pytest

from tests.support.showing import show, show_message
from tests.support.using import choose

SAMPLES = {
    "type": "kv",
    "items": [
        {"entity_id": "binary_sensor.front_door"},
        {"label": "Meter", "value": 1234.5, "unit": "kWh"},
        {"entity_id": "time.alarm"},
        {"label": "Ours", "value": True},
    ],
}
HEBREW = "Netflix זמין עכשיו בסלון!"
STARTS_AT_THE_RIGHT = """(text) => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = [];
  while (walker.nextNode()) {
    if (walker.currentNode.data !== text) continue;
    const [first, later] = [0, text.indexOf(" ") + 1].map((at) => {
      const range = document.createRange();
      range.setStart(walker.currentNode, at);
      range.setEnd(walker.currentNode, at + 1);
      return range.getBoundingClientRect().left;
    });
    found.push(first > later);
  }
  return found;
}"""


@pytest.fixture(autouse=True)
async def alarm(api):
    await api.set_state("time.alarm", "17:05:00")


async def expect_values(display, *texts):
    patterns = [re.compile(f"^{re.escape(text)}$".replace("\\ ", r"\s")) for text in texts]
    await expect(display.page.locator("dd")).to_have_text(patterns)


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("nl-NL", ("Dicht", "1.234,5 kWh", "17:05", "Ja")),
        ("fr-FR", ("Fermé", "1 234,5 kWh", "17:05", "Oui")),
        ("pt-BR", ("Fechado", "1.234,5 kWh", "17:05", "Sim")),
        ("sv-SE", ("Stängd", "1 234,5 kWh", "17:05", "Yes")),
        ("en-US", ("Closed", "1,234.5 kWh", "5:05 PM", "Yes")),
    ],
)
async def test_a_browser_gets_its_own_language_and_formats(api, browser_display, language, texts):
    display = await browser_display(language=language)

    await show(api, display, SAMPLES)

    await expect_values(display, *texts)


async def test_formats_stay_the_regions_when_another_language_is_chosen(api, browser_display):
    display = await browser_display(language="nl-NL")
    await expect(display.page.locator(".idle")).to_be_visible()
    await display.page.evaluate("localStorage['justai_display.language'] = 'en'")
    await display.page.reload()

    await show(api, display, SAMPLES, queue=True)

    await expect_values(display, "Closed", "1.234,5 kWh", "17:05", "Yes")


async def test_settings_override_the_browser_at_once_and_can_be_taken_back(api, browser_display):
    display = await browser_display(language="en-US")
    await show(api, display, SAMPLES)
    formats = {"language": "pl", "time_format": "24", "number_format": "decimal_comma"}

    await choose(api, display, formats=formats)
    await expect_values(display, "zamknięto", "1.234,5 kWh", "17:05", "Tak")
    await display.page.reload()
    await expect_values(display, "zamknięto", "1.234,5 kWh", "17:05", "Tak")

    await choose(api, display, formats={"time_format": "auto", "number_format": "auto"})
    await expect_values(display, "Closed", "1,234.5 kWh", "5:05 PM", "Yes")


async def test_hebrew_runs_from_the_right_in_every_place(api, browser_display):
    display = await browser_display(size=(1920, 1080))
    await api.set_state("sensor.news", HEBREW, friendly_name=HEBREW)
    document = [
        *({"type": kind, "text": HEBREW} for kind in ("text", "heading", "markdown")),
        {"type": "list", "items": [HEBREW]},
        {"type": "table", "columns": [HEBREW], "rows": [[HEBREW]]},
        {"type": "kv", "items": [{"entity_id": "sensor.news"}]},
        {"type": "button", "label": HEBREW, "action": "a"},
    ]

    await show(api, display, document)
    await show_message(api, display, HEBREW, title=HEBREW, layout="banner")

    assert await display.page.evaluate(STARTS_AT_THE_RIGHT, HEBREW) == [True] * 11
