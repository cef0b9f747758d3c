"""Every component, at every size and in every language, with nothing cut off or overlapping."""

import pytest

from custom_components.justai_display.components.registry import CATALOG
from script.harness.webkit import WebKit
from script.tour import DASHBOARD, DOORBELL
from tests.support.laying_out import LAYOUT_FAULTS, LONG_WORD, SIZES

STAT = {"type": "stat", "label": LONG_WORD, "value": 123456789.25, "unit": "kWh"}

FITTING = {name: one.example_document for name, one in CATALOG.items()} | {
    "live weather": {"type": "weather", "entity_id": "weather.home"},
    "history": {"type": "chart", "series": [{"entity_id": "sensor.outside_temperature"}]},
    "plugin": {"type": "weather-card", "city": "Bolzano", "temperature": 21}
    | {"days": [{"day": "Mon", "high": 24}]},
    "dashboard": DASHBOARD,
    "doorbell": DOORBELL,
}
SCROLLING = {
    "long word": {"type": "text", "text": LONG_WORD * 3},
    "long list": {"type": "list", "items": [LONG_WORD] * 60, "ordered": True},
    "many tiles": {"type": "grid", "columns": 6, "children": [STAT] * 24},
    "many options": {"type": "choice", "action": "a", "options": [LONG_WORD, *range(40)]},
    "long pairs": {"type": "kv", "items": {LONG_WORD: LONG_WORD, "a": "b " * 200}},
}

SCROLLS = "(box => box.scrollHeight > box.clientHeight + 1)(document.querySelector('.full'))"


async def faults_in_gallery(api, display, evaluate):
    faults = {}
    for name, document in (FITTING | SCROLLING).items():
        result = await api.call("display.show", {"document": document}, target=display.target)
        delivery = result["displays"][0]
        assert (name, delivery["status"], delivery["warnings"]) == (name, "displayed", [])
        is_too_tall = name in FITTING and await evaluate(SCROLLS)
        if found := await evaluate(LAYOUT_FAULTS) + ["too tall"] * is_too_tall:
            faults[name] = found
    return faults


@pytest.mark.parametrize(
    "language",
    ["de-DE", *(pytest.param(one, marks=pytest.mark.slow) for one in ("en-US", "it-IT"))],
)
@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_gallery(api, browser_display, size, language):
    display = await browser_display(size=size, language=language)
    assert await faults_in_gallery(api, display, display.page.evaluate) == {}


async def test_gallery_on_chromium_56(ha, old_chromium):
    display = await old_chromium.pair(ha)
    for size in SIZES:
        await old_chromium.resize(*size)
        assert (size, await faults_in_gallery(ha.api, display, old_chromium.evaluate)) == (size, {})


@pytest.mark.slow
async def test_gallery_on_other_engines(ha, other_engine):
    display = await other_engine.pair(ha)
    narrowest = WebKit.NARROWEST if isinstance(other_engine, WebKit) else 0
    for width, height in SIZES:
        await other_engine.resize(max(width, narrowest), height)
        faults = await faults_in_gallery(ha.api, display, other_engine.evaluate)
        assert (width, faults) == (width, {})


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en-US", ["Partly cloudy", "12,345.5", "Yes", "Closed"]),
        ("de-DE", ["Teilweise bewölkt", "12.345,5", "Ja", "Geschlossen"]),
        ("it-IT", ["Parzialmente nuvoloso", "12.345,5", "Sì", "Chius"]),
    ],
)
async def test_each_display_words_the_same_document_in_its_language(
    api, browser_display, language, expected
):
    display = await browser_display(language=language)
    document = [
        FITTING["weather"],
        {"type": "list", "items": [12345.5, True]},
        {"type": "stat", "entity_id": "binary_sensor.front_door"},
    ]
    await api.call("display.show", {"document": document}, target=display.target)
    text = await display.page.locator(".presentation").inner_text()
    assert [words for words in expected if words not in text] == []


RECORD_CANVAS_TEXT = """
  window.drawn = [];
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (this.textAlign === "center") drawn.push(text);
    fillText.call(this, text, ...rest);
  };
"""
HOURLY = [f"2027-03-{day}T{hour:02}:00" for day in (27, 28, 29) for hour in range(24)]


@pytest.mark.parametrize("size", [SIZES[0], SIZES[-1]], ids=str)
async def test_chart_labels_never_repeat(api, browser_display, size):
    display = await browser_display(size=size)
    await display.page.evaluate(f"() => {{ {RECORD_CANVAS_TEXT} }}")
    for kind, x, expected in [
        ("bar", ["Mon", "Tue", "Wed"], ["Mon", "Tue", "Wed"]),
        ("line", ["Mon", "Tue"], ["Mon", "Tue"]),
        ("line", [2025, 2026, 2027], ["2025", "2026", "2027"]),
        ("line", ["2027-01-01", "2027-01-02", "2027-01-03"], ["Jan 1", "Jan 2", "Jan 3"]),
        ("line", HOURLY, None),
        ("line", HOURLY[5:30], None),
        ("line", [step / 1000 for step in range(9000)], None),
    ]:
        chart = {"type": "chart", "kind": kind, "x": x, "series": [{"values": [1] * len(x)}]}
        await api.call("display.show", {"document": chart}, target=display.target)
        labels = await display.page.evaluate("drawn.splice(0)")
        assert len(labels) == len(set(labels)) >= 2, x
        assert labels == (expected or labels)
