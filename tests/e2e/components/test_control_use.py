"""Controls in a browser: by finger, mouse and remote, on devices that are slow or refuse."""

from playwright.async_api import expect
import pytest

from script.harness import Configuration, HomeAssistant, until
from script.harness.baseline import Baseline
from tests.e2e.conftest import SharedHomeAssistant
from tests.support.kitchen import KITCHEN
from tests.support.laying_out import LAYOUT_FAULTS, control
from tests.support.observing import start_the_guards_clock, stop_the_guards_clock, takes_presses
from tests.support.operating import attribute_becomes, drag
from tests.support.showing import show, show_message
from tests.support.using import becomes, choose, state_of

YAML = """
input_boolean: {answers: {initial: false}}
template:
  - light:
      - name: Slow
        unique_id: slow
        state: "on"
        level: 51
        turn_on: []
        turn_off: []
        set_level: [{wait_template: "{{ is_state('input_boolean.answers', 'on') }}"}]
      - name: Stubborn
        unique_id: stubborn
        state: "on"
        level: 51
        turn_on: []
        turn_off: []
        set_level: [{action: no.such_action}]
"""
PLAYER = "media_player.kitchen_speaker"

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
async def shared_ha():
    async with HomeAssistant(Configuration(yaml=YAML)) as ha:
        yield SharedHomeAssistant(ha, await Baseline.take(ha.api))


@pytest.fixture
async def display(browser_display):
    return await browser_display(has_touch=True)


async def brightness_becomes(api, per_cent):
    def is_near(brightness):
        return brightness and abs(brightness / 2.55 - per_cent) < 2

    await attribute_becomes(api, "light.ceiling", "brightness", is_near)


async def press(page, *keys):
    for key in keys:
        await takes_presses(page)
        await page.keyboard.press(key)


@pytest.mark.parametrize("by", ["mouse", "touch"])
async def test_a_drag_dims_and_a_tap_switches(api, display, by):
    await show(api, display, control("light.ceiling"))
    switch = display.page.get_by_role("switch", name="Ceiling")
    slider = display.page.get_by_role("slider", name="Ceiling")
    calls = await api.subscribe("call_service")

    await drag(switch, 0.9, 0.3, by=by, steps=40)

    await brightness_becomes(api, 30)
    await expect(slider).to_have_attribute("aria-valuenow", "31")
    await expect(switch).to_be_checked()
    assert {one["data"]["service"] for one in calls} == {"turn_on"}
    assert len(calls) < 30
    await (switch.tap() if by == "touch" else switch.click())
    await becomes(lambda: state_of(api, "light.ceiling"), "off")
    await expect(display.page.locator(".dismiss")).to_have_count(0)


async def test_a_tap_right_after_a_flick_counts(api, display):
    await show(api, display, control("light.ceiling"))
    switch = display.page.get_by_role("switch", name="Ceiling")
    await drag(switch, 0.9, 0.3, by="touch")
    await expect(switch).to_be_checked()

    await switch.tap()

    await becomes(lambda: state_of(api, "light.ceiling"), "off")


async def test_a_drag_ends_when_something_else_arrives(api, display):
    page = display.page
    await show(api, display, control("light.ceiling"))
    await drag(page.get_by_role("switch"), 0.9, 0.5, lift=False)
    await brightness_becomes(api, 50)

    await show(api, display, control("light.worktop"), "other")
    await takes_presses(page)
    await page.mouse.move(500, 400, steps=5)
    await page.mouse.up()

    assert await page.locator(".sending, .edged").count() == 0
    assert await state_of(api, "light.worktop") == "off"


async def test_a_tile_that_only_just_arrived_takes_no_drag(api, display):
    page = display.page
    await stop_the_guards_clock(page)
    await show(api, display, control("light.ceiling"))

    await page.mouse.move(500, 420)
    await page.mouse.down()
    await page.mouse.move(700, 420, steps=5)
    await page.mouse.up()

    assert await page.locator(".sending, .edged").count() == 0
    await start_the_guards_clock(page)
    assert await state_of(api, "light.ceiling") == "off"


async def test_a_slow_lamp_keeps_the_fingers_value_and_then_its_own(api, display):
    await show(api, display, control("light.slow"))
    slider = display.page.get_by_role("slider")
    calls = await api.subscribe("call_service")

    await drag(display.page.get_by_role("switch"), 0.3, 1.2)

    await expect(slider).to_have_attribute("aria-valuenow", "100")
    await expect(display.page.locator(".device.sending")).to_be_visible()
    await api.call("input_boolean.turn_on", {"entity_id": "input_boolean.answers"}, response=False)
    await expect(slider).to_have_attribute("aria-valuenow", "20")
    levels = [one["data"]["service_data"].get("brightness_pct") for one in calls]
    assert list(filter(None, levels))[1:] == [100]


@pytest.mark.allow_problems("such_action")
async def test_a_lamp_that_refuses_or_is_away_says_so(api, display):
    page = display.page
    await show(api, display, control("light.stubborn"))

    await drag(page.get_by_role("switch"), 0.3, 0.9)
    await expect(page.get_by_role("alert")).to_have_text("Did not work")
    await expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", "20")

    await api.set_state("light.stubborn", "unavailable", friendly_name="Stubborn")
    await expect(page.locator(".device")).to_have_text("StubbornUnavailable")
    await expect(page.locator(".device button")).to_have_count(0)


async def test_quick_taps_on_a_thermostat_all_count(api, display):
    page = display.page
    await api.call(
        "climate.set_temperature",
        {"entity_id": "climate.thermostat", "temperature": 20},
        response=False,
    )
    await show(api, display, control("climate.thermostat"))
    await takes_presses(page)

    await page.get_by_role("button", name="Increase").click(click_count=5)

    await expect(page.get_by_role("slider", name="Thermostat")).to_have_text("22.5°")
    await attribute_becomes(api, "climate.thermostat", "temperature", lambda one: one == 22.5)
    await page.get_by_role("button", name="Thermostat", exact=True).click(
        position={"x": 20, "y": 20}
    )
    await page.get_by_role("dialog").get_by_role("button", name="Off").click()
    await becomes(lambda: state_of(api, "climate.thermostat"), "off")


async def test_the_details_set_a_colour_and_close_with_their_tile(api, display):
    page = display.page
    door = {"condition": "state", "entity_id": "input_boolean.front_door", "state": "off"}
    await show(api, display, [control("light.ceiling", visibility=door), control("light.kitchen")])
    await page.get_by_role("button", name="Details: Ceiling").click()

    await page.get_by_role("slider", name="Colour", exact=True).click()
    await attribute_becomes(
        api, "light.ceiling", "hs_color", lambda one: one and 175 < one[0] < 185
    )
    await show_message(api, display, layout="banner", presentation_id="post")
    banner, dialog = [await page.locator(one).bounding_box() for one in (".banner", ".dialog")]
    assert dialog["y"] >= banner["y"] + banner["height"] - 20

    await api.call("input_boolean.turn_on", {"entity_id": door["entity_id"]}, response=False)
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_a_remote_reaches_every_control_of_a_room(api, display):
    page = display.page
    await choose(api, display, guard={"pin": "2580"})
    await show(api, display, KITCHEN["children"][0]["children"])
    buttons = await page.locator(".sheet button").count()
    focus = "index => document.querySelectorAll('.sheet button')[index].focus()"
    focused = (
        "Array.from(document.querySelectorAll('.sheet button')).indexOf(document.activeElement)"
    )

    await press(page, "ArrowDown")
    reached = [await page.evaluate(focused)]
    for index in reached:
        for arrow in ("Up", "Down", "Left", "Right"):
            await page.evaluate(focus, index)
            await page.keyboard.press(f"Arrow{arrow}")
            if (found := await page.evaluate(focused)) not in reached:
                reached.append(found)

    assert sorted(reached) == list(range(buttons))


async def test_a_remote_dims_unlocks_and_turns_pages_on_chromium_56(ha, api, old_chromium):
    display = await old_chromium.pair(ha)
    await choose(api, display, guard={"pin": "2580"})
    await api.call(
        "light.turn_on", {"entity_id": "light.ceiling", "brightness_pct": 50}, response=False
    )
    titles = {"Lamp": control("light.ceiling"), "Door": control("lock.back_door")}
    children = [{"title": title, "children": one} for title, one in titles.items()]
    await show(api, display, {"type": "pages", "children": children})

    async def keys(*names):
        for name in names:
            await until(lambda: old_chromium.evaluate("!document.querySelector('[aria-disabled]')"))
            await old_chromium.press(name)

    async def focus_is(label):
        await becomes(
            lambda: old_chromium.evaluate("document.activeElement.getAttribute('aria-label')"),
            label,
        )

    await keys("Down", "Right", "Return")
    await old_chromium.text(".dialog")
    await keys("Down", "Right", "Right")
    await brightness_becomes(api, 60)
    await keys("Escape")
    await focus_is("Details: Ceiling")
    await keys("Right")
    await old_chromium.text(".keys")
    await keys("Up", "Return")
    await old_chromium.text(".keypad")
    await keys(*"2580", "Return")
    await becomes(lambda: state_of(api, "lock.back_door"), "unlocked")


@pytest.mark.parametrize("kind", ["mouse", "touch"])
async def test_a_drag_dims_on_chromium_56(ha, api, old_chromium, kind):
    await show(api, await old_chromium.pair(ha), control("light.ceiling"))
    await until(lambda: old_chromium.evaluate("!document.querySelector('[aria-disabled]')"))
    left, width, y = await old_chromium.evaluate(
        "(box => [box.left, box.width, box.top + 100])"
        "(document.querySelector('.device').getBoundingClientRect())"
    )

    await old_chromium.drag(kind, round(left + 0.8 * width), round(left + 0.25 * width), round(y))

    await brightness_becomes(api, 26)


async def test_the_keypad(api, display):
    page = display.page
    await show(api, display, control("lock.back_door"))
    await expect(page.locator(".device")).to_have_text(
        "Back doorLocked · Needs a PIN on this display"
    )
    await expect(page.get_by_role("button")).to_have_count(0)
    await choose(api, display, guard={"pin": "2580"})
    verdict = page.get_by_role("dialog").get_by_role("status")

    async def type_in(*keys):
        await page.get_by_role("dialog").wait_for()
        await takes_presses(page)
        for key in keys:
            await page.get_by_role("dialog").get_by_role("button", name=key, exact=True).tap()

    await page.get_by_role("button", name="Unlock").tap()
    await type_in(*"1111", "OK")
    await expect(verdict).to_have_text("Not accepted")
    await type_in(*"2589", "Delete")
    await stop_the_guards_clock(page)
    await show_message(api, display, layout="banner", presentation_id="post")
    await page.get_by_role("button", name="0").tap(force=True)
    await start_the_guards_clock(page)
    await expect(verdict).to_have_text("••••")
    await type_in("OK")

    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await state_of(api, "lock.back_door") == "unlocked"
    await page.get_by_role("button", name="Lock", exact=True).tap()
    await page.get_by_role("button", name="Unlock").tap()
    for _ in range(5):
        await type_in("7", "OK")
        await expect(verdict).not_to_have_text("•")
    await expect(verdict).to_contain_text("Try again in")


async def test_now_playing(api, display):
    page = display.page
    await api.call(
        "media_player.media_seek", {"entity_id": PLAYER, "seek_position": 90}, response=False
    )
    await show(api, display, [control(PLAYER), control("light.kitchen")])
    artwork, progress = page.locator(".artwork img"), page.get_by_role("progressbar")
    await until(lambda: artwork.evaluate("image => image.naturalWidth"))
    first = await artwork.get_attribute("src")
    assert first.startswith("/api/display/media/")

    await page.get_by_role("button", name="Play").click()
    await expect(progress).to_have_attribute("aria-valuenow", "92")
    assert (await api.state(PLAYER))["attributes"]["media_position"] == 90
    await page.get_by_role("button", name="Next").click()
    await expect(page.locator(".song .name")).to_have_text("Over the Meadows")
    assert await artwork.get_attribute("src") != first

    await page.get_by_role("button", name="Volume").click()
    await page.get_by_role("slider", name="Volume").click()
    await attribute_becomes(api, PLAYER, "volume_level", lambda one: one == 0.5)
    await drag(page.get_by_role("slider", name="Progress"), 0.2, 0.75)
    await attribute_becomes(api, PLAYER, "media_position", lambda one: one == 180)

    await show(api, display, control(PLAYER))
    await expect(page.locator(".sheet .now-playing h1")).to_have_text("Over the Meadows")
    assert await page.evaluate(LAYOUT_FAULTS) == []
