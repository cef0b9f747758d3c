"""The Back key of a television's remote, which no keyboard has."""

from playwright.async_api import expect
import pytest

from tests.support.observing import takes_presses
from tests.support.showing import show_message


@pytest.mark.parametrize("key_code", [461, 10009], ids=["LG", "Samsung"])
async def test_back_dismisses(api, browser_display, key_code):
    display = await browser_display()
    await show_message(api, display)
    await takes_presses(display.page)

    await display.page.dispatch_event("body", "keydown", {"keyCode": key_code})

    await expect(display.page.locator(".presentation")).to_have_count(0)
