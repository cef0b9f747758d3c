"""Pictures from files and from other integrations' media sources."""

from unittest.mock import patch

from homeassistant.components.media_source import PlayMedia
import pytest

from custom_components.justai_display.media.pictures import async_locate
from custom_components.justai_display.media.scaling import MAX_FILE_BYTES, NoPicture

SCREEN = (800, 600)


@pytest.fixture
def echoing_source():
    async def resolve(_hass, media_id, _player):
        return PlayMedia(media_id.removeprefix("media-source://echo/"), "image/jpeg")

    with patch("homeassistant.components.media_source.async_resolve_media", resolve):
        yield


@pytest.mark.usefixtures("echoing_source")
async def test_an_address_in_the_id_of_a_media_source_is_never_fetched(hass):
    address = "https://photos.test/a.jpg"
    assert await async_locate(hass, f"media-source://echo/{address}") == address
    for address in ("http://photos.test/a%20b.jpg?c", "/api/camera_proxy/camera.bedroom"):
        with pytest.raises(NoPicture, match="is not fetched"):
            await async_locate(hass, f"media-source://echo/{address}")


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
