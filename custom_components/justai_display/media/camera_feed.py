"""One upstream for each camera, shared by every display and open only while one watches."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
import logging

from homeassistant.components.camera import Camera
from homeassistant.components.camera.helper import get_camera_from_entity_id
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from .camera_upstreams import Upstream, upstreams_of
from .pictures import async_read_entity

_LOGGER = logging.getLogger(__name__)

_STALLED_SECONDS = 4
_GIVE_UP_SECONDS = 12
_RETRY_SECONDS = 2


class CameraFeed:
    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self.entity_id = entity_id
        self.frame: bytes | None = None
        self.stalled = False
        self._hass = hass
        self._viewers: set[asyncio.Event] = set()
        self._listeners: list[Callable[[], None]] = []
        self._task: asyncio.Task[None] | None = None
        self._stall_timer: asyncio.TimerHandle | None = None
        self._frame_interval = 0.0

    async def async_still(self) -> bytes:
        if self.frame and not self.stalled:
            return self.frame
        return await async_read_entity(self._hass, self.entity_id)

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Hear when the picture stalls or recovers."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    @contextmanager
    def view(self) -> Iterator[asyncio.Event]:
        """Yield an event that is set for each new `frame`. A slow viewer just misses some."""
        has_frame = asyncio.Event()
        if self.frame:
            has_frame.set()
        self._viewers.add(has_frame)
        if self._task is None:
            self._expect_frame()
            self._task = self._hass.async_create_background_task(
                self._async_run(), f"display feed of {self.entity_id}", eager_start=False
            )
        try:
            yield has_frame
        finally:
            self._viewers.remove(has_frame)
            if not self._viewers:
                assert self._task is not None
                assert self._stall_timer is not None
                self._task.cancel()
                self._stall_timer.cancel()
                self._task = self.frame = None
                self._set_stalled(False)

    async def _async_run(self) -> None:
        while True:
            started = self._hass.loop.time()
            if entity := self._entity():
                self._frame_interval = entity.frame_interval
                for upstream in upstreams_of(self._hass, entity):
                    if await self._async_read(entity, upstream) or self._entity() is not entity:
                        break
            await asyncio.sleep(started + _RETRY_SECONDS - self._hass.loop.time())

    def _entity(self) -> Camera | None:
        """The camera, unless it is gone or switched off."""
        try:
            return get_camera_from_entity_id(self._hass, self.entity_id)
        except HomeAssistantError:
            return None

    async def _async_read(self, entity: Camera, upstream: Upstream) -> bool:
        """Read until it ends or falls silent. Say whether it gave any frame."""
        delivered = False
        patience = _GIVE_UP_SECONDS + self._frame_interval

        def deliver(frame: bytes) -> None:
            nonlocal delivered
            # An open stream would outlive its camera being removed, reloaded or switched off.
            if self._entity() is not entity:
                raise ConnectionAbortedError
            delivered = True
            if not silence.expired():
                silence.reschedule(self._hass.loop.time() + patience)
            self._publish(frame)

        try:
            async with asyncio.timeout(patience) as silence:
                await upstream(deliver)
        except Exception as error:  # noqa: BLE001 - Whatever a camera raises, we try again.
            # Its text may hold a password.
            _LOGGER.debug("The stream of %s ended: %s", self.entity_id, type(error).__name__)
        # Home Assistant's camera API swallows a cancellation, and raises its own error instead.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError
        return delivered

    def _publish(self, frame: bytes) -> None:
        if not self._viewers:
            return
        self.frame = frame
        self._set_stalled(False)
        self._expect_frame()
        for has_frame in self._viewers:
            has_frame.set()

    def _expect_frame(self) -> None:
        if self._stall_timer:
            self._stall_timer.cancel()
        delay = _STALLED_SECONDS + self._frame_interval
        self._stall_timer = self._hass.loop.call_later(delay, self._set_stalled, True)

    def _set_stalled(self, stalled: bool) -> None:
        if stalled != self.stalled:
            self.stalled = stalled
            for listener in self._listeners:
                listener()


class CameraFeeds(dict[str, CameraFeed]):
    """Feeds by entity id, made when first asked for."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass

    def __missing__(self, entity_id: str) -> CameraFeed:
        return self.setdefault(entity_id, CameraFeed(self._hass, entity_id))
