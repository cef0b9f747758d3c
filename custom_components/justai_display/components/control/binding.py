"""Keeps a control in step with its entity, and decides what a person may do with it."""

from collections.abc import Mapping
from functools import partial
import secrets

from homeassistant.const import STATE_UNAVAILABLE

from ...document.model import Fields, Part
from ...house.entities import entity_object
from ...house.guarded import is_guarded
from ...media.pictures import Picture, async_read_artwork
from ...protocol.values import Guard, MediaLink
from ..binding import BindingContext, Media
from ..component import Action, NotOffered
from ..state_binding import StateBinding
from .domains import DESCRIBERS, RUNNABLE
from .face import Device, Face
from .media_player import playing_on
from .offers import Given, Offer
from .security import own_code_of


class ControlBinding(StateBinding):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._entity_id = self.entity_ids[0]
        self._artwork: dict[str, Picture] = {}
        self._artwork_link: MediaLink | None = None
        self._artwork_hash: str | None = None

    @property
    def media(self) -> Mapping[str, Media]:
        return self._artwork

    def fields(self) -> Fields:
        device, state = self._device(), self.state
        face = self._face_of(device) if device else Face(state=[])
        fields = {
            "label": self.name_of(self._entity_id),
            "icon": face.icon or (state and self.context.icons.name_of(state)),
            "available": device is not None,
            "state": face.state,
            "colour": face.colour,
            "tap": face.tap and self._node_of(face.tap),
            "drag": face.drag and self._node_of(face.drag),
            "keys": list(map(self._node_of, face.keys)),
            "steppers": list(map(self._node_of, face.steppers)),
            "details": list(map(self._node_of, face.details)),
            "shape": _shape_of(self._entity_id),
        }
        if device and fields["shape"] == "player":
            fields["playing"] = playing_on(device) | self._current_artwork()
        return fields | self.part.fields

    def action_for(self, name: str, given: Given) -> Action:
        """By the entity as it is now, whatever the client was last sent."""
        device = self._device()
        offers = self._face_of(device).offers if device else []
        if (offer := next((one for one in offers if one.name == name), None)) is None:
            raise NotOffered
        action, data = offer.call(given)
        return Action(self._entity_id, action, data, self._guard_of(offer), offer.opens)

    def _device(self) -> Device | None:
        state = self.state
        return Device(self.context, state) if state and state.state != STATE_UNAVAILABLE else None

    def _face_of(self, device: Device) -> Face:
        face = DESCRIBERS[device.state.domain](device)
        if self.context.is_from_a_model and is_guarded(self.hass, self._entity_id):
            self.warning = "only its state is shown, because it guards the house"
            return Face(state=face.state, colour=face.colour)
        return face

    def _guard_of(self, offer: Offer) -> Guard | None:
        assert self.state is not None
        if offer.opens and is_guarded(self.hass, self._entity_id):
            return own_code_of(self.state) or "pin"
        return own_code_of(self.state) if offer.takes_code else None

    def _node_of(self, offer: Offer) -> Fields:
        node: Fields = {"name": offer.name} | offer.fields()
        if "icon" in node:
            node["icon"] = self.context.icons.path(node["icon"])
        if guard := self._guard_of(offer):
            node["guard"] = guard
        return node

    def _current_artwork(self) -> Fields:
        """The player's own address for it holds a key, so the display gets one of ours."""
        assert self.state is not None
        player = entity_object(self.hass, self._entity_id)
        has_one = player and self.state.state not in ("off", "idle")
        current = player.media_image_hash if has_one else None
        if current != self._artwork_hash:
            self._artwork_hash, self._artwork_link, self._artwork = current, None, {}
            if current:
                self._artwork_link = MediaLink(secrets.token_hex(8))
                picture = Picture(self.hass, partial(async_read_artwork, player))
                self._artwork[self._artwork_link.media_id] = picture
        return {"artwork": self._artwork_link} if self._artwork_link else {}


def _shape_of(entity_id: str) -> str:
    domain = entity_id.partition(".")[0]
    if domain == "media_player":
        return "player"
    return "chip" if domain in RUNNABLE else "tile"
