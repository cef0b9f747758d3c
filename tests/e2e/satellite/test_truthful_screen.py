"""The device app says what its microphone and camera really do."""

import asyncio

from playwright.async_api import expect
import pytest

from script.harness import ApiError, pair_page, until
from script.harness.voice import choose, open_app, use_engines
from tests.support.browsing import SOUNDING, SPY, button
from tests.support.clients import MEDIA, act, play, reaches
from tests.support.observing import entity_of
from tests.support.ringing import press
from tests.support.using import becomes, state_of

pytestmark = pytest.mark.slow

LIVE = "tracks.filter((one) => one.readyState === 'live').map((one) => one.kind)"
COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { tones++; start.call(this, time); };
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data) { window.socket = this; send.call(this, data); };
"""
SAY = """(text) => {
  const frame = new Uint8Array(641);
  frame.set([1, ...new TextEncoder().encode(text)]);
  socket.send(frame);
}"""


@pytest.fixture
def app(ha, api, browser):
    async def start(url=None, permissions=("microphone", "camera"), **choices):
        page = await open_app(browser, "about:blank", permissions=list(permissions))
        await page.add_init_script(SPY + COUNT_TONES)
        await page.goto(f"{url or ha.url}/display/app")
        await choose(page, **choices)
        return await pair_page(ha, page, "Tablet", "kitchen")

    return start


async def pick(page, setting, option):
    await press(page.get_by_role("group", name=setting, exact=True), option)


async def test_a_denied_microphone_never_says_listening(api, app):
    tablet = await app(permissions=())
    await reaches(api, tablet, "satellite", "idle")
    await tablet.page.get_by_text("did not start").wait_for()

    await expect(button(tablet.page, "Talk")).to_have_count(0)
    with pytest.raises(ApiError, match="cannot use the microphone"):
        await act(api, tablet, "satellite", "ask_question", question="Tea?")


async def test_it_says_what_voice_lacks(api, app, tmp_path):
    tablet = await app()
    page = tablet.page
    await button(page, "Talk").wait_for()

    await use_engines(api, stt=None)
    await page.get_by_text("No speech-to-text").wait_for()
    await expect(button(page, "Talk")).to_have_count(0)

    await press(page, "Settings")
    await pick(page, "Speaker", "Off")
    await expect(page.get_by_text("Voice needs the speaker too")).to_have_count(2)
    await page.screenshot(path=tmp_path / "settings.png")


async def test_a_choice_holds_at_once_and_the_music_goes_on(api, app):
    tablet = await app(camera="Front")
    page = tablet.page
    await reaches(api, tablet, "camera", "idle")
    await play(api, tablet, f"{MEDIA}/long.wav")

    await press(page, "Settings")
    await pick(page, "Camera", "Off")
    await becomes(lambda: page.evaluate(LIVE), ["audio"])
    await pick(page, "Camera", "Back")
    await reaches(api, tablet, "camera", "idle")
    await pick(page, "Noise suppression", "Off")

    await until(lambda: page.evaluate("asked.some((one) => one.audio?.noiseSuppression === false)"))
    assert await page.evaluate(SOUNDING)
    assert await state_of(api, await entity_of(api, tablet, "player")) == "playing"
    assert await state_of(api, await entity_of(api, tablet, "mute")) == "off"


async def test_a_muted_device_is_not_green_offline(api, app, cable):
    tablet = await app(cable.url)
    await reaches(api, tablet, "satellite", "idle")
    await act(api, tablet, "mute", "turn_on")
    await tablet.page.get_by_text("Muted").wait_for()

    cable.unplug()

    await tablet.page.get_by_text("Offline").wait_for()
    await expect(tablet.page.get_by_text("Muted")).to_be_visible()
    await expect(tablet.page.locator(".corner .on")).to_have_count(0)


async def test_a_question_stays_while_it_listens(api, app):
    tablet = await app()
    await button(tablet.page, "Talk").wait_for()
    asking = asyncio.create_task(
        act(api, tablet, "satellite", "ask_question", question="Tea?", preannounce=False)
    )

    await tablet.page.get_by_text("Listening").wait_for()
    await tablet.page.evaluate(SAY, "<say yes>")

    assert (await asking)["sentence"] == "yes"
    await expect(tablet.page.locator(".captions")).to_have_text("yesTea?")


@pytest.mark.parametrize(("choice", "tones"), [("On", 1), ("Off", 0)])
async def test_a_tone_follows_the_wake_word(api, app, choice, tones):
    page = (await app(**{"wake tone": choice})).page
    await button(page, "Talk").wait_for()

    async def is_woken():
        await page.evaluate(SAY, f"<wake {choice}>")
        return await page.get_by_text("Listening").is_visible()

    await until(is_woken)

    await becomes(lambda: page.evaluate("tones"), tones)
