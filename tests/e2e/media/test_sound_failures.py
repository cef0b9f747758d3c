"""Sound that cannot be had is a failure for whoever asked."""

import pytest

from script.harness import ApiError


@pytest.mark.parametrize(
    "address", ["ftp://127.0.0.1/a.mp3", "http://[", "/api/tts_proxy/gone.mp3", "/local/gone.mp3"]
)
async def test_an_address_with_no_sound_is_a_failure(api, browser_display, address):
    display = await browser_display()
    await display.page.keyboard.press("Enter")
    data = {"media_content_id": address, "media_content_type": "music"}
    with pytest.raises(ApiError, match="could not be fetched"):
        await api.call("media_player.play_media", data, target=display.target, response=False)
