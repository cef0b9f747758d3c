"""Battery, motion and the buttons."""

from playwright.async_api import expect
import pytest

from script.harness import ApiError, Chromium, pair_page, until, voice
from tests.support.browsing import frames_sent
from tests.support.clients import act, reaches
from tests.support.observing import caught_up, expect_text, wait_for_state
from tests.support.using import becomes, reload

pytestmark = pytest.mark.slow

BATTERY = """
window.battery = Object.assign(new EventTarget(), {level: 1, charging: true});
navigator.getBattery = async () => battery;
"""
# A dim room, in which the test can change the light, and have something move.
ROOM = """
window.room = {light: 1, x: 0};
navigator.mediaDevices.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), {width: 320, height: 240});
  const context = canvas.getContext("2d");
  setInterval(() => {
    context.filter = `brightness(${room.light})`;
    context.fillStyle = "#777";
    context.fillRect(0, 0, 320, 240);
    context.fillStyle = "#222";
    context.fillRect(room.x, 100, 50, 140);
  }, 50);
  return canvas.captureStream();
};
window.looks = 0;
const read = CanvasRenderingContext2D.prototype.getImageData;
CanvasRenderingContext2D.prototype.getImageData = function (...area) {
  looks++;
  return read.apply(this, area);
};
"""


async def keys_of(api, display):
    return {one["translation_key"] for one in await api.entities_of(display.device_id)}


async def test_a_battery_counts_once_it_is_not_the_one_that_browsers_invent(ha, api, browser):
    page = await browser.new_page()
    await page.add_init_script(BATTERY)
    await page.goto(f"{ha.url}/display")
    display = await pair_page(ha, page)
    await reaches(api, display, "visible", "on")
    assert not await keys_of(api, display) & {"battery", "charging", "motion"}

    await page.evaluate("battery.level = 0.57; battery.dispatchEvent(new Event('levelchange'))")
    await reaches(api, display, "battery", "57")
    await page.evaluate(
        "battery.charging = false; battery.dispatchEvent(new Event('chargingchange'))"
    )
    await reaches(api, display, "charging", "off")

    await page.reload()
    await reaches(api, display, "battery", "100")


async def test_the_entities_stay_while_it_is_away_and_go_when_it_has_none(api, socket_display):
    display = await socket_display()
    await display.send("sensors", battery={"percent": 5, "charging": True}, motion=True)
    await reaches(api, display, "battery", "5")
    await reaches(api, display, "motion", "off")
    await display.send("sensors", battery={"percent": 5, "charging": True}, motion=False)

    async def has_motion():
        return "motion" in await keys_of(api, display)

    await becomes(has_motion, expected=False)
    await reload(api, display)
    await reaches(api, display, "battery", "unavailable")
    assert {"connected", "charging", "identify"} <= await keys_of(api, display)
    assert "reload" not in await keys_of(api, display)


async def test_a_flood_of_reports_makes_few_states(api, socket_display):
    display = await socket_display()
    await display.send("sensors", battery={"percent": 100, "charging": True}, motion=True)
    sensors = [await reaches(api, display, *one) for one in (("battery", "100"), ("motion", "off"))]
    changes = await api.subscribe("state_changed")

    for index in range(1, 30):
        battery = {"percent": 100 - index % 2, "charging": True}
        await display.send("sensors", battery=battery, motion=True)
        await display.send("motion")
    await caught_up(display)
    await reaches(api, display, "motion", "on")

    assert [one["data"]["entity_id"] for one in changes if one["data"]["old_state"]] == sensors


async def test_the_buttons(api, browser_display):
    display = await browser_display("By the <b>fridge")

    await act(api, display, "identify", "press")
    await expect_text(display.page, "By the <b>fridge")

    async with display.page.expect_event("load"):
        await act(api, display, "reload", "press")
    await wait_for_state(api, display, "connected", "on")

    await display.page.close()
    await wait_for_state(api, display, "connected", "off")
    for key in ("identify", "reload"):
        with pytest.raises(ApiError, match="not connected"):
            await act(api, display, key, "press")


async def test_the_camera_senses_motion_and_sends_no_picture(ha, api, problems):
    async with Chromium() as browser:
        page = await voice.open_app(browser, "about:blank")
        await page.add_init_script(ROOM)
        frames = frames_sent(page)
        await page.goto(f"{ha.url}/display/app")
        await voice.choose(page, microphone="Off", **{"motion sensor": "On"})
        display = await pair_page(ha, page)
        motion = await reaches(api, display, "motion", "off")
        await expect(page.get_by_role("img", name="Camera on")).to_be_visible()

        for light in (1, 0.5, 1.4):
            looks = await page.evaluate(f"room.light = {light}; looks")
            await until(lambda looks=looks: page.evaluate(f"looks > {looks} + 2"))
        assert (await api.state(motion))["state"] == "off"

        await page.evaluate("room.x = 150")
        await reaches(api, display, "motion", "on")
        assert frames == []
        assert "camera" not in await keys_of(api, display)
        problems.extend(browser.problems)
