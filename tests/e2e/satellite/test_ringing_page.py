"""Timers and alarms in a browser: by touch and key, offline, and across a restart."""

from datetime import datetime
import re
import time

from playwright.async_api import expect
import pytest

from script.harness import pair_page, until
from tests.support.browsing import SOUNDING, SPY, Untouched, button
from tests.support.clients import MEDIA, act, play
from tests.support.observing import entity_of, takes_presses
from tests.support.ringing import in_seconds, loudness, press, set_alarm, tell
from tests.support.showing import show_message
from tests.support.using import HOUSE_ZONE, becomes, brightest, change, state_of, switch_screen

pytestmark = pytest.mark.slow

PHONE = (360, 740)


async def open_page(browser, ha, url=None, **page_options):
    page = await browser.new_page(**page_options)
    await page.add_init_script(SPY)
    await page.goto(f"{url or ha.url}/display")
    return await pair_page(ha, page, "Bedside", "kitchen")


async def next_alarm(api, display):
    state = await state_of(api, await entity_of(api, display, "next_alarm"))
    return None if state == "unknown" else datetime.fromisoformat(state).astimezone(HOUSE_ZONE)


async def test_timers_are_paused_extended_and_cancelled_on_a_phone(ha, api, browser, tmp_path):
    display = await open_page(browser, ha, size=PHONE)
    page = display.page
    await tell(api, display, "set a timer for 10 minutes named roast potatoes")
    await takes_presses(page)
    await page.get_by_role("timer").click()
    row = page.get_by_role("region", name="roast potatoes")

    await press(row, "Pause")
    await press(row, "+1 min")
    await expect(row).to_contain_text(re.compile("11:00|10:5"))
    await page.screenshot(path=tmp_path / "timers.png")
    assert "paused" in await tell(api, display, "timer status")
    await press(row, "Resume")
    await expect(button(row, "Pause")).to_be_visible()
    await press(row, "Cancel")
    await expect(page.get_by_role("dialog")).to_have_count(0)

    await act(api, display, "player", "volume_mute", is_volume_muted=True)
    await tell(api, display, "set a timer for 1 second named soft boiled eggs")
    name = page.get_by_role("alert").get_by_text("soft boiled eggs")
    assert await name.evaluate("(one) => one.scrollWidth <= one.clientWidth")
    assert await loudness(page) >= 0.4
    await page.screenshot(path=tmp_path / "ringing.png")
    await press(page, "+1 min")
    await expect(page.get_by_role("timer")).to_contain_text("0:")
    assert not await page.evaluate(SOUNDING)
    await tell(api, display, "cancel all timers")


async def test_an_alarm_is_set_changed_and_deleted_by_touch(ha, api, browser, tmp_path):
    display = await open_page(browser, ha, size=(960, 480))
    page = display.page
    await change(api, display, idle="room")
    await page.get_by_text("Thermostat").wait_for()

    await press(page, "Alarms")
    await press(page, "New alarm")
    for name in ("Hour: Decrease", *["Minute: Decrease"] * 3, "Sat"):
        await press(page, name)
    await page.screenshot(path=tmp_path / "editor.png")
    await press(page, "Save")
    assert f"{await until(lambda: next_alarm(api, display)):%a %H:%M}" == "Sat 06:45"
    await page.screenshot(path=tmp_path / "alarms.png")

    await takes_presses(page)
    await page.get_by_role("switch", name="6:45").click()
    await becomes(lambda: next_alarm(api, display), None)
    await page.get_by_role("button", name="6:45").click()
    await press(page, "Delete")
    await expect(page.get_by_role("dialog").get_by_role("switch")).to_have_count(0)

    await show_message(api, display, "Doorbell")
    await expect(page.get_by_role("dialog")).to_have_count(0)


async def test_it_lights_a_black_page_rises_and_obeys_keys(ha, api, browser, tmp_path):
    display = await open_page(browser, ha)
    page = display.page
    await switch_screen(api, display, "turn_off")
    await page.locator(".dimmer.black").wait_for()

    assert (await set_alarm(api, display, in_seconds(2)))["warnings"] == []
    first = await loudness(page)
    assert await brightest(page) > 100
    await page.screenshot(path=tmp_path / "alarm.png")

    async def has_risen():
        return await loudness(page) > first

    assert first < 0.5
    await until(has_risen)
    await takes_presses(page)
    await page.keyboard.press("Enter")

    async def minutes_left():
        return round(((await next_alarm(api, display)).timestamp() - time.time()) / 60)

    await becomes(minutes_left, 9)
    assert not await page.evaluate(SOUNDING)

    await set_alarm(api, display, in_seconds(2), label="Tea")
    await page.get_by_role("alert").wait_for()
    await takes_presses(page)
    await page.keyboard.press("Escape")
    await becomes(minutes_left, 9)
    await expect(page.get_by_role("alert")).to_have_count(0)


async def test_it_rings_while_home_assistant_is_down_and_is_not_rung_twice(private_ha, browser):
    ha = await private_ha(yaml="conversation:")
    display = await open_page(browser, ha)
    page = display.page
    await tell(ha.api, display, "set a timer for 40 minutes named roast")
    await tell(ha.api, display, "set a timer for 20 seconds named eggs")
    await set_alarm(ha.api, display, in_seconds(20), label="Get up")
    await set_alarm(ha.api, display, "06:45", weekdays=["mon", "fri"], alarm_id="school")

    await ha.stop()
    await page.goto("about:blank")
    await page.goto(f"{ha.url}/display")
    await expect(page.get_by_role("alert")).to_have_count(2, timeout=40_000)
    await press(page.get_by_role("alert").filter(has_text="Get up"), "Snooze")
    assert await loudness(page) > 0
    await press(page, "Stop")
    await ha.start()

    await expect(page.get_by_text("Offline")).to_have_count(0)

    async def is_snoozed():
        return 300 < (await next_alarm(ha.api, display)).timestamp() - time.time() <= 540

    await until(is_snoozed)
    await expect(page.get_by_role("alert")).to_have_count(0)
    await expect(page.get_by_role("timer")).to_contain_text("roast3")
    await tell(ha.api, display, "cancel the 40 minute timer")
    await expect(page.get_by_role("timer")).to_have_count(0)
    cleared = await ha.api.call("display.clear_alarm", target=display.target)
    assert "school" in cleared["cleared"]


async def test_setting_one_says_why_it_may_not_be_heard(ha, api, browser, client):
    silent, away = await client("Silent", devices=(), extensions=()), await client("Away")
    await away.close()
    await away.reaches("unavailable", "player")

    [without_speaker] = (await set_alarm(api, silent, "7:00"))["warnings"]
    [offline] = (await set_alarm(api, away, "7:00"))["warnings"]
    untouched = await Untouched.open(browser, f"{ha.url}/display", away.token)
    await away.reaches("idle", "player")
    [blocked] = (await set_alarm(api, away, "7:00"))["warnings"]

    assert "no speaker" in without_speaker
    assert "not connected" in offline
    assert "until someone touches" in blocked
    assert await untouched.shows("Sound paused")
    await untouched.page.mouse.click(9, 9)
    assert (await set_alarm(api, away, "7:00"))["warnings"] == []
    assert len((await api.call("display.clear_alarm", target=away.target))["cleared"]) == 1


@pytest.mark.parametrize("track", [f"{MEDIA}/short.wav", "/local/short.wav"])
async def test_the_speaker_repeats_a_track_until_told_not_to(ha, api, browser, track):
    display = await open_page(browser, ha)
    player = await entity_of(api, display, "player")
    await act(api, display, "player", "repeat_set", repeat="one")
    await display.page.evaluate(
        "window.rounds = 0; audios.find((one) => one.loop).onseeked = () => rounds++; 0"
    )

    await play(api, display, track)
    await until(lambda: display.page.evaluate("rounds >= 3"))

    assert await state_of(api, player) == "playing"
    await act(api, display, "player", "repeat_set", repeat="off")
    await becomes(lambda: state_of(api, player), "idle")


@pytest.mark.parametrize("size", [PHONE, (960, 480), (1280, 800)])
async def test_two_rings_with_a_long_label_keep_their_keys_in_sight(
    ha, api, browser, size, tmp_path
):
    display = await open_page(browser, ha, size=size, language="de-DE")
    await tell(api, display, "set a timer for 1 second named eggs")
    await set_alarm(api, display, in_seconds(2), label="Die Mülltonnen an die Straße stellen. " * 5)

    keys = display.page.get_by_role("alert").get_by_role("button")
    await expect(keys).to_have_count(4)
    await display.page.screenshot(path=tmp_path / "both.png")

    for key in await keys.all():
        await expect(key).to_be_in_viewport(ratio=0.99)
