"""From a recorded wake word in Chromium's microphone to the samples that it plays."""

import numpy as np
from playwright.async_api import expect
import pytest

from script.harness import DOMAIN, pair_page, until
from script.harness.trust import chromium_trusting, turn_on_https
from script.harness.voice import choose, microphone_playing, open_app, record, use_engines
from tests.support.browsing import played
from tests.support.clients import RATE, pitch


@pytest.fixture
async def https(api):
    yield await turn_on_https(api)
    await api.ws(f"{DOMAIN}/device_app/set", enabled=False)


async def test_a_spoken_command_is_obeyed_and_answered(ha, api, https, tmp_path, problems):
    await use_engines(
        api, wake_word="wake_word.okay_nabu", stt="stt.wrapper", agent="conversation.home_assistant"
    )
    await api.call("light.turn_off", {"entity_id": "light.kitchen"}, response=False)
    voice = record(tmp_path / "voice.wav", 2, "okay nabu", 0.5, "turn on the kitchen light", 3)

    async with chromium_trusting(https.ca_pem, *microphone_playing(voice)) as browser:
        page = await open_app(browser, f"{https.url}/app")
        await choose(page)
        # In another room, or Home Assistant would answer with a mere beep.
        await pair_page(ha, page, "Tablet", "hall")

        async def is_lit():
            return (await api.state("light.kitchen"))["state"] == "on"

        await until(is_lit, 60)
        await expect(page.locator(".captions")).to_contain_text("turn on the kitchen light")
        await expect(page.locator(".captions")).to_contain_text("Turned on")
        samples, rate = await played(page, 0.49)
        problems.extend(browser.problems)

    await api.call("light.turn_off", {"entity_id": "light.kitchen"}, response=False)
    heard = np.fromfile(ha.config_dir / "heard.pcm", "<i2")
    assert np.count_nonzero(np.abs(heard) > 1000) > RATE / 5
    assert pitch(samples, rate) == 440
    assert samples.max() == pytest.approx(16_000 / 32_768, abs=0.01)
    assert np.abs(np.diff(samples)).max() < 1.5 * samples.max() * 2 * np.pi * 440 / rate


async def test_on_http_the_app_names_the_https_address(ha, https, browser):
    page = await open_app(browser, f"http://tablet.test:{ha.port}/display/app", permissions=[])

    await page.get_by_role("link", name=f"https://tablet.test:{https.port}/app").wait_for()
