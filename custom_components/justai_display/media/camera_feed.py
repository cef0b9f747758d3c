"""One upstream for each camera, shared by every display and open only while one watches."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
import logging

from homeassistant.components.camera import Camera, async_get_image
from homeassistant.components.camera.helper import get_camera_from_entity_id
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..backoff import growing_pauses
from . import camera_upstreams as upstreams
from .camera_liveness import Liveness
from .scaling import NoPicture

_LOGGER = logging.getLogger(__name__)

NOT_LIVE = "the picture is not live"

_STALLED_SECONDS = 4
_GIVE_UP_SECONDS = 12
_LONGEST_PAUSE_SECONDS = 30


class CameraFeed:
    def __init__(self, hass: HomeAssistant, entity_id: str) -> None:
        self.entity_id = entity_id
        self.frame: bytes | None = None
        self.frame_number = 0
        self.stalled = False
        self._hass = hass
        self._liveness = Liveness()
        self._lacks_video = asyncio.Event()
        self._lacks_video.set()
        self._viewers = 0
        self._new_frame = asyncio.Event()
        self._listeners: list[Callable[[], None]] = []
        self._task: asyncio.Task[None] | None = None
        self._snapshot: asyncio.Task[bytes | None] | None = None
        self._stall_timer: asyncio.TimerHandle | None = None

    @property
    def entity(self) -> Camera | None:
        """The camera, unless it is gone or switched off."""
        try:
            return get_camera_from_entity_id(self._hass, self.entity_id)
        except HomeAssistantError:
            return None

    @property
    def is_viewed(self) -> bool:
        return self._viewers > 0

    @property
    def is_known_to_be_old(self) -> bool:
        entity = self.entity
        return self._liveness.is_repeating or bool(entity and upstreams.plays_recordings(entity))

    @property
    def is_live(self) -> bool:
        """Whether its frames and stills can be taken for the present."""
        entity = self.entity
        needs_proof = entity and upstreams.has_own_webrtc(entity)
        return not self.is_known_to_be_old and (self._liveness.has_moved or not needs_proof)

    async def async_still(self) -> bytes:
        if self.frame and not self.stalled:
            return self.frame
        still = None
        if (entity := self.entity) and upstreams.has_current_stills(entity):
            still = await self._async_snapshot(entity)
        elif entity:
            with self.view(), suppress(TimeoutError):
                async with asyncio.timeout(_GIVE_UP_SECONDS):
                    still = await self.async_frame_after(self.frame_number)
        if still is None:
            raise NoPicture(f"{self.entity_id} gave no picture")
        return still

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Hear when `stalled` or `is_live` may have changed."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    async def async_frame_after(self, number: int) -> bytes:
        """Wait for a frame that is not the one with this number. A slow viewer misses some."""
        while self.frame is None or self.frame_number == number:
            await self._new_frame.wait()
        return self.frame

    @contextmanager
    def view(self) -> Iterator[None]:
        self._viewers += 1
        if self._task is None:
            self._expect_frame()
            self._task = self._hass.async_create_background_task(
                self._async_run(), f"display feed of {self.entity_id}", eager_start=False
            )
        try:
            yield
        finally:
            self._viewers -= 1
            if not self._viewers:
                assert self._task is not None
                assert self._stall_timer is not None
                self._task.cancel()
                self._stall_timer.cancel()
                self._task = self.frame = None
                self.stalled = False
                self._lacks_video.set()
                self._liveness.end_viewing()
                self._notify()

    async def _async_run(self) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._async_keep_reading_video())
            group.create_task(self._async_fill_in_with_stills())

    async def _async_keep_reading_video(self) -> None:
        pauses = growing_pauses(_LONGEST_PAUSE_SECONDS)
        while True:
            started, entity = self._hass.loop.time(), self.entity
            if entity and await self._async_read_best_video(entity):
                pauses = growing_pauses(_LONGEST_PAUSE_SECONDS)
            await asyncio.sleep(started + next(pauses) - self._hass.loop.time())

    async def _async_fill_in_with_stills(self) -> None:
        pauses = growing_pauses(_LONGEST_PAUSE_SECONDS)
        while await self._lacks_video.wait():
            started, entity = self._hass.loop.time(), self.entity
            pause = entity.frame_interval if entity else 0
            if entity and await self._async_publish_still(entity):
                pauses = growing_pauses(_LONGEST_PAUSE_SECONDS)
            else:
                pause = max(pause, next(pauses))
            await asyncio.sleep(started + pause - self._hass.loop.time())

    async def _async_publish_still(self, entity: Camera) -> bool:
        """Say whether the camera is worth asking again soon."""
        if self._liveness.replays_a_video or not upstreams.has_current_stills(entity):
            return False
        still = await self._async_snapshot(entity)
        if still and still != self.frame and self._lacks_video.is_set():
            self._publish(still)
        return still is not None and not self._liveness.is_repeating

    async def _async_read_best_video(self, entity: Camera) -> bool:
        """Say whether the camera is worth asking again soon."""
        for upstream in upstreams.video_upstreams_of(entity):
            if await self._async_read_video(entity, upstream):
                return not self._liveness.replays_a_video
        return False

    async def _async_read_video(self, entity: Camera, upstream: upstreams.Upstream) -> bool:
        """Read until it ends or falls silent. Say whether it gave any frame."""
        patience = _GIVE_UP_SECONDS + entity.frame_interval
        count = 0

        def deliver(frame: bytes) -> None:
            nonlocal count
            # An open stream would outlive its camera being removed, reloaded or switched off.
            if self.entity is not entity:
                raise ConnectionAbortedError
            count += 1
            self._lacks_video.clear()
            was_repeating = self._liveness.is_repeating
            self._liveness.judge_frame(frame, count)
            if count == 1 or was_repeating != self._liveness.is_repeating:
                self._notify()
            if not silence.expired():
                silence.reschedule(self._hass.loop.time() + patience)
            self._publish(frame)
            self._expect_frame()

        try:
            async with asyncio.timeout(patience) as silence:
                await upstream(deliver)
        except Exception as error:  # noqa: BLE001 - Whatever a camera raises, we try again.
            # Its text may hold a password.
            _LOGGER.debug("The stream of %s ended: %s", self.entity_id, type(error).__name__)
        # An integration may swallow a cancellation, and raise its own error instead.
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError
        self._lacks_video.set()
        if count:
            self._liveness.end_video(count)
        return count > 0

    async def _async_snapshot(self, entity: Camera) -> bytes | None:
        """All who want one share a request: a slow camera would serve them one after another."""
        if self._snapshot is None or self._snapshot.done():
            self._snapshot = self._hass.async_create_background_task(
                self._async_take_snapshot(entity), f"display still of {self.entity_id}"
            )
        return await asyncio.shield(self._snapshot)

    async def _async_take_snapshot(self, entity: Camera) -> bytes | None:
        asked_at = self._hass.loop.time()
        try:
            still = (await async_get_image(self._hass, self.entity_id)).content
        except Exception:  # noqa: BLE001 - Another integration's fault must cost only this picture.
            return None
        if self._lacks_video.is_set():
            now = self._hass.loop.time()
            self._liveness.judge_still(still, asked_at, now, entity.frame_interval)
            if self.is_viewed:
                self._expect_frame(after=now - asked_at)
            self._notify()
        return still

    def _publish(self, frame: bytes) -> None:
        if not self.is_viewed:
            return
        self.frame = frame
        self.frame_number += 1
        self._new_frame.set()
        self._new_frame.clear()
        self._set_stalled(False)

    def _expect_frame(self, after: float = 0) -> None:
        """`after` is how long the camera takes for a still. Slow is not stalled."""
        if self._stall_timer:
            self._stall_timer.cancel()
        entity = self.entity
        delay = _STALLED_SECONDS + max(after, entity.frame_interval if entity else 0)
        self._stall_timer = self._hass.loop.call_later(delay, self._note_silence)

    def _note_silence(self) -> None:
        self._lacks_video.set()
        self._set_stalled(True)

    def _set_stalled(self, stalled: bool) -> None:
        # A camera that repeats itself is asked seldom, and is marked already.
        stalled = stalled and not self._liveness.is_repeating
        if stalled != self.stalled:
            self.stalled = stalled
            self._notify()

    def _notify(self) -> None:
        for listener in self._listeners:
            listener()


class CameraFeeds(dict[str, CameraFeed]):
    """Feeds by entity id, made when first asked for."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass

    def __missing__(self, entity_id: str) -> CameraFeed:
        return self.setdefault(entity_id, CameraFeed(self._hass, entity_id))
