"""Live video."""

from collections.abc import Callable, Mapping
from typing import Any, NotRequired, TypedDict

from homeassistant.components.camera.const import StreamType

from ..document.kinds import FLAG, LABEL, entity
from ..document.model import Fields, Part
from ..document.record import Record
from ..media.camera_feed import NOT_LIVE
from ..media.pictures import Picture
from ..protocol.capabilities import VIDEO
from ..protocol.values import MediaLink, Value
from .binding import Binding, BindingContext, Media, Stop
from .component import Component, Traits, made_for

MAX_CAMERAS = 4

_SILENT = "there is no sound, as this camera has no WebRTC stream"


class WebRtcSetup(TypedDict):
    media: str
    configuration: dict[str, Any]
    dataChannel: NotRequired[str]


class CameraNode(TypedDict):
    label: Value
    named: bool
    """The label was written, so it is shown also where the camera is alone."""
    still: MediaLink
    src: MediaLink
    stalled: bool
    not_live: bool
    """`still` and `src` may be a repeat, a recording or a placeholder."""
    webrtc: NotRequired[WebRtcSetup]
    sound: NotRequired[bool]


class CameraBinding(Binding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._feed = context.cameras[self.entity_ids[0]]
        self._still = Picture(self.hass, self._feed.async_still, keep=False)
        # Named after the entity, so that video keeps running when its presentation is updated.
        self._video_link = MediaLink(self._feed.entity_id)
        self._still_link = MediaLink(f"{self._feed.entity_id}.still")

    @property
    def media(self) -> Mapping[str, Media]:
        return {self._video_link.media_id: self._feed, self._still_link.media_id: self._still}

    def fields(self) -> Fields:
        feed = self._feed
        is_known_to_be_old = feed.is_viewed and feed.is_known_to_be_old
        self.warning = NOT_LIVE if is_known_to_be_old else None
        fields = {
            "label": self.part.fields.get("label", self.name_of(feed.entity_id)),
            "named": "label" in self.part.fields,
            "still": self._still_link,
            "src": self._video_link,
            "stalled": feed.stalled,
            "not_live": not feed.is_live,
        }
        camera = feed.entity
        if camera and StreamType.WEB_RTC in camera.camera_capabilities.frontend_stream_types:
            setup = camera.async_get_webrtc_client_configuration().to_frontend_dict()
            fields["webrtc"] = setup | {"media": self._video_link.media_id}
            if self.part.fields.get("sound"):
                fields["sound"] = True
        elif self.part.fields.get("sound"):
            self.warning = self.warning or _SILENT
        return fields

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        return [*super().follow(changed), self._feed.listen(changed)]


COMPONENT = Component(
    type="camera",
    purpose="Live video",
    capability=VIDEO,
    fields=Record({"entity_id": entity("camera"), "label?": LABEL, "sound?": FLAG}),
    most=MAX_CAMERAS,
    sends=CameraNode,
    traits=Traits(grows=True, wide=True, bleeds=True, unframed=True),
    binding=CameraBinding,
    suits=made_for("camera"),
    example={"entity_id": "camera.front_door"},
)
