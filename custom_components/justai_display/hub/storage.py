"""Files in `.storage`: read despite damage, and written until it has worked."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
import logging
from pathlib import Path
from typing import Any

from homeassistant.const import EVENT_HOMEASSISTANT_FINAL_WRITE
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import save_json
from homeassistant.helpers.storage import STORAGE_DIR, Store

from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 2
_SLOWEST_RETRY_SECONDS = 60
_DAMAGE = (
    HomeAssistantError,
    NotImplementedError,  # A version that cannot be migrated.
    AssertionError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)

type Write = Callable[[], None]
"""Writes to the disk, and so runs in a thread."""
type Migration = Callable[[int, Any], Awaitable[Any]]
"""Turns a version's number and data into the current data."""


@contextmanager
def skipping_damage(what: str) -> Iterator[None]:
    """Damage costs what it touches, and never keeps a display from connecting."""
    try:
        yield
    except _DAMAGE as error:
        _LOGGER.warning("Skipped damaged %s (%s)", what, type(error).__name__)


class _MigratingStore(Store[Any]):
    migrate: Migration | None = None

    async def _async_migrate_func(self, major: int, minor: int, data: Any) -> Any:
        if self.migrate is None or major == self.version:
            raise NotImplementedError
        return await self.migrate(major, data)


class StoredFile:
    """Home Assistant's Store reads it. We write it, because a Store hides a failed write."""

    def __init__(
        self,
        hass: HomeAssistant,
        name: str,
        version: int,
        *,
        private: bool = False,
        migrate: Migration | None = None,
    ) -> None:
        self.is_unreadable = False
        """It is damaged, or of a newer release. The next write sets it aside."""
        self._name = name
        self._private = private
        self._store = _MigratingStore(
            hass, version, f"{DOMAIN}.{name}", private, atomic_writes=True
        )
        self._store.migrate = migrate
        self._path = Path(hass.config.path(STORAGE_DIR, self._store.key))

    async def async_load(self, take: Callable[[Any], Awaitable[None] | None]) -> None:
        """Give the data to `take`, if there is any."""
        self.is_unreadable = True
        with skipping_damage(self._name):
            if (data := await self._store.async_load()) and (taking := take(data)):
                await taking
            self.is_unreadable = False

    def writing(self, data: object) -> Write:
        return partial(self._write, data)

    def _write(self, data: object) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self.is_unreadable and self._path.exists():
            self._path.replace(f"{self._path}.unreadable")
        self.is_unreadable = False
        store = self._store
        content = {"version": store.version, "minor_version": 1, "key": store.key, "data": data}
        save_json(str(self._path), content, self._private, atomic_writes=True)


class Saver:
    """Tries a failed write again, and writes what is left as Home Assistant stops."""

    def __init__(self, hass: HomeAssistant, prepare: Callable[[], Write]) -> None:
        """`prepare` takes a copy of what is to be saved, at the moment of each try."""
        self._hass = hass
        self._prepare = prepare
        self._is_needed = False
        self._timer: asyncio.TimerHandle | None = None
        self._retry_seconds = _FIRST_RETRY_SECONDS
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
        await self._async_write_if_needed()

    def _start_writing(self) -> None:
        self._hass.async_create_task(self._async_write_if_needed(), "display storage")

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
                await self._hass.async_add_executor_job(self._prepare())
            except (HomeAssistantError, OSError) as error:
                _LOGGER.warning("Could not save, and will try again: %s", error)
                self.save_within(self._retry_seconds)
                self._retry_seconds = min(2 * self._retry_seconds, _SLOWEST_RETRY_SECONDS)
            else:
                self._retry_seconds = _FIRST_RETRY_SECONDS
