"""Dimmers that note when they are called."""

import time
from typing import Any

from homeassistant.components.light import LightEntity
from homeassistant.components.light.const import ColorMode
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from . import LAMP_COUNT, lamp_name


async def async_setup_platform(
    hass: HomeAssistant, config: object, add_entities: AddEntitiesCallback, discovery_info: object
) -> None:
    add_entities(map(Lamp, range(LAMP_COUNT)))


class Lamp(LightEntity):
    _attr_should_poll = False
    _attr_color_mode = ColorMode.BRIGHTNESS

    def __init__(self, index: int) -> None:
        self._attr_name = lamp_name(index)
        self._attr_supported_color_modes = {ColorMode.BRIGHTNESS}
        self._attr_is_on = index % 2 == 0
        self._attr_brightness = 150

    async def async_turn_on(self, **kwargs: Any) -> None:
        self._switch(is_on=True, brightness=kwargs.get("brightness", self.brightness))

    async def async_turn_off(self, **kwargs: Any) -> None:
        self._switch(is_on=False, brightness=self.brightness)

    def _switch(self, *, is_on: bool, brightness: int | None) -> None:
        self._attr_extra_state_attributes = {"called_ms": time.time() * 1000}
        self._attr_is_on, self._attr_brightness = is_on, brightness
        self.async_write_ha_state()
