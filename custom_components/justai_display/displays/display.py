"""A paired display: the one delivery path, from a request to a confirmed frame."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Protocol

from ..document.model import Node
from .connection import Connection
from .notices import Notices
from .outcome import QUEUED, Outcome, Reason, Status
from .presentation import Content, Lifetime, Options, Presentation
from .protocol import CAMERA, MICROPHONE, CloseCode, Frame, Message, ProtocolError
from .routing import Audience, Candidate, Room, admits
from .screen import Attempt, Screen
from .senses import Lens, Microphone
from .speaker import Speaker
from .stack import Stack


class Ending(StrEnum):
    """Why a presentation closed."""

    CLOSED = "closed"
    EXPIRED = "expired"
    REPLACED = "replaced"
    EVICTED = "evicted"
    ROOM_CHANGED = "room_changed"
    RENDER_ERROR = "render_error"
    UNLOADED = "unloaded"


class Observer(Protocol):
    def closed(self, display: Display, presentation: Presentation, ending: Ending) -> None: ...

    def interacted(
        self, display: Display, presentation: Presentation, action: str, value: object
    ) -> None: ...


class Display:
    def __init__(
        self, device_id: str, name: str, capabilities: frozenset[str], observer: Observer
    ) -> None:
        self.device_id = device_id
        self.name = name
        self.room = Room()
        self.capabilities = capabilities
        """Those of the last connection, so that content can be queued while it is away."""
        self.stack = Stack()
        self.notices = Notices()
        self.speaker = Speaker(device_id, self._notify)
        self.microphone = Microphone(self.notices, self._notify)
        self.lens = Lens(self._notify)
        self._handlers: dict[str, Callable[[Message], None]] = {"playback": self.speaker.receive}
        self._screen: Screen | None = None
        self._observer = observer
        self._listeners: list[Callable[[], None]] = []
        self._expiry: asyncio.TimerHandle | None = None

    @property
    def connection(self) -> Connection | None:
        return self._screen.connection if self._screen else None

    @property
    def visible(self) -> bool:
        return self._screen is not None and self._screen.connection.visible

    @property
    def front(self) -> list[Presentation]:
        """What the client is drawing, or about to."""
        return list(self._screen.front.values()) if self._screen else []

    @property
    def painted(self) -> list[Presentation]:
        return self._screen.painted if self._screen else []

    def media(self, media_id: str) -> object | None:
        """Return a picture or stream, if it is part of what the display is drawing now."""
        found = (presentation.content.media.get(media_id) for presentation in self.front)
        return next(filter(None, found), None)

    def state_of(self, presentation: Presentation) -> str:
        if presentation in self.painted:
            return Status.DISPLAYED
        return "sent" if self._screen and self._screen.awaits(presentation) else Status.QUEUED

    def as_candidate(self, presentation_id: str) -> Candidate:
        screen = self._screen
        width, height = screen.connection.screen if screen else (0, 0)
        return Candidate(
            self.device_id,
            self.name,
            self.room,
            self.capabilities,
            connected=screen is not None,
            reachable=screen is not None and not screen.is_hidden,
            preference=(self.stack.find(presentation_id) is not None, self.visible, width * height),
        )

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Hear of every change of connection, visibility or presentations."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    def handle(self, kind: str, handler: Callable[[Message], None]) -> Callable[[], object]:
        """Take the client's messages of one type."""
        self._handlers[kind] = handler
        return partial(self._handlers.pop, kind)

    # What callers ask for

    def show(self, options: Options, content: Content) -> asyncio.Future[Outcome]:
        loop = asyncio.get_running_loop()
        lifetime = Lifetime(options.duration_s and loop.time() + options.duration_s)
        return self._deliver(Presentation(options, content, lifetime, loop.create_future()))

    def update(
        self, current: Presentation, content: Content, audience: Audience
    ) -> asyncio.Future[Outcome]:
        options = replace(current.options, queue=True, audience=audience)
        answer = asyncio.get_running_loop().create_future()
        return self._deliver(
            Presentation(options, content, current.lifetime, answer, is_update=True)
        )

    def close(self, ending: Ending, presentation_id: str | None = None) -> None:
        for presentation in self.stack:
            if presentation_id in (None, presentation.id):
                self._remove(presentation, ending)
        self._sync()

    def move(self, room: Room) -> None:
        self.room = room
        for presentation in self.stack:
            if not admits(presentation.options.audience, self.device_id, room):
                self._remove(presentation, Ending.ROOM_CHANGED)
                if self._screen:
                    # Even if its id lives on in a replacement that has not been drawn yet.
                    self._screen.withdraw(presentation.id)
        self._sync()

    # What the client does

    def connect(self, connection: Connection, ready: Message) -> None:
        if previous := self.connection:
            previous.refuse("replaced", "this display was opened elsewhere", CloseCode.REPLACED)
            self._drop(previous)
        self.capabilities = connection.capabilities
        self._screen = Screen(connection, self.device_id, self._time_out)
        connection.on_close(partial(self._drop, connection))
        # A client that was away may still hold content that has closed or changed since.
        kept = [one.id for one in self.stack.on_top().values()] if connection.visible else []
        connection.send(ready | {"presentations": kept})
        self.notices.attach(connection)
        self.speaker.attach(connection)
        self._sync()

    def disconnect(self, code: CloseCode = CloseCode.GOING_AWAY) -> None:
        if connection := self.connection:
            connection.close(code)
            self._drop(connection)

    def receive(self, message: Message) -> None:
        screen = self._screen
        assert screen is not None
        match message["type"]:
            case "ack":
                self._acknowledge(screen, message)
            case "interaction":
                self._interact(screen, message)
            case "view":
                screen.connection.update_view(message)
                if screen.is_hidden:
                    self._abandon(screen, Reason.HIDDEN)
                self._sync()
            case "renew":
                for presentation in self.front:
                    is_meant = presentation.id == message["presentation_id"]
                    if is_meant and not screen.awaits(presentation):
                        screen.show(presentation)
            case kind if kind in self._handlers:
                self._handlers[kind](message)

    def receive_frame(self, frame: bytes) -> None:
        """Frames for a capability that was not registered are dropped."""
        kind = frame[0] if frame else None
        if kind == Frame.MICROPHONE and MICROPHONE in self.capabilities:
            self.microphone.hear(frame[1:])
        elif kind == Frame.CAMERA and CAMERA & self.capabilities:
            self.lens.see(frame[1:])

    def _drop(self, connection: Connection) -> None:
        if (screen := self._screen) and screen.connection is connection:
            self._screen = None
            self.notices.attach(None)
            self.speaker.attach(None)
            self.microphone.close()
            self._abandon(screen, Reason.NOT_CONNECTED)
            self._sync()

    def _acknowledge(self, screen: Screen, ack: Message) -> None:
        if (attempt := screen.answered_by(ack)) is None:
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

    def _interact(self, screen: Screen, message: Message) -> None:
        action, value = message["action"], message["value"]
        offered = next(
            (
                presentation
                for presentation in self.stack
                if presentation.id == message["presentation_id"]
                and presentation.content.document.offers(action, value)
            ),
            None,
        )
        if "press" in message:
            answer = {"type": "pressed", "press": message["press"], "accepted": bool(offered)}
            screen.connection.send(answer)
        elif offered is None:
            raise ProtocolError("not_on_offer", "no open presentation offers this")
        if offered:
            self._observer.interacted(self, offered, action, value)

    # The life of a presentation

    def _deliver(self, presentation: Presentation) -> asyncio.Future[Outcome]:
        self.stack.add(presentation)
        presentation.stop_watching = presentation.content.watch(partial(self._patch, presentation))
        if self._screen is None:
            self._miss(presentation, Reason.NOT_CONNECTED)
        elif self._screen.is_hidden:
            self._miss(presentation, Reason.HIDDEN)
        elif presentation not in self.stack.on_top().values():
            self._settle(presentation, QUEUED)
        self._sync()
        return presentation.answer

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
            self._observer.closed(self, presentation, ending)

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
            self._screen.mirror(self.stack.on_top(), lambda name: bool(self.stack.find(name)))
        self._notify()

    def _notify(self) -> None:
        for listener in self._listeners.copy():
            listener()
