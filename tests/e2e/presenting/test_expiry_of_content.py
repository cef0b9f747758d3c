"""Every kind of content gives the screen back."""

from playwright.async_api import expect

from custom_components.justai_display.components.registry import CATALOG
from script.harness import until
from tests.support.showing import show


async def test_every_component_expires(api, browser_display):
    display = await browser_display()
    closed = await api.subscribe("display.closed")

    for name, component in CATALOG.items():
        result = await show(api, display, component.example_document, name, duration_s=0.05)

        assert result["status"] == "displayed", name
        await expect(display.page.locator(".presentation")).to_have_count(0)

    await until(lambda: len(closed) == len(CATALOG))
    endings = [(event["data"]["presentation_id"], event["data"]["reason"]) for event in closed]
    assert endings == [(name, "expired") for name in CATALOG]
