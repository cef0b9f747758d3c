"""The room screen in a real house, and its rest."""

import json
import re

from playwright.async_api import expect
import pytest

from script.harness import DOMAIN, until
from script.harness.chromium import pairing_code
from script.harness.house import liven_up
from tests.support.laying_out import LAYOUT_FAULTS, SIZES
from tests.support.observing import takes_presses
from tests.support.showing import show_message
from tests.support.using import becomes, change, state_of

KITCHEN = [
    "Thermostat",
    "Ceiling",
    "Kitchen",
    "Worktop",
    "Blinds",
    "Extractor",
    "Cooking",
    "Dinner",
]
PAGES = {"calendars": ["calendar.family"], "cameras": ["camera.front_door"]}
SCROLLS = "(frame => frame.scrollHeight > frame.clientHeight + 1)(document.querySelector('.full'))"


@pytest.fixture
async def tablet(api, browser_display):
    display = await browser_display("Tablet", "kitchen", has_touch=True)
    await api.set_state("media_player.kitchen_speaker", "idle")
    await change(api, display, idle="room")
    return display


def names_on(page):
    return page.locator(".device .name")


async def update_entity(api, entity_id, **changes):
    await api.ws("config/entity_registry/update", entity_id=entity_id, **changes)


async def test_six_digits_and_the_room_is_there(ha, api, browser):
    page = await browser.open_display(ha)
    await api.set_state("media_player.kitchen_speaker", "idle")
    flow = await api.config_flow()
    await flow.submit(code=await pairing_code(page), name="Tablet", area_id="kitchen")

    await expect(names_on(page)).to_have_text(KITCHEN)
    await expect(page.locator(".pill")).to_have_text(re.compile(r"21\.4\s°C · 48"))
    await page.get_by_role("switch", name="Worktop").click()
    await becomes(lambda: state_of(api, "light.worktop"), "on")

    await api.set_state(
        "binary_sensor.kitchen_window", "on", device_class="window", friendly_name="Kitchen window"
    )
    await expect(page.locator(".pill.warning")).to_contain_text("Window · Open")
    await api.call(
        "media_player.media_play", {"entity_id": "media_player.kitchen_speaker"}, response=False
    )
    await page.get_by_text("Evening Light").wait_for()


async def test_it_follows_the_registries(api, tablet):
    names = names_on(tablet.page)
    await expect(names).to_have_text(KITCHEN)
    try:
        await update_entity(api, "light.living_room", area_id="kitchen", name="Kitchen alcove")
        await update_entity(api, "light.worktop", hidden_by="user")
        await update_entity(api, "cover.blinds", device_class="garage")
        await expect(names).to_have_text(
            ["Thermostat", "Alcove", "Ceiling", "Kitchen", "Extractor", *KITCHEN[-2:]]
        )
    finally:
        await update_entity(api, "light.living_room", area_id="living_room", name=None)
        await update_entity(api, "light.worktop", hidden_by=None)
        await update_entity(api, "cover.blinds", device_class=None)

    await api.ws("config/device_registry/update", device_id=tablet.device_id, area_id="living_room")
    await expect(names).to_have_text(["Living room"])
    await api.ws("config/device_registry/update", device_id=tablet.device_id, area_id="bedroom")
    await expect(tablet.page.locator(".idle .outside")).to_be_visible()


async def test_a_scene_leaves_once_it_lists_a_lock(api, tablet):
    await expect(names_on(tablet.page)).to_have_text(KITCHEN)

    await api.set_state(
        "scene.dinner", "unknown", friendly_name="Dinner", entity_id=["lock.back_door"]
    )

    await expect(names_on(tablet.page)).to_have_text(KITCHEN[:-1])


async def test_its_pages_are_in_the_displays_language_and_stay_open(api, tablet):
    page = tablet.page
    await change(api, tablet, cameras=PAGES["cameras"])
    await page.get_by_role("tab", name="Cameras").tap()
    await page.locator(".camera").wait_for()

    await change(api, tablet, **PAGES)

    await expect(page.get_by_role("tab")).to_have_text(["Kitchen", "Family", "Cameras"])
    await expect(page.get_by_role("tab", selected=True)).to_have_text("Cameras")
    await change(api, tablet, language="de")
    await expect(page.get_by_role("tab")).to_have_text(["Kitchen", "Familie", "Kameras"])


async def test_a_thing_that_is_gone_raises_a_repair_and_blocks_nothing(api, tablet):
    await api.set_state("switch.kettle", "on")
    await change(api, tablet, room_added=["switch.kettle"])
    await tablet.page.get_by_role("switch", name="kettle").wait_for()
    await api.rest("DELETE", "/api/states/switch.kettle")

    async def has_a_repair():
        return "switch.kettle" in str(await api.ws("repairs/list_issues"))

    await until(has_a_repair)
    await change(api, tablet, room_added=["switch.kettle", "sensor.power"])
    await expect(tablet.page.locator(".pill").last).to_contain_text("Power")


@pytest.mark.parametrize("lamps", [0, pytest.param(52, marks=pytest.mark.slow)])
async def test_it_fits_five_screens(api, tablet, lamps):
    page, added = tablet.page, [f"light.lamp_{n}" for n in range(lamps)]
    for entity_id in added:
        await api.set_state(entity_id, "on")
    await liven_up(api)
    await change(api, tablet, room_added=added, **PAGES)
    await expect(page.get_by_role("tab")).to_have_count(8 if lamps else 3)
    await page.get_by_text("Evening Light").wait_for()

    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        await becomes(lambda: page.evaluate(LAYOUT_FAULTS), [])
        # A phone scrolls.
        await becomes(lambda: page.evaluate(SCROLLS), width < 400)


async def test_many_warnings_are_counted_and_smoke_is_named(api, tablet):
    classes = {f"binary_sensor.window_{n}": "window" for n in range(12)} | {
        "binary_sensor.z": "smoke"
    }
    for entity_id, device_class in classes.items():
        await api.set_state(entity_id, "on", device_class=device_class)

    await change(api, tablet, room_added=list(classes))

    pills = tablet.page.locator(".pill")
    await expect(pills).to_contain_text(["z · Detected", *["window"] * 4, "and 8 more", "21.4"])
    await expect(pills.last).to_be_in_viewport(ratio=1)


async def test_it_fits_on_chromium_56(ha, api, old_chromium):
    display = await old_chromium.pair(ha, "TV", "kitchen")
    await liven_up(api)
    await change(api, display, idle="room", **PAGES)
    await old_chromium.text(".pill.warning")

    await becomes(lambda: old_chromium.evaluate(LAYOUT_FAULTS), [])


def said(page, kind):
    return [one for one in page.said if one["type"] == kind]


@pytest.fixture
async def hurried(ha, api, browser):
    """A tablet whose clock the test can move on."""
    page = await browser.new_page(has_touch=True)
    await page.clock.install()
    page.said = []
    page.on(
        "websocket",
        lambda socket: socket.on("framesent", lambda text: page.said.append(json.loads(text))),
    )
    await page.goto(f"{ha.url}/display")
    display = await api.pair(await pairing_code(page), "Tablet", "kitchen", "room")
    await change(api, display, rest_seconds=8, **PAGES)
    await page.get_by_role("tab", name="Family").wait_for()
    return display, page


async def test_it_returns_to_its_first_page(hurried):
    _, page = hurried
    await page.get_by_role("tab", name="Family").tap()
    await page.locator(".calendar").wait_for()

    await page.clock.fast_forward(8000)

    await page.locator(".glance").wait_for()


@pytest.mark.parametrize(("rest", "by"), [("clock", "key"), ("photos", "touch")])
async def test_it_rests_and_a_touch_brings_it_back_and_presses_nothing(api, hurried, rest, by):
    display, page = hurried
    await change(api, display, rest=rest)
    await api.call(
        "input_boolean.turn_on", {"entity_id": "input_boolean.kitchen_window"}, response=False
    )
    box = await page.get_by_role("switch", name="Ceiling").bounding_box()

    await page.clock.fast_forward(8000)

    await expect(page.locator(".idle .pill")).to_have_text(
        [re.compile("Today|Tomorrow"), re.compile("Window")]
    )
    await expect(page.locator(".photo")).to_have_count(int(rest == "photos"))
    await takes_presses(page)
    if by == "key":
        await page.keyboard.press("Enter")
    else:
        await page.touchscreen.tap(box["x"] + 40, box["y"] + 100)
    await page.get_by_role("switch", name="Ceiling").wait_for()
    assert [one["resting"] for one in said(page, "resting")][-2:] == [True, False]
    assert said(page, "command") == []


async def test_a_tap_on_a_banner_does_not_wake_it(api, hurried):
    display, page = hurried
    await change(api, display, rest="clock")
    await page.clock.fast_forward(8000)
    await page.locator(".idle").wait_for()
    await show_message(api, display, "Post", layout="banner")

    await takes_presses(page)
    await page.locator(".banner").tap()

    await expect(page.locator(".banner")).to_have_count(0)
    assert said(page, "resting")[-1]["resting"]
    roster = await api.follow(f"{DOMAIN}/displays/subscribe")
    assert (await until(lambda: roster))[-1][0]["rests_as"] == "clock"
