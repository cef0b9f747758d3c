"""What one connected client has been sent, and which of it has been painted."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count

from ..document.model import Node
from .connection import Connection
from .media_urls import sign
from .presentation import Layout, Presentation
from .protocol import Message

ACK_SECONDS = 8


@dataclass(eq=False)
class Attempt:
    """A `show` that awaits its `ack`."""

    presentation: Presentation
    revision: int
    sent_at: float
    timeout: asyncio.TimerHandle | None = None


class Screen:
    def __init__(
        self, connection: Connection, device_id: str, on_timeout: Callable[[Attempt], None]
    ) -> None:
        self.connection = connection
        self.front: dict[Layout, Presentation] = {}
        """What the client was last told to draw."""
        self.attempts: list[Attempt] = []
        self._painted: dict[Layout, Presentation] = {}
        self._held: dict[str, Layout] = {}
        self._revisions = count(1)
        self._sign = partial(sign, connection, device_id)
        self._on_timeout = on_timeout

    @property
    def painted(self) -> list[Presentation]:
        return list(self._painted.values())

    def mirror(self, on_top: Mapping[Layout, Presentation], is_open: Callable[[str], bool]) -> None:
        """Send what the client lacks, and take back what it no longer needs."""
        previous, self.front = self.front, {} if self.connection.is_hidden else dict(on_top)
        for layout, presentation in self.front.items():
            if previous.get(layout) is not presentation:
                self.show(presentation)
        wanted = {presentation.id for presentation in on_top.values()}
        for presentation_id, layout in list(self._held.items()):
            # What is being covered stays until the cover is painted, in case that fails.
            is_backdrop = is_open(presentation_id) and self.awaits(self.front.get(layout))
            if presentation_id not in wanted and not is_backdrop:
                self.withdraw(presentation_id)
        self._painted = {
            layout: one
            for layout, one in self._painted.items()
            if layout in self.front and self._held.get(one.id) == layout
        }

    def withdraw(self, presentation_id: str) -> None:
        if self._held.pop(presentation_id, None):
            self.connection.send({"type": "close", "presentation_id": presentation_id})

    def show(self, presentation: Presentation) -> None:
        loop = asyncio.get_running_loop()
        options, lifetime = presentation.options, presentation.lifetime
        attempt = Attempt(presentation, next(self._revisions), loop.time())
        attempt.timeout = loop.call_later(ACK_SECONDS, self._on_timeout, attempt)
        self.attempts.append(attempt)
        self._held[presentation.id] = options.layout
        remaining = options.duration_s
        if lifetime.painted and lifetime.deadline is not None:
            remaining = lifetime.deadline - loop.time()
        message = {
            "type": "show",
            "presentation_id": presentation.id,
            "document": presentation.content.nodes(),
            "revision": attempt.revision,
            "layout": options.layout,
            "personal": options.audience.personal,
            "remaining_s": remaining,
            "asks": options.asks,
            "update": presentation.is_update,
            "restored": presentation.settled and lifetime.painted,
        }
        self.connection.rate.grant()  # The ack is our doing.
        self.connection.send(message, partial(self._sign, presentation))

    def patch(self, presentation: Presentation, nodes: list[Node]) -> None:
        if presentation not in self.front.values():
            return
        if "patch" in self.connection.extensions:
            message = {"type": "patch", "presentation_id": presentation.id, "nodes": nodes}
            self.connection.send(message, partial(self._sign, presentation))
        else:
            self.show(presentation)

    def awaits(self, presentation: Presentation | None) -> bool:
        return any(attempt.presentation is presentation for attempt in self.attempts)

    def answered_by(self, ack: Message) -> Attempt | None:
        """Find what an ack is about. One without a revision answers the oldest open `show`."""
        for attempt in self.attempts:
            is_meant = ack.get("revision", attempt.revision) == attempt.revision
            if is_meant and attempt.presentation.id == ack["presentation_id"]:
                return attempt
        return None

    def overtaken_by(self, attempt: Attempt) -> list[Attempt]:
        layout = attempt.presentation.options.layout
        return [
            other
            for other in self.attempts
            if other.revision < attempt.revision and other.presentation.options.layout == layout
        ]

    def finish(self, attempt: Attempt) -> None:
        self.attempts.remove(attempt)
        if attempt.timeout:
            attempt.timeout.cancel()

    def mark_painted(self, presentation: Presentation) -> None:
        self._painted[presentation.options.layout] = presentation
