"""One piece of content on one display."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count
import secrets
from typing import Protocol

from ..document.model import Document, Node
from .outcome import Outcome
from .routing import Audience

RESERVED = "display:"
"""Ids and actions that start with this are the integration's own."""


class Priority(StrEnum):
    """From lowest to highest."""

    LOW = "low"
    NORMAL = "normal"
    HIGH = "high"


class Layout(StrEnum):
    FULL = "full"
    BANNER = "banner"
    IDLE = "idle"


class Ending(StrEnum):
    """Why a presentation closed."""

    CLOSED = "closed"
    DISMISSED = "dismissed"
    ANSWERED = "answered"
    EXPIRED = "expired"
    REPLACED = "replaced"
    EVICTED = "evicted"
    ROOM_CHANGED = "room_changed"
    RENDER_ERROR = "render_error"
    UNLOADED = "unloaded"


class MediaLink:
    """Stands in a node for a URL, which each display gets signed for itself.

    It is no dataclass, which the JSON encoder would write out instead of asking for the URL.
    """

    __slots__ = ("media_id",)

    def __init__(self, media_id: str) -> None:
        self.media_id = media_id


class Content(Protocol):
    """A document with the house's data filled in, shared by all displays that show it."""

    @property
    def document(self) -> Document: ...

    @property
    def media(self) -> Mapping[str, object]: ...

    def nodes(self) -> object:
        """Return the whole tree, as it is now."""

    def watch(self, listener: Callable[[list[Node]], None]) -> Callable[[], None]:
        """Hear of changed nodes. The house is followed only while someone watches."""


def new_presentation_id() -> str:
    # It starts with a letter, or a template would turn one in a few hundred into a number.
    return f"p{secrets.token_hex(5)}"


@dataclass(frozen=True)
class Options:
    """What a caller chose."""

    presentation_id: str
    named: bool = True
    priority: Priority = Priority.NORMAL
    layout: Layout = Layout.FULL
    duration_s: float | None = None
    queue: bool = False
    chime: bool = False
    audience: Audience = field(default_factory=Audience)
    author: str = ""
    """Keeps an assistant's unnamed content from replacing the owner's."""
    users: frozenset[str] = frozenset()
    """Ids of those whose permissions it is held to."""
    asks: bool = False
    call: str = field(default_factory=new_presentation_id)
    """The same on all displays that one call reached."""

    @property
    def slot(self) -> object:
        """Presentations in the same slot replace each other."""
        if self.named or self.duration_s is not None:
            return self.presentation_id
        return (self.priority, self.layout, self.author)


@dataclass
class Lifetime:
    """Runs while queued, and starts again at the first paint. Updates share it."""

    deadline: float | None
    painted: bool = False
    wakes: bool = False
    """It arrived in the dark, and is important enough to light the page."""


@dataclass(eq=False)
class Presentation:
    options: Options
    content: Content
    lifetime: Lifetime
    answer: asyncio.Future[Outcome] = field(default_factory=asyncio.Future)
    serial: int = field(default_factory=count().__next__)
    is_update: bool = False
    position: int = 0
    settled: bool = False
    """Its caller was told `displayed` or `queued`, so it stays until it is closed."""
    stop_watching: Callable[[], None] = lambda: None

    @property
    def id(self) -> str:
        return self.options.presentation_id

    @property
    def public_id(self) -> str:
        """The id for states and diagnostics. A personal one can give away what it is about."""
        return "personal" if self.options.audience.personal else self.id

    @property
    def is_durable(self) -> bool:
        """Whether it is stored. Nobody would be waiting for the answer to a question."""
        return self.settled and not self.options.audience.personal and not self.options.asks

    def conclude(self, outcome: Outcome) -> None:
        if not self.answer.done():
            self.answer.set_result(outcome)
