"""Calls between real browsers, judged by what each one hears and shows."""

import asyncio

import numpy as np
from playwright.async_api import expect
import pytest

from script.harness import INTEGRATION, Chromium, pair_page, until
from script.harness.voice import choose, microphone_playing, open_app
from tests.support.browsing import button, of_type, spoken_to
from tests.support.clients import act, pitch, tone_file
from tests.support.observing import set_hidden, takes_presses
from tests.support.ringing import press
from tests.support.showing import show_message
from tests.support.using import accept_other_rooms, brightest, switch_screen
from tests.support.wake_words import models_in

pytestmark = pytest.mark.slow


@pytest.fixture
async def start(ha, api, browser):
    """With a model, so that any audio that leaves a page is the call's."""
    async with models_in(ha, "okay_nabu"):
        yield spoken_to(ha, browser)


async def dial(page, room="Kitchen"):
    await press(page, "Call a room")
    await press(page.get_by_role("dialog"), room)


async def connect(api, caller, called):
    await accept_other_rooms(api, called)
    await dial(caller.page)
    await press(called.page, "Answer")
    await both_show(caller, called, "You can be")


async def both_show(one, other, text):
    for display in (one, other):
        await expect(display.page.locator(".call")).to_contain_text(text)


async def hears(page, hertz):
    async def does():
        samples, rate = await page.evaluate("[played.samples.splice(0), played.rate]")
        await asyncio.sleep(0.5)
        return len(samples) > rate / 4 and pitch(np.array(samples), rate) == hertz

    await until(does)


async def test_each_hears_the_others_microphone_and_sees_its_camera(ha, api, tmp_path, problems):
    (low := tmp_path / "low.wav").write_bytes(tone_file(300, 1))
    (high := tmp_path / "high.wav").write_bytes(tone_file(1500, 1))

    async def start(browser, name, area_id):
        page = await open_app(browser, f"{ha.url}/display/app")
        await choose(page, camera="Front", **{"noise suppression": "Off"})
        return await pair_page(ha, page, name, area_id)

    async with (
        Chromium(*microphone_playing(low)) as first,
        Chromium(*microphone_playing(high)) as second,
    ):
        hall, kitchen = await start(first, "One", "hall"), await start(second, "Two", "kitchen")
        await connect(api, hall, kitchen)

        await hears(kitchen.page, 300)
        await hears(hall.page, 1500)
        await until(lambda: hall.page.evaluate("document.querySelector('.call img')?.naturalWidth"))
        await both_show(hall, kitchen, "You can be seen and heard")

        await press(kitchen.page, "Hang up")
        await both_show(hall, kitchen, "Call ended")
        for page in (hall.page, kitchen.page):
            await falls_silent(page)
            await expect(page.locator(".call img")).to_have_count(0)
        problems.extend(first.problems + second.problems)


async def falls_silent(page):
    async def has():
        await page.evaluate("played.samples.length = 0")
        await asyncio.sleep(0.5)
        return await page.evaluate("played.samples.length === 0")

    await until(has)


async def test_a_refusal_says_where_to_change_it(start):
    hall, _ = await start("One", "hall"), await start("Two", "kitchen")

    await dial(hall.page)

    await expect(hall.page.locator(".call")).to_contain_text("turn on “Accept other rooms”")
    await press(hall.page, "Close")
    await expect(hall.page.locator(".call")).to_have_count(0)


async def test_it_rings_on_a_black_page_and_sends_nothing_until_answered(api, start):
    hall, kitchen = await start("One", "hall"), await start("Two", "kitchen")
    await accept_other_rooms(api, kitchen)
    await switch_screen(api, kitchen, "turn_off")

    await dial(hall.page)

    await button(kitchen.page, "Answer").wait_for()
    await until(lambda: kitchen.page.evaluate("played.onsets.length"))
    assert await brightest(kitchen.page) > 100
    await press(kitchen.page, "Decline")
    await expect(hall.page.locator(".call")).to_contain_text("Declined")
    assert of_type(kitchen.page.frames_sent + hall.page.frames_sent, 0x01) == []


async def test_it_answers_by_itself_shows_beside_an_alert_and_ends_when_hidden(api, start):
    hall, kitchen = await start("One", "hall"), await start("Two", "kitchen", size=(360, 740))
    await accept_other_rooms(api, kitchen)
    await act(api, kitchen, "auto_answer", "turn_on")

    await dial(hall.page)

    await both_show(hall, kitchen, "You can be heard")
    await show_message(api, kitchen, "Smoke in the cellar", priority="high")
    await expect(kitchen.page.get_by_text("Smoke in the cellar")).to_be_in_viewport(ratio=1)
    await expect(button(kitchen.page, "Hang up")).to_be_in_viewport(ratio=1)
    await set_hidden(kitchen.page, True)
    await both_show(hall, kitchen, "The connection was lost")


async def test_a_link_that_loses_everything_ends_it_on_both_screens(api, start, cable):
    hall, kitchen = await start("One", "hall"), await start("Two", "kitchen", url=cable.url)
    await connect(api, hall, kitchen)

    cable.drops_traffic = True

    await both_show(hall, kitchen, "The connection was lost")


async def test_a_restart_ends_it_and_the_next_call_works(private_ha, browser):
    ha = await private_ha(yaml="assist_pipeline:", custom_components=(INTEGRATION,))
    start = spoken_to(ha, browser)
    hall, kitchen = await start("One", "hall"), await start("Two", "kitchen")
    await connect(ha.api, hall, kitchen)

    await asyncio.gather(ha.restart(), both_show(hall, kitchen, "The connection was lost"))

    await button(kitchen.page, "Call a room").wait_for()
    await connect(ha.api, hall, kitchen)


async def test_a_remote_declines_and_answers(api, start):
    hall, kitchen = await start("One", "hall"), await start("Two", "kitchen")
    await accept_other_rooms(api, kitchen)
    await show_message(api, kitchen, "A recipe")

    for key, outcome in (("Escape", "Declined"), ("Enter", "You can be")):
        await dial(hall.page)
        await expect(button(kitchen.page, "Answer")).to_be_focused()
        await takes_presses(kitchen.page)
        await kitchen.page.keyboard.press(key)
        await expect(hall.page.locator(".call")).to_contain_text(outcome)

    await expect(kitchen.page.get_by_text("A recipe")).to_be_visible()
