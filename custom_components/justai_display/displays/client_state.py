"""What one connected client has been sent, and which of it has been painted."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from itertools import count

from ..document.model import Fields
from ..protocol.capabilities import INTERACTIVE
from ..protocol.from_client import AboutContent
from ..protocol.to_client import Change, Patch, Show
from ..protocol.values import Layout
from .client import Client
from .media_urls import sign
from .presentation import Presentation

ACK_SECONDS = 8


@dataclass(eq=False)
class Attempt:
    """A `show` that awaits its `ack`."""

    presentation: Presentation
    revision: int
    sent_at: float
    timeout: asyncio.TimerHandle | None = None
    is_overdue: bool = False
    """No caller waits for it any more, but its ack still counts."""
    loading: tuple[str, ...] = ()
    """Keys of the pictures that the client is waiting for."""


@dataclass(frozen=True)
class _Held:
    presentation: Presentation
    pressable_from: int
    """The first revision that offered the same controls."""


def _controls(presentation: Presentation) -> dict[str, Fields]:
    parts = presentation.content.document.parts
    return {key: part.fields for key, part in parts.items() if INTERACTIVE in part.capabilities}


def _offer_the_same(old: Presentation, new: Presentation) -> bool:
    return old is new or (old.lifetime is new.lifetime and _controls(old) == _controls(new))


class ClientState:
    def __init__(
        self, client: Client, device_id: str, on_timeout: Callable[[Attempt], None]
    ) -> None:
        self.client = client
        self.front: dict[Layout, Presentation] = {}
        """What the client was last told to draw."""
        self.painted: dict[Layout, Presentation] = {}
        self.attempts: list[Attempt] = []
        self._held: dict[str, _Held] = {}
        self._waiting = 0
        self._revisions = count(1)
        self._sign = partial(sign, client.connection, device_id)
        self._on_timeout = on_timeout

    def mirror(self, on_top: Mapping[Layout, Presentation], is_open: Callable[[str], bool]) -> None:
        """Send what the client lacks, and take back what it no longer needs."""
        previous, self.front = self.front, {} if self.client.is_hidden else dict(on_top)
        for layout, presentation in self.front.items():
            if previous.get(layout) is not presentation or not self.holds(presentation):
                self.show(presentation)
        wanted = {presentation.id for presentation in on_top.values()}
        for presentation_id, held in list(self._held.items()):
            cover = self.front.get(held.presentation.options.layout)
            # What is being covered stays until the cover is painted, in case that fails.
            is_backdrop = is_open(presentation_id) and self.awaits(cover)
            if presentation_id not in wanted and not is_backdrop:
                self.withdraw(presentation_id)
        self.painted = {
            layout: one for layout, one in self.painted.items() if self._is_drawn(one, layout)
        }
        self._forget_overdue(lambda presentation: presentation not in self.front.values())

    def count_waiting(self, notifications: int) -> None:
        if notifications != self._waiting:
            self.client.send({"type": "waiting", "count": notifications})
        self._waiting = notifications

    def holds(self, presentation: Presentation) -> bool:
        return presentation.id in self._held

    def pressed(self, press: AboutContent) -> Presentation | None:
        """Return what a press was made on, unless that has since left the screen or changed."""
        held = self._held.get(press["presentation_id"])
        if held is None or press["revision"] < held.pressable_from:
            return None
        return held.presentation

    def withdraw(self, presentation_id: str) -> None:
        if self._held.pop(presentation_id, None):
            self.client.send({"type": "close", "presentation_id": presentation_id})

    def show(self, presentation: Presentation) -> None:
        loop = asyncio.get_running_loop()
        options, lifetime = presentation.options, presentation.lifetime
        self._forget_overdue(lambda other: other.options.layout is options.layout)
        attempt = Attempt(presentation, next(self._revisions), loop.time())
        attempt.timeout = loop.call_later(ACK_SECONDS, self._on_timeout, attempt)
        self.attempts.append(attempt)
        self._hold(presentation, attempt.revision)
        remaining = presentation.seconds_left(loop.time())
        if options.closes_at is not None:
            until_timeout = options.closes_at - loop.time()
            remaining = until_timeout if remaining is None else min(remaining, until_timeout)
        message: Show = {
            "type": "show",
            "presentation_id": presentation.id,
            "document": presentation.content.nodes(self.client.language),
            "revision": attempt.revision,
            "layout": options.layout,
            "priority": options.priority,
            "personal": options.audience.personal,
            "remaining_s": remaining,
            "asks": options.asks,
            "wakes": lifetime.wakes,
            "update": presentation.is_update,
            "restored": presentation.settled and lifetime.painted,
        }
        self.client.connection.rate.grant()  # The ack is our doing.
        self.client.send(message, partial(self._sign, presentation))

    def patch(self, presentation: Presentation, change: Change) -> None:
        if presentation in self.front.values():
            patch: Patch = {"type": "patch", "presentation_id": presentation.id, **change}
            sign_for_it = partial(self._sign, presentation)
            self.client.patch(patch, sign_for_it, partial(self.show, presentation))

    def awaits(self, presentation: Presentation | None) -> bool:
        return any(one.presentation is presentation and not one.is_overdue for one in self.attempts)

    def answered_by(self, ack: AboutContent) -> Attempt | None:
        meant = (ack["presentation_id"], ack["revision"])
        return next(
            (one for one in self.attempts if (one.presentation.id, one.revision) == meant), None
        )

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

    def _hold(self, presentation: Presentation, revision: int) -> None:
        before = self._held.get(presentation.id)
        if before and _offer_the_same(before.presentation, presentation):
            revision = before.pressable_from
        self._held[presentation.id] = _Held(presentation, revision)

    def _is_drawn(self, presentation: Presentation, layout: Layout) -> bool:
        held = self._held.get(presentation.id)
        return bool(held and layout in self.front and held.presentation.options.layout is layout)

    def _forget_overdue(self, is_meant: Callable[[Presentation], bool]) -> None:
        self.attempts = [
            one for one in self.attempts if not (one.is_overdue and is_meant(one.presentation))
        ]
