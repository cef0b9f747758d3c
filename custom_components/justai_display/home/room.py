"""A room and the things in it, as plain facts, and which of them belong on its screen."""

from dataclasses import dataclass
from enum import StrEnum
import re

from ..components.control.domains import DESCRIBERS, RUNNABLE
from ..document.limits import shortened
from ..settings.display import DisplaySettings

OPENINGS = ("window", "door", "garage_door", "opening")
DANGERS = ("moisture", "smoke", "gas", "carbon_monoxide")

_DOMAINS_BY_THEMSELVES = ("climate", "light", "cover", "fan", "scene", "media_player")
"""In the order in which they stand. Never a switch: one may be the freezer."""
DOMAINS_OF_INTEREST = (*_DOMAINS_BY_THEMSELVES, "binary_sensor")
_SEPARATORS = r"[\s:,_()/–-]"


class Kind(StrEnum):
    """Those of controls are also the words for their pages."""

    PLAYER = "players"
    CLIMATE = "climate"
    LIGHT = "lights"
    COVER = "covers"
    OTHER_CONTROL = "otherThings"
    SCENE = "scenes"
    ALERT = "alerts"
    READING = "readings"
    CALENDAR = "calendars"
    LIST = "lists"
    CAMERA = "cameras"


_KINDS = (
    dict.fromkeys(DESCRIBERS, Kind.OTHER_CONTROL)
    | dict.fromkeys(RUNNABLE, Kind.SCENE)
    | dict.fromkeys(("climate", "water_heater", "fan", "humidifier"), Kind.CLIMATE)
    | {"light": Kind.LIGHT, "cover": Kind.COVER, "media_player": Kind.PLAYER}
    | {"calendar": Kind.CALENDAR, "todo": Kind.LIST, "camera": Kind.CAMERA}
)


@dataclass(frozen=True)
class Thing:
    entity_id: str
    name: str
    device_class: str | None = None
    is_in_the_room: bool = False
    is_guarded: bool = False
    is_tucked_away: bool = False
    """Hidden, disabled, not loaded, for configuration or diagnosis, or part of a display."""

    @property
    def domain(self) -> str:
        return self.entity_id.partition(".")[0]

    @property
    def kind(self) -> Kind:
        if self.domain == "binary_sensor" and self.device_class in (*OPENINGS, *DANGERS):
            return Kind.ALERT
        return _KINDS.get(self.domain, Kind.READING)

    @property
    def comes_by_itself(self) -> bool:
        is_harmless = self.domain in _DOMAINS_BY_THEMSELVES or self.kind is Kind.ALERT
        return is_harmless and self.is_in_the_room and not (self.is_guarded or self.is_tucked_away)


@dataclass(frozen=True)
class Room:
    name: str | None = None
    things: tuple[Thing, ...] = ()
    """Those of its area that are of interest, and all that an admin has added."""
    air: tuple[Thing, ...] = ()
    """The temperature and humidity that its area names."""
    weather: str | None = None
    own_player: str | None = None
    """The display's speaker, while it plays music."""

    def things_on_screen(self, chosen: DisplaySettings) -> list[Thing]:
        added, removed = set(chosen.added), set(chosen.room_removed)
        things = [
            one
            for one in self.things
            if one.entity_id in added or (one.comes_by_itself and one.entity_id not in removed)
        ]
        places = {entity_id: place for place, entity_id in enumerate(chosen.room_order)}
        things.sort(key=self._usual_place)
        return sorted(things, key=lambda one: places.get(one.entity_id, len(places)))

    def short_name(self, thing: Thing) -> str:
        """In the kitchen, the Kitchen ceiling is the Ceiling."""
        if not (self.name and thing.is_in_the_room):
            return shortened(thing.name)
        room = re.escape(self.name)
        at_an_end = rf"^(?:{room}{_SEPARATORS}+)+|{_SEPARATORS}+{room}\)?$"
        rest = re.sub(at_an_end, "", thing.name, flags=re.IGNORECASE)
        if rest == thing.name or not any(map(str.isalpha, rest)):
            return shortened(thing.name)
        return shortened(rest[0].upper() + rest[1:] if rest.split()[0].islower() else rest)

    def _usual_place(self, thing: Thing) -> tuple[int, str, str]:
        domains = _DOMAINS_BY_THEMSELVES
        rank = domains.index(thing.domain) if thing.domain in domains else len(domains)
        # Lamp 2 comes before Lamp 10.
        name = re.sub(r"\d+", lambda digits: digits[0].zfill(6), self.short_name(thing).casefold())
        return rank, name, thing.entity_id
