"""A paired display: its connection, and the parts that speak over it."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Protocol

from .connection import Connection
from .notices import Notices
from .presentation import Ending, Presentation
from .protocol import CAMERA, MICROPHONE, CloseCode, Frame, Message, ProtocolError
from .routing import Candidate, Room, admits
from .senses import Lens, Microphone
from .speaker import Speaker
from .stage import Stage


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
        self.connection: Connection | None = None
        self.stage = Stage(device_id, partial(observer.closed, self), self._notify)
        self.notices = Notices()
        self.speaker = Speaker(device_id, self._notify)
        self.microphone = Microphone(self.notices, self._notify)
        self.lens = Lens(self._notify)
        self._observer = observer
        self._listeners: list[Callable[[], None]] = []
        self._capability_listeners: list[Callable[[], None]] = []
        self._handlers: dict[str, Callable[[Message], None]] = {
            "ack": self.stage.acknowledge,
            "view": self.stage.look,
            "awake": self.stage.wake,
            "loading": self.stage.note_loading,
            "renew": lambda message: self.stage.redraw(message["presentation_id"]),
            "interaction": self._interact,
            "playback": self.speaker.receive,
        }

    @property
    def visible(self) -> bool:
        return self.connection is not None and self.connection.visible

    def as_candidate(
        self, presentation_id: str, *, has_private_calendar: bool = False
    ) -> Candidate:
        connection = self.connection
        width, height = connection.screen if connection else (0, 0)
        has_it = self.stage.stack.find(presentation_id) is not None
        return Candidate(
            self.device_id,
            self.name,
            self.room,
            self.capabilities,
            connected=connection is not None,
            reachable=connection is not None and not connection.is_hidden,
            preference=(has_it, self.visible, width * height),
            has_private_calendar=has_private_calendar,
        )

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Hear of every change of connection, visibility, presentations or sound."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    async def until(self, condition: Callable[[], object]) -> None:
        has_changed = asyncio.Event()
        stop_listening = self.listen(has_changed.set)
        try:
            while not condition():
                await has_changed.wait()
                has_changed.clear()
        finally:
            stop_listening()

    def listen_for_capabilities(self, listener: Callable[[], None]) -> Callable[[], None]:
        self._capability_listeners.append(listener)
        return partial(self._capability_listeners.remove, listener)

    def handle(self, kind: str, handler: Callable[[Message], None]) -> Callable[[], object]:
        """Take the client's messages of one type."""
        self._handlers[kind] = handler
        return partial(self._handlers.pop, kind)

    def move(self, room: Room) -> None:
        self.room = room
        self.stage.expel(
            Ending.ROOM_CHANGED, lambda one: not admits(one.options.audience, self.device_id, room)
        )

    def connect(self, connection: Connection, ready: Message) -> None:
        if previous := self.connection:
            previous.refuse("replaced", "this display was opened elsewhere", CloseCode.REPLACED)
            self._drop(previous)
        self.connection = connection
        self.capabilities = connection.capabilities
        connection.on_close(partial(self._drop, connection))
        # A client that was away may still hold content that has closed or changed since.
        kept = [one.id for one in self.stage.on_top(connection).values() if connection.visible]
        connection.send(ready | {"presentations": kept, "appearance": self.notices.appearance})
        self.notices.attach(connection)
        self.speaker.attach(connection)
        self.stage.attach(connection)
        for listener in self._capability_listeners:
            listener()

    def disconnect(self, code: CloseCode = CloseCode.GOING_AWAY) -> None:
        if connection := self.connection:
            connection.close(code)
            self._drop(connection)

    def receive(self, message: Message) -> None:
        if handler := self._handlers.get(message["type"]):
            handler(message)

    def receive_frame(self, frame: bytes) -> None:
        """Frames for a capability that was not registered are dropped."""
        kind = frame[0] if frame else None
        if kind == Frame.MICROPHONE and MICROPHONE in self.capabilities:
            self.microphone.hear(frame[1:])
        elif kind == Frame.CAMERA and CAMERA & self.capabilities:
            self.lens.see(frame[1:])

    def _drop(self, connection: Connection) -> None:
        if self.connection is connection:
            self.connection = None
            self.notices.attach(None)
            self.speaker.attach(None)
            self.microphone.close()
            self.stage.attach(None)

    def _interact(self, message: Message) -> None:
        assert self.connection is not None
        action, value = message["action"], message["value"]
        seen = self.stage.pressed(message)
        offered = seen if seen and seen.content.document.offers(action, value) else None
        if "press" in message:
            answer = {"type": "pressed", "press": message["press"], "accepted": bool(offered)}
            self.connection.send(answer)
        elif offered is None:
            raise ProtocolError("not_on_offer", "nothing on the screen offers this")
        if offered:
            self._observer.interacted(self, offered, action, value)

    def _notify(self) -> None:
        for listener in self._listeners.copy():
            listener()
