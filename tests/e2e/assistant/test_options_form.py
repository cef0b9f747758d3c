"""A display's options in Home Assistant's own pages."""

from playwright.async_api import expect
import pytest

from script.harness import DOMAIN

FRONTEND_LOADS_MS = 60_000
PICTURE = {"type": "image", "url": "https://pictures.test/a.png"}


async def open_options(api, browser):
    page = await browser.open_frontend(api, f"/config/integrations/integration/{DOMAIN}")
    await page.get_by_role("button", name="Configure").click(timeout=FRONTEND_LOADS_MS)
    form = page.locator("step-flow-form")
    await form.get_by_text("Kitchen").wait_for()
    await form.get_by_text("Assistant", exact=True).click()
    return page, form


async def submit_host(page, form, host):
    hosts = form.locator("ha-selector-text", has_text="Add")
    await hosts.get_by_role("button", name="Add").click()
    await hosts.locator("input").fill(host)
    await page.get_by_role("button", name="Submit").click()


async def test_an_admin_makes_a_room_private_and_allows_a_host(
    api, browser, satellite, fridge, settings
):
    page, form = await open_options(api, browser)
    for label in ("Built-in sentences", "Picture hosts", "Count as cloud", "Count as local"):
        await expect(form.get_by_text(label).first).to_be_visible()

    await form.locator("ha-selector-boolean", has_text="Shared room").locator("ha-switch").click()
    await submit_host(page, form, "https://Pictures.test/some.png")
    await page.get_by_role("button", name="Finish").wait_for()

    assert (await satellite.show(PICTURE, personal=True))["status"] == "displayed"


@pytest.mark.slow
async def test_a_refused_host_stays_in_the_form_to_be_corrected(api, browser, fridge):
    page, form = await open_options(api, browser)

    await submit_host(page, form, "*.test")

    await form.get_by_text("no wildcards").wait_for()
    if not await form.get_by_text("Picture hosts").first.is_visible():
        await form.get_by_text("Assistant", exact=True).click()
    await expect(form.get_by_text("Picture hosts").first).to_be_visible()
    await expect(form.locator("ha-selector-text input").last).to_have_value("*.test")
