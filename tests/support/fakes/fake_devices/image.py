"""image.swatch, as wide as fake_devices.set_image says."""

from io import BytesIO

from homeassistant.components.image import ImageEntity
from homeassistant.util import dt as dt_util
from PIL import Image


async def async_setup_platform(hass, config, add_entities, discovery_info):
    swatch = Swatch(hass)
    add_entities([swatch])
    hass.services.async_register("fake_devices", "set_image", swatch.async_set)


class Swatch(ImageEntity):
    _attr_name = "Swatch"
    _attr_content_type = "image/png"
    _width = 1

    async def async_set(self, call):
        self._width = call.data["width"]
        self._attr_image_last_updated = dt_util.utcnow()
        self.async_write_ha_state()

    def image(self):
        file = BytesIO()
        Image.new("RGB", (self._width, 50), "teal").save(file, "PNG")
        return file.getvalue()
