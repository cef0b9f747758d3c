"""A network camera behind Home Assistant's MJPEG integration."""

import asyncio
import time

from playwright.async_api import expect
import pytest

from script.harness import pair_page, until
from script.harness.waiting import PATIENCE_S
from tests.support.fakes.ip_camera import (
    BITS,
    FRAMES_PER_SECOND,
    READ_FRAME,
    IpCamera,
    wait_for_motion,
)
from tests.support.observing import set_hidden
from tests.support.showing import close, end, show

pytestmark = pytest.mark.slow

TEXT = {"type": "text", "id": "caption", "text": "Garden"}
PATIENCE_MS = PATIENCE_S * 1000


@pytest.fixture
async def camera():
    async with IpCamera() as camera:
        yield camera


@pytest.fixture
async def video(api, camera):
    return await camera.add_to(api)


async def test_stills_fill_in_while_the_stream_hangs(api, camera, video, browser_display):
    display = await browser_display()
    camera.is_frozen = True

    result = await show(api, display, video)

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await wait_for_motion(display.page)
    camera.is_frozen, camera.has_stills = False, False
    await wait_for_motion(display.page)


async def test_video_needs_neither_stills_nor_lengths(api, camera, video, browser_display):
    display = await browser_display()
    camera.has_stills = camera.sends_lengths = False

    result = await show(api, display, video)

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await wait_for_motion(display.page)


async def test_the_demo_camera_streams(ha, api, socket_display):
    socket = await socket_display()
    await show(api, socket, {"type": "camera", "entity_id": "camera.front_door"})
    (node,) = (await socket.receive("show"))["document"]

    async with ha.session.get(ha.url + node["src"]) as stream:
        _, *frames = [await stream.content.readuntil(b"--frame") for _ in range(6)]

    # It has only four pictures, so five frames need not all differ.
    assert all(b"\xff\xd8" in frame for frame in frames)
    assert len(set(frames)) > 1


async def test_displays_share_one_upstream(api, camera, video, browser_display):
    first, second = [await browser_display(name, "hall") for name in ("First", "Second")]

    await api.call("display.show", {"document": video}, target={"area_id": "hall"})

    await wait_for_motion(first.page)
    await api.call("display.close", target=first.target, response=False)
    await wait_for_motion(second.page)
    assert (camera.viewers, camera.streams_opened) == (1, 1)


@pytest.mark.parametrize("ending", ["close", "replace", "expiry", "disconnect", "removal"])
async def test_no_upstream_is_left(api, camera, video, browser_display, ending):
    display = await browser_display()
    await show(api, display, video)
    await until(lambda: camera.viewers == 1)

    await end(api, display, video, ending)

    await until(lambda: camera.viewers == 0)


async def test_video_rests_while_covered_or_hidden(api, camera, video, browser_display):
    display = await browser_display()
    await show(api, display, video)
    await wait_for_motion(display.page)

    await show(api, display, TEXT, "cover")
    await until(lambda: camera.viewers == 0)
    await close(api, "cover")
    await wait_for_motion(display.page)

    await set_hidden(display.page, True)
    await until(lambda: camera.viewers == 0)
    await set_hidden(display.page, False)
    await wait_for_motion(display.page)


async def test_video_survives_changes_in_quick_succession(api, video, browser_display):
    display = await browser_display()
    target = display.target
    again = {"action": "display.show", "target": target}
    again["data"] = {"presentation_id": "shown", "document": video}

    for _ in range(3):
        await api.run_script([again, {"action": "display.close", "target": target}, again])
        await wait_for_motion(display.page)
    await show(api, display, video, "another")
    await wait_for_motion(display.page)
    await close(api, "another")
    await wait_for_motion(display.page)


async def test_updates_and_banners_keep_video_running(api, camera, video, browser_display):
    display = await browser_display()
    await show(api, display, [TEXT, video])
    await wait_for_motion(display.page)
    element = await display.page.locator(".camera canvas").element_handle()

    caption = TEXT | {"text": "A fox"}
    for update in ({"component_id": "caption", "document": caption}, {"document": [TEXT, video]}):
        await api.call("display.update", {"presentation_id": "shown", **update})
    await show(api, display, TEXT, "banner", layout="banner")

    await wait_for_motion(display.page)
    assert await element.evaluate("image => image.isConnected")
    assert camera.streams_opened == 1


async def test_video_returns_after_a_reconnect(api, video, browser_display):
    display = await browser_display()
    await show(api, display, video)

    await display.page.reload()

    await wait_for_motion(display.page)


async def test_video_returns_when_only_its_connection_was_cut(ha, api, video, browser, cable):
    page = await browser.new_page()
    await page.goto(f"{cable.url}/display")
    await show(api, await pair_page(ha, page), video)
    await wait_for_motion(page)

    cable.cut_streams()

    await until(lambda: cable.streams)
    await wait_for_motion(page)


async def test_a_slow_link_drops_frames_and_says_so(ha, api, camera, video, browser, cable):
    page = await browser.new_page()
    await page.goto(f"{cable.url}/display")
    await show(api, await pair_page(ha, page), video)
    await wait_for_motion(page)

    camera.padding, cable.bytes_per_second = bytes(60_000), 25_000
    await expect(page.locator(".old .stamp")).to_have_text("Not live")
    shown = {}

    async def has_drawn_two_more():
        shown[await page.evaluate(READ_FRAME)] = True
        return len(shown.keys() - {None}) >= 3

    await until(has_drawn_two_more)
    # A stream would go on with the very next frame, however long ago that was taken.
    *_, earlier, later = (number for number in shown if number is not None)
    assert (later - earlier) % 2**BITS > FRAMES_PER_SECOND
    cable.bytes_per_second = None
    await expect(page.locator(".stamp")).to_be_hidden()


async def test_a_stalled_picture_is_marked_and_recovers(api, camera, video, browser_display):
    display = await browser_display()
    await show(api, display, video)
    await wait_for_motion(display.page)
    badge = display.page.locator(".camera .stamp")
    await expect(badge).to_be_hidden()

    camera.is_frozen, camera.has_stills = True, False
    await expect(badge).to_be_visible(timeout=PATIENCE_MS)

    camera.is_frozen = False
    await expect(badge).to_be_hidden(timeout=PATIENCE_MS)
    await wait_for_motion(display.page)


async def test_video_returns_when_its_integration_reloads(api, camera, video, browser_display):
    display = await browser_display()
    await show(api, display, video)
    await wait_for_motion(display.page)

    await api.rest("POST", f"/api/config/config_entries/entry/{camera.entry_id}/reload")

    await wait_for_motion(display.page)


async def test_a_removed_camera_is_let_go(api, camera, video, browser_display):
    display = await browser_display()
    await show(api, display, video)
    await until(lambda: camera.viewers == 1)

    await api.remove_entry(camera.entry_id)

    await until(lambda: camera.viewers == 0)
    await expect(display.page.locator(".camera .stamp")).to_be_visible(timeout=PATIENCE_MS)


async def test_a_dead_camera_is_a_placeholder_until_it_wakes(api, camera, video, browser_display):
    display = await browser_display()
    camera.has_stills = camera.has_video = False

    result = await show(api, display, [TEXT, video])

    assert result["status"] == "displayed"
    assert [warning.split(":")[0] for warning in result["warnings"]] == ["document[1]"]
    name = (await api.state(video["entity_id"]))["attributes"]["friendly_name"]
    await expect(display.page.locator(".placeholder")).to_have_text(name)
    camera.has_video = True
    await wait_for_motion(display.page)
    await expect(display.page.locator(".placeholder")).to_have_count(0)


async def test_a_slow_camera_alone_is_awaited(api, camera, video, browser_display):
    display = await browser_display()
    camera.has_stills, camera.is_frozen = False, True
    sent = []
    await display.page.expose_function("noteSent", sent.append)
    await display.page.evaluate(
        """() => {
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (data) { noteSent(data); send.call(this, data); };
        }"""
    )
    showing = asyncio.create_task(show(api, display, video))

    await until(lambda: any('"type":"loading"' in one for one in sent))
    camera.is_frozen = False

    result = await showing
    assert (result["status"], result["warnings"]) == ("displayed", [])


async def test_chromium_56_plays_it_and_lets_go(ha, api, camera, video, old_chromium):
    display = await old_chromium.pair(ha)

    result = await show(api, display, video)

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await wait_for_motion(old_chromium)
    await close(api)
    await until(lambda: camera.viewers == 0)


async def test_home_assistant_stops_promptly_with_video_running(private_ha, camera, browser):
    ha = await private_ha()
    display = await browser.pair_display(ha)
    await show(ha.api, display, await camera.add_to(ha.api))
    await wait_for_motion(display.page)

    started = time.monotonic()
    await ha.stop()

    assert time.monotonic() - started < 8
    await until(lambda: camera.viewers == 0)
