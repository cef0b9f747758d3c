"""What fills in one component."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..document.model import Node, Part
from .camera_feed import CameraFeed, CameraFeeds
from .pictures import Picture
from .vocabulary import Vocabulary

type Media = Picture | CameraFeed
type Stop = Callable[[], object]


@dataclass(frozen=True)
class House:
    """What sources draw on."""

    hass: HomeAssistant
    vocabulary: Vocabulary
    cameras: CameraFeeds


class Source:
    """A component that needs nothing from the house. The others build on it."""

    def __init__(self, house: House, part: Part) -> None:
        self.house = house
        self.hass = house.hass
        self.part = part
        self.entity_ids = [str(found) for found in part.references if found.kind == "entity"]
        self.warning: str | None = None
        """What is lacking, though the component is drawn."""
        self.failure: str | None = None
        """Why its picture could not even be looked for."""
        self.left_out = 0
        """How many entries of its list there was no room for."""
        self._names: dict[str, str] = {}

    @property
    def media(self) -> Mapping[str, Media]:
        """What the links in `fields` lead to."""
        return {}

    async def async_load(self) -> None:
        """Fetch what the first frame needs."""
        await self.house.vocabulary.async_learn(self.entity_ids)

    def name_of(self, entity_id: str) -> str:
        """An entity that vanishes keeps the name that it had."""
        if state := self.hass.states.get(entity_id):
            self._names[entity_id] = state.name
        return self._names.get(entity_id, entity_id)

    def fields(self) -> Node:
        return self.part.fields

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        """Call `changed` whenever `fields` may have changed. Return what ends that."""
        if not self.entity_ids:
            return []
        on_change = callback(lambda _: changed())
        return [async_track_state_change_event(self.hass, self.entity_ids, on_change)]
