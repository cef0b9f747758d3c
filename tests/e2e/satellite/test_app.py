"""The device app and the plain display's sound, in Chromium."""

import asyncio
from io import BytesIO

from PIL import Image
from playwright.async_api import expect
import pytest

from script.harness import ApiError, pair_page, until
from script.harness.log import complete_log
from script.harness.voice import choose, open_app, use_engines
from tests.support.browsing import SOUNDING, SPY, Untouched, frames_sent, of_type, played
from tests.support.clients import MEDIA, act, pitch, play, reaches
from tests.support.observing import set_hidden, takes_presses
from tests.support.showing import show, show_message
from tests.support.using import brightest, switch_screen

pytestmark = pytest.mark.slow

MICROPHONE, CAMERA = 0x01, 0x02
AGES = ("old_state", "new_state")
PAUSED = "Sound paused – tap once"
EVERYTHING = {"microphone": True, "speaker": True, "camera": "front"}
LIVE = "tracks.filter((one) => one.readyState === 'live').map((one) => one.kind).sort()"


@pytest.fixture
def app(ha, api, browser):
    async def start(**choices):
        page = await open_app(browser, "about:blank")
        await page.add_init_script(SPY)
        page.frames_sent = frames_sent(page)
        await page.goto(f"{ha.url}/display/app")
        await choose(page, **choices)
        return await pair_page(ha, page, "Tablet", "kitchen")

    return start


@pytest.fixture
async def paired(client):
    """A display whose browser is yet to be opened."""
    display = await client()
    await display.close()
    return display


async def holds(page, kinds):
    async def does():
        return await page.evaluate(LIVE) == kinds

    await until(does)


async def test_it_is_installable_and_plain_displays_load_none_of_it(ha, browser):
    page = await open_app(browser, f"{ha.url}/display/app", language="de-DE")
    await page.get_by_text("Dieses Gerät verwenden als").wait_for()
    devtools = await page.context.new_cdp_session(page)

    errors = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert {one["errorId"] for one in errors} <= {"in-incognito"}
    manifest = await page.evaluate(
        "fetch(document.querySelector('[rel=manifest]').href).then((one) => one.json())"
    )
    assert manifest["start_url"] == "/display/app"
    for icon in manifest["icons"]:
        async with ha.session.get(ha.url + icon["src"]) as response:
            assert "{}x{}".format(*Image.open(BytesIO(await response.read())).size) == icon["sizes"]
    assert await page.evaluate("navigator.serviceWorker.ready.then((one) => !!one.active)")
    async with ha.session.get(f"{ha.url}/api/display/script/display.js") as plain:
        assert plain.ok
        assert "getUserMedia" not in await plain.text()


async def test_the_gear_changes_devices_marks_and_entities(api, app):
    tablet = await app(camera="Back")
    page = tablet.page
    marks = page.locator(".corner [role=img]")
    await reaches(api, tablet, "camera", "idle")
    satellite = await reaches(api, tablet, "satellite", "idle")
    await expect(marks).to_have_count(2)
    audio, video = await page.evaluate("asked")
    assert audio["audio"] == dict.fromkeys(
        ("echoCancellation", "noiseSuppression", "autoGainControl"), True
    )
    assert video["video"]["facingMode"] == "environment"

    await page.get_by_role("button", name="Settings").click()
    await choose(page, microphone="Off", camera="Off")

    async def has_lost_them():
        keys = {one["translation_key"] for one in await api.entities_of(tablet.device_id)}
        return "player" in keys and not keys & {"satellite", "camera", "mute"}

    await until(has_lost_them)
    await holds(page, [])
    await expect(marks).to_have_count(0)

    await page.get_by_role("button", name="Settings").click()
    await choose(page, microphone="On")
    assert await reaches(api, tablet, "satellite", "idle") == satellite
    await reaches(api, tablet, "mute", "on")
    await page.get_by_text("Muted").wait_for()


@pytest.mark.parametrize("ending", ["replaced", "deleted"])
async def test_a_page_that_is_no_longer_the_display_lets_go(ha, api, app, ending):
    tablet = await app(camera="Front")
    await holds(tablet.page, ["audio", "video"])
    # While it is still connecting with its devices, it could take the display back.
    await reaches(api, tablet, "satellite", "idle")
    await reaches(api, tablet, "camera", "idle")

    if ending == "replaced":
        await (await tablet.page.context.new_page()).goto(f"{ha.url}/display/app")
    else:
        await api.remove_entry(tablet.entry_id)

    await holds(tablet.page, [])
    if ending == "replaced":
        await tablet.page.get_by_role("button", name="Use it here").click()
        await holds(tablet.page, ["audio", "video"])


async def test_a_black_page_still_shows_that_it_hears_and_sees(api, app):
    tablet = await app(camera="Front")
    await holds(tablet.page, ["audio", "video"])

    await switch_screen(api, tablet, "turn_off")

    await tablet.page.locator(".dimmer.black").wait_for()
    assert await brightest(tablet.page) > 80


async def test_nothing_lies_beneath_a_timer_and_a_tap_on_it_presses_nothing(api, app):
    tablet = await app()
    page, presses = tablet.page, await api.subscribe("display.interaction")
    await reaches(api, tablet, "satellite", "idle")
    await api.ws(
        "conversation/process", text="set a timer for 9 minutes", device_id=tablet.device_id
    )
    buttons = [{"type": "button", "label": "Open", "action": "open"}] * 60
    await show(api, tablet, {"type": "grid", "columns": 2, "children": buttons})
    await takes_presses(page)
    chip = await page.get_by_role("timer").bounding_box()
    spot = chip["x"] + 10, chip["y"] + chip["height"] / 2
    scroll_a_button_beneath = """([x, y]) => {
      const frame = document.querySelector(".full");
      const isButton = (one) => one.matches(".full button");
      const isThere = () => document.elementsFromPoint(x, y).some(isButton);
      while (!isThere() && frame.scrollTop < 200) frame.scrollTop++;
      return frame.scrollTop < 200;
    }"""
    assert not await page.evaluate(scroll_a_button_beneath, spot)

    await page.mouse.click(*spot)

    assert (await page.locator("button.sending, button.sent").count(), presses) == (0, [])
    await api.ws("conversation/process", text="cancel all timers", device_id=tablet.device_id)


async def test_the_saved_choice_starts_by_itself_and_needs_no_tap(ha, api, browser, paired):
    tablet = await Untouched.open(
        browser,
        f"{ha.url}/display/app",
        paired.token,
        EVERYTHING,
        permissions=["microphone", "camera"],
    )

    await until(lambda: len(of_type(tablet.frames, MICROPHONE)) > 50)
    await reaches(api, paired, "camera", "idle")
    await act(api, paired, "satellite", "announce", message="Hello", preannounce=False)

    assert {len(frame) for frame in of_type(tablet.frames, MICROPHONE)} == {640}
    assert not await tablet.value("navigator.userActivation.hasBeenActive")
    assert not await tablet.shows(PAUSED)
    assert not await tablet.shows("Tap to start")


async def test_it_starts_by_itself_after_an_update_and_keeps_the_screen_on(api, app):
    tablet = await app()
    page = tablet.page
    await page.add_init_script(
        "navigator.wakeLock.request = async (kind) => { window.lock = kind; return {}; }"
    )

    # The page believes that it is of an older build than the server's.
    await page.add_init_script(
        """if (!sessionStorage.aged) {
          const read = Element.prototype.getAttribute;
          Element.prototype.getAttribute = function (name) {
            return name === "data-build" ? "older" : read.call(this, name);
          };
          window.AudioWorkletNode = undefined;
        }
        sessionStorage.aged = Number(sessionStorage.aged ?? 0) + 1;"""
    )
    loads = []
    page.on("domcontentloaded", loads.append)
    await page.reload(wait_until="commit")
    await until(lambda: len(loads) == 2)

    await holds(page, ["audio"])
    await reaches(api, tablet, "satellite", "idle")
    assert await until(lambda: page.evaluate("window.lock")) == "screen"


async def test_blocked_sound_asks_for_a_tap_and_fails_until_then(ha, api, browser, paired):
    choice = {"microphone": False, "speaker": True, "camera": "off"}
    tablet = await Untouched.open(browser, f"{ha.url}/display/app", paired.token, choice)

    await until(lambda: tablet.shows(PAUSED))
    with pytest.raises(ApiError, match="blocks sound"):
        await play(api, paired, f"{MEDIA}/short.wav")
    await tablet.page.mouse.click(300, 300)

    await expect(tablet.page.get_by_text(PAUSED)).to_have_count(0)
    await play(api, paired, f"{MEDIA}/short.wav")


async def test_a_plain_display_asks_only_once_a_sound_was_blocked(ha, api, browser, paired):
    display = await Untouched.open(browser, f"http://tv.test:{ha.port}/display", paired.token)
    assert not await display.shows(PAUSED)

    with pytest.raises(ApiError, match="blocks sound"):
        await play(api, paired, f"{MEDIA}/short.wav")
    await until(lambda: display.shows(PAUSED))
    await display.page.keyboard.press("Enter")

    await expect(display.page.get_by_text(PAUSED)).to_have_count(0)
    assert (await show_message(api, paired, chime=True))["warnings"] == []


async def test_tap_to_start_appears_when_access_is_refused(ha, browser, paired):
    tablet = await Untouched.open(browser, f"{ha.url}/display/app", paired.token, EVERYTHING)
    prompt = tablet.page.get_by_role("button", name="Tap to start")
    await prompt.wait_for()

    await tablet.page.context.grant_permissions(["microphone", "camera"])
    await prompt.click()

    await until(lambda: of_type(tablet.frames, MICROPHONE) and of_type(tablet.frames, CAMERA))
    await expect(prompt).to_have_count(0)


@pytest.mark.parametrize(
    "death",
    [
        "tracks[0].stop(); tracks[0].dispatchEvent(new Event('ended'))",
        """Object.defineProperty(tracks[0], 'muted', {value: true});
        tracks[0].dispatchEvent(new Event('mute'))""",
    ],
    ids=["ended", "muted"],
)
async def test_a_dead_microphone_is_reacquired(app, death):
    page = (await app()).page
    await holds(page, ["audio"])

    await page.evaluate(death)

    await until(lambda: page.evaluate("tracks.length === 2"))
    await holds(page, ["audio"])
    page.frames_sent.clear()
    await until(lambda: any(any(frame) for frame in of_type(page.frames_sent[10:], MICROPHONE)))


async def test_on_http_it_explains_and_screen_and_speaker_work(ha, api, browser):
    page = await open_app(browser, f"http://tablet.test:{ha.port}/display/app", permissions=[])
    await page.get_by_text("only over HTTPS").wait_for()
    await page.get_by_text("turn on the device app").wait_for()
    await choose(page)
    tablet = await pair_page(ha, page)

    await reaches(api, tablet, "player", "idle")
    result = await show_message(api, tablet, chime=True)
    assert (result["status"], result["warnings"]) == ("displayed", [])
    assert "mute" not in {one["translation_key"] for one in await api.entities_of(tablet.device_id)}


async def test_a_plain_http_display_plays_ducks_pauses_and_stops(ha, api, browser):
    page = await browser.new_page()
    await page.add_init_script(SPY)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    origin = f"http://tv.test:{ha.port}"
    await page.goto(f"{origin}/display")
    display = await pair_page(ha, page)
    await reaches(api, display, "player", "idle")

    async def sounds_at(*volumes):
        async def does():
            return await page.evaluate(SOUNDING) == pytest.approx(list(volumes))

        await until(does)

    await play(api, display, f"{MEDIA}/long.wav")
    await act(api, display, "player", "volume_set", volume_level=0.5)
    await sounds_at(0.5)
    await play(api, display, "media-source://tts/tts.scripted?message=Hi", announce=True)
    await sounds_at(0.1, 0.5)
    await sounds_at(0.5)
    await act(api, display, "player", "media_pause")
    await reaches(api, display, "player", "paused")
    await sounds_at()
    await act(api, display, "player", "media_play")
    await reaches(api, display, "player", "playing")
    await act(api, display, "player", "media_stop")
    await sounds_at()

    await play(api, display, "/local/short.wav")
    await reaches(api, display, "player", "idle")
    with pytest.raises(ApiError, match="could not be fetched or played"):
        await play(api, display, f"{MEDIA}/garbage.mp3")
    assert all(url.startswith((origin, "data:")) for url in requests)


async def test_streamed_speech_is_played_at_the_volume_and_captioned(api, app):
    tablet = await app()
    await reaches(api, tablet, "satellite", "idle")
    await act(api, tablet, "player", "volume_set", volume_level=0.5)

    await act(api, tablet, "satellite", "announce", message="Hello", preannounce=False)

    samples, rate = await played(tablet.page, 0.49)
    assert pitch(samples, rate) == 440
    assert samples.max() == pytest.approx(0.244, abs=0.01)
    await expect(tablet.page.locator(".captions")).to_have_text("Hello")
    await tablet.page.locator(".captions").click()
    await expect(tablet.page.locator(".captions")).to_have_count(0)


async def test_a_tap_cuts_speech_short(api, app):
    tablet = await app()
    page = tablet.page
    await reaches(api, tablet, "satellite", "idle")
    call = asyncio.create_task(
        act(api, tablet, "satellite", "announce", message="long", preannounce=False)
    )
    await played(page, 0.2)

    await page.get_by_role("button", name="Talk").click()

    await call
    await until(lambda: page.evaluate("played.samples.slice(-100).every((one) => one === 0)"))


async def test_without_a_wake_word_it_sends_audio_only_after_a_tap(api, app):
    await use_engines(api, wake_word="wake_word.not_installed")
    tablet = await app(camera="Front")
    page = tablet.page
    await until(lambda: len(of_type(page.frames_sent, CAMERA)) >= 2)
    assert not of_type(page.frames_sent, MICROPHONE)

    await page.get_by_role("button", name="Talk").click()

    await reaches(api, tablet, "satellite", "listening")
    await until(lambda: of_type(page.frames_sent, MICROPHONE))
    await page.get_by_role("button", name="Talk").click()
    await reaches(api, tablet, "satellite", "idle")


async def test_timers_count_down_and_ring_until_touched(api, app):
    tablet = await app()
    page = tablet.page
    await reaches(api, tablet, "satellite", "idle")
    for text in ("10 minutes named pasta", "1 second named tea"):
        command = {"text": f"set a timer for {text}", "device_id": tablet.device_id}
        await api.ws("conversation/process", **command)

    await page.get_by_role("timer").filter(has_text="pasta").filter(has_text="9:5").wait_for()
    await page.get_by_role("alert").filter(has_text="tea").wait_for()
    await page.reload()
    await page.get_by_role("alert").filter(has_text="tea").wait_for()
    await until(lambda: page.evaluate(SOUNDING))
    await takes_presses(page)
    await page.mouse.click(300, 200)

    await expect(page.get_by_role("alert")).to_have_count(0)
    await expect(page.get_by_role("timer")).to_have_count(1)
    assert not await page.evaluate(SOUNDING)
    await api.ws("conversation/process", text="cancel all timers", device_id=tablet.device_id)


async def test_its_camera_shows_on_another_display(api, app, browser_display):
    tablet = await app(microphone="Off", camera="Front")
    camera = await reaches(api, tablet, "camera", "idle")
    other = await browser_display("Other")

    document = {"type": "camera", "entity_id": camera}
    result = await api.call("display.show", {"document": document}, target=other.target)

    assert (result["status"], result["displays"][0]["warnings"]) == ("displayed", [])
    picture = Image.open(BytesIO(of_type(tablet.page.frames_sent, CAMERA)[0]))
    assert (picture.format, picture.width) == ("JPEG", 960)


@pytest.mark.parametrize("hindrance", ["slow link", "background"])
async def test_pictures_are_skipped_and_old_audio_is_dropped(app, hindrance):
    page = (await app(camera="Front")).page
    frames = page.frames_sent
    await until(lambda: of_type(frames, CAMERA) and of_type(frames, MICROPHONE))

    if hindrance == "background":
        await set_hidden(page, True)
        frames.clear()
        await until(lambda: len(of_type(frames, MICROPHONE)) > 100)
        assert len(of_type(frames, CAMERA)) <= 1
        return
    # All in the page, so that the count is of the very task in which the link comes back.
    during, burst = await page.evaluate(
        """async () => {
          const sent = [];
          const send = WebSocket.prototype.send;
          const { promise, resolve } = Promise.withResolvers();
          WebSocket.prototype.send = function (data) {
            if (typeof data !== "string") sent.push(new Uint8Array(data)[0]);
            if (!window.isLinkSlow && sent.at(-1) === 1) resolve();
            send.call(this, data);
          };
          window.isLinkSlow = true;
          await new Promise((done) => setTimeout(done, 2000));
          const during = sent.splice(0);
          window.isLinkSlow = false;
          await promise;
          return [during, sent.slice()];
        }"""
    )
    assert during in ([], [CAMERA])
    assert 1 < burst.count(MICROPHONE) <= 25
    assert burst.count(CAMERA) <= 1


async def test_an_idle_app_with_its_camera_on_writes_no_states_and_no_log(ha, api, app):
    tablet = await app(camera="Front")
    frames = tablet.page.frames_sent
    await reaches(api, tablet, "camera", "idle")
    await until(lambda: len(of_type(frames, MICROPHONE)) > 25)
    ours = {one["entity_id"] for one in await api.entities_of(tablet.device_id)}
    changes, log = await api.subscribe("state_changed"), await complete_log(ha)

    frames.clear()
    await until(lambda: len(of_type(frames, CAMERA)) >= 6)

    changed = [one["data"] for one in changes if one["data"]["entity_id"] in ours]
    tokens = [[one[age]["attributes"].get("access_token") for age in AGES] for one in changed]
    assert all(old != new for old, new in tokens)
    assert (await complete_log(ha)).removeprefix(log).count("\n") <= 1  # The harness's own mark.
