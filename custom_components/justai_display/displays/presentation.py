"""One piece of content on one display."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count
import secrets
from typing import Protocol

from ..document.model import Document
from ..protocol.to_client import Change
from ..protocol.values import Layout, Nodes, Priority
from .delivery import Delivery
from .routing import Audience

RESERVED = "display:"
"""Ids and actions that start with this are the integration's own."""

# A notification that was interrupted just before its end must not come back as a flash.
_SHORTEST_TURN_SECONDS = 3


class Ending(StrEnum):
    """Why a presentation closed."""

    CLOSED = "closed"
    DISMISSED = "dismissed"
    ANSWERED = "answered"
    EXPIRED = "expired"
    FINISHED = "finished"
    REPLACED = "replaced"
    EVICTED = "evicted"
    ROOM_CHANGED = "room_changed"
    NOT_ALLOWED = "not_allowed"
    RENDER_ERROR = "render_error"
    UNLOADED = "unloaded"


class Content(Protocol):
    """A document with the house's data filled in, shared by all displays that show it."""

    @property
    def document(self) -> Document: ...

    @property
    def media(self) -> Mapping[str, object]: ...

    def nodes(self, language: str) -> Nodes:
        """Return the whole tree, as it is now."""

    def offers(self, action: str, value: object) -> bool:
        """Say whether a press on what it shows now can send this action and value."""

    def watch(self, listener: Callable[[Change], None]) -> Callable[[], None]:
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
    closes_at: float | None = None
    """When a question times out, by the event loop's clock."""
    takes_turns: bool = False
    """It is a notification: it waits in line, and its time runs only while it is on screen."""
    call: str = field(default_factory=new_presentation_id)
    """The same on all displays that one call reached."""
    number: int = field(default_factory=count().__next__, compare=False)
    """Counts the calls as they are made, however long each then takes."""

    @property
    def slot(self) -> object:
        """Presentations in the same slot replace each other."""
        if self.named or self.duration_s is not None:
            return self.presentation_id
        return (self.priority, self.layout, self.author)

    @property
    def public_id(self) -> str:
        """The id for states and diagnostics. A personal one can give away what it is about."""
        return "personal" if self.audience.personal else self.presentation_id

    def replaces(self, other: Options) -> bool:
        return self.presentation_id == other.presentation_id or self.slot == other.slot


@dataclass(eq=False)
class Lifetime:
    """Runs while queued, and starts again at the first paint. Updates share it."""

    deadline: float | None
    painted: bool = False
    wakes: bool = False
    """It arrived on a dim or black page, and is important enough to light it."""
    shown_before: float = 0
    """Seconds on screen, up to the last time that it left it."""
    shown_since: float | None = None

    @property
    def shown_s(self) -> float:
        """How long it has really been on screen."""
        if self.shown_since is None:
            return self.shown_before
        return self.shown_before + asyncio.get_running_loop().time() - self.shown_since


@dataclass(eq=False)
class Presentation:
    options: Options
    content: Content
    lifetime: Lifetime
    answer: asyncio.Future[Delivery] = field(default_factory=asyncio.Future)
    serial: int = field(default_factory=count().__next__)
    is_update: bool = False
    position: int = 0
    settled: bool = False
    """Its caller was told `displayed` or `queued`, so it stays until it is closed."""
    has_asked_to_wake: bool = False
    stop_watching: Callable[[], None] = lambda: None

    @property
    def id(self) -> str:
        return self.options.presentation_id

    @property
    def public_id(self) -> str:
        return self.options.public_id

    @property
    def is_durable(self) -> bool:
        """Whether it is stored. Nobody would await a question's answer, or play on in a film."""
        is_passing = self.options.asks or self.id.startswith(RESERVED)
        return self.settled and not self.options.audience.personal and not is_passing

    def seconds_left(self, now: float) -> float | None:
        """Say how long it stays if it is painted now."""
        lifetime, duration = self.lifetime, self.options.duration_s
        if lifetime.painted and lifetime.deadline is not None:
            return lifetime.deadline - now
        if self.options.takes_turns and duration is not None:
            return max(duration - lifetime.shown_before, _SHORTEST_TURN_SECONDS)
        return duration

    def wait_anew(self, at_least_s: float = 0) -> None:
        """The seconds spent waiting for a picture or a screen must not use up its time in line."""
        if self.lifetime.deadline is not None and not self.lifetime.painted:
            now = asyncio.get_running_loop().time()
            self.lifetime.deadline = now + max(self.options.duration_s or 0, at_least_s)

    def enter_screen(self, now: float) -> None:
        lifetime = self.lifetime
        if lifetime.shown_since is None:
            left = self.seconds_left(now)
            lifetime.deadline = None if left is None else now + left
            lifetime.painted = True
            lifetime.shown_since = now

    def leave_screen(self) -> None:
        lifetime = self.lifetime
        lifetime.shown_before = lifetime.shown_s
        lifetime.shown_since = None
        if self.options.takes_turns:
            lifetime.deadline = None

    def conclude(self, delivery: Delivery) -> None:
        if not self.answer.done():
            self.answer.set_result(delivery)
