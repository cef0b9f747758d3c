"""A real model in Chromium's worker, from the microphone to the assistant."""

import asyncio
import time

import numpy as np
from playwright.async_api import expect
import pytest

from script.harness import Chromium, pair_page, until
from script.harness.voice import (
    choose,
    microphone_playing,
    open_app,
    open_app_to_speak_to,
    record,
    say,
    use_engines,
)
from script.harness.wake_word import okay_nabu
from tests.support.browsing import SOUNDING, SPY, button, frames_sent, of_type, played, spoken_to
from tests.support.clients import RATE, act, reaches, tone
from tests.support.ringing import in_seconds, press, set_alarm
from tests.support.wake_words import models_in

pytestmark = pytest.mark.slow

MICROPHONE = 0x01
LISTENS_HERE = "This device listens for “Okay Nabu” itself"


@pytest.fixture(autouse=True)
async def models(ha, api):
    async with models_in(ha, "okay_nabu"):
        yield


@pytest.fixture
def app(ha, browser):
    async def start(name="Tablet", area_id="kitchen", **options):
        display = await spoken_to(ha, browser)(name, area_id, **options)
        await until(lambda: display.page.workers)
        return display

    return start


async def says_in_its_settings(page, text):
    await press(page, "Settings")
    await expect(page.locator(".setup")).to_contain_text(text)
    await press(page, "Done")


async def test_a_recording_in_the_real_microphone_is_obeyed(ha, api, tmp_path, problems):
    await use_engines(api, wake_word=None, agent="conversation.home_assistant")
    voice = record(tmp_path / "voice.wav", 2, "okay nabu", "turn on the kitchen light", 3)

    async with Chromium(*microphone_playing(voice)) as browser:
        page = await open_app(browser, f"{ha.url}/display/app")
        await choose(page)
        await pair_page(ha, page, "Tablet", "hall")

        await expect(page.locator(".captions")).to_contain_text("Turned on", timeout=60_000)
        problems.extend(browser.problems)
    await api.call("light.turn_off", {"entity_id": "light.kitchen"}, response=False)


async def test_nothing_leaves_before_the_word_and_nothing_after_it_is_cut_off(ha, api, app):
    await use_engines(api, stt="stt.wrapper")
    (ha.config_dir / "heard.pcm").unlink(missing_ok=True)
    tablet = await app()
    page, word = tablet.page, okay_nabu()
    await says_in_its_settings(page, LISTENS_HERE)
    began = await say(page, tone(300, 1))
    await until(lambda: time.time() > began + 1.5)
    assert of_type(page.frames_sent, MICROPHONE) == []

    await say(page, word + tone(3000, 0.5))

    await reaches(api, tablet, "satellite", "listening")
    await until((ha.config_dir / "heard.pcm").exists)
    heard = np.fromfile(ha.config_dir / "heard.pcm", "<i2")
    steps = heard[: len(heard) // 160 * 160].reshape(-1, 160)
    has_tone = np.abs(np.fft.rfft(steps))[:, 30] > 16_000 * 80 * 0.8
    assert has_tone.sum() >= 48
    assert has_tone.argmax() * 160 / RATE < 1.5
    await reaches(api, tablet, "satellite", "idle")


async def test_the_word_cuts_an_announcement_short_and_hushes_an_alarm(ha, api, browser):
    page = await open_app_to_speak_to(browser, "about:blank")
    await page.add_init_script(SPY)
    await page.goto(f"{ha.url}/display/app")
    await choose(page)
    tablet = await pair_page(ha, page, "Tablet", "kitchen")
    await until(lambda: page.workers)
    word = okay_nabu()
    announcing = asyncio.create_task(
        act(api, tablet, "satellite", "announce", message="long", preannounce=False)
    )
    await played(page, 0.5)

    await say(page, word)

    await announcing
    await reaches(api, tablet, "satellite", "listening")
    assert await page.evaluate("played.samples.length / played.rate") < 25
    await button(page, "Talk").click()
    await reaches(api, tablet, "satellite", "idle")

    await set_alarm(api, tablet, in_seconds(2))
    await until(lambda: page.evaluate(f"{SOUNDING}.some(Boolean)"))
    await say(page, word)
    await until(lambda: page.evaluate(f"!{SOUNDING}.some(Boolean)"))
    await reaches(api, tablet, "satellite", "listening")


async def test_of_two_browsers_the_nearer_answers(api, app):
    far, near = await app("Far", "hall"), await app("Near")
    faint, clear = okay_nabu(15), okay_nabu(30)
    end = time.time() + 6

    for display, word in ((far, faint), (near, clear)):
        await say(display.page, word, end - len(word) / 2 / RATE)

    await reaches(api, near, "satellite", "listening")
    assert of_type(far.page.frames_sent, MICROPHONE), "It has heard the word too."
    await reaches(api, far, "satellite", "idle")


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("let time = 0; performance.now = () => (time += 15);", "too slow to listen"),
        ("fetch = () => Promise.reject();", "did not load"),
    ],
)
async def test_a_device_that_cannot_listen_says_so_and_streams(ha, api, browser, script, reason):
    page = await open_app(browser, "about:blank", service_workers="block")
    page.frames_sent = frames_sent(page)

    async def hinder(route):
        await route.fulfill(
            body=script + await (await route.fetch()).text(), content_type="text/javascript"
        )

    await page.route("**/wake-word.js", hinder)
    await page.goto(f"{ha.url}/display/app")
    await choose(page)
    await pair_page(ha, page, "Tablet", "kitchen")

    await until(lambda: of_type(page.frames_sent, MICROPHONE))
    await says_in_its_settings(page, reason)
    await says_in_its_settings(page, "Home Assistant listens for the wake word")


async def test_the_worker_runs_only_with_a_microphone_that_is_not_muted(ha, api, app, browser):
    page = await open_app(browser, f"{ha.url}/display/app")
    await choose(page, microphone="Off")
    await pair_page(ha, page, "Speaker only", "hall")
    tablet = await app()

    await act(api, tablet, "mute", "turn_on")
    await until(lambda: not tablet.page.workers)
    await act(api, tablet, "mute", "turn_off")
    await says_in_its_settings(tablet.page, LISTENS_HERE)

    assert await until(lambda: tablet.page.workers)
    assert page.workers == []
