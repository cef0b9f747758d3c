"""An image entity."""

from homeassistant.components.image import ImageEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.util import dt as dt_util

from .scenes import meadows


async def async_setup_platform(
    hass: HomeAssistant, config: object, add_entities: AddEntitiesCallback, discovery_info: object
) -> None:
    add_entities([PictureOfTheDay(hass)])


class PictureOfTheDay(ImageEntity):
    _attr_name = "Picture of the day"
    _attr_unique_id = "picture_of_the_day"

    def __init__(self, hass: HomeAssistant) -> None:
        super().__init__(hass)
        self._attr_image_last_updated = dt_util.utcnow()

    def image(self) -> bytes:
        return meadows()
