"""The main job on a current Firefox and a current WebKit."""

import pytest

from script.harness import until
from script.harness.cable import Cable
from tests.support.fakes.ip_camera import IpCamera
from tests.support.observing import entity_of
from tests.support.ringing import in_seconds, set_alarm
from tests.support.showing import show_message
from tests.support.using import state_of

pytestmark = pytest.mark.slow


COUNT_PLAYING = """Array.from(document.querySelectorAll("main:not(.is-offline) .camera canvas"))
  .filter((canvas) => canvas.width).length"""


async def plays(engine, count):
    await until(lambda: engine.evaluate(f"{COUNT_PLAYING} == {count}"))


async def test_pair_show_confirm_and_reload(ha, api, other_engine):
    display = await other_engine.pair(ha)

    delivery = await show_message(api, display, "Dinner is ready", title="Kitchen")

    assert delivery["status"] == "displayed"
    assert "Dinner is ready" in await other_engine.text(".presentation")
    assert await other_engine.evaluate("window.problems") == []
    await other_engine.goto(f"{ha.url}/display")
    assert "Dinner is ready" in await other_engine.text(".presentation")


@pytest.mark.parametrize("has_bitmaps", [True, False], ids=["as it is", "as Safari 12"])
async def test_a_camera_moves_and_is_let_go(ha, api, other_engine, tmp_path, has_bitmaps):
    display = await other_engine.pair(ha)
    if not has_bitmaps:
        await other_engine.evaluate("window.createImageBitmap = null")
    screens = set()

    async def has_moved():
        await other_engine.screenshot(tmp_path / "screen.png")
        screens.add((tmp_path / "screen.png").read_bytes())
        return len(screens) >= 5

    async with IpCamera() as camera:
        video = await camera.add_to(api)
        await api.call("display.show", {"document": video}, target=display.target)
        await until(has_moved)

        await api.call("display.close", target=display.target)

        await until(lambda: camera.viewers == 0)


async def test_ended_streams_do_not_use_up_the_six_connections(ha, api, other_engine):
    display = await other_engine.pair(ha)
    camera = {"type": "camera", "entity_id": "camera.front_door"}
    for opening in range(8):
        result = await api.call("display.show", {"document": camera}, target=display.target)
        assert (opening, result["status"]) == (opening, "displayed")
        await plays(other_engine, 1)
        await api.call("display.close", target=display.target)


async def test_streams_that_an_outage_cuts_free_their_connections(ha, api, other_engine):
    cameras = {"type": "camera", "entity_id": "camera.front_door"}
    async with Cable(ha) as cable:
        await other_engine.goto(f"{cable.url}/display")
        display = await api.pair(await other_engine.text(".pairing-code"), "Television", None)
        await other_engine.text(".idle")
        await api.call("display.show", {"document": [cameras] * 2}, target=display.target)

        for _ in range(4):
            await plays(other_engine, 2)
            cable.unplug()
            await until(lambda: other_engine.evaluate("!!document.querySelector('.is-offline')"))
            cable.plug()
        await plays(other_engine, 2)


async def rings_and_is_stopped(ha, api, engine):
    display = await engine.pair(ha)
    await set_alarm(api, display, in_seconds(2), label="Get up")
    assert "Get up" in await engine.text(".ringing")

    async def is_stopped():
        await engine.evaluate("(document.querySelector('.ringing .loud') || document.body).click()")
        return await state_of(api, await entity_of(api, display, "next_alarm")) == "unknown"

    await until(is_stopped)


async def test_an_alarm_rings_and_is_stopped(ha, api, other_engine):
    await rings_and_is_stopped(ha, api, other_engine)


async def test_an_alarm_rings_on_chromium_56(ha, api, old_chromium):
    await rings_and_is_stopped(ha, api, old_chromium)
