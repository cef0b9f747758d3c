"""What ties one component of a document to the house."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event

from ..document.model import Fields, Part
from ..document.rules import ValidationRules
from ..house.icons import Icons
from ..house.state_places import Section
from ..house.state_texts import StateTexts
from ..media.camera_feed import CameraFeed, CameraFeeds
from ..media.pictures import Picture
from ..media.videos import Video
from ..protocol.from_client import DEFAULT_SCREEN

type Media = Picture | Video | CameraFeed
type Stop = Callable[[], object]
type UntilSeen = Callable[[], Awaitable[tuple[int, int]]]


async def _always_seen() -> tuple[int, int]:
    return DEFAULT_SCREEN


@dataclass(frozen=True)
class BindingContext:
    """What bindings draw on."""

    hass: HomeAssistant
    state_texts: StateTexts
    icons: Icons
    cameras: CameraFeeds
    until_seen: UntilSeen = _always_seen
    """Waits while the document is covered, dark or away. Returns the size of its screen."""
    rules: ValidationRules = field(default_factory=lambda: ValidationRules({}))
    """By which a component is read again when its templates have new results."""
    is_from_a_model: bool = False


class Source:
    """Something that a component needs from the house, for as long as it may be shown."""

    def __init__(self, context: BindingContext, part: Part) -> None:
        self.context = context
        self.hass = context.hass
        self.part = part
        self.warning: str | None = None
        """What is lacking, though the document is drawn."""

    async def async_load(self) -> None:
        """Fetch what the first frame needs."""

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        """Call `changed` whenever what it gives may have changed. Return what ends that."""
        raise NotImplementedError


class Binding(Source):
    """By itself it sends what was written. A subclass fills in what the house knows."""

    when_loading = "the picture is still loading"
    when_missing = "the picture did not load"
    """The warnings for what a client reports, where we know no better reason."""

    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self.entity_ids = [str(found) for found in part.references if found.kind == "entity"]
        self.failure: str | None = None
        """Why its picture could not even be looked for."""
        self.left_out = 0
        """How many entries of its list there was no room for."""
        self._names: dict[str, str] = {}

    @property
    def media(self) -> Mapping[str, Media]:
        """What the links in `fields` lead to."""
        return {}

    async def async_load_words_and_icons(self, sections: set[Section]) -> None:
        await self.context.state_texts.async_load(sections)
        await self.context.icons.async_load(sections)

    def name_of(self, entity_id: str) -> str:
        """An entity that vanishes keeps the name that it had."""
        if state := self.hass.states.get(entity_id):
            self._names[entity_id] = state.name
        return self._names.get(entity_id, entity_id)

    def fields(self) -> Fields | None:
        """Return what to send now, or None to leave it out. A name in `icon` becomes its path."""
        return self.part.fields

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        if not self.entity_ids:
            return []
        on_change = callback(lambda _: changed())
        return [async_track_state_change_event(self.hass, self.entity_ids, on_change)]
