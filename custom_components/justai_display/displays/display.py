"""A paired display: its connection, and the parts that speak over it."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
import time
from typing import Protocol

from ..protocol.capabilities import CAMERA, MICROPHONE, SPEAKER
from ..protocol.frames import CloseCode, Frame
from ..protocol.from_client import Interaction, SensorsReport
from ..protocol.to_client import Identity
from .client import Client
from .presentation import Ending, Presentation
from .presentations import Presentations
from .routing import Candidate, Room, admits
from .senses import DeviceCamera, Microphone
from .sensors import Sensors
from .speaker import Speaker
from .status_messages import StatusMessages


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
        self.has_pin = False
        self.home_entities = frozenset[str]()
        """What an admin has put on its home screen, for anyone in the room to see."""
        self.client: Client | None = None
        self._last_viewport: tuple[int, int] | None = None
        self.presentations = Presentations(device_id, partial(observer.closed, self), self._notify)
        self.status = StatusMessages()
        self.speaker = Speaker(device_id, self._notify)
        self.microphone = Microphone(self.status, self._notify)
        self.camera = DeviceCamera(self._notify)
        self.sensors = Sensors(self._notify)
        self.prepare: Callable[[], Awaitable[None]] | None = None
        """Set while its home screen has to be loaded before a client can connect."""
        self._observer = observer
        self._listeners: list[Callable[[], None]] = []
        self._capability_listeners: list[Callable[[], None]] = []

    @property
    def visible(self) -> bool:
        return self.client is not None and self.client.visible

    @property
    def viewport(self) -> tuple[int, int] | None:
        """The size of its page, now or when it was last connected."""
        return self.client.viewport if self.client else self._last_viewport

    def as_candidate(
        self, presentation_id: str, *, has_private_calendar: bool = False
    ) -> Candidate:
        client = self.client
        width, height = client.screen if client else (0, 0)
        has_it = self.presentations.stack.find(presentation_id) is not None
        can_paint = client is not None and (client.can_be_woken or not client.is_hidden)
        return Candidate(
            self.device_id,
            self.name,
            self.room,
            self.capabilities,
            connected=client is not None,
            reachable=can_paint or self.presentations.waking.run_script is not None,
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

    def move(self, room: Room) -> None:
        self.room = room
        self.presentations.expel(
            Ending.ROOM_CHANGED, lambda one: not admits(one.options.audience, self.device_id, room)
        )

    def connect(self, client: Client, build: str, identity: Identity) -> None:
        if previous := self.client:
            detail = "this display was opened elsewhere"
            previous.connection.refuse("replaced", detail, CloseCode.REPLACED)
            self._drop(previous)
        self.client = client
        self.capabilities = client.capabilities
        client.connection.on_close(partial(self._drop, client))
        # A client that was away may still hold content that has closed or changed since.
        kept = [one.id for one in self.presentations.on_top(client).values() if client.visible]
        client.send(
            {
                "type": "ready",
                "build": build,
                "time": time.time(),
                "presentations": kept,
                "appearance": self.status.appearance,
                **identity,
            }
        )
        self.speaker.attach(client)
        self.status.attach(client)
        self.presentations.attach(client)
        for listener in self._capability_listeners:
            listener()

    def follow_capabilities(self) -> None:
        """Its client has changed them. What they leave alone, such as music, goes on."""
        assert self.client is not None
        changed = self.capabilities ^ self.client.capabilities
        self.capabilities = self.client.capabilities
        if SPEAKER in changed:
            self.speaker.attach(self.client)
        if not CAMERA & self.capabilities:
            self.camera.see(None)
        for listener in self._capability_listeners:
            listener()

    def follow_sensors(self, report: SensorsReport) -> None:
        before = self.sensors.kinds
        self.sensors.receive(report)
        if self.sensors.kinds != before:
            for listener in self._capability_listeners:
                listener()

    def wake(self) -> None:
        """Have its kiosk app, if it has one, switch the screen on."""
        if not self.visible:
            self.status.flash({"type": "wake"})

    def disconnect(self, code: CloseCode = CloseCode.GOING_AWAY) -> None:
        if client := self.client:
            client.connection.close(code)
            self._drop(client)

    def interact(self, press: Interaction) -> None:
        assert self.client is not None
        action, value = press["action"], press.get("value")
        seen = self.presentations.pressed(press)
        is_offered = seen is not None and seen.content.offers(action, value)
        self.client.send({"type": "pressed", "press": press["press"], "accepted": is_offered})
        if seen and is_offered:
            self._observer.interacted(self, seen, action, value)

    def receive_frame(self, frame: bytes) -> None:
        """Frames for a capability that was not registered are dropped."""
        kind = frame[0] if frame else None
        if kind == Frame.MICROPHONE and MICROPHONE in self.capabilities:
            self.microphone.hear(frame[1:])
        elif kind == Frame.CAMERA and CAMERA & self.capabilities:
            self.camera.see(frame[1:])

    def _drop(self, client: Client) -> None:
        if self.client is client:
            self.client, self._last_viewport = None, client.viewport
            self.sensors.forget_client()
            self.status.attach(None)
            self.speaker.attach(None)
            self.microphone.forget_client()
            self.presentations.attach(None)

    def _notify(self) -> None:
        for listener in self._listeners.copy():
            listener()
