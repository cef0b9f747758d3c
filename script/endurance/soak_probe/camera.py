"""A camera with nothing but a stream, so that each opening starts an ffmpeg."""

from homeassistant.components.camera import Camera
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback


async def async_setup_platform(
    hass: HomeAssistant, config: object, add_entities: AddEntitiesCallback, discovery_info: object
) -> None:
    add_entities([Garden()])


class Garden(Camera):
    _attr_name = _attr_unique_id = "garden"

    def camera_image(self, width: int | None = None, height: int | None = None) -> None:
        return None

    async def stream_source(self) -> str:
        return self.hass.config.path("garden.ts")
