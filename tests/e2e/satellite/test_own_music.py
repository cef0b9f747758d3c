"""A display's own speaker says what it plays, and the display shows it."""

import asyncio

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.observing import entity_of, wait_for_state
from tests.support.operating import attribute_becomes

pytestmark = pytest.mark.slow


@pytest.fixture
async def song(ha):
    """An MP3 with tags and a cover, as ffmpeg writes it."""
    media = ha.config_dir / "media"
    ffmpeg = await asyncio.create_subprocess_exec(
        *("ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", "sine=duration=90"),
        *("-i", media / "mountains.jpg", "-map", "0", "-map", "1", "-c:v", "copy"),
        *("-disposition:v", "attached_pic", "-metadata", "title=Für Elise"),
        *("-metadata", "artist=Beethoven", media / "song.mp3"),
    )
    assert await ffmpeg.wait() == 0
    return "media-source://media_source/local/song.mp3"


async def play(api, display, media_id, **more):
    player = await entity_of(api, display, "player")
    data = {"entity_id": player, "media_content_id": media_id, "media_content_type": "music"}
    await api.call("media_player.play_media", data | more, response=False)
    return player


async def test_music_takes_the_clocks_place_until_it_is_stopped(api, browser_display, song):
    display = await browser_display()
    page = display.page
    await page.mouse.click(5, 5)

    player = await play(api, display, song)

    await attribute_becomes(api, player, "media_duration", lambda seconds: seconds == 90)
    attributes = (await api.state(player))["attributes"]
    assert (attributes["media_title"], attributes["media_artist"]) == ("Für Elise", "Beethoven")
    await expect(page.locator(".now-playing h1")).to_have_text("Für Elise")
    await until(lambda: page.locator(".artwork img").evaluate("image => image.naturalWidth"))
    await expect(page.get_by_role("progressbar")).to_be_visible()

    await page.get_by_role("button", name="Stop").click()

    assert "media_title" not in (await wait_for_state(api, display, "player", "idle"))["attributes"]
    await expect(page.locator(".idle")).to_be_visible()


async def test_the_callers_title_comes_first_and_else_the_files_name(
    ha, api, browser_display, song
):
    display = await browser_display()
    await display.page.mouse.click(5, 5)
    extra = {"metadata": {"title": "Rain"}, "thumb": f"{ha.url}/static/icons/favicon-192x192.png"}

    player = await play(api, display, song, extra=extra)
    attributes = (await api.state(player))["attributes"]
    assert (attributes["media_title"], attributes["media_artist"]) == ("Rain", "Beethoven")
    async with ha.session.get(ha.url + attributes["entity_picture"]) as response:
        assert response.content_type == "image/png"

    await play(api, display, "/media/local/song.mp3")
    await attribute_becomes(api, player, "media_title", lambda title: title == "song")
