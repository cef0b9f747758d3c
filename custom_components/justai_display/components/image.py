"""A picture, from a URL or from an entity."""

from functools import partial
from typing import Literal, NotRequired

from ..document.image_urls import IMAGE_URL
from ..document.kinds import LABEL, entity, one_of
from ..document.model import Fields
from ..document.record import Record
from ..media.pictures import Picture, async_read_entity
from ..protocol.capabilities import IMAGE
from ..protocol.values import MediaLink, Value
from .component import Component, Traits, made_for
from .picture_binding import PictureBinding, PictureSource


class ImageNode(PictureSource):
    alt: NotRequired[Value]
    fit: NotRequired[Literal["contain", "cover"]]


class ImageBinding(PictureBinding):
    _version: object = None
    _current: MediaLink | None = None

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
            read = partial(async_read_entity, self.hass, state.entity_id)
            self._current = self.link(Picture(self.hass, read))
        return fields | {"src": self._current}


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
