"""The video component, and films on the speaker."""

import asyncio
from functools import partial
import subprocess

from aiohttp import ClientError, web
from playwright.async_api import expect
import pytest

from script.harness import DOMAIN, ApiError, Chromium, pair_page, until
from script.harness.socket_display import SCREEN_CAPABILITIES
from tests.support.browsing import Untouched
from tests.support.clients import MEDIA, act, play, reaches
from tests.support.fakes.house import house_with_fake_devices
from tests.support.fakes.server import StandInServer
from tests.support.observing import set_hidden, stack_of, takes_presses, wait_for_state
from tests.support.ringing import press
from tests.support.showing import close, show, show_message, status_of
from tests.support.using import change, stack_becomes, switch_screen

pytestmark = pytest.mark.slow

ON_THE_NAS = "media-source://fake_devices/film-on-the-nas"
VIDEO = "document.querySelector('.picture video')"
H264 = ("-c:v", "libx264", "-preset", "ultrafast", "-pix_fmt", "yuv420p", "-g", "10")


def encode(file, seconds, *codec):
    sources = ("-f", "lavfi", "-i", "testsrc=320x180:10", "-f", "lavfi", "-i", "sine")
    subprocess.run(
        ["ffmpeg", "-v", "error", *sources, "-t", str(seconds), *codec, file], check=True
    )


@pytest.fixture(scope="module")
async def shared_ha():
    files = {"media/garbage.mp4": b"no film" * 99, "media/diary.txt": b"private"}
    async with house_with_fake_devices(files=files) as house:
        media = house.ha.config_dir / "media"
        encode(media / "film.mp4", 120, *H264)
        encode(media / "short.mp4", 1, *H264)
        # No browser decodes this picture, and all decode its sound.
        encode(media / "exotic.mkv", 5, "-c:v", "ffv1", "-c:a", "libvorbis")
        (media / "huge.mp4").write_bytes(bytes(60_000_000))
        yield house


@pytest.fixture(scope="module")
async def shared_browser():
    async with Chromium("--autoplay-policy=document-user-activation-required") as browser:
        yield browser


@pytest.fixture
async def nas(ha, api):
    server = StandInServer()
    server.ranges = []

    async def serve(request):
        server.ranges.append(request.headers.get("Range"))
        return web.FileResponse(ha.config_dir / "media" / "film.mp4")

    server.app.router.add_get("/1234", serve)
    async with server:
        await api.set_state("sensor.nas_address", f"{server.url}/1234")
        yield server


def video(name, **fields):
    return {"type": "video", "url": name if "/" in name else f"/api/media/{name}", **fields}


async def plays_past(page, seconds):
    await until(lambda: page.evaluate(f"{VIDEO}?.currentTime > {seconds} && !{VIDEO}.paused"))


@pytest.mark.parametrize("url", ["film.mp4", f"{MEDIA}/film.mp4", ON_THE_NAS])
async def test_it_is_confirmed_at_its_first_frame_and_can_be_wound(api, browser_display, nas, url):
    display = await browser_display()
    page = display.page

    result = await show(api, display, video(url))

    assert (result["status"], result["warnings"]) == ("displayed", [])
    assert await page.evaluate(f"[{VIDEO}.videoWidth, {VIDEO}.muted]") == [320, True]
    await page.evaluate(f"{VIDEO}.currentTime = 100")
    await plays_past(page, 100)


@pytest.mark.parametrize("url", ["film.mp4", ON_THE_NAS])
async def test_ranges_come_only_while_it_is_shown(ha, api, socket_display, nas, url):
    display = await socket_display()
    await show(api, display, video(url))
    src = display.received("show")[-1]["document"][0]["src"]
    whole = (ha.config_dir / "media" / "film.mp4").read_bytes()

    async with ha.session.get(ha.url + src, headers={"Range": "bytes=100-199"}) as response:
        assert (response.status, await response.read()) == (206, whole[100:200])
        assert response.headers["Content-Range"] == f"bytes 100-199/{len(whole)}"

    await close(api)
    assert await status_of(ha, src) == 404


async def test_a_running_response_ends_with_the_presentation(ha, api, socket_display):
    display = await socket_display()
    await show(api, display, video("huge.mp4"))
    src = display.received("show")[-1]["document"][0]["src"]

    async with ha.session.get(ha.url + src) as response:
        await response.content.readexactly(1000)
        await close(api)
        with pytest.raises(ClientError):
            await response.read()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("garbage.mp4", "cannot load or decode"),
        ("exotic.mkv", "cannot load or decode"),
        ("gone.mp4", "no such file"),
        ("diary.txt", "not a video file"),
        (f"{MEDIA}/mountains.jpg", "not a video file"),
        ("media-source://fake_devices/on-the-nas", "not a video file"),
        ("media-source://fake_devices/faulty", "not found"),
    ],
)
async def test_what_cannot_be_played_fails_with_its_cause(api, browser_display, nas, name, cause):
    display = await browser_display()
    await show_message(api, display, presentation_id="before")

    result = await show(api, display, video(name))

    assert result["reason"] == "render_error"
    assert cause in result["warnings"][0]
    data = {"document": video(name)}
    with pytest.raises(ApiError, match=cause):
        await api.call("display.show", data, target=display.target, response=False)
    await stack_becomes(api, display, ("before", "displayed"))


async def test_a_source_that_does_not_deliver_is_named(api, browser_display, nas):
    display = await browser_display()
    for address in (f"{nas.url}/gone", "http://127.0.0.1:99999/"):
        await api.set_state("sensor.nas_address", address)
        [warning] = (await show(api, display, video(ON_THE_NAS)))["warnings"]
        assert warning.endswith("the media source did not deliver it")


async def test_a_clip_closes_at_its_end_unless_it_is_meant_to_stay(api, browser_display):
    display = await browser_display()
    closed = await api.subscribe("display.closed")

    await show(api, display, video("short.mp4"))
    assert (await until(lambda: closed))[0]["data"]["reason"] == "finished"

    await show(api, display, [video("short.mp4"), {"type": "text", "text": "A fox"}])
    await until(lambda: display.page.evaluate(f"{VIDEO}.ended"))
    await show(api, display, video("short.mp4", loop=True), "loop", layout="corner")
    await display.page.evaluate(
        "new Promise((done) => (document.querySelector('.inset video').onseeked = done))"
    )
    assert await stack_of(api, display) == [("loop", "displayed"), ("shown", "displayed")]


async def test_it_goes_on_after_an_update_a_hidden_page_and_a_new_connection(
    ha, api, browser, cable
):
    display = await pair_page(ha, await browser.open_display(cable))
    page = display.page
    await show(api, display, [video("film.mp4"), {"type": "text", "id": "t", "text": "A"}])
    await page.evaluate(f"{VIDEO}.currentTime = 60")
    text = {"type": "text", "text": "B"}
    await api.call(
        "display.update", {"presentation_id": "shown", "component_id": "t", "document": text}
    )
    await plays_past(page, 60)

    await set_hidden(page, True)
    assert await page.evaluate(f"{VIDEO}.paused")
    await set_hidden(page, False)
    await plays_past(page, 61)

    before = await page.evaluate(f"{VIDEO}.src")
    cable.unplug()
    cable.plug()
    await until(lambda: page.evaluate(f"{VIDEO}.src !== '{before}'"))
    await plays_past(page, 61)


async def test_blocked_sound_is_reported_and_comes_with_a_touch(ha, api, browser, socket_display):
    display = await socket_display()
    untouched = await Untouched.open(browser, f"{ha.url}/display", display.token)
    await wait_for_state(api, display, "connected", "on")

    result = await show(api, display, video("film.mp4", sound=True))

    assert result["status"] == "displayed"
    assert result["warnings"][0].startswith("sound: ")
    await until(lambda: untouched.value(f"{VIDEO}.currentTime > 0 && {VIDEO}.muted"))
    assert await untouched.shows("tap once")
    await takes_presses(untouched.page)
    await untouched.page.mouse.click(600, 300)
    await until(lambda: untouched.value(f"!{VIDEO}.muted && !{VIDEO}.paused"))
    await act(api, display, "player", "volume_set", volume_level=0.25)
    await until(lambda: untouched.value(f"{VIDEO}.volume === 0.25"))


async def test_the_composer_previews_it(ha, api):
    yaml = "type: video\nurl: /api/media/film.mp4"
    news = await api.follow(f"{DOMAIN}/composer/preview", yaml=yaml, language="en")
    [node] = (await until(lambda: news))[0]["nodes"]

    assert await status_of(ha, node["src"]) == 200


@pytest.fixture
async def cinema(browser_display):
    display = await browser_display()
    await takes_presses(display.page)
    await display.page.mouse.click(600, 100)
    return display


@pytest.mark.parametrize("media_id", [f"{MEDIA}/film.mp4", ON_THE_NAS, "{nas}/1234"])
async def test_a_film_on_the_speaker_is_seen_and_obeys_it(api, cinema, nas, media_id):
    page, player = cinema.page, partial(act, api, cinema, "player")
    kind = "video" if "{nas}" in media_id else "music"

    await player(
        "play_media", media_content_id=media_id.format(nas=nas.url), media_content_type=kind
    )

    assert await stack_of(api, cinema) == [("display:film", "displayed")]
    await reaches(api, cinema, "player", "playing")
    assert await page.evaluate(f"[{VIDEO}.videoWidth, {VIDEO}.muted]") == [320, False]
    await player("media_pause")
    await reaches(api, cinema, "player", "paused")
    await player("media_play")
    await plays_past(page, 0)
    await player("media_stop")
    await expect(page.locator(".idle")).to_be_visible()
    assert await stack_of(api, cinema) == []


async def test_a_film_pauses_while_it_cannot_be_seen(api, cinema):
    await play(api, cinema, f"{MEDIA}/film.mp4")

    for hide, reveal in (
        (partial(show_message, api, cinema, presentation_id="shown"), partial(close, api)),
        (partial(set_hidden, cinema.page, True), partial(set_hidden, cinema.page, False)),
        [partial(switch_screen, api, cinema, one) for one in ("turn_off", "turn_on")],
    ):
        await hide()
        await reaches(api, cinema, "player", "paused")
        await reveal()
        await reaches(api, cinema, "player", "playing")
        await plays_past(cinema.page, 0)


@pytest.mark.parametrize("order", [1, -1], ids=["pause first", "cover first"])
async def test_a_pause_outlasts_a_cover(api, cinema, order):
    await play(api, cinema, f"{MEDIA}/film.mp4")
    pause = partial(act, api, cinema, "player", "media_pause")
    cover = partial(show_message, api, cinema, presentation_id="shown")

    for step in (pause, cover)[::order]:
        await step()
    await close(api)

    await stack_becomes(api, cinema, ("display:film", "displayed"))
    await press(cinema.page, "Resume")
    await reaches(api, cinema, "player", "playing")


async def test_a_remote_pauses_it(api, cinema):
    await play(api, cinema, f"{MEDIA}/film.mp4")
    await takes_presses(cinema.page)

    for state in ("paused", "playing"):
        await cinema.page.keyboard.press("Enter")
        await reaches(api, cinema, "player", state)


async def test_a_wrong_name_stops_nothing_and_an_alert_refuses_a_film(api, cinema):
    await play(api, cinema, f"{MEDIA}/film.mp4")
    with pytest.raises(ApiError, match="no file “flim"):
        await play(api, cinema, f"{MEDIA}/flim.mp4")
    await reaches(api, cinema, "player", "playing")

    await show_message(api, cinema, presentation_id="alert", priority="high")
    with pytest.raises(ApiError, match="higher priority"):
        await play(api, cinema, f"{MEDIA}/short.mp4")
    await stack_becomes(api, cinema, ("alert", "displayed"))


async def test_picture_and_sound_end_together(api, cinema):
    await play(api, cinema, f"{MEDIA}/short.mp4")
    await stack_becomes(api, cinema)

    await asyncio.gather(*(play(api, cinema, f"{MEDIA}/film.mp4") for _ in range(3)))
    await stack_becomes(api, cinema, ("display:film", "displayed"))
    await plays_past(cinema.page, 0)
    await takes_presses(cinema.page)
    await cinema.page.keyboard.press("Escape")
    await reaches(api, cinema, "player", "idle")

    await play(api, cinema, f"{MEDIA}/film.mp4")
    await cinema.page.reload()
    await reaches(api, cinema, "player", "idle")
    await stack_becomes(api, cinema)


@pytest.mark.parametrize("name", ["garbage.mp4", "exotic.mkv"])
async def test_a_film_that_cannot_be_decoded_is_an_error(api, cinema, name):
    with pytest.raises(ApiError, match="cannot load or decode this film"):
        await play(api, cinema, f"{MEDIA}/{name}")

    await reaches(api, cinema, "player", "idle")
    await stack_becomes(api, cinema)


async def test_a_film_is_not_played_to_a_hidden_page_and_keeps_an_empty_room_lit(api, cinema):
    await set_hidden(cinema.page, True)
    await reaches(api, cinema, "visible", "off")
    with pytest.raises(ApiError, match="not visible"):
        await play(api, cinema, f"{MEDIA}/film.mp4")
    await reaches(api, cinema, "player", "idle")

    await set_hidden(cinema.page, False)
    await api.set_state("binary_sensor.sofa", "off")
    await change(api, cinema, presence=["binary_sensor.sofa"], presence_seconds=1)
    await cinema.page.locator(".dimmer.black").wait_for()
    await play(api, cinema, f"{MEDIA}/film.mp4")
    await plays_past(cinema.page, 2)


async def test_a_client_that_shows_no_films_gets_the_sound(api, socket_display):
    capabilities = [*SCREEN_CAPABILITIES, "audio.output"]
    display = await socket_display(capabilities=capabilities, more_extensions=["play"])
    await reaches(api, display, "player", "idle")

    playing = asyncio.create_task(play(api, display, f"{MEDIA}/film.mp4"))
    message = await display.receive("play")
    await display.send("playback", sound=message["sound"], state="playing")
    await playing

    assert "film" not in message
    assert await stack_of(api, display) == []


async def test_a_source_that_is_switched_off_fails_a_video_and_a_film(api, cinema):
    async with StandInServer() as gone:
        await api.set_state("sensor.nas_address", f"{gone.url}/1234")

    [warning] = (await show(api, cinema, video(ON_THE_NAS)))["warnings"]
    assert warning.endswith("the media source did not deliver it")
    with pytest.raises(ApiError, match="cannot load or decode this film"):
        await play(api, cinema, ON_THE_NAS)


@pytest.mark.parametrize(("state", "cause"), [("failed", "this film"), ("blocked", "blocks sound")])
async def test_a_film_whose_picture_is_there_but_that_does_not_start(
    api, socket_display, state, cause
):
    capabilities = [*SCREEN_CAPABILITIES, "audio.output"]
    display = await socket_display(capabilities=capabilities, more_extensions=["play", "film"])
    await reaches(api, display, "player", "idle")

    playing = asyncio.create_task(play(api, display, f"{MEDIA}/film.mp4"))
    await stack_becomes(api, display, ("display:film", "displayed"))
    await display.send("playback", sound=(await display.receive("play"))["sound"], state=state)

    with pytest.raises(ApiError, match=cause):
        await playing
    await stack_becomes(api, display)
