"""A display's own camera."""

from homeassistant.components.camera import Camera, CameraEntityDescription
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.directory import DisplayEntry
from .entity import DisplayEntity, add_while_capable
from .protocol.capabilities import CAMERA

PARALLEL_UPDATES = 0

_CAMERA = CameraEntityDescription(key="camera", translation_key="camera")


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    add_while_capable(
        hass, entry, async_add_entities, CAMERA.intersection, lambda: [DisplayCamera(entry)]
    )


class DisplayCamera(DisplayEntity, Camera):
    def __init__(self, entry: DisplayEntry) -> None:
        Camera.__init__(self)
        DisplayEntity.__init__(self, entry, _CAMERA)

    @property
    def available(self) -> bool:
        return self.display.camera.picture is not None

    def snapshot(self) -> bool:
        return self.available

    async def async_camera_image(
        self, width: int | None = None, height: int | None = None
    ) -> bytes | None:
        return self.display.camera.picture
