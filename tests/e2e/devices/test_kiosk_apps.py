"""The page inside a kiosk app: the real backlight, and a screen that wakes."""

from playwright.async_api import expect
import pytest

from tests.support.clients import reaches
from tests.support.fakes.kiosk_apps import APPS, device_is, pair_kiosk
from tests.support.observing import expect_text, stack_of
from tests.support.ringing import in_seconds, set_alarm
from tests.support.showing import close, show_message
from tests.support.using import becomes, brightest, change, night_now, reload, switch_screen

pytestmark = pytest.mark.slow
in_each_app = pytest.mark.parametrize("app", APPS)


@in_each_app
async def test_the_light_drives_the_backlight_and_the_panel(ha, api, browser, app):
    display = await pair_kiosk(ha, browser, app)
    await device_is(display, "device.brightness === 1")

    await switch_screen(api, display, "turn_on", brightness=51)
    await device_is(display, "device.brightness === 0.2")
    assert await brightest(display.page) > 230
    await switch_screen(api, display, "turn_on", brightness=102)
    await device_is(display, "device.brightness === 0.4")

    await switch_screen(api, display, "turn_off")
    await device_is(display, "!device.isOn")
    await reaches(api, display, "visible", "off")
    await switch_screen(api, display, "turn_on")
    await device_is(display, "device.isOn")
    await reaches(api, display, "visible", "on")
    assert await display.page.evaluate("device.brightnesses") == [1, 0.2, 0.4, 0.4]


@in_each_app
async def test_a_reload_at_night_does_not_flash(ha, api, browser, app):
    display = await pair_kiosk(ha, browser, app)
    await change(api, display, **night_now(20))
    await device_is(display, "device.brightness === 0.2")

    await display.page.reload()
    await device_is(display, "device.brightness === 0.2")
    await reload(api, display)
    await reaches(api, display, "connected", "on")

    assert await display.page.evaluate("device.brightnesses") == [0.2]


@in_each_app
@pytest.mark.parametrize("hides_page", [True, False], ids=["told", "not told"])
async def test_content_switches_the_panel_on_for_as_long_as_it_stays(
    ha, api, browser, app, hides_page
):
    display = await pair_kiosk(ha, browser, app, hidesPage=hides_page)
    await switch_screen(api, display, "turn_off")
    await reaches(api, display, "visible", "off")

    low = await show_message(api, display, "Later", presentation_id="low", priority="low")
    assert low["status"] == "queued"
    assert not await display.page.evaluate("device.isOn")

    shown = await show_message(api, display, "Now", presentation_id="shown")
    assert shown["status"] == "displayed"
    assert await display.page.evaluate("[device.isOn, device.brightness]") == [True, 0.6]
    await close(api)
    await device_is(display, "!device.isOn")


@in_each_app
@pytest.mark.parametrize("away", ["'isOn', false", "'isSaving', true", "'isInFront', false"])
async def test_content_brings_back_a_page_that_the_app_has_put_away(ha, api, browser, app, away):
    display = await pair_kiosk(ha, browser, app)
    await show_message(api, display, "Old", presentation_id="old")
    await display.page.evaluate(f"change({away})")
    await reaches(api, display, "visible", "off")

    update = await api.call("display.update", {"presentation_id": "old", "message": "Newer"})
    assert update["status"] == "queued"
    assert (await show_message(api, display, "Hello"))["status"] == "displayed"

    await expect_text(display.page, "Hello")
    assert await display.page.evaluate("device.isOn && device.isInFront && !device.isSaving")


@in_each_app
async def test_a_screen_that_does_not_wake_is_hidden(ha, api, browser, app):
    display = await pair_kiosk(ha, browser, app, mayWake=False, hidesPage=False)
    await display.page.evaluate("change('isOn', false)")

    assert (await show_message(api, display))["reason"] == "hidden"
    assert await stack_of(api, display) == []


@in_each_app
async def test_an_alarm_wakes_the_screen_with_no_server(ha, api, browser, cable, app):
    display = await pair_kiosk(ha, browser, app, url=cable.url)
    await set_alarm(api, display, in_seconds(4))
    await display.page.locator(".next-alarm").wait_for()
    await display.page.evaluate("change('isOn', false)")
    cable.unplug()

    await device_is(display, "device.isOn")
    await expect(display.page.get_by_role("button", name="Snooze")).to_be_visible()


async def test_an_app_that_may_not_dim_leaves_it_to_the_page(ha, api, browser):
    display = await pair_kiosk(ha, browser, "satellite", mayDim=False)
    await switch_screen(api, display, "turn_on", brightness_pct=30)

    async def is_dim():
        return await brightest(display.page) < 130

    await becomes(is_dim, expected=True)


@in_each_app
async def test_its_own_motion_sensor_wakes_it(ha, api, browser, app):
    display = await pair_kiosk(ha, browser, app)
    motion = await reaches(api, display, "motion", "off")
    await reaches(api, display, "battery", "80")
    await reaches(api, display, "charging", "off")
    await change(api, display, presence=[motion], presence_seconds=1)
    await device_is(display, "!device.isOn")

    await display.page.evaluate("move()")

    await reaches(api, display, "motion", "on")
    await device_is(display, "device.isOn && device.brightness === 1")
    await expect(display.page.locator(".idle")).to_be_visible()


@in_each_app
async def test_what_the_device_lacks_has_no_entity(ha, api, browser, app):
    display = await pair_kiosk(ha, browser, app, sensesMotion=False)
    await reaches(api, display, "battery", "80")

    assert "motion" not in {
        one["translation_key"] for one in await api.entities_of(display.device_id)
    }
