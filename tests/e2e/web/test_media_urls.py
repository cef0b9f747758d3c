"""A media URL works for one display, while that shows one presentation."""

import asyncio
from contextlib import suppress

from aiohttp import ClientError
from playwright.async_api import expect
import pytest

from script.harness import SocketDisplay, pair_page
from script.harness.waiting import PATIENCE_S
from tests.support.showing import close, first_node, show, status_of

PHOTO = {"type": "image", "url": "/api/media/mountains.jpg"}
CAMERA = {"type": "camera", "entity_id": "camera.front_door"}
TEXT = {"type": "text", "text": "Something else"}


async def read_to_the_end(response):
    async with asyncio.timeout(PATIENCE_S):
        with suppress(ClientError):
            await response.read()


@pytest.mark.parametrize("ending", ["close", "replace", "cover", "hide", "disconnect", "removal"])
async def test_urls_and_running_streams_die(ha, api, socket_display, ending):
    socket = await socket_display(visible=True)
    await show(api, socket, [PHOTO, CAMERA])
    photo, camera = (await socket.receive("show"))["document"]
    urls = [photo["src"], camera["still"], camera["src"]]
    assert [await status_of(ha, url) for url in urls] == [200] * 3

    async with ha.session.get(ha.url + camera["src"]) as stream:
        await stream.content.readuntil(b"\xff\xd8")
        match ending:
            case "close":
                await close(api)
            case "replace":
                await show(api, socket, TEXT)
            case "cover":
                await show(api, socket, TEXT, "cover")
            case "hide":
                await socket.send("view", visible=False)
            case "disconnect":
                await socket.close()
            case "removal":
                await api.remove_entry(socket.entry_id)
        await read_to_the_end(stream)

    assert [await status_of(ha, url) for url in urls] == [404] * 3


@pytest.mark.parametrize("document", [PHOTO, CAMERA], ids=["photo", "camera"])
async def test_a_later_presentation_does_not_revive_a_url(ha, api, socket_display, document):
    socket = await socket_display()
    old = await first_node(api, socket, document)
    await close(api)

    new = await first_node(api, socket, document, presentation_id="later")

    assert [await status_of(ha, node["src"]) for node in (old, new)] == [404, 200]


async def test_a_url_is_bound_to_its_display_and_cannot_be_changed(ha, api, socket_display):
    first, second = await socket_display("First", "hall"), await socket_display("Second", "hall")
    await api.call("display.show", {"document": [PHOTO, PHOTO]}, target={"area_id": "hall"})
    url, other = (node["src"] for node in (await first.receive("show"))["document"])
    path, query = url.split("?")

    changed = [
        url.replace(first.device_id, second.device_id),
        url.replace("expires=", "expires=9"),
        f"{other.split('?')[0]}?{query}",
        f"{url}é",
        path,
    ]

    assert [await status_of(ha, each) for each in changed] == [404] * 5
    assert await status_of(ha, url) == 200


async def test_a_reconnect_renews_the_urls(ha, api, socket_display, open_socket):
    socket = await socket_display()
    old = await first_node(api, socket, PHOTO)
    await socket.close()

    returned = await open_socket()
    await returned.hello(token=socket.token)

    (new,) = (await returned.receive("show"))["document"]
    assert [await status_of(ha, node["src"]) for node in (old, new)] == [404, 200]


async def test_a_strict_and_misconfigured_house_serves_media_and_bans_nobody(private_ha, browser):
    ha = await private_ha(http={"ip_ban_enabled": True, "login_attempts_threshold": 1})
    wrong = {"internal_url": "http://wrong.test:1", "external_url": "https://wrong.test:2"}
    await ha.api.ws("config/core/update", **wrong)
    socket = await SocketDisplay.connect(ha)
    await socket.hello()
    await socket.pair()
    dead = [(await first_node(ha.api, socket, each))["src"] for each in (PHOTO, CAMERA)]
    await ha.api.remove_entry(socket.entry_id)
    await socket.close()
    assert [await status_of(ha, url) for url in dead * 3] == [404] * 6

    page = await browser.new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    origin = f"http://display.test:{ha.port}"
    await page.goto(f"{origin}/display")
    document = [
        PHOTO,
        CAMERA,
        {"type": "image", "url": "media-source://media_source/local/mountains.jpg"},
        {"type": "image", "entity_id": "image.picture_of_the_day"},
    ]
    result = await show(ha.api, await pair_page(ha, page), document)

    assert (result["status"], result["warnings"]) == ("displayed", [])
    await expect(page.locator(".placeholder")).to_have_count(0)
    assert all(url.startswith((origin, "data:")) for url in requests)
    assert "invalid authentication" not in ha.log
