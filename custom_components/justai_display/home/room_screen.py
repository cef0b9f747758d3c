"""The room screen: an ordinary document, made of a room's facts and nothing else."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import batched
from math import ceil

from ..components.calendar import MAX_CALENDARS
from ..components.camera import MAX_CAMERAS
from ..document.limits import shortened
from ..document.model import Fields
from ..settings.display import DisplaySettings
from .room import DANGERS, Kind, Room, Thing

MAX_LISTS = 3

# Together they keep within the limits of a document.
_ROOM_FOR = {
    Kind.PLAYER: 6,
    Kind.CLIMATE: 12,
    Kind.LIGHT: 48,
    Kind.COVER: 16,
    Kind.OTHER_CONTROL: 16,
    Kind.SCENE: 24,
    Kind.ALERT: 20,
    Kind.READING: 8,
    Kind.CALENDAR: MAX_CALENDARS,
    Kind.LIST: MAX_LISTS,
    Kind.CAMERA: MAX_CAMERAS,
}
# A phone shows only the icons of many tabs, so each page of a kind has its own.
_PAGE_ICONS = {
    Kind.LIGHT: ("mdi:lightbulb", "mdi:lightbulb-multiple", "mdi:lightbulb-group"),
    Kind.CLIMATE: ("mdi:thermometer",),
    Kind.COVER: ("mdi:blinds",),
    Kind.SCENE: ("mdi:palette", "mdi:palette-swatch"),
    Kind.OTHER_CONTROL: ("mdi:shape",),
}
_TILES = (Kind.CLIMATE, Kind.LIGHT, Kind.COVER, Kind.OTHER_CONTROL)
_TILES_ON_THE_FIRST_PAGE = 6
_SCENES_ON_THE_FIRST_PAGE = 3
# Two more would not be worth a page.
_SQUEEZED_IN = 2
_TILES_ON_A_PAGE = 16
_MOST_COLUMNS = 3
_COLUMNS = {1: 1, 2: 2, 4: 2}
"""By the number of tiles, where that leaves no hole."""
_PLAYING = ["playing", "paused", "buffering"]


def things_with_room(room: Room, chosen: DisplaySettings) -> list[Thing]:
    """A smoke alarm, and what an admin has added, is never what there is no room for."""
    things, added = room.things_on_screen(chosen), set(chosen.added)
    counts, kept = Counter[Kind](), set()
    for thing in sorted(
        things, key=lambda one: not (one.entity_id in added or one.device_class in DANGERS)
    ):
        counts[thing.kind] += 1
        if counts[thing.kind] <= _ROOM_FOR[thing.kind]:
            kept.add(thing)
    return [one for one in things if one in kept]


def room_screen(room: Room, chosen: DisplaySettings, words: Mapping[str, str]) -> Fields | None:
    """Return None for a room with nothing in it."""
    return _Drawing(room, chosen, words).document()


def _of(name: str, children: Sequence[Fields], **fields: object) -> Fields:
    return {"type": name, **fields, "children": list(children)}


def _while(entity_id: str, state: object) -> Fields:
    return {"visibility": [{"condition": "state", "entity_id": entity_id, "state": state}]}


def _first(things: list[Thing], count: int) -> list[Thing]:
    return things if len(things) <= count + _SQUEEZED_IN else things[:count]


class _Drawing:
    def __init__(self, room: Room, chosen: DisplaySettings, words: Mapping[str, str]) -> None:
        self._room = room
        self._words = words
        self._added = set(chosen.added)
        self._things = things_with_room(room, chosen)
        self._by_kind = defaultdict[Kind, list[Thing]](list)
        for thing in self._things:
            self._by_kind[thing.kind].append(thing)
        self._air = [
            one.entity_id
            for one in room.air
            if not one.is_tucked_away and one.entity_id not in chosen.room_removed
        ]
        self._short_names = Counter(map(room.short_name, self._things))

    def document(self) -> Fields | None:
        if not (self._things or self._air or self._room.own_player):
            return None
        tiles = _first(
            [one for one in self._things if one.kind in _TILES], _TILES_ON_THE_FIRST_PAGE
        )
        scenes = _first(self._by_kind[Kind.SCENE], _SCENES_ON_THE_FIRST_PAGE)
        first = self._first_page(tiles, scenes)
        others = [*self._pages_by_kind({*tiles, *scenes}), *self._family(), *self._cameras()]
        if not others:
            return first
        title = shortened(self._room.name or self._words["home"])
        return _of("pages", [_of("page", [first], title=title, icon="mdi:home"), *others])

    def _first_page(self, tiles: list[Thing], scenes: list[Thing]) -> Fields:
        across = _COLUMNS.get(len(tiles) or len(scenes), _MOST_COLUMNS)
        groups = filter(None, (tiles, scenes))
        grids = [_of("grid", self._controls(group), columns=across) for group in groups]
        beside = [*self._players(), *grids]
        columns = [_of("grid", beside, columns=1, span=2)] if beside else []
        return _of("row", [self._glance(), *columns])

    def _glance(self) -> Fields:
        children: list[Fields] = [{"type": "clock", "date": True, "alarms": True}]
        if self._room.weather:
            children.append({"type": "weather", "entity_id": self._room.weather})
        alerts = sorted(self._by_kind[Kind.ALERT], key=lambda one: one.device_class not in DANGERS)
        for alert in alerts:
            level = "error" if alert.device_class in DANGERS else "warning"
            badge = self._showing("badge", alert) | {"level": level}
            children.append(badge | _while(alert.entity_id, "on"))
        if self._air:
            children.append({"type": "badge", "entity_id": self._air, "named": False})
        readings = [self._showing("badge", one) for one in self._by_kind[Kind.READING]]
        return _of("glance", children + readings)

    def _players(self) -> list[Fields]:
        """One that an admin has added stays, so that it can be switched on."""
        players = [
            self._showing("control", one)
            | ({} if one.entity_id in self._added else _while(one.entity_id, _PLAYING))
            for one in self._by_kind[Kind.PLAYER]
        ]
        own = self._room.own_player
        if own and own not in self._added:
            players.insert(0, {"type": "control", "entity_id": own})
        return players

    def _pages_by_kind(self, on_the_first_page: set[Thing]) -> list[Fields]:
        """Such a page has all of its kind, as that is where people look."""
        pages = []
        for kind, icons in _PAGE_ICONS.items():
            things = self._by_kind[kind]
            if on_the_first_page.issuperset(things):
                continue
            size = ceil(len(things) / ceil(len(things) / _TILES_ON_A_PAGE))
            for number, group in enumerate(batched(things, size, strict=False), 1):
                title = self._words[kind] + (f" {number}" if size < len(things) else "")
                grid = _of("grid", self._controls(group))
                pages.append(_of("page", [grid], title=title, icon=icons[number - 1]))
        return pages

    def _family(self) -> list[Fields]:
        lists: list[Fields] = [
            {"type": "todo", "entity_id": one.entity_id} for one in self._by_kind[Kind.LIST]
        ]
        calendars = [one.entity_id for one in self._by_kind[Kind.CALENDAR]]
        days: Fields = {
            "type": "calendar",
            "entity_id": calendars,
            "view": "days",
            "days": 8,
            "span": 3,
        }
        if not (children := [days, *lists] if calendars else lists):
            return []
        icon = "mdi:calendar" if calendars else "mdi:format-list-checks"
        return [_of("page", [_of("row", children)], title=self._words["family"], icon=icon)]

    def _cameras(self) -> list[Fields]:
        if not (cameras := [self._showing("camera", one) for one in self._by_kind[Kind.CAMERA]]):
            return []
        title = self._words[Kind.CAMERA]
        return [_of("page", [_of("grid", cameras)], title=title, icon="mdi:cctv")]

    def _controls(self, things: Sequence[Thing]) -> list[Fields]:
        return [self._showing("control", one) for one in things]

    def _showing(self, name: str, thing: Thing) -> Fields:
        label = self._room.short_name(thing)
        is_own_label = label != thing.name and self._short_names[label] == 1
        return {"type": name, "entity_id": thing.entity_id} | (
            {"label": label} if is_own_label else {}
        )
