"""Themes, the Screen light and night hours."""

from datetime import UTC, datetime
from math import copysign

from playwright.async_api import expect
import pytest

from script.harness import until
from script.harness.socket_display import SCREEN_CAPABILITIES
from tests.support.observing import caught_up, entity_of, expect_text, takes_presses, wait_for_state
from tests.support.showing import show_message
from tests.support.using import (
    becomes,
    brightest,
    choose,
    night_now,
    reload,
    stack_becomes,
    state_of,
    switch_screen,
)

pytestmark = pytest.mark.slow

DIMMABLE = {
    "capabilities": [*SCREEN_CAPABILITIES, "display.dimmable"],
}


async def test_the_light_dims_and_blacks_out_and_a_touch_wakes(api, browser_display):
    display = await browser_display()
    assert await brightest(display.page) > 230

    await switch_screen(api, display, "turn_on", brightness_pct=30)
    await display.page.locator(".dimmer").wait_for()
    assert 50 < await brightest(display.page) < 130
    await display.page.mouse.click(600, 100)
    await switch_screen(api, display, "turn_off")
    await expect(display.page.locator(".dimmer")).to_have_css("opacity", "1", timeout=5000)
    assert await brightest(display.page) == 0

    await takes_presses(display.page)
    await display.page.mouse.click(600, 100)
    await display.page.locator(".dimmer:not(.black)").wait_for()
    assert await brightest(display.page) > 100


async def test_content_wakes_a_black_page_unless_its_priority_is_low(api, browser_display):
    display = await browser_display()
    await show_message(api, display, "Before", presentation_id="before", priority="low")
    await switch_screen(api, display, "turn_off")

    low = await show_message(api, display, "Later", presentation_id="low", priority="low")
    assert low["status"] == "queued"
    await becomes(lambda: brightest(display.page), 0)

    assert (await show_message(api, display, "Now", presentation_id="now"))["status"] == "displayed"
    assert await brightest(display.page) > 100
    await api.call("display.close", {"presentation_id": "now"})
    await becomes(lambda: brightest(display.page), 0)

    await switch_screen(api, display, "turn_on")
    await expect_text(display.page, "Later")
    await stack_becomes(api, display, ("low", "displayed"), ("before", "queued"))


@pytest.mark.parametrize("cause", ["alert", "pop-up", "touch"])
async def test_a_dim_page_brightens_for_a_doorbell_or_a_touch(api, browser_display, cause):
    display = await browser_display()
    await choose(api, display, appearance=night_now(10))
    await show_message(api, display, "A dashboard that stays")
    await takes_presses(display.page)
    assert await brightest(display.page) < 70

    if cause == "touch":
        await display.page.mouse.click(600, 100)
    else:
        fields = {"priority": "high"} if cause == "alert" else {"duration_s": 60}
        await show_message(api, display, "Door", presentation_id="bell", **fields)

    await expect(display.page.locator(".dimmer")).to_have_css("opacity", "0.4")
    if cause != "touch":
        await api.call("display.close", {"presentation_id": "bell"})
        await expect(display.page.locator(".dimmer")).not_to_have_css("opacity", "0.4")


async def test_a_touch_in_the_dark_brings_the_idle_screen_and_presses_nothing(api, browser_display):
    display = await browser_display()
    page, lamp = display.page, {"type": "toggle", "entity_id": "light.kitchen"}
    idle_screen = {"idle": "document", "idle_document": lamp}
    await choose(api, display, idle_screen=idle_screen, appearance=night_now(0))
    await page.locator(".dimmer.black").wait_for()
    await takes_presses(page)

    await page.mouse.click(640, 400)

    await expect(page.get_by_role("switch")).to_be_visible()
    assert await page.locator(".languages").count() == 0
    assert await state_of(api, "light.kitchen") == "off"
    await page.get_by_role("switch").click()
    await becomes(lambda: state_of(api, "light.kitchen"), "on")


async def test_the_rooms_lights_go_off_without_it(api, socket_display):
    display = await socket_display("Fridge", "kitchen", **DIMMABLE)
    screen = await entity_of(api, display, "screen")
    await api.call("light.turn_on", target={"entity_id": "light.kitchen"}, response=False)

    await api.call("light.turn_off", target={"area_id": "kitchen"}, response=False)

    assert [await state_of(api, one) for one in ("light.kitchen", screen)] == ["off", "on"]


async def test_the_night_dims_and_the_day_gets_its_setting_back(api, socket_display):
    display = await socket_display(**DIMMABLE)
    await switch_screen(api, display, "turn_on", brightness=204)
    await display.receive("appearance")

    await choose(api, display, appearance=night_now(20) | {"theme": "light"})
    night = await display.receive("appearance")
    await switch_screen(api, display, "turn_off")
    await display.receive("appearance")
    await choose(api, display, appearance={"night": False})
    day = await display.receive("appearance")

    assert (night["theme"], night["brightness"]) == ("night", 0.2)
    assert (day["theme"], day["brightness"]) == ("light", 0.8)


async def test_a_screen_switched_on_before_dawn_stays_on(api, socket_display):
    display = await socket_display(**DIMMABLE)
    await switch_screen(api, display, "turn_off")
    await choose(api, display, appearance=night_now(20))
    await switch_screen(api, display, "turn_on")

    await choose(api, display, appearance={"night": False})

    await until(lambda: display.received("appearance")[-1]["theme"] == "dark")
    assert display.received("appearance")[-1]["brightness"] == 1


async def test_the_automatic_theme_follows_the_sun(api, browser_display):
    display = await browser_display()
    home = await api.ws("get_config")
    now = datetime.now(UTC)
    noon = (12 - now.hour - now.minute / 60) * 15
    midnight = noon - copysign(180, noon)
    try:
        for longitude, theme in [(noon, "light"), (midnight, "dark")]:
            await api.ws("config/core/update", latitude=0, longitude=longitude)
            await choose(api, display, appearance={"theme": "dark"})
            await choose(api, display, appearance={"theme": "auto"})
            await show_message(api, display)
            await expect(display.page.locator("html")).to_have_attribute("data-theme", theme)
    finally:
        await api.ws("config/core/update", latitude=home["latitude"], longitude=home["longitude"])


@pytest.mark.parametrize("appearance", [{}, "night"], ids=["by day", "by night"])
async def test_a_dark_page_stays_dark_through_a_reload(
    api, socket_display, open_socket, appearance
):
    display = await socket_display(**DIMMABLE)
    await choose(api, display, appearance=appearance and night_now(50))
    await switch_screen(api, display, "turn_off")
    await caught_up(display)

    await reload(api, display)

    await display.closed_by_server()
    assert display.received("appearance")[-1]["brightness"] == 0
    await wait_for_state(api, display, "screen", "off")
    returned = await open_socket()
    await returned.hello(token=display.token, **DIMMABLE)
    assert (await returned.receive("ready"))["appearance"]["brightness"] == 0


async def test_a_new_display_does_not_inherit_the_darkness_of_its_namesake(api, socket_display):
    old = await socket_display("Fridge", **DIMMABLE)
    await switch_screen(api, old, "turn_off")
    await api.remove_entry(old.entry_id)

    new = await socket_display("Fridge", **DIMMABLE)

    assert (await show_message(api, new, priority="low"))["status"] == "displayed"
    await wait_for_state(api, new, "screen", "on")


async def test_disabling_the_light_does_not_leave_the_page_black(api, socket_display):
    display = await socket_display(**DIMMABLE)
    await switch_screen(api, display, "turn_off")
    await display.receive("appearance")

    screen = await entity_of(api, display, "screen")
    await api.ws("config/entity_registry/update", entity_id=screen, disabled_by="user")

    assert (await display.receive("appearance"))["brightness"] == 1
