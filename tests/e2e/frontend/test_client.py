"""The display page around its content: language, outages, storage, builds and sleep."""

import pytest

from script.harness import pair_page, pairing_code, until
from script.harness.cable import Cable
from tests.support.intermediaries import rewrite_messages
from tests.support.observing import expect_text, takes_presses
from tests.support.showing import show_message

ENGLISH, GERMAN, ITALIAN = "Pair this display", "Dieses Display koppeln", "Associa questo display"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""


@pytest.mark.parametrize(
    ("language", "title"), [("de-AT", GERMAN), ("it", ITALIAN), ("sv-SE", ENGLISH)]
)
async def test_the_start_screen_speaks_the_browsers_language(ha, browser, language, title):
    page = await browser.open_display(ha, language=language)

    await expect_text(page, title, "h1")
    await page.locator(".qr-frame svg").wait_for()


async def test_a_chosen_language_is_kept(ha, browser):
    page = await browser.open_display(ha)

    await page.get_by_role("button", name="Italiano").click()
    await page.reload()

    await expect_text(page, ITALIAN, "h1")


async def test_a_remote_chooses_the_language(ha, browser):
    page = await browser.open_display(ha)
    await pairing_code(page)

    for key in ("ArrowDown", "ArrowRight", "Enter"):
        await page.keyboard.press(key)

    await expect_text(page, GERMAN, "h1")


async def test_a_remote_changes_the_language_after_pairing(browser_display):
    page = (await browser_display("Fridge", "kitchen")).page

    async def wakes():
        await page.keyboard.press("Enter")
        return await page.get_by_text("Fridge · Kitchen").is_visible()

    await until(wakes)
    await takes_presses(page)
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        await page.keyboard.press(key)

    assert await page.locator("html").get_attribute("lang") == "es"


async def test_an_outage_is_marked_and_the_content_catches_up(ha, api, browser):
    async with Cable(ha) as cable:
        page = await browser.new_page()
        await page.goto(f"{cable.url}/display")
        display = await pair_page(ha, page)
        await show_message(api, display, "Below", presentation_id="below")
        await show_message(api, display, "Above", presentation_id="above")

        cable.unplug()
        await expect_text(page, "Offline", ".offline")
        await expect_text(page, "Above")
        await api.call("display.close", {"presentation_id": "above"})
        cable.plug()

        await expect_text(page, "Below")
        assert await page.locator(".offline").count() == 0


async def test_content_is_back_after_a_reload(api, browser_display):
    display = await browser_display()
    await show_message(api, display, "Recipe")
    await show_message(api, display, "Timer", layout="banner")

    await display.page.reload()

    await expect_text(display.page, "Recipe")
    await expect_text(display.page, "Timer", ".banner")


async def test_blocked_storage_is_explained_and_the_display_works(ha, api, browser):
    page = await browser.new_page()
    await page.add_init_script(BLOCK_STORAGE)
    await page.goto(f"{ha.url}/display")

    await page.get_by_text("This browser blocks storage").wait_for()
    display = await pair_page(ha, page)

    assert (await show_message(api, display))["status"] == "displayed"


async def test_a_build_that_stays_stale_reloads_only_once(ha, api, browser):
    page, loads, builds = await browser.new_page(), [], []

    def claim_newer_build(message):
        if "build" not in message:
            return message
        builds.append(message["build"])
        return message | {"build": "newer"}

    await rewrite_messages(page, claim_newer_build)
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    await page.goto(f"{ha.url}/display", wait_until="commit")
    await until(lambda: len(builds) >= 2)

    display = await pair_page(ha, page)

    assert (await show_message(api, display))["status"] == "displayed"
    assert len(loads) == 2


async def test_on_plain_http_a_video_keeps_the_screen_awake(ha, browser):
    page = await browser.new_page()
    await page.goto(f"http://display.test:{ha.port}/display")
    assert await page.evaluate("'wakeLock' in navigator") is False

    video = page.locator("video.keep-awake")

    assert await until(lambda: video.evaluate("video => !video.paused && video.currentTime > 0"))


async def test_a_display_that_is_removed_while_offline_returns_to_pairing(ha, api, browser):
    async with Cable(ha) as cable:
        page = await browser.new_page()
        await page.goto(f"{cable.url}/display")
        display = await pair_page(ha, page)
        await show_message(api, display)

        cable.unplug()
        await api.remove_entry(display.entry_id)
        cable.plug()

        await pair_page(ha, page)
        assert await page.locator(".presentation").count() == 0


async def test_content_expires_during_an_outage(ha, api, browser):
    async with Cable(ha) as cable:
        page = await browser.new_page()
        await page.goto(f"{cable.url}/display")
        display = await pair_page(ha, page)
        assert (await show_message(api, display, duration_s=1))["status"] == "displayed"

        cable.unplug()

        await page.locator(".idle").wait_for()


async def test_a_script_that_did_not_come_is_fetched_again(ha, browser):
    page = await browser.new_page(service_workers="block")
    await page.route("**/display.js?*", lambda route: route.abort(), times=1)

    await page.goto(f"{ha.url}/display")

    await page.locator(".pairing-code").wait_for()
