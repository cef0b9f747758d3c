"""The admin panel, inside Home Assistant's real frontend and on plain HTTP."""

from playwright.async_api import expect
import pytest

from script.harness import DOMAIN, free_port
from tests.support.browsing import button
from tests.support.using import change

PHONE = (360, 740)


@pytest.mark.slow
async def test_the_device_app_card_sets_up_https(private_ha, open_panel):
    api = (await private_ha()).api
    page = await open_panel(api, "/device-app", host="card.test")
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

    await button(page, "Remove: tablet.lan").click()
    await expect(page.get_by_role("listitem").get_by_text("tablet.lan")).to_have_count(0)
    after = await api.ws(f"{DOMAIN}/device_app/get")
    assert after["addresses"] == [one for one in state["addresses"] if one != "tablet.lan"]
    assert after["fingerprint"] == state["fingerprint"]
    for address in after["addresses"][1:]:
        await api.ws(f"{DOMAIN}/device_app/set", remove_address=address)
    await button(page, f"Remove: {after['addresses'][0]}").click()
    await page.get_by_text("only address").wait_for()

    await button(page, "Turn off HTTPS").click()
    await button(page, "Turn on HTTPS").wait_for()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "tab", "turn_on"),
    [("de", "Geräte-App", "HTTPS einschalten"), ("it", "App per dispositivi", "Attiva HTTPS")],
)
async def test_it_fits_a_phone_in_other_languages(
    api, browser_display, open_panel, language, tab, turn_on
):
    display = await browser_display("Tablet", "kitchen")
    await change(api, display, idle="room", rest="photos", night=True)
    page = await open_panel(
        api, f"/displays/{display.device_id}", size=PHONE, language=language, color_scheme="dark"
    )
    panel = page.locator("justai-display-panel .panel")
    await page.frame_locator("iframe").locator(".presentation").wait_for()
    assert await panel.evaluate("panel => panel.scrollWidth") == PHONE[0]
    await expect(panel).to_have_css("background-color", "rgb(17, 17, 17)")

    await page.get_by_role("link", name="Editor", exact=True).click()
    await page.locator(".cm-content").wait_for()
    assert await panel.evaluate("panel => panel.scrollWidth") == PHONE[0]

    await page.get_by_role("link", name=tab).click()
    await button(page, turn_on).wait_for()
    assert await panel.evaluate("panel => panel.scrollWidth") == PHONE[0]

    await panel.locator(".menu").click()
    await expect(page.locator("ha-sidebar").get_by_text("Displays")).to_be_in_viewport()
