"""The values that messages and components share."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any, Literal, NotRequired, TypedDict

import orjson


class MediaLink:
    """Stands for a URL, which each display gets signed for itself.

    It is no dataclass, which the JSON encoder would write out instead of asking for the URL.
    """

    __slots__ = ("media_id",)

    def __init__(self, media_id: str) -> None:
        self.media_id = media_id


class Translated:
    """Stands for words, which each display gets in its own language."""

    __slots__ = ("_key", "_look_up")

    def __init__(self, key: str, look_up: Callable[[str, str], str]) -> None:
        self._key = key
        self._look_up = look_up

    def in_language(self, language: str) -> str:
        return self._look_up(self._key, language)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Translated) and other._key == self._key

    def __hash__(self) -> int:
        return hash(self._key)


type DateStyle = Literal["time", "weekday"]


class Moment(TypedDict):
    """An ISO 8601 date, with or without a time and an offset."""

    moment: str
    style: NotRequired[DateStyle]


type Value = str | Translated | int | float | bool | Moment | None
"""Anything shown as text. Numbers and dates stay typed, for the browser to format."""

type Answer = str | int | float | bool | None
"""What a press sends back to automations."""

type IconPath = str | None
"""SVG path data in a 24 by 24 box; None if there is no such icon."""

type Colour = Literal["red", "orange", "amber", "green", "cyan", "blue", "violet", "pink"]
"""Each theme has its own shade of these."""

type Guard = Literal["pin", "number", "text"]
"""What must be typed first: the display's PIN, or the entity's own code of digits or of text."""

# A plain assignment, because the validator does not look into a `type` statement.
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]

type Node = dict[str, Any]
"""One finished component: its `type`, its `key`, and what it sends."""

type Nodes = list[Node] | orjson.Fragment
"""They may be encoded already, if many displays get the same."""


class QrPicture(TypedDict):
    size: int
    path: str


class Layout(StrEnum):
    FULL = "full"
    BANNER = "banner"
    CORNER = "corner"
    IDLE = "idle"


class Priority(StrEnum):
    """From lowest to highest."""

    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"

    @property
    def rank(self) -> int:
        return _RANKS[self]


_RANKS = {priority: rank for rank, priority in enumerate(Priority)}


class Channel(StrEnum):
    """Each plays one sound at a time."""

    MEDIA = "media"
    ANNOUNCEMENT = "announcement"
    CHIME = "chime"
