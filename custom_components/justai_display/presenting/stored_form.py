"""An open presentation, as it is stored."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
import time
from typing import Self

from ..displays.presentation import Lifetime, Options, Presentation
from ..displays.routing import Audience, Origin, Room
from ..house.clock import wall_clock_offset
from ..protocol.values import Layout, Priority
from ..storage.form import StoredForm


@dataclass(frozen=True)
class StoredOrigin(StoredForm):
    device_id: str | None
    area_id: str | None


@dataclass(frozen=True, kw_only=True)
class StoredPresentation(StoredForm):
    id: str
    document: str
    """The name of its file."""
    named: bool
    priority: Priority
    layout: Layout
    duration_s: float | None
    origin: StoredOrigin | None
    cross_room: bool
    author: str
    users: list[str]
    call: str
    takes_turns: bool
    expires_at: float | None
    """In seconds since 1970."""
    remaining_s: float | None
    painted: bool
    wakes: bool
    shown_s: float

    @classmethod
    def of(cls, presentation: Presentation) -> Self:
        options, lifetime = presentation.options, presentation.lifetime
        origin = options.audience.origin
        deadline = None if options.takes_turns else lifetime.deadline
        now = asyncio.get_running_loop().time()
        return cls(
            id=options.presentation_id,
            document=presentation.content.document.name,
            named=options.named,
            priority=options.priority,
            layout=options.layout,
            duration_s=options.duration_s,
            origin=StoredOrigin(origin.device_id, origin.room.area_id) if origin else None,
            cross_room=options.audience.cross_room,
            author=options.author,
            users=sorted(options.users),
            call=options.call,
            takes_turns=options.takes_turns,
            expires_at=None if deadline is None else deadline + wall_clock_offset(),
            remaining_s=None if deadline is None else deadline - now,
            painted=lifetime.painted,
            wakes=lifetime.wakes,
            shown_s=lifetime.shown_s,
        )

    def options(self, room_of: Callable[[str | None], Room]) -> Options:
        where = self.origin
        origin = Origin(where.device_id, room_of(where.area_id)) if where else None
        return Options(
            self.id,
            named=self.named,
            priority=self.priority,
            layout=self.layout,
            duration_s=self.duration_s,
            queue=True,
            audience=Audience(origin, cross_room=self.cross_room),
            author=self.author,
            users=frozenset(self.users),
            takes_turns=self.takes_turns,
            call=self.call,
        )

    def lifetime(self) -> Lifetime:
        return Lifetime(self._deadline(), self.painted, self.wakes, shown_before=self.shown_s)

    def _deadline(self) -> float | None:
        if self.expires_at is None:
            return None
        left = self.expires_at - time.time()
        if self.remaining_s is not None:
            # A machine with no battery for its clock can boot in the past, which must not add time.
            left = min(left, self.remaining_s)
        return asyncio.get_running_loop().time() + left
