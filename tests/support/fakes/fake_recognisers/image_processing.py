from homeassistant.components.image_processing import ImageProcessingEntity


class Faces(ImageProcessingEntity):
    """Its state is the size of the picture."""

    _attr_name = "Faces"
    _attr_camera_entity = "camera.watcher_camera"
    _attr_should_poll = False

    async def async_process_image(self, image):
        self._attr_state = len(image)


async def async_setup_platform(hass, config, add_entities, discovery_info=None):
    add_entities([Faces()])
