"""The `camera` component."""

from collections.abc import Callable, Mapping
from contextlib import suppress

from homeassistant.components.camera.const import StreamType
from homeassistant.components.camera.helper import get_camera_from_entity_id
from homeassistant.exceptions import HomeAssistantError

from ..displays.presentation import MediaLink
from ..document.model import Node, Part
from .pictures import Picture
from .source import House, Media, Source, Stop


class CameraSource(Source):
    def __init__(self, house: House, part: Part) -> None:
        super().__init__(house, part)
        self._feed = house.cameras[self.entity_ids[0]]
        self._still = Picture(self.hass, self._feed.async_still, keep=False)
        # Named after the entity, so that video keeps running when its presentation is updated.
        self._video_link = MediaLink(self._feed.entity_id)
        self._still_link = MediaLink(f"{self._feed.entity_id}.still")

    @property
    def media(self) -> Mapping[str, Media]:
        return {self._video_link.media_id: self._feed, self._still_link.media_id: self._still}

    async def async_load(self) -> None:
        """A camera shows no state, so it needs no words."""

    def fields(self) -> Node:
        fields = {
            "label": self.name_of(self._feed.entity_id),
            "still": self._still_link,
            "src": self._video_link,
            "stalled": self._feed.stalled,
        }
        with suppress(HomeAssistantError):
            entity = get_camera_from_entity_id(self.hass, self._feed.entity_id)
            if StreamType.WEB_RTC in entity.camera_capabilities.frontend_stream_types:
                setup = entity.async_get_webrtc_client_configuration().to_frontend_dict()
                fields["webrtc"] = setup | {"media": self._video_link.media_id}
        return self.part.fields | fields

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        return [*super().follow(changed), self._feed.listen(changed)]
