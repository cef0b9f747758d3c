"""The main job on a current Firefox and a current WebKit."""

import pytest

from script.harness import until
from tests.support.fakes.ip_camera import IpCamera
from tests.support.showing import show_message

pytestmark = pytest.mark.slow


async def test_pair_show_confirm_and_reload(ha, api, other_engine):
    display = await other_engine.pair(ha)

    delivery = await show_message(api, display, "Dinner is ready", title="Kitchen")

    assert delivery["status"] == "displayed"
    assert "Dinner is ready" in await other_engine.text(".presentation")
    assert await other_engine.evaluate("window.problems") == []
    await other_engine.goto(f"{ha.url}/display")
    assert "Dinner is ready" in await other_engine.text(".presentation")


async def test_a_camera_moves_and_is_let_go(ha, api, other_engine, tmp_path):
    display = await other_engine.pair(ha)
    screens = set()

    async def has_moved():
        # Firefox copies only the first frame of a stream into a canvas.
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
    only_the_stream = """(function (images) {
      return images.length == 1 && images[0].alt != "";
    })(document.querySelectorAll(".camera img"))"""

    for opening in range(8):
        result = await api.call("display.show", {"document": camera}, target=display.target)
        assert (opening, result["status"]) == (opening, "displayed")
        await until(lambda: other_engine.evaluate(only_the_stream))
        await api.call("display.close", target=display.target)
