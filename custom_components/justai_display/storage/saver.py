"""When to write: soon, again after a failure, and at the last moment."""

import asyncio
from collections.abc import Callable
import logging

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..backoff import growing_pauses
from .stored_file import Write

_LOGGER = logging.getLogger(__name__)


class Saver:
    """Tries a failed write again, and writes what is left as Home Assistant stops."""

    def __init__(self, hass: HomeAssistant, prepare: Callable[[], Write]) -> None:
        """`prepare` takes a copy of what is to be saved, at the moment of each try."""
        self._hass = hass
        self._prepare = prepare
        self._is_needed = False
        self._timer: asyncio.TimerHandle | None = None
        self._pauses = growing_pauses()
        self._lock = asyncio.Lock()
        hass.bus.async_listen_once(EVENT_HOMEASSISTANT_FINAL_WRITE, self._async_write_if_needed)

    def save_within(self, seconds: float = 0) -> None:
        self._is_needed = True
        due = self._hass.loop.time() + seconds
        if self._hass.is_stopping or (self._timer and self._timer.when() <= due):
            return
        self._cancel_timer()
        self._timer = self._hass.loop.call_at(due, self._start_writing)

    async def async_save(self) -> None:
        self._is_needed = True
        await asyncio.shield(self._start_writing())

    def _start_writing(self) -> asyncio.Task[None]:
        return self._hass.async_create_task(self._async_write_if_needed(), "display storage")

    def _cancel_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _async_write_if_needed(self, _: object = None) -> None:
        async with self._lock:
            self._cancel_timer()
            if not self._is_needed:
                return
            self._is_needed = False
            try:
                # Home Assistant cancels its own executor jobs as it stops. The thread would go on
                # unawaited, and could put an older state over the last write.
                await self._hass.loop.run_in_executor(None, self._prepare())
            except (HomeAssistantError, OSError) as error:
                _LOGGER.warning("Could not save, and will try again: %s", error)
                self.save_within(next(self._pauses))
            else:
                self._pauses = growing_pauses()
