"""Pictures from files and from other integrations' media sources, alone and in a photo frame."""

import asyncio
from unittest.mock import AsyncMock, Mock, patch

from homeassistant.components.media_source import PlayMedia, Unresolvable
import pytest

from custom_components.justai_display.components import photo_frame
from custom_components.justai_display.media.pictures import async_locate
from custom_components.justai_display.media.scaling import MAX_FILE_BYTES, NoPicture

SCREEN = (800, 600)
ALBUM = {
    "media-source://album/public": "https://photos.test/a.jpg",
    "media-source://album/plain": "http://photos.test/a.jpg",
}


@pytest.fixture(autouse=True)
def album():
    async def resolve(_hass, media_id, _player):
        if media_id not in ALBUM:
            raise Unresolvable
        return PlayMedia(ALBUM[media_id], "image/jpeg")

    with patch("homeassistant.components.media_source.async_resolve_media", resolve):
        yield


async def test_a_media_source_may_name_an_https_address_and_no_other(hass):
    assert await async_locate(hass, "media-source://album/public") == "https://photos.test/a.jpg"
    with pytest.raises(NoPicture, match="neither a file nor an https address"):
        await async_locate(hass, "media-source://album/plain")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("/api/media/huge.jpg", "the file is larger than 50 MB"),
        ("/api/media/a%00.jpg", "the file cannot be read"),
        ("data:image/png;base64,A", "not valid base64"),
    ],
)
async def test_a_picture_that_cannot_be_read_says_why(hass, tmp_path, url, cause):
    hass.config.media_dirs = {"local": str(tmp_path)}
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)

    picture = await async_locate(hass, url)

    assert (await picture.async_fit(SCREEN), picture.failure) == (None, cause)


async def test_a_photo_frame_skips_what_it_cannot_show_and_tries_its_album_again(hass, monkeypatch):
    rounds = iter([["gone", "plain"], ["plain", "public"]])

    async def shuffled(*_):
        for name in next(rounds):
            yield f"media-source://album/{name}"

    monkeypatch.setattr(photo_frame, "async_shuffled", shuffled)
    monkeypatch.setattr(photo_frame, "_RETRY_SECONDS", 0)
    part = Mock(references=(), fields={"folder": "media-source://album", "seconds": 60})
    frame = photo_frame.PhotoFrameBinding(Mock(hass=hass, until_seen=AsyncMock()), part)
    has_changed = asyncio.Event()

    (stop,) = frame.follow(has_changed.set)
    await has_changed.wait()
    stop()

    assert frame.fields() == {"src": "https://photos.test/a.jpg"}
