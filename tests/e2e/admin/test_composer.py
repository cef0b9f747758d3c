"""The composer, inside Home Assistant's real frontend and on plain HTTP."""

import re

from playwright.async_api import expect
import pytest
import yaml

from tests.support.browsing import button
from tests.support.using import change

LAPTOP = (1366, 768)
PARTY = """\
# Party
- {type: stat, entity_id: sensor.guests}
- type: text
  text: For {{ 6 * 7 }}
- type: list
  items: [19:30, 0123, N, 2027-01-02]"""
AS_TYPED = ["19:30", "0123", "N", "2027-01-02"]
VIEW = {
    "title": "Hall",
    "type": "sections",
    "sections": [
        {
            "cards": [
                {"type": "tile", "entity": "light.ceiling"},
                {"type": "map", "title": "Who is where"},
                {
                    "type": "conditional",
                    "conditions": [{"entity": "light.ceiling", "state_not": "off"}],
                    "card": {"type": "markdown", "content": "It uses {{ 6 * 7 }} W"},
                },
            ]
        }
    ],
}


async def write(page, text):
    await page.locator(".cm-content").click()
    await page.keyboard.press("Control+A")
    await page.keyboard.insert_text(text)


def text_in(page):
    return page.locator("ha-code-editor").evaluate("editor => editor.value")


async def open_draft(page, group, label):
    option = page.locator(f"optgroup[label='{group}'] option", has_text=label).first
    await page.get_by_label("Open", exact=True).select_option(await option.get_attribute("value"))


async def test_from_a_draft_to_a_display_and_an_action(api, open_panel, browser_display):
    page = await open_panel(api, "/composer", size=LAPTOP)
    preview = page.frame_locator("iframe")
    await page.get_by_text("No display is paired yet").wait_for()
    await preview.locator(".chart canvas").wait_for()
    await button(page, "TV").click()
    assert await preview.locator("main").evaluate("main => main.clientWidth") == 1920

    await write(page, "- type: heading\n  text: Hi\n" * 30 + "- type: text\n  txt: Oops")
    await expect(page.get_by_text("document[30].txt: unknown field")).to_be_in_viewport(ratio=1)
    await expect(button(page, "Copy as action")).to_be_disabled()
    await button(page, "Line 62").click()
    await page.keyboard.type("  entity_id: sensor.pow")
    await page.get_by_role("option", name="sensor.power").wait_for()

    await write(page, PARTY)
    await button(page, "Line 2").wait_for()
    await api.set_state("sensor.guests", 17)
    await preview.get_by_text("For 42").wait_for()
    await expect(preview.locator("li")).to_have_text(AS_TYPED)
    await api.set_state("sensor.guests", 18)
    await preview.get_by_text("18").wait_for()

    fridge = await browser_display("Fridge", "kitchen")
    await page.get_by_text("Ready", exact=True).wait_for()
    await button(page, "Send").click()
    await page.get_by_text(re.compile(r"Fridge: on screen after \d+ ms")).wait_for()
    await expect(fridge.page.locator("li")).to_have_text(AS_TYPED)
    await page.get_by_text("Showing content").wait_for()
    await button(page, "Take down").click()
    await fridge.page.locator(".idle").wait_for()

    assert not await page.evaluate("isSecureContext")
    await button(page, "Copy as action").click()
    await write(page, "")
    await page.keyboard.press("Control+A")
    await page.keyboard.press("Control+V")
    copied = await text_in(page)
    assert "# Party" in copied
    assert '"N"' in copied  # The frontend's reader takes it for false, and Python's does not.
    await api.run_script(yaml.safe_load(copied))
    await expect(fridge.page.locator("li")).to_have_text(AS_TYPED)

    await fridge.page.close()
    await page.get_by_text("Offline", exact=True).wait_for()
    await write(page, "{type: text, text: Hello}")
    await preview.get_by_text("Hello").wait_for()
    await button(page, "Send").click()
    await page.get_by_text("Fridge: not connected").wait_for()


@pytest.mark.slow
async def test_a_draft_outlasts_an_example_and_a_reload(api, open_panel):
    page = await open_panel(api, "/composer")
    preview = page.frame_locator("iframe")
    await write(page, "{type: text, text: Mine}")

    await open_draft(page, "Examples", "Doorbell")
    await preview.locator('.camera [data-loading="loaded"]').wait_for()
    await page.reload()
    await preview.locator(".camera").wait_for()
    await open_draft(page, "Earlier drafts", "Mine")

    await preview.get_by_text("Mine").wait_for()


@pytest.mark.slow
async def test_from_a_dashboard_and_a_room_to_a_saved_screen(private_ha, open_panel, browser):
    ha = await private_ha()
    api = ha.api
    await api.ws("lovelace/dashboards/create", url_path="my-own", title="Mine")
    await api.ws("lovelace/config/save", url_path="my-own", config={"views": [VIEW]})
    tablet = await browser.pair_display(ha, "Tablet", "kitchen")
    page = await open_panel(api, "/composer")

    await open_draft(page, "Import a dashboard’s view", "Mine: Hall")
    await page.get_by_text("Left out map (Who is where)").wait_for()
    await page.get_by_label("Name", exact=True).fill("Hall")
    await button(page, "Use as home screen").click()
    await tablet.page.get_by_role("switch", name="Ceiling").click()
    await tablet.page.get_by_text("It uses 42 W").wait_for()
    await button(page, "Delete").click()
    await page.get_by_text("It is the home screen of Tablet").wait_for()

    await write(page, "{type: text, text: 'The lamp is {{ states.light.ceiling.state }}'}")
    await button(page, "Save").click()
    await tablet.page.get_by_text("The lamp is on").wait_for()

    await change(api, tablet, idle="clock")
    await button(page, "Delete").click()
    await page.get_by_text("Deleted.").wait_for()
    await open_draft(page, "Start from a display", "Tablet")
    await page.frame_locator("iframe").get_by_text("Extractor").wait_for()
    await open_draft(page, "Earlier drafts", "Hall")
    await page.frame_locator("iframe").get_by_text("The lamp is on").wait_for()
