"""One versioned file in `.storage`."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import save_json
from homeassistant.helpers.storage import STORAGE_DIR, Store

from ..const import DOMAIN
from .damage import skipping_damage

type Write = Callable[[], None]
"""Writes to the disk, and so runs in a thread."""
type Migration = Callable[[int, Any], Awaitable[Any]]
"""Turns a version's number and data into the current data."""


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
