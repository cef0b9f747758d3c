"""The one delivery path: the life of a display's presentations, up to a confirmed frame."""

import asyncio
from collections.abc import Callable
from functools import partial

from ..document.model import Node
from .connection import Connection
from .outcome import QUEUED, Outcome, Reason, Status
from .presentation import Content, Ending, Layout, Lifetime, Options, Presentation, Priority
from .protocol import Message
from .screen import Attempt, Screen
from .stack import Stack


class Stage:
    def __init__(
        self,
        device_id: str,
        closed: Callable[[Presentation, Ending], None],
        changed: Callable[[], None],
    ) -> None:
        self.stack = Stack()
        self.idle: Presentation | None = None
        """What is drawn while nothing else is. It is no part of the stack."""
        self._device_id = device_id
        self._closed = closed
        self._changed = changed
        self._screen: Screen | None = None
        self._is_dark = False
        self._expiry: asyncio.TimerHandle | None = None

    @property
    def front(self) -> list[Presentation]:
        """What the client is drawing, or about to."""
        return list(self._screen.front.values()) if self._screen else []

    @property
    def painted(self) -> list[Presentation]:
        return self._screen.painted if self._screen else []

    def on_top(self, connection: Connection) -> dict[Layout, Presentation]:
        on_top = self.stack.on_top(only_waking=self._is_dark)
        has_room = Layout.FULL not in on_top and not self._is_dark
        if self.idle and has_room and Layout.IDLE in connection.extensions:
            on_top[Layout.IDLE] = self.idle
        return on_top

    def with_id(self, presentation_id: str) -> list[Presentation]:
        return [one for one in (*self.stack, self.idle) if one and one.id == presentation_id]

    def media(self, media_id: str) -> object | None:
        """Return a picture or stream, if it is part of what the display is drawing now."""
        found = (presentation.content.media.get(media_id) for presentation in self.front)
        return next(filter(None, found), None)

    def state_of(self, presentation: Presentation) -> str:
        if presentation in self.painted:
            return Status.DISPLAYED
        return "sent" if self._screen and self._screen.awaits(presentation) else Status.QUEUED

    # What callers ask for

    def show(self, options: Options, content: Content) -> asyncio.Future[Outcome]:
        now = asyncio.get_running_loop().time()
        lifetime = Lifetime(options.duration_s and now + options.duration_s)
        lifetime.wakes = self._is_dark and options.priority is not Priority.LOW
        return self._deliver(Presentation(options, content, lifetime))

    def resume(
        self, options: Options, content: Content, lifetime: Lifetime
    ) -> asyncio.Future[Outcome]:
        """Go on with a lifetime that has begun: for an update, or after a restart."""
        return self._deliver(Presentation(options, content, lifetime, is_update=True))

    def close(self, ending: Ending, is_meant: Callable[[Presentation], bool] = bool) -> None:
        for presentation in filter(is_meant, self.stack):
            self._remove(presentation, ending)
        self._sync()

    def expel(self, is_forbidden: Callable[[Presentation], bool]) -> None:
        """Take content off at once, even if its id lives on in a replacement."""
        for presentation in filter(is_forbidden, self.stack):
            if self._screen:
                self._screen.withdraw(presentation.id)
        self.close(Ending.ROOM_CHANGED, is_forbidden)

    def set_idle(self, presentation: Presentation | None) -> None:
        if self.idle:
            self.idle.stop_watching()
        self.idle = presentation
        if presentation:
            self._watch(presentation)
        self._sync()

    def black_out(self, *, is_dark: bool) -> None:
        """In the dark, only what is shown from now on is drawn."""
        self._is_dark = is_dark
        for presentation in self.stack:
            presentation.lifetime.wakes = False
        if is_dark and self._screen:
            for attempt in self._screen.attempts.copy():
                self._screen.finish(attempt)
                self._settle(attempt.presentation, QUEUED)
        self._sync()

    def redraw(self, presentation_id: str | None = None) -> None:
        """Send what is in front again, with fresh addresses for its media."""
        for presentation in self.front:
            assert self._screen is not None
            if presentation_id in (None, presentation.id) and not self._screen.awaits(presentation):
                self._screen.show(presentation)

    # What the client does

    def attach(self, connection: Connection | None) -> None:
        previous = self._screen
        self._screen = Screen(connection, self._device_id, self._time_out) if connection else None
        if previous:
            self._abandon(previous, Reason.NOT_CONNECTED)
        self._sync()

    def look(self, view: Message) -> None:
        assert self._screen is not None
        self._screen.connection.update_view(view)
        if self._screen.connection.is_hidden:
            self._abandon(self._screen, Reason.HIDDEN)
        self._sync()

    def acknowledge(self, ack: Message) -> None:
        if (screen := self._screen) is None or (attempt := screen.answered_by(ack)) is None:
            return
        screen.finish(attempt)
        presentation, missing = attempt.presentation, tuple(ack.get("missing", ()))
        is_hidden = ack["status"] == Status.FAILED and ack.get("reason") == Reason.HIDDEN
        if not screen.connection.reports_visibility:
            screen.connection.visible = not is_hidden
        if ack["status"] == Status.DISPLAYED:
            self._confirm(screen, attempt, missing)
        elif is_hidden:
            self._miss(presentation, Reason.HIDDEN)
        elif presentation in self.stack:
            presentation.conclude(Outcome(Status.FAILED, Reason.RENDER_ERROR, missing=missing))
            self._remove(presentation, Ending.RENDER_ERROR)
        self._sync()

    def _confirm(self, screen: Screen, attempt: Attempt, missing: tuple[str, ...]) -> None:
        presentation = attempt.presentation
        if presentation not in self.stack:
            return
        now = asyncio.get_running_loop().time()
        lifetime, duration = presentation.lifetime, presentation.options.duration_s
        if not lifetime.painted:
            lifetime.painted, lifetime.deadline = True, duration and now + duration
        screen.mark_painted(presentation)
        latency = round((now - attempt.sent_at) * 1000)
        self._settle(presentation, Outcome(Status.DISPLAYED, latency_ms=latency, missing=missing))
        for skipped in screen.overtaken_by(attempt):
            screen.finish(skipped)
            self._settle(skipped.presentation, QUEUED)

    # The life of a presentation

    def _deliver(self, presentation: Presentation) -> asyncio.Future[Outcome]:
        self.stack.add(presentation)
        self._watch(presentation)
        if self._screen is None:
            self._miss(presentation, Reason.NOT_CONNECTED)
        elif self._screen.connection.is_hidden:
            self._miss(presentation, Reason.HIDDEN)
        elif presentation not in self.on_top(self._screen.connection).values():
            self._settle(presentation, QUEUED)
        self._sync()
        return presentation.answer

    def _watch(self, presentation: Presentation) -> None:
        presentation.stop_watching = presentation.content.watch(partial(self._patch, presentation))

    def _patch(self, presentation: Presentation, nodes: list[Node]) -> None:
        if self._screen:
            self._screen.patch(presentation, nodes)

    def _settle(self, presentation: Presentation, outcome: Outcome) -> None:
        """Accept a presentation for good. Only now does what it displaces go."""
        if presentation.settled or presentation not in self.stack:
            return
        presentation.settled = True
        for replaced in self.stack.replaced_by(presentation):
            self._remove(replaced, Ending.REPLACED)
        for evicted in self.stack.overflow():
            self._remove(evicted, Ending.EVICTED)
        presentation.conclude(outcome)

    def _miss(self, presentation: Presentation, reason: Reason) -> None:
        """Handle a display that cannot paint now, though it may later."""
        if presentation.options.queue and reason is not Reason.TIMEOUT:
            self._settle(presentation, QUEUED)
        elif not presentation.settled and presentation in self.stack:
            presentation.conclude(Outcome.failed(reason))
            self._remove(presentation, Ending.CLOSED)

    def _abandon(self, screen: Screen, reason: Reason) -> None:
        for attempt in screen.attempts.copy():
            screen.finish(attempt)
            self._miss(attempt.presentation, reason)

    def _time_out(self, attempt: Attempt) -> None:
        assert self._screen is not None
        self._screen.finish(attempt)
        self._miss(attempt.presentation, Reason.TIMEOUT)
        self._sync()

    def _remove(self, presentation: Presentation, ending: Ending) -> None:
        self.stack.remove(presentation)
        presentation.stop_watching()
        presentation.conclude(Outcome.failed(Reason.WITHDRAWN))
        has_successor = any(one.settled and one.id == presentation.id for one in self.stack)
        if presentation.settled and not has_successor:
            self._closed(presentation, ending)

    def _expire(self) -> None:
        """Close what has run out, and set the timer for the next."""
        loop = asyncio.get_running_loop()
        deadlines = []
        for presentation in self.stack:
            lifetime = presentation.lifetime
            is_on_its_way = not lifetime.painted and (
                not presentation.settled or (self._screen and self._screen.awaits(presentation))
            )
            if lifetime.deadline is None or is_on_its_way:
                continue
            if lifetime.deadline <= loop.time():
                self._remove(presentation, Ending.EXPIRED)
            else:
                deadlines.append(lifetime.deadline)
        if self._expiry:
            self._expiry.cancel()
        self._expiry = loop.call_at(min(deadlines), self._sync) if deadlines else None

    def _sync(self) -> None:
        """Bring the client and the listeners in line with the stack, after any change."""
        self._expire()
        if self._screen:
            on_top = self.on_top(self._screen.connection)
            self._screen.mirror(on_top, lambda name: bool(self.stack.find(name)))
        self._changed()
