"""Photos from Home Assistant's own Immich integration, and from sources like it."""

from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from playwright.async_api import expect
import pytest

from tests.support.fakes.house import house_with_fake_devices
from tests.support.fakes.immich import ALBUM, Immich
from tests.support.fakes.server import StandInServer
from tests.support.showing import show
from tests.support.using import add_album, choose, photo

pytestmark = pytest.mark.slow

SHOWN = ".photo.shown img:last-child"
TEXT = {"type": "text", "text": "Holidays"}
HEIC = (Path(__file__).parents[2] / "support/samples/turned.heic").read_bytes()
ALBUMS_PAGE = f"http://home.test/media-browser/browser/{quote(f'image,{ALBUM}', safe='')}"
FIRST_PHOTO = {"type": "image", "url": f"{ALBUM}|0|a.jpg|image/jpeg"}


@pytest.fixture(scope="module")
async def shared_ha():
    async with house_with_fake_devices(recorder=False) as house:
        yield house


@pytest.fixture
async def immich(api):
    async with Immich() as immich:
        immich.photos = {"a b#1.jpg": photo("red", (2400, 1500))}
        await immich.add_to(api)
        yield immich
        await api.remove_entry(immich.entry_id)


def frame(folder):
    return {"idle": "photos", "photo_folder": folder}


async def set_enabled(api, immich, *, enabled):
    by = None if enabled else "user"
    await api.ws("config_entries/disable", entry_id=immich.entry_id, disabled_by=by)


@pytest.mark.parametrize("typed", [ALBUM, ALBUMS_PAGE], ids=["by its id", "by its page"])
async def test_an_immich_album_is_shown_scaled(api, immich, browser_display, typed):
    display = await browser_display()

    await choose(api, display, idle_screen=frame(typed))

    await expect(display.page.locator(SHOWN)).to_have_js_property("naturalWidth", 1280)


async def test_two_upright_photos_share_a_wide_screen_only(api, immich, browser_display):
    immich.photos = {"iphone.heic": HEIC, "b.jpg": photo("blue", (900, 1200))}
    wide, tall = await browser_display("Wide"), await browser_display("Tall", size=(800, 1280))

    for display in (wide, tall):
        await choose(api, display, idle_screen=frame(ALBUM))

    await expect(tall.page.locator(SHOWN)).to_have_count(1)
    await expect(wide.page.locator(SHOWN)).to_have_count(2)
    left, right = [await one.bounding_box() for one in await wide.page.locator(SHOWN).all()]
    assert left["x"] + left["width"] <= right["x"]


@pytest.mark.allow_problems("aioimmich")
@pytest.mark.parametrize("trouble", ["not loaded", "an error of its own"])
async def test_a_frame_says_so_and_waits_for_its_source(api, immich, browser_display, trouble):
    display = await browser_display()
    await choose(api, display, idle_screen=frame(ALBUM))
    await expect(display.page.locator(SHOWN)).to_have_count(1)
    immich.is_down = trouble != "not loaded"
    await set_enabled(api, immich, enabled=immich.is_down)

    await api.rest("POST", f"/api/config/config_entries/entry/{display.entry_id}/reload")
    await expect(display.page.get_by_text("No photo in this album can be read")).to_be_visible()

    immich.is_down = False
    await set_enabled(api, immich, enabled=True)
    await expect(display.page.locator(".no-photos")).to_have_count(0)
    await expect(display.page.locator(SHOWN)).to_have_count(1)


async def test_a_picture_comes_when_its_source_is_ready(api, immich, browser_display):
    display = await browser_display()
    await set_enabled(api, immich, enabled=False)
    result = await show(api, display, [TEXT, FIRST_PHOTO])
    assert result["warnings"] == ["document[1]: the media source did not deliver it"]

    await set_enabled(api, immich, enabled=True)

    await expect(display.page.locator(".placeholder")).to_have_count(0)


async def test_an_id_cannot_lead_to_another_path_of_home_assistant(api, immich, browser_display):
    url = "media-source://immich/..|a|b|api/camera_proxy/camera.front_door?|c|image/jpeg"

    result = await show(api, await browser_display(), {"type": "image", "url": url})

    assert result["reason"] == "render_error"


async def test_a_source_on_plain_http_is_fetched_by_home_assistant(api, browser_display):
    async def serve(_):
        return web.Response(body=photo("red"))

    nas = StandInServer()
    nas.app.router.add_get("/22.jpg", serve)
    async with nas:
        await api.set_state("sensor.nas_address", f"{nas.url}/22.jpg")
        picture = {"type": "image", "url": "media-source://fake_devices/on-the-nas"}

        result = await show(api, await browser_display(), picture)

    assert (result["status"], result["warnings"]) == ("displayed", [])


async def test_the_form_refuses_a_folder_with_nothing_readable(ha, api, socket_display):
    album = await add_album(ha, "damaged", {"a.jpg": b"no picture", "b.heic": HEIC[:100]})
    form = await api.options_flow((await socket_display()).entry_id)

    assert (await form.submit(idle_screen=frame(album)))["errors"] == {"base": "no_readable_photos"}


async def test_a_panorama_with_a_trailer_in_place_of_its_end_is_shown(ha, api, browser_display):
    """Samsung's phones save them so."""
    panorama = photo("red", (8000, 1500))[:-2] + b"\0\0\x01\x02Motion_Panorama_Info" * 40 + b"SEFT"
    display = await browser_display()

    await choose(api, display, idle_screen=frame(await add_album(ha, "wide", {"a.jpg": panorama})))

    await expect(display.page.locator(SHOWN)).to_have_count(1)
