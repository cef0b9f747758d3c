"""The clock, the photo frame and the owner's document."""

from io import BytesIO
import json
import time

from aiohttp import FormData
from PIL import Image
from playwright.async_api import expect
import pytest

from custom_components.justai_display.home.idle_screen import AWAY_SECONDS
from script.harness import pair_page, until
from script.harness.waiting import PATIENCE_S
from tests.support.observing import caught_up, stack_of, wait_for_state
from tests.support.showing import show_message
from tests.support.using import add_album, becomes, choose, night_now, photo, state_of

SHOWN_PHOTO = ".photo.shown img:last-child"


def frame(folder, seconds=60):
    return {"idle": "photos", "photo_folder": folder, "photo_seconds": seconds}


async def first_photo(ha, socket):
    """The first picture that a socket was told of."""

    def address():
        lists = [one.get("nodes") or one.get("document") or [] for one in socket.messages]
        found = [one for nodes in lists for node in nodes for one in node.get("photos", ())]
        return next(iter(found), None)

    async with ha.session.get(ha.url + await until(address)) as response:
        return Image.open(BytesIO(await response.read()))


async def test_the_clock_gains_live_weather_without_reconnecting(api, browser_display):
    display = await browser_display()
    sockets = []
    display.page.on("websocket", lambda socket: sockets.append(socket.url))
    await api.set_state("weather.garden", "sunny", temperature=21.4, temperature_unit="°C")

    await choose(api, display, idle_screen={"weather": "weather.garden"})
    await expect(display.page.locator(".outside")).to_contain_text("21°")
    await api.set_state("weather.garden", "snowy", temperature=-0.3, temperature_unit="°C")
    await expect(display.page.locator(".outside")).to_have_text("0°Snowy")
    await api.set_state("weather.garden", "unavailable")

    await expect(display.page.locator(".outside")).to_have_count(0)
    assert sockets == []


async def test_the_owners_document_is_live_and_returns_after_content(api, browser_display):
    display = await browser_display()
    page, events = display.page, await api.subscribe("display.interaction")
    document = [
        {"type": "stat", "entity_id": "sensor.power"},
        {"type": "toggle", "entity_id": "light.kitchen"},
        {"type": "button", "label": "Good night", "action": "night"},
    ]
    await choose(api, display, idle_screen={"idle": "document", "idle_document": document})

    await page.get_by_role("switch").click()
    await page.get_by_text("270").wait_for()
    await page.keyboard.press("Escape")
    await page.get_by_text("Good night").click()
    assert (await until(lambda: events))[0]["data"]["presentation_id"] == "display:idle"
    assert await stack_of(api, display) == []
    await wait_for_state(api, display, "showing", "idle")

    assert (await show_message(api, display, priority="low"))["status"] == "displayed"
    await expect(page.get_by_role("switch")).to_have_count(0)
    await api.call("display.close", target=display.target)
    await expect(page.get_by_role("switch")).to_be_checked()
    assert await state_of(api, "light.kitchen") == "on"


@pytest.mark.parametrize(
    ("chosen", "error", "problem"),
    [
        (frame("nowhere"), "no_photos", ""),
        (frame("../packages"), "no_photos", ""),
        (frame("media-source://nothing/here"), "no_photos", ""),
        ({"idle": "document"}, "invalid_document", "document"),
        ({"idle": "document", "idle_document": [{"type": "clok"}]}, "invalid_document", "clock"),
        (
            {"idle": "document", "idle_document": {"type": "stat", "entity_id": "sensor.none"}},
            "invalid_document",
            "sensor.none",
        ),
    ],
)
async def test_a_mistake_is_named_and_its_section_opened(
    api, socket_display, chosen, error, problem
):
    flow = await api.options_flow((await socket_display()).entry_id)

    step = await flow.submit(idle_screen=chosen)

    assert step["errors"] == {"base": error}
    assert problem in step["description_placeholders"]["problem"]
    (section,) = [field for field in step["data_schema"] if field.get("expanded")]
    assert section["name"] == "idle_screen"
    assert chosen.items() <= section["default"].items()


async def test_a_basic_client_is_sent_no_idle_screen(api, socket_display):
    display = await socket_display(basic=True)
    chosen = {"idle": "document", "idle_document": {"type": "clock"}}
    await choose(api, display, idle_screen=chosen, appearance={"theme": "light"})
    await show_message(api, display, presentation_id="p")
    await caught_up(display)

    assert [one["presentation_id"] for one in display.received("show")] == ["p"]
    assert display.received("appearance") == []


@pytest.mark.parametrize("name", ["a b#1 100%.JPG", "2024/summer/IMG_1~2.jpg", "Ötzi...jpeg"])
async def test_the_one_readable_photo_is_found_and_scaled(ha, api, socket_display, name):
    files = {f"broken{n}.jpg": b"no picture" for n in range(5)} | {"notes.txt": b""}
    files |= {"@eaDir/thumbnail.jpg": photo("blue"), name: photo("red", (2400, 1500))}
    album = await add_album(ha, f"mixed{len(name)}{name[0]}", files)
    display = await socket_display(keeps_idle_screen=True, screen=[800, 500])

    await choose(api, display, idle_screen=frame(album))

    picture = await first_photo(ha, display)
    assert picture.size == (800, 500)
    assert picture.getpixel((0, 0))[0] > 200


async def test_a_folder_may_be_a_media_source_id(ha, api, socket_display):
    await add_album(ha, "by-id", {"one.jpg": photo("red", (400, 300))})
    display = await socket_display(keeps_idle_screen=True)

    await choose(api, display, idle_screen=frame("media-source://media_source/local/by-id"))

    assert (await first_photo(ha, display)).size == (400, 300)


async def test_another_media_source_is_browsed(ha, api, socket_display):
    form = FormData()
    form.add_field("file", photo("red", (500, 300)), filename="a.jpg", content_type="image/jpeg")
    headers = {"Authorization": f"Bearer {api.tokens['access_token']}"}
    async with ha.session.post(f"{ha.url}/api/image/upload", data=form, headers=headers) as reply:
        uploaded = await reply.json()
    display = await socket_display(keeps_idle_screen=True)

    await choose(api, display, idle_screen=frame("media-source://image_upload"))

    assert (await first_photo(ha, display)).size == (500, 300)
    await api.ws("image/delete", image_id=uploaded["id"])


@pytest.mark.slow
async def test_a_portrait_is_whole_and_the_next_photo_fades_in_over_it(ha, api, browser_display):
    files = {"tall.jpg": photo("red", (1000, 1500)), "wide.jpg": photo("blue")}
    display = await browser_display()
    await choose(api, display, idle_screen=frame(await add_album(ha, "two", files), 5))

    await expect(display.page.locator(SHOWN_PHOTO)).to_have_count(2)

    fits = await display.page.locator(SHOWN_PHOTO).evaluate_all(
        "all => all.map(one => [one.naturalWidth > one.naturalHeight,"
        " getComputedStyle(one).objectFit])"
    )
    assert sorted(fits) == [[False, "contain"], [True, "cover"]]
    await expect(display.page.locator(".photo").last).to_have_css("transition-property", "opacity")
    await expect(display.page.locator(".backdrop")).to_have_count(1)


@pytest.mark.slow
async def test_ten_thousand_photos_start_like_ten(ha, api, socket_display):
    """Run it with -s for the figures."""
    small = photo("red", (64, 40))
    for count in (10, 10_000):
        album = await add_album(ha, f"of{count}", {f"{n}.jpg": small for n in range(count)})
        took = []
        for _ in range(7):
            display = await socket_display(keeps_idle_screen=True)
            started = time.monotonic()
            await choose(api, display, idle_screen=frame(album))
            assert (await first_photo(ha, display)).size == (64, 40)
            took.append(round((time.monotonic() - started) * 1000))
        print(f"{count} photos: the first came after {sorted(took)} ms")  # noqa: T201


async def test_the_page_moves_a_little_against_burn_in(ha, browser):
    page = await browser.new_page()
    await page.clock.install()
    await page.goto(f"{ha.url}/display")
    await pair_page(ha, page)
    places = set()

    for _ in range(4):
        await page.clock.fast_forward("03:01")
        box = await page.locator("main").bounding_box()
        places.add((box["x"], box["y"]))

    assert len(places) >= 3
    assert all(abs(x) < 10 and abs(y) < 10 for x, y in places)


async def test_every_idle_screen_and_theme_on_chromium_56(ha, api, old_chromium, tmp_path):
    display, file = await old_chromium.pair(ha), tmp_path / "screen.png"

    async def colour_at(place):
        await old_chromium.screenshot(file)
        with Image.open(file) as picture:
            return tuple(round(part / 255) for part in picture.convert("RGB").getpixel(place))

    await choose(api, display, idle_screen={"weather": "weather.home"})
    assert "°" in await old_chromium.text(".outside")
    await choose(api, display, appearance={"theme": "light"})
    await becomes(lambda: colour_at((20, 400)), (1, 1, 1))
    await choose(api, display, appearance=night_now(100))
    await becomes(lambda: colour_at((20, 400)), (0, 0, 0))

    album = await add_album(ha, "old", {"tall.jpg": photo("red", (1000, 1500))})
    await choose(api, display, idle_screen=frame(album))
    await becomes(lambda: colour_at((640, 700)), (1, 0, 0))

    lists = [
        {"type": "calendar", "entity_id": "calendar.family"},
        {"type": "todo", "entity_id": "todo.shopping_list"},
        {"type": "toggle", "entity_id": "light.kitchen"},
    ]
    await choose(api, display, idle_screen={"idle": "document", "idle_document": lists})
    assert "Swimming lesson" in await old_chromium.text(".calendar")
    assert "Milk" in await old_chromium.text(".todo")
    await choose(api, display, appearance=night_now(0))
    await becomes(lambda: old_chromium.evaluate("!!document.querySelector('.dimmer.black')"), True)


@pytest.mark.slow
async def test_it_is_put_away_while_offline_and_comes_back_fresh(api, socket_display, open_socket):
    display = await socket_display()
    document = {"type": "calendar", "entity_id": "calendar.family"}
    await api.set_state("sensor.meter", 1)
    home = [{"type": "stat", "entity_id": "sensor.meter"}, document]
    await choose(api, display, idle_screen={"idle": "document", "idle_document": home})
    await display.close()

    async def is_put_away():
        path = f"/api/diagnostics/config_entry/{display.entry_id}"
        return not (await api.rest("GET", path))["data"]["follows_the_house"]

    await until(is_put_away, AWAY_SECONDS + PATIENCE_S)
    await api.set_state("sensor.meter", 2)
    again = await open_socket()
    await again.hello(token=display.token, keeps_idle_screen=True)

    assert (await again.receive("ready"))["presentations"] == ["display:idle"]
    assert (await again.receive("show"))["document"][0]["value"] == 2
    await api.set_state("sensor.meter", 3)
    await until(lambda: [one for one in again.received("patch") if '"value": 3' in json.dumps(one)])
