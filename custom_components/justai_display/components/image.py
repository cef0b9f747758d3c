"""A picture, from a URL or from an entity."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NotRequired

from ..document.image_urls import IMAGE_URL
from ..document.kinds import LABEL, entity, one_of
from ..document.model import Fields, Part
from ..document.record import Record
from ..media.camera_feed import NOT_LIVE
from ..media.pictures import Picture, async_read_image_entity
from ..protocol.capabilities import IMAGE
from ..protocol.values import MediaLink, Value
from .binding import BindingContext, Stop
from .component import Component, Traits, made_for
from .picture_binding import PictureBinding, PictureSource


class ImageNode(PictureSource):
    alt: NotRequired[Value]
    fit: NotRequired[Literal["contain", "cover"]]
    not_live: NotRequired[bool]
    """It is a camera's, and known to be a repeat or a recording."""


class ImageBinding(PictureBinding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._version: object = None
        self._current: MediaLink | None = None
        self._is_old = False
        self._listeners: list[Callable[[], None]] = []

    def fields(self) -> Fields:
        if not self.entity_ids:
            return self.with_source(self.part.fields)
        state = self.hass.states.get(self.entity_ids[0])
        fields = {"alt": self.name_of(self.entity_ids[0])} | self.part.fields
        if state is None or state.state == "unavailable":
            self._version = None
            return fields
        # An image entity's state is the time of its picture.
        if state.state != self._version:
            self._version = state.state
            self.pictures.clear()
            self._current = self.link(Picture(self.hass, self._async_read))
        self.warning = NOT_LIVE if self._is_old else None
        return fields | {"src": self._current} | ({"not_live": True} if self._is_old else {})

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        self._listeners.append(changed)
        return [*super().follow(changed), partial(self._listeners.remove, changed)]

    async def _async_read(self) -> bytes:
        entity_id = self.entity_ids[0]
        if not entity_id.startswith("camera."):
            return await async_read_image_entity(self.hass, entity_id)
        feed = self.context.cameras[entity_id]
        snapshot = await feed.async_still()
        self._is_old = feed.is_known_to_be_old
        for changed in self._listeners:
            changed()
        return snapshot


COMPONENT = Component(
    type="image",
    purpose="A picture",
    capability=IMAGE,
    fields=Record(
        {
            "url?": IMAGE_URL,
            "entity_id?": entity("image", "camera"),
            "alt?": LABEL,
            "fit?": one_of("contain", "cover"),
        },
        literal=("url",),
    ),
    sends=ImageNode,
    traits=Traits(grows=True, bleeds=True, unframed=True),
    binding=ImageBinding,
    suits=made_for("image"),
    example={"url": "/api/media/mountains.jpg", "alt": "Mountains at dusk"},
)
