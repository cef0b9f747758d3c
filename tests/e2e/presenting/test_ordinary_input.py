"""What people write in a script, after YAML and templates have changed its types."""

import pytest

from script.harness import ApiError
from tests.support.observing import expect_text
from tests.support.showing import show_message

ENGLISH = {
    "message: '{{ 19.25 }}'": ["19.25"],
    "message: \"{{ '730154' }}\"": ["730154"],
    "message: \"{{ '007' }}\"": ["007"],
    "message: \"{{ '2,75' }}\"": ["2,75"],
    "message: \"{{ '1.10' }}\"": ["1.1"],
    "message: 0": ["0"],
    "{title: 2031, message: '{{ 1 > 0 }}'}": ["2031", "Yes"],
    '{message: "Eggs\\nFlour", duration_s: "45"}': ["Eggs\nFlour"],
    "{message: No title, title: '{{ none }}'}": ["No title"],
    "document: {type: stat, label: Pool, value: unavailable, unit: °C}": ["Pool", "–"],
    "document: {type: stat, label: Pond, value: '{{ none }}'}": ["Pond", "–"],
    "document: {type: kv, items: {Gate: 8642, Built: 1998}}": ["8642", "1998"],
    """document: '{"type": "text", "text": "Süß 🎂 <i>x</i>"}'""": ["Süß 🎂 <i>x</i>"],
    "document: {type: Stock_Quote, symbol: WIDG, price: 7}": ["WIDG", "7.00"],
    "document: {type: table, columns: [Who, Job], rows: [[Ada, Cat], [Ben], []]}": ["Cat", "Ben"],
    "document: {type: list, items: \"{{ ['Tea', 3] }}\"}": ["Tea", "3"],
    "document: {type: list, items: []}": [],
    "document: {type: chart, kind: bar, x: [A, B, C], series: [{values: ['4', unknown, 2]}]}": [],
}
GERMAN = {
    "document: {type: text, text: 2031-03-04}": ["2031", "März"],
    "document: {type: stat, label: Sonne, value: '4321.5', unit: W}": ["4.321,5", "W"],
    "document: {type: stat, label: PIN, value: 4321}": ["4321"],
}
REFUSED = {
    "document: {type: card, children: [{type: text, tex: Hi}]}": ["children[0].tex", "mean text"],
    "document: {type: image, url: 'http://cam.test/a.jpg'}": ["url", "https://", "entity_id"],
    "document: {type: stat, entity_id: sensor.typo}": ["entity_id", "sensor.typo"],
    "document: Just words": ["document", "message"],
    "{message: Hi, duration_s: -1}": ["duration_s"],
    "{message: Hi, duration: 5}": ["duration_s"],
    "{message: Hi, priority: urgent}": ["priority", "high"],
    "title: Only a title": ["message"],
}
CASES = [*ENGLISH, *GERMAN, *REFUSED]
SCRIPT = """
  case_{number}:
    sequence:
      - action: display.show
        target: {{area_id: kitchen}}
        response_variable: result
        data:
          {data}
      - stop: done
        response_variable: result
"""


async def test_scripts_written_in_yaml(private_ha, browser, subtests):
    """Only a file that Home Assistant loads itself has all of YAML's types, such as dates."""
    scripts = (SCRIPT.format(number=number, data=data) for number, data in enumerate(CASES))
    ha = await private_ha(yaml="script:" + "".join(scripts))
    english = await browser.pair_display(ha, "English", "kitchen")
    german = await browser.pair_display(ha, "German", "kitchen", language="de-DE")

    async def run(data):
        return await ha.api.call(f"script.case_{CASES.index(data)}")

    for display, cases in ((english, ENGLISH), (german, GERMAN)):
        for data, parts in cases.items():
            with subtests.test(data):
                assert {one["status"] for one in (await run(data))["displays"]} == {"displayed"}
                text = await display.page.locator(".presentation").inner_text()
                assert [part for part in parts if part not in text] == [], text

    await show_message(ha.api, english, "Untouched")
    for data, parts in REFUSED.items():
        with subtests.test(data):
            with pytest.raises(ApiError) as refusal:
                await run(data)
            message = refusal.value.message
            assert [part for part in parts if part not in message] == [], message
    await expect_text(english.page, "Untouched")


@pytest.mark.parametrize(
    "data",
    [
        {"message": "   "},
        {"message": "\u200b\n"},
        {"message": "\u2800\u3164"},
        {"document": {"type": "button", "label": " ", "action": "open"}},
        {"document": {"type": "markdown", "text": "# "}},
        {"document": {"type": "row", "children": [{"type": "card", "children": []}]}},
    ],
    ids=str,
)
async def test_content_with_nothing_to_see_is_refused(api, socket_display, data):
    display = await socket_display()

    with pytest.raises(ApiError, match="nothing to see"):
        await api.call("display.show", data, target=display.target)


@pytest.mark.parametrize("kind", ["list", "kv"])
async def test_an_empty_list_says_that_it_is_empty(api, browser_display, kind):
    display = await browser_display()

    await api.call("display.show", {"document": {"type": kind, "items": []}}, target=display.target)

    assert await display.page.locator(".presentation").inner_text() == "Nothing to show"


async def test_json_text_may_start_with_a_byte_order_mark(api, socket_display):
    display = await socket_display()
    data = {"document": '\ufeff{"type": "text", "text": "Hi"}'}

    assert (await api.call("display.show", data, target=display.target))["status"] == "displayed"
