"""Home Assistant's Generic camera, with stills over HTTP and with real RTSP."""

from functools import partial
from io import BytesIO
from itertools import pairwise

from PIL import Image
from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.fakes.ip_camera import IpCamera, add_generic_camera, wait_for_motion
from tests.support.fakes.rtsp_camera import rtsp_camera
from tests.support.showing import close, first_node, show

UPRIGHT, ROTATE_RIGHT = 1, 8


@pytest.fixture
async def camera():
    async with IpCamera() as camera:
        yield camera


@pytest.fixture
async def stills(api, camera):
    return await add_generic_camera(api, still_image_url=f"{camera.url}/still.jpg")


@pytest.fixture
async def rtsp(tmp_path):
    async with rtsp_camera(tmp_path) as camera:
        yield camera


async def first_picture(ha, socket, document):
    node = await first_node(ha.api, socket, document)
    async with ha.session.get(ha.url + node["still"], raise_for_status=True) as response:
        return Image.open(BytesIO(await response.read()))


def red_corners(picture):
    corners = {"top left": (0.1, 0.1), "top right": (0.9, 0.1)}
    colours = {
        name: picture.getpixel((x * picture.width, y * picture.height))
        for name, (x, y) in corners.items()
    }
    return [name for name, (red, green, blue) in colours.items() if red > 200 > green + blue]


@pytest.mark.slow
async def test_a_lone_camera_that_needs_four_seconds_appears(api, camera, stills, browser_display):
    display = await browser_display()
    camera.still_seconds, camera.stills_asked_at = 4, []

    result = await show(api, display, stills)

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await expect(display.page.locator(".stamp")).to_be_hidden()


@pytest.mark.slow
async def test_a_dead_camera_is_marked_and_asked_less_often(api, camera, stills, browser_display):
    display = await browser_display()
    badge = display.page.locator(".camera .stamp")
    await show(api, display, stills)
    await wait_for_motion(display.page)
    await expect(badge).to_be_hidden()

    camera.has_stills = False
    await expect(badge).to_have_text("Not live")
    await expect(badge).to_be_visible()
    await close(api)
    camera.stills_asked_at = []
    assert (await show(api, display, stills))["warnings"] == ["document: the picture is not live"]
    assert await badge.is_visible()

    await until(lambda: any(b - a > 1.5 for a, b in pairwise(camera.stills_asked_at)))
    camera.has_stills = True
    await expect(badge).to_be_hidden()


@pytest.mark.slow
async def test_rtsp_has_its_shape_transport_and_orientation(ha, api, rtsp, socket_display):
    socket = await socket_display()
    video = await add_generic_camera(api, {"rtsp_transport": "udp"}, stream_source=rtsp.url)
    before = len(rtsp.readers())

    picture = await first_picture(ha, socket, video)
    assert (picture.size, red_corners(picture)) == ((1280, 720), ["top left"])
    assert rtsp.readers()[before:] == ["UDP"]

    turn = partial(api.ws, "camera/update_prefs", entity_id=video["entity_id"])
    await turn(orientation=ROTATE_RIGHT)
    await close(api)
    turned = await first_picture(ha, socket, video)
    await turn(orientation=UPRIGHT)  # Home Assistant would keep it for the next with this id.
    assert (turned.size, red_corners(turned)) == ((720, 1280), ["top right"])


@pytest.mark.slow
async def test_rtsp_with_the_cameras_own_certificate_plays(api, rtsp, browser_display):
    display = await browser_display()
    video = await add_generic_camera(api, stream_source=rtsp.secure_url)

    result = await show(api, display, video)

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await expect(display.page.locator(".camera canvas")).to_have_js_property("width", 1280)


async def test_a_dead_cameras_snapshot_is_marked(api, camera, stills, browser_display):
    display = await browser_display()
    snapshot = stills | {"type": "image"}
    assert (await show(api, display, snapshot))["warnings"] == []

    camera.has_stills = False

    async def is_warned_of():
        return (await show(api, display, snapshot))["warnings"]

    assert await until(is_warned_of) == ["document: the picture is not live"]
    await expect(display.page.locator(".old .stamp")).to_have_text("Not live")
