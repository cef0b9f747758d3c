"""A video file."""

from collections.abc import Mapping
import secrets
from typing import NotRequired, TypedDict

from ..document.image_urls import REMOTE, VIDEO_URL
from ..document.kinds import FLAG
from ..document.model import Fields, Part
from ..document.record import Record
from ..media.videos import Video
from ..protocol.capabilities import VIDEO
from ..protocol.values import MediaLink
from .binding import Binding, BindingContext, Media
from .component import Component, Traits

# Each holds one of a browser's six connections.
_MOST = 2


class VideoNode(TypedDict):
    src: MediaLink | str
    loop: NotRequired[bool]
    sound: NotRequired[bool]


class VideoBinding(Binding):
    when_loading = "the video is still loading"
    when_missing = "the browser cannot load or decode this video; most play MP4 with H.264"

    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        url = str(part.fields["url"])
        self._src: MediaLink | str = url
        self._media: dict[str, Media] = {}
        if not url.startswith(REMOTE):
            self._src = MediaLink(secrets.token_hex(8))
            self._media[self._src.media_id] = Video(self.hass, url)

    @property
    def media(self) -> Mapping[str, Media]:
        return self._media

    def fields(self) -> Fields:
        return self.part.fields | {"src": self._src}


COMPONENT = Component(
    type="video",
    purpose="A video file",
    capability=VIDEO,
    fields=Record({"url": VIDEO_URL, "loop?": FLAG, "sound?": FLAG}),
    most=_MOST,
    sends=VideoNode,
    traits=Traits(grows=True, wide=True, bleeds=True, unframed=True),
    binding=VideoBinding,
    example={"url": "/api/media/waves.webm", "loop": True},
)
