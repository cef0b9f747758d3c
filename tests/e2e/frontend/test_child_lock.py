"""With a PIN, the gear and the languages ask for it."""

from playwright.async_api import expect
import pytest

from script.harness import pair_page, voice
from tests.support.browsing import button
from tests.support.observing import expect_text, takes_presses
from tests.support.ringing import press
from tests.support.showing import show_message
from tests.support.using import change

pytestmark = pytest.mark.slow


async def type_pin(page, pin):
    await expect(page.locator(".keypad:not(.sending)")).to_be_visible()
    await takes_presses(page)
    await page.keyboard.type(pin)
    await page.keyboard.press("Enter")


async def locked_app(ha, browser, url):
    page = await voice.open_app(browser, f"{url}/display/app")
    await voice.choose(page, microphone="Off")
    display = await pair_page(ha, page)
    await change(ha.api, display, pin="2468")
    await page.wait_for_function("() => localStorage['justai_display.locked']")
    return display


async def test_the_language_changes_only_after_the_pin(ha, browser):
    page = (await locked_app(ha, browser, ha.url)).page
    await takes_presses(page)
    await page.mouse.click(600, 100)
    await press(page, "Deutsch")

    await type_pin(page, "1111")
    await expect(page.locator(".verdict.refused")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "en-US")
    await type_pin(page, "2468")
    await page.wait_for_function("() => document.documentElement.lang.startsWith('de')")
    await expect(page.locator(".keypad")).to_have_count(0)


async def test_the_gear_asks_each_time_and_its_page_does_not_ask_again(ha, browser):
    page = (await locked_app(ha, browser, ha.url)).page

    await press(page, "Settings")
    await expect(page.locator(".setup")).to_have_count(0)
    await type_pin(page, "2468")
    await expect(page.locator(".setup")).to_be_visible()
    await press(page.locator(".setup"), "Italiano")
    await press(page, "Fatto")

    await press(page, "Impostazioni")
    await expect(page.locator(".keypad")).to_be_visible()


async def test_guessing_pauses_it_and_the_keypad_gives_way_to_content(ha, api, browser):
    display = await locked_app(ha, browser, ha.url)
    page = display.page
    await press(page, "Settings")
    for _ in range(5):
        await type_pin(page, "1111")
        await expect(page.locator(".verdict.refused")).to_be_visible()
    await expect(page.locator(".verdict")).to_contain_text("Try again")

    await show_message(api, display, "The doorbell")
    await expect_text(page, "The doorbell")
    await expect(page.locator(".keypad")).to_have_count(0)


async def test_it_holds_with_no_connection_and_ends_with_the_pin(ha, api, browser):
    display = await locked_app(ha, browser, ha.url)
    page = display.page
    offline = await page.context.new_page()
    await page.close()
    await offline.route_web_socket("**/ws", lambda socket: socket.close())
    await offline.goto(f"{ha.url}/display/app")

    await expect(offline.locator(".offline")).to_be_visible()
    await press(offline, "Settings")
    await expect(offline.locator(".keypad")).to_be_visible()

    await change(api, display, remove_pin=True)
    page = await offline.context.new_page()
    await page.goto(f"{ha.url}/display/app")
    await page.wait_for_function("() => !localStorage['justai_display.locked']")
    await press(page, "Settings")
    await expect(button(page, "Done")).to_be_visible()
