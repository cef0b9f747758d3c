"""Pictures: where they may come from, and what a display gets."""

from base64 import b64encode
from io import BytesIO
from urllib.parse import quote

from PIL import ExifTags, Image, ImageDraw
from playwright.async_api import expect
import pytest

from script.harness import ApiError
from tests.support.showing import first_node, show, status_of
from tests.support.using import brightest

TEXT = {"type": "text", "text": "Still here"}
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48">{}</svg>'


def image(url, **fields):
    return {"type": "image", "url": url, **fields}


def encoded(picture, kind, **options):
    file = BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def swatch(kind="PNG", size=(64, 48)):
    return encoded(Image.new("RGB", size, "teal"), kind)


@pytest.fixture
def put(ha):
    """Write a file into the config folder, for this test."""
    written = []

    def write(name, content):
        path = ha.config_dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            path.write_bytes(content)
        else:
            path.symlink_to(content)
        written.append(path)
        return path

    yield write
    for path in written:
        path.unlink()


@pytest.fixture
async def served(ha, put, socket_display):
    """`await served(file's bytes)` is the picture that a screen of 800 × 600 gets."""
    socket = await socket_display(screen=[800, 600])

    async def fetch(content):
        put("media/photo", content)
        node = await first_node(ha.api, socket, image("/api/media/photo"))
        async with ha.session.get(ha.url + node["src"], raise_for_status=True) as response:
            return Image.open(BytesIO(await response.read()))

    return fetch


async def test_every_form_of_url_is_drawn(api, put, browser_display):
    display = await browser_display()
    put("media/holiday/à la mer #1.png", swatch())
    put("www/plan.png", swatch())
    await display.page.route("https://photos.test/*", lambda route: route.fulfill(body=swatch()))
    urls = [
        "https://photos.test/cat.png",
        f"data:image/png;base64,{b64encode(swatch()).decode()}",
        f"data:image/svg+xml,{quote(SVG.format(''))}",
        "/api/media/holiday/à la mer #1.png",
        quote("/api/media/holiday/à la mer #1.png"),
        "media-source://media_source/local/holiday/à la mer #1.png",
        "/local/plan.png",
        "/local/plan.png?v=2",
    ]
    documents = [*map(image, urls), {"type": "markdown", "text": "![Plan](/local/plan.png)"}]

    for number, document in enumerate(documents):
        result = await show(api, display, document, f"form{number}")

        assert (result["status"], result["warnings"]) == ("displayed", []), document
        await expect(display.page.locator(".picture img")).to_have_js_property("naturalWidth", 64)


async def test_an_image_of_a_camera_is_a_snapshot(api, browser_display):
    display = await browser_display()

    await show(api, display, {"type": "image", "entity_id": "camera.front_door"})

    await expect(display.page.get_by_alt_text("Front door")).to_have_js_property(
        "naturalWidth", 960
    )


async def test_other_urls_are_refused_with_the_valid_ones(api, socket_display):
    socket = await socket_display()

    for url in ("http://photos.test/a.png", "//photos.test/a.png", "/api/states", "file:///a.png"):
        with pytest.raises(ApiError, match=r"https://.*data:image/.*/api/media/.*/local/"):
            await show(api, socket, image(url))

    assert not socket.received("show")


async def test_a_path_cannot_climb_out_of_its_folder(api, socket_display):
    socket = await socket_display()

    for folder in ("/api/media", "/local", "media-source://media_source/local"):
        for way_up in ("..", "%2e%2e", "a/..%2f.."):
            with pytest.raises(ApiError) as refusal:
                await show(api, socket, image(f"{folder}/{way_up}/private.png"))
            assert refusal.value.translation_key == "outside_folder"


async def test_links_and_absolute_paths_do_not_lead_out(ha, put, socket_display):
    socket = await socket_display()
    private = put("media-private/private.png", swatch())
    put("media/file.png", private)
    put("media/folder", private.parent)
    put("www/file.png", private)
    put("media/inside.png", put("media/real.png", swatch()))

    for url in (
        "/api/media/file.png",
        "/api/media/folder/private.png",
        f"/api/media/{private}",
        "/local/file.png",
        f"/local/{private}",
        "media-source://media_source/local/file.png",
    ):
        node = await first_node(ha.api, socket, image(url))
        assert "src" not in node or await status_of(ha, node["src"]) == 404, url

    node = await first_node(ha.api, socket, image("/api/media/inside.png"))
    assert await status_of(ha, node["src"]) == 200


async def test_a_large_photo_is_scaled_to_the_screen(served):
    assert (await served(swatch("JPEG", (4000, 3000)))).size == (800, 600)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF", "WEBP", "AVIF", "BMP"])
async def test_every_format_arrives_as_one_that_old_browsers_know(served, kind):
    picture = await served(swatch(kind))

    assert picture.size == (64, 48)
    assert picture.format in ("JPEG", "PNG", "GIF")


@pytest.mark.parametrize("width", [200, 4000])
async def test_a_photo_is_turned_upright_and_loses_its_exif_data(served, width):
    sideways = Image.new("RGB", (width, width // 2), "blue")
    sideways.paste("red", (0, 0, width // 2, width // 2))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.Base.Artist] = "Anna"

    picture = await served(encoded(sideways, "JPEG", exif=exif))

    assert picture.height == 2 * picture.width <= 1600
    assert picture.getpixel((picture.width - 5, 5)) == pytest.approx((255, 0, 0), abs=10)
    assert not picture.getexif()


async def test_scaling_keeps_transparency(served):
    picture = await served(encoded(Image.new("RGBA", (1600, 1200), (0, 0, 0, 0)), "PNG"))

    assert (picture.size, picture.getpixel((0, 0))[3]) == ((800, 600), 0)


async def test_scaling_keeps_the_greys_of_a_16_bit_picture(served):
    picture = await served(encoded(Image.new("I;16", (1600, 1200), 0x8000), "PNG"))

    assert picture.convert("L").getpixel((0, 0)) == pytest.approx(128, abs=2)


async def test_a_failed_picture_leaves_a_placeholder_and_says_why(api, put, browser_display):
    display = await browser_display()
    put("media/page.png", b"<html><script>document.title = 'ran'</script></html>")
    put("media/cut.jpg", swatch("JPEG", (4000, 3000))[:2000])
    put("media/huge.png", encoded(Image.new("1", (8100, 8000)), "PNG"))
    await display.page.route("https://photos.test/*", lambda route: route.fulfill(status=404))
    causes = {
        "/api/media/nothing.jpg": "no such file",
        "/api/media/page.png": "not a readable picture",
        "/api/media/cut.jpg": "not a readable picture",
        "/api/media/huge.png": "64 megapixels",
        "media-source://nowhere/cat.png": "not found",
        "https://photos.test/cat.png": "did not load",
    }

    for url, cause in causes.items():
        result = await show(api, display, [TEXT, image(url, alt="Cat")])

        assert result["status"] == "displayed"
        (warning,) = result["warnings"]
        assert warning.startswith("document[1]")
        assert cause in warning
        await expect(display.page.locator(".placeholder")).to_have_text("Cat")
        await expect(display.page.get_by_text("Still here")).to_be_visible()


async def test_a_failed_picture_alone_fails_and_leaves_the_screen_as_it_was(api, browser_display):
    display = await browser_display()
    await show(api, display, TEXT)

    result = await show(api, display, image("/api/media/nothing.jpg"))

    assert (result["status"], result["reason"]) == ("failed", "render_error")
    await expect(display.page.locator(".presentation")).to_have_text("Still here")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "GIF"])
async def test_a_small_picture_that_is_cut_short_fails(api, put, browser_display, kind):
    display = await browser_display()
    whole = encoded(Image.effect_noise((640, 480), 60), kind)
    put("media/cut", whole[: len(whole) // 10])

    result = await show(api, display, image("/api/media/cut"))

    assert result["reason"] == "render_error"
    assert "not a readable picture" in result["warnings"][0]


async def test_an_animation_that_is_cut_short_fails(api, put, browser_display):
    display = await browser_display()
    first, *rest = (Image.effect_noise((200, 150), 60) for _ in range(4))
    whole = encoded(first, "GIF", save_all=True, append_images=rest)
    put("media/cut.gif", whole[: len(whole) * 2 // 3])

    assert (await show(api, display, image("/api/media/cut.gif")))["reason"] == "render_error"


@pytest.mark.parametrize("size", [(64, 48), (4000, 3000)], ids=str)
async def test_a_jpeg_that_lacks_only_its_end_marker_is_served(served, size):
    assert (await served(swatch("JPEG", size)[:-2])).width == min(size[0], 800)


@pytest.mark.parametrize("form", ["file", "remote", "svg"])
async def test_black_ink_on_a_transparent_ground_can_be_seen(api, put, browser_display, form):
    display = await browser_display()
    drawing = Image.new("RGBA", (400, 300))
    ImageDraw.Draw(drawing).ellipse((100, 50, 300, 250), "black")
    put("media/plan.png", body := encoded(drawing, "PNG"))
    await display.page.route("https://photos.test/*", lambda route: route.fulfill(body=body))
    svg = quote(SVG.format('<circle cx="32" cy="24" r="10"/>'))
    urls = {
        "file": "/api/media/plan.png",
        "remote": "https://photos.test/plan.png",
        "svg": f"data:image/svg+xml,{svg}",
    }

    assert (await show(api, display, image(urls[form])))["status"] == "displayed"

    assert await brightest(display.page) > 100


@pytest.mark.parametrize(("ink", "ground"), [("navy", 255), ("ivory", 0)])
async def test_ink_that_a_theme_would_swallow_gets_a_ground(served, ink, ground):
    drawing = Image.new("RGBA", (400, 300))
    ImageDraw.Draw(drawing).ellipse((100, 50, 300, 250), ink)

    picture = await served(encoded(drawing, "PNG"))

    assert picture.getpixel((0, 0)) == (ground, ground, ground, 255)


@pytest.mark.parametrize("is_signed", [False, True], ids=["any query", "signed"])
async def test_the_same_address_shown_again_is_fetched_again(api, browser_display, is_signed):
    display = await browser_display()
    address, asked = "https://photos.test/now.png?key=1", []

    async def answer(route):
        asked.append(route.request.url)
        if is_signed and route.request.url != address:
            await route.fulfill(status=403)
        else:
            await route.fulfill(body=swatch(size=(10 * len(asked), 48)))

    await display.page.route("https://photos.test/*", answer)

    results = [await show(api, display, image(address)) for _ in range(3)]

    assert {(one["status"], *one["warnings"]) for one in results} == {("displayed",)}
    assert (asked[0], len(set(asked))) == (address, 3)
    if not is_signed:
        await expect(display.page.locator(".picture img")).to_have_js_property("naturalWidth", 30)


async def test_a_slow_picture_is_reported_and_drawn_when_it_comes(api, browser_display):
    display = await browser_display()
    requests = []
    await display.page.route("https://photos.test/*", lambda route: requests.append(route))  # noqa: PLW0108

    result = await show(api, display, [TEXT, image("https://photos.test/cat.png")])

    assert (result["status"], len(result["warnings"])) == ("displayed", 1)
    await requests[0].fulfill(body=swatch())
    await expect(display.page.locator(".placeholder")).to_have_count(0)


async def test_an_svg_opened_as_a_page_runs_nothing(ha, put, socket_display, browser):
    socket = await socket_display()
    put("media/active.svg", SVG.format("<script>window.ran = true</script>").encode())
    node = await first_node(ha.api, socket, image("/api/media/active.svg"))
    page = await browser.new_page()

    response = await page.goto(ha.url + node["src"])

    assert response.ok
    assert await page.evaluate("[window.ran, window.origin]") == [None, "null"]
    assert response.headers["x-content-type-options"] == "nosniff"
