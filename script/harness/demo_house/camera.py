"""A camera at the front door. It draws a frame only when one is asked for."""

import asyncio
from contextlib import suppress
import time

from aiohttp import web
from homeassistant.components.camera import Camera
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback

from .scenes import front_door

_PART = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n%b\r\n"


async def async_setup_platform(
    hass: HomeAssistant, config: object, add_entities: AddEntitiesCallback, discovery_info: object
) -> None:
    add_entities([FrontDoorCamera()])


class FrontDoorCamera(Camera):
    _attr_name = "Front door"
    _attr_unique_id = "front_door"
    _attr_frame_interval = 1 / 15

    def camera_image(self, width: int | None = None, height: int | None = None) -> bytes:
        return front_door(time.monotonic())

    async def handle_async_mjpeg_stream(self, request: web.Request) -> web.StreamResponse:
        content_type = "multipart/x-mixed-replace; boundary=frame"
        response = web.StreamResponse(headers={"Content-Type": content_type})
        await response.prepare(request)
        with suppress(ConnectionError):
            while not self.hass.is_stopping:
                frame = await self.hass.async_add_executor_job(self.camera_image)
                await response.write(_PART % (len(frame), frame))
                await asyncio.sleep(-time.monotonic() % self.frame_interval)
        return response
