"""The admin panel, inside Home Assistant's real frontend and on plain HTTP."""

import copy
import re

from playwright.async_api import expect
import pytest
import yaml

from script.harness import DOMAIN, free_port
from script.harness.ports import LOOPBACK

FRONTEND_LOADS_MS = 60_000
PHONE = (360, 740)


@pytest.fixture
def open_panel(api, browser):
    async def open_at(path="", host="house.test", **page_options):
        # Unlike loopback, a name is an insecure origin, as in most homes.
        by_name = copy.copy(api)
        by_name.url = api.url.replace(LOOPBACK, host)
        page = await browser.open_frontend(by_name, f"/justai-display{path}", **page_options)
        await page.locator("justai-display-panel h2").first.wait_for(timeout=FRONTEND_LOADS_MS)
        return page

    return open_at


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def test_from_an_example_to_a_display_and_an_action(api, open_panel, browser_display):
    page = await open_panel()
    preview, editor = page.frame_locator("iframe"), page.get_by_role("textbox", name="Document")
    await page.get_by_text("No display is paired yet").wait_for()
    await preview.locator(".chart canvas").wait_for()

    await page.get_by_label("Example").select_option("doorbell")
    await preview.locator('.camera [data-loading="loaded"]').wait_for()
    await button(page, "TV").click()
    assert await preview.locator("main").evaluate("main => main.clientWidth") == 1920

    await editor.fill("- type: heading\n  text: Hi\n- type: text\n  txt: Oops")
    await page.get_by_text("document[1].txt: unknown field").wait_for()
    await button(page, "Line 4").click()
    selected = "field => field.value.slice(field.selectionStart, field.selectionEnd)"
    assert await editor.evaluate(selected) == "  txt: Oops"

    await api.set_state("sensor.guests", 17)
    await editor.fill(
        "# Party\n- {type: stat, entity_id: sensor.guests}\n- type: text\n  text: For {{ 6 * 7 }}"
    )
    await preview.get_by_text("For 42").wait_for()
    await api.set_state("sensor.guests", 18)
    await preview.get_by_text("18").wait_for()

    fridge = await browser_display("Fridge", "kitchen")
    await page.get_by_text("Ready", exact=True).wait_for()
    await button(page, "Send").click()
    await page.get_by_text(re.compile(r"Fridge: on screen after \d+ ms")).wait_for()
    await fridge.page.get_by_text("For 42").wait_for()
    await page.get_by_text("Showing content").wait_for()
    await button(page, "Take down").click()
    await fridge.page.locator(".idle").wait_for()

    assert not await page.evaluate("isSecureContext")
    await button(page, "Copy as action").click()
    await editor.fill("")
    await editor.press("Control+V")
    copied = await editor.input_value()
    assert "# Party" in copied
    await api.run_script(yaml.safe_load(copied))
    await fridge.page.get_by_text("For 42").wait_for()

    await fridge.page.close()
    await page.get_by_text("Offline", exact=True).wait_for()
    await editor.fill("{type: text, text: Hello}")
    await preview.get_by_text("Hello").wait_for()
    await button(page, "Send").click()
    await page.get_by_text("Fridge: not connected").wait_for()


async def test_the_device_app_card_sets_up_https(api, open_panel):
    page = await open_panel("/device-app", host="card.test")
    port = free_port()

    await page.get_by_label("Port", exact=True).fill(str(port))
    await button(page, "Turn on HTTPS").click()
    await page.get_by_role("link", name=f"https://card.test:{port}/app").wait_for()
    await page.get_by_label("Another name").fill("tablet.lan")
    await button(page, "Add address").click()
    await page.get_by_role("listitem").get_by_text("tablet.lan").wait_for()
    first = await api.ws(f"{DOMAIN}/device_app/get")

    await button(page, "Add").click()
    await page.get_by_text("install the certificate again").wait_for()
    await button(page, "Create a new authority").click()
    await page.get_by_role("listitem").get_by_text("card.test").wait_for()

    state = await api.ws(f"{DOMAIN}/device_app/get")
    assert state["fingerprint"] != first["fingerprint"]
    await expect(page.locator(".fingerprint")).to_have_text(state["fingerprint"])
    async with page.expect_download() as download:
        await page.get_by_role("link", name="Download").click()
    assert (await (await download.value).path()).read_text() == state["ca_pem"]

    await button(page, "Turn off HTTPS").click()
    await button(page, "Turn on HTTPS").wait_for()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "tab", "turn_on"),
    [("de", "Geräte-App", "HTTPS einschalten"), ("it", "App per dispositivi", "Attiva HTTPS")],
)
async def test_it_fits_a_phone_in_other_languages(open_panel, language, tab, turn_on):
    page = await open_panel(size=PHONE, language=language, color_scheme="dark")
    panel = page.locator("justai-display-panel .panel")
    await page.frame_locator("iframe").locator(".presentation").wait_for()
    assert await panel.evaluate("panel => panel.scrollWidth") == PHONE[0]
    await expect(panel).to_have_css("background-color", "rgb(17, 17, 17)")

    await page.get_by_role("link", name=tab).click()
    await button(page, turn_on).wait_for()
    assert await panel.evaluate("panel => panel.scrollWidth") == PHONE[0]

    await panel.locator(".menu").click()
    await expect(page.locator("ha-sidebar").get_by_text("Displays")).to_be_in_viewport()
