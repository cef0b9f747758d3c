"""Cameras that offer WebRTC, only a stream, or only stills."""

import time

from playwright.async_api import expect
import pytest

from script.harness import Chromium, until
from script.harness.waiting import PATIENCE_S
from tests.support.clients import act
from tests.support.fakes.house import child_processes, house_with_fake_devices
from tests.support.fakes.ip_camera import READ_FRAME, wait_for_motion
from tests.support.fakes.webrtc_camera import WebRtcCamera
from tests.support.showing import close, end, show

pytestmark = pytest.mark.slow

TEXT = {"type": "text", "id": "caption", "text": "Garden"}
STREAM = {"type": "camera", "entity_id": "camera.stream"}
WEBRTC = {"type": "camera", "entity_id": "camera.webrtc"}
DOORBELL = {"type": "camera", "entity_id": "camera.doorbell"}

COUNT_FRAMES = f"""async (seconds) => {{
  const seen = new Set();
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end) {{
    await new Promise(requestAnimationFrame);
    seen.add({READ_FRAME});
  }}
  return seen.size / seconds;
}}"""


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices() as house:
        yield house


@pytest.fixture(scope="module")
async def shared_browser():
    # The second keeps the browser from announcing itself by mDNS.
    flags = ("--allow-loopback-in-peer-connection", "--disable-features=WebRtcHideLocalIpsWithMdns")
    async with Chromium(*flags) as browser:
        yield browser


@pytest.fixture
async def camera(api):
    async with WebRtcCamera() as camera:
        await api.set_state("sensor.camera_address", camera.url)
        yield camera
        await close(api)
        await until(lambda: not camera.peers)


ENDINGS = ("close", "replace", "expiry", "cover", "hide", "disconnect", "removal")


async def test_webrtc_plays_and_outlives_an_update(api, camera, browser_display):
    display = await browser_display()

    result = await show(api, display, [TEXT, WEBRTC])

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await wait_for_motion(display.page)
    update = {"presentation_id": "shown", "component_id": "caption", "document": TEXT}
    await api.call("display.update", update)
    await wait_for_motion(display.page)
    await expect(display.page.locator(".camera video")).to_be_visible()
    assert (camera.offers, camera.streams_opened) == (1, 0)
    assert camera.candidates > 0


@pytest.mark.parametrize(
    "trouble", ["refuse", "garble", pytest.param("ignore", marks=pytest.mark.slow)]
)
async def test_mjpeg_takes_over_when_webrtc_fails(api, camera, browser_display, trouble):
    display = await browser_display()
    camera.on_offer = trouble

    result = await show(api, display, WEBRTC)

    assert result["status"] == "displayed"
    await wait_for_motion(display.page)
    assert camera.viewers == 1


async def test_webrtc_is_tried_again_after_a_refusal(api, camera, browser_display):
    display = await browser_display()
    camera.on_offer = "refuse"
    await show(api, display, WEBRTC)
    await until(lambda: camera.offers)

    camera.on_offer = "answer"

    await until(lambda: camera.peers)
    await expect(display.page.locator(".camera img, .camera canvas")).to_have_count(0)
    await wait_for_motion(display.page)


async def test_a_session_that_expires_is_followed_by_another(api, camera, browser_display):
    display = await browser_display()
    await show(api, display, DOORBELL)
    await expect(display.page.locator(".camera img, .camera canvas")).to_have_count(0)

    for peer in camera.peers.values():
        await peer.close()

    await expect(display.page.locator(".stamp")).to_be_visible()
    await until(lambda: camera.offers == 2)
    await expect(display.page.locator(".stamp")).to_be_hidden()
    await wait_for_motion(display.page)


async def test_a_doorbells_recording_does_not_pass_for_the_present(api, camera, browser_display):
    display = await browser_display()
    camera.on_offer = "refuse"

    await show(api, display, [DOORBELL, TEXT])

    assert await display.page.locator(".stamp").is_visible()
    await expect(display.page.locator(".stamp")).to_have_text("Not live")
    camera.on_offer = "answer"
    await expect(display.page.locator(".stamp")).to_be_hidden()
    await wait_for_motion(display.page)


async def test_a_recording_is_marked_when_it_starts_over(api, browser_display):
    display = await browser_display()

    await show(api, display, {"type": "camera", "entity_id": "camera.recording"})

    await expect(display.page.locator(".old .stamp")).to_have_text("Not live")


async def test_stalled_webrtc_is_marked_and_recovers(api, camera, browser_display):
    display = await browser_display()
    await show(api, display, WEBRTC)
    await wait_for_motion(display.page)
    badge = display.page.locator(".camera .stamp")

    camera.is_frozen, camera.has_stills = True, False
    await expect(badge).to_be_visible(timeout=PATIENCE_S * 1000)

    camera.is_frozen = False
    await expect(badge).to_be_hidden(timeout=PATIENCE_S * 1000)
    await wait_for_motion(display.page)


async def test_webrtc_is_only_for_a_camera_on_the_screen(api, camera, socket_display):
    socket = await socket_display()
    await show(api, socket, WEBRTC)
    media = (await socket.receive("show"))["document"][0]["webrtc"]["media"]
    await close(api)

    await socket.send("webrtc", session=1, media=media, offer="v=0")

    assert (await socket.receive("webrtc"))["signal"] == {"type": "error"}
    assert camera.offers == 0


@pytest.mark.parametrize("ending", ENDINGS)
async def test_no_webrtc_session_or_ffmpeg_is_left(ha, api, camera, browser_display, ending):
    display = await browser_display()
    await show(api, display, [WEBRTC, STREAM])
    await until(lambda: camera.peers and camera.viewers)
    assert len(child_processes(ha)) == 1

    await end(api, display, [WEBRTC, STREAM], ending)

    await until(lambda: not (camera.peers or camera.viewers or child_processes(ha)))


async def test_one_ffmpeg_serves_every_display(ha, api, camera, browser_display):
    displays = [await browser_display(name, "hall") for name in ("First", "Second")]

    await api.call("display.show", {"document": STREAM}, target={"area_id": "hall"})

    for display in displays:
        await wait_for_motion(display.page)
    assert [process.name() for process in child_processes(ha)] == ["ffmpeg"]
    assert camera.streams_opened == 1


@pytest.mark.parametrize("name", ["stills", "stream", "broken_stream"])
async def test_stills_are_the_last_resort(api, camera, browser_display, name):
    display = await browser_display()
    camera.has_video = False

    await show(api, display, {"type": "camera", "entity_id": f"camera.{name}"})

    await wait_for_motion(display.page)


async def test_chromium_56_gets_a_webrtc_camera_as_mjpeg(ha, api, camera, old_chromium):
    await show(api, await old_chromium.pair(ha), WEBRTC)

    await wait_for_motion(old_chromium)
    assert (camera.offers, camera.viewers) == (0, 1)


@pytest.mark.parametrize("path", ["webrtc", "ffmpeg", "mjpeg"])
async def test_at_least_10_of_15_frames_a_second_are_shown(api, camera, browser_display, path):
    display = await browser_display()
    document = {"webrtc": WEBRTC, "ffmpeg": STREAM}.get(path) or await camera.add_to(api)
    await show(api, display, document)
    await wait_for_motion(display.page)

    rate = await display.page.evaluate(COUNT_FRAMES, 5)

    print(f"Measured: {path} shows {rate:.1f} frames a second")  # noqa: T201
    assert rate >= 10


async def offer_webrtc(api, socket, before=None):
    await show(api, socket, WEBRTC)
    media = (await socket.receive("show"))["document"][0]["webrtc"]["media"]
    if before:
        await before
    await socket.send("webrtc", session=1, media=media, offer="refuse me")
    return (await socket.receive("webrtc"))["signal"]


async def test_a_cameras_own_error_text_stays_in_home_assistant(api, camera, socket_display):
    assert await offer_webrtc(api, await socket_display()) == {"type": "error"}


async def test_a_camera_that_was_switched_off_gets_no_offer(api, camera, socket_display):
    def turn(way):
        return api.call(f"camera.turn_{way}", {"entity_id": "camera.webrtc"}, response=False)

    try:
        assert await offer_webrtc(api, await socket_display(), turn("off")) == {"type": "error"}
    finally:
        await turn("on")
    assert camera.offers == 0


async def test_home_assistant_stops_promptly_and_takes_ffmpeg_along(camera, browser):
    async with house_with_fake_devices() as house:
        ha = house.ha
        await ha.api.set_state("sensor.camera_address", camera.url)
        display = await browser.pair_display(ha)
        await show(ha.api, display, [WEBRTC, STREAM])
        await wait_for_motion(display.page)
        (ffmpeg,) = child_processes(ha)

        started = time.monotonic()
        await ha.stop()

        assert time.monotonic() - started < 8
        assert not ffmpeg.is_running()
        assert "Traceback" not in ha.log


LOUDNESS = """async () => {
  const video = document.querySelector(".camera video");
  if (video.muted || video.paused || !video.srcObject.getAudioTracks().length) return 0;
  const context = (window.context ??= new AudioContext());
  if (!window.ear) {
    window.ear = context.createAnalyser();
    context.createMediaStreamSource(video.srcObject).connect(ear);
  }
  const samples = new Float32Array(ear.fftSize);
  ear.getFloatTimeDomainData(samples);
  return Math.max(...samples) * video.volume;
}"""


async def test_a_visitor_is_heard_only_on_request(api, camera, browser_display):
    camera.has_audio = True
    display = await browser_display()
    page = display.page

    async def is_heard():
        return await page.evaluate(LOUDNESS) > 0.2

    await show(api, display, WEBRTC)
    await wait_for_motion(page)
    assert await page.evaluate(LOUDNESS) == 0

    result = await show(api, display, WEBRTC | {"sound": True}, layout="corner")
    assert (result["status"], result["warnings"]) == ("displayed", [])
    await wait_for_motion(page)
    await until(is_heard)

    await act(api, display, "player", "volume_mute", is_volume_muted=True)
    await until(lambda: page.evaluate("document.querySelector('.camera video').muted"))


async def test_a_camera_with_no_audio_still_moves_and_one_with_no_webrtc_says_so(
    api, camera, browser_display
):
    display = await browser_display()

    await show(api, display, WEBRTC | {"sound": True})
    await wait_for_motion(display.page)
    assert camera.streams_opened == 0

    still = {"type": "camera", "entity_id": "camera.front_door", "sound": True}
    [warning] = (await show(api, display, still))["warnings"]
    assert "no sound, as this camera has no WebRTC stream" in warning
