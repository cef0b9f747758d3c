"""Another integration's fault costs only its picture."""

from homeassistant.components.media_player import MediaPlayerEntity
import pytest

from custom_components.justai_display.media.pictures import (
    async_read_artwork,
    async_read_image_entity,
)
from custom_components.justai_display.media.scaling import NoPicture


class BrokenPlayer(MediaPlayerEntity):
    async def async_get_media_image(self):
        raise OSError("The speaker is unplugged")


@pytest.mark.parametrize("player", [MediaPlayerEntity, BrokenPlayer])
async def test_a_player_with_no_artwork(player):
    with pytest.raises(NoPicture, match="gave no artwork"):
        await async_read_artwork(player())


async def test_an_image_entity_that_is_gone(hass):
    with pytest.raises(NoPicture, match="gave no picture"):
        await async_read_image_entity(hass, "image.gone")
