"""The timers and alarms of all displays, on disk."""

from collections.abc import Sequence
from typing import Any, Literal

from homeassistant.core import HomeAssistant

from ..storage.damage import skipping_damage
from ..storage.form import StoredForm
from ..storage.saver import Saver
from ..storage.stored_file import StoredFile

_VERSION = 1

type Kind = Literal["timers", "alarms"]


class TimekeepingStore:
    def __init__(self, hass: HomeAssistant) -> None:
        self._by_entry: dict[str, dict[str, list[Any]]] = {}
        self._file = StoredFile(hass, "timekeeping", _VERSION, private=True)
        self._saver = Saver(hass, lambda: self._file.writing(self._by_entry.copy()))

    async def async_load(self) -> None:
        await self._file.async_load(self._take)

    def _take(self, stored: dict[str, Any]) -> None:
        for entry_id, kinds in stored.items():
            with skipping_damage("timers and alarms"):
                self._by_entry[entry_id] = {kind: list(kinds[kind]) for kind in kinds}

    def read[Form: StoredForm](self, entry_id: str, kind: Kind, form: type[Form]) -> list[Form]:
        sound = []
        for stored in self._stored(entry_id, kind):
            with skipping_damage(kind):
                sound.append(form.from_dict(stored))
        return sound

    def write(self, entry_id: str, kind: Kind, forms: Sequence[StoredForm]) -> None:
        stored = [one.to_dict() for one in forms]
        if stored != self._stored(entry_id, kind):
            self._by_entry[entry_id] = self._by_entry.get(entry_id, {}) | {kind: stored}
            self._saver.save_within()

    def forget(self, entry_id: str) -> None:
        if self._by_entry.pop(entry_id, None):
            self._saver.save_within()

    def _stored(self, entry_id: str, kind: Kind) -> list[Any]:
        return self._by_entry.get(entry_id, {}).get(kind, [])
