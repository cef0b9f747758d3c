"""Presentations on disk: one small index, and a file for each document that is written once."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import save_json
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.json import load_json_object

from ..components.registry import CATALOG
from ..const import DOMAIN
from ..document.model import Document, Fields
from ..document.rules import ValidationRules
from ..document.validation import restore
from ..storage.damage import skipping_damage
from ..storage.stored_file import StoredFile, Write
from .stored_form import StoredPresentation
from .version_1.parts import written_part

_VERSION = 2
_DOCUMENT_VERSION = 1
_BLOCK_BYTES = 4096
_RECORD_BYTES = 600

type Entry = tuple[StoredPresentation, Document]
type Entries = Mapping[str, list[Entry]]
"""By the id of each display's config entry."""


class PresentationFiles:
    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._index = StoredFile(
            hass, "presentations", _VERSION, private=True, migrate=self._async_migrate
        )
        self._folder = Path(hass.config.path(STORAGE_DIR, f"{DOMAIN}.documents"))
        self._written = frozenset[str]()

    async def async_load(self) -> dict[str, list[Entry]]:
        entries: dict[str, list[Entry]] = {}

        async def take(index: dict[str, Any]) -> None:
            entries.update(await self._hass.async_add_executor_job(self._read, index))

        await self._index.async_load(take)
        self._written = frozenset(_documents_in(entries))
        return entries

    def bytes_to_write(self, entries: Entries) -> int:
        """Estimate what `writing` costs the disk."""
        new = [one for name, one in _documents_in(entries).items() if name not in self._written]
        content = sum(len(part.written) for document in new for part in document.parts.values())
        index = _RECORD_BYTES * sum(map(len, entries.values()))
        return content + index + _BLOCK_BYTES * (len(new) + 2)

    def writing(self, entries: Entries) -> Write:
        return partial(self._write, entries)

    def _write(self, entries: Entries) -> None:
        """In an order that leaves a whole state behind, wherever the power is cut."""
        documents = _documents_in(entries)
        for name in documents.keys() - self._written:
            self._write_document(name, documents[name].as_written())
        displays = {
            entry_id: [stored.to_dict() for stored, _ in held]
            for entry_id, held in entries.items()
            if held
        }
        self._index.writing({"displays": displays})()
        self._written = frozenset(documents)
        for file in self._folder.glob("*"):
            if file.name not in documents:
                file.unlink()

    def _write_document(self, name: str, written: list[Fields]) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        content = {"version": _DOCUMENT_VERSION, "written": written}
        save_json(str(self._folder / Path(name).name), content, private=True, atomic_writes=True)

    def _read(self, index: dict[str, Any]) -> dict[str, list[Entry]]:
        documents: dict[str, Document] = {}
        entries: dict[str, list[Entry]] = {}
        for entry_id, held in index["displays"].items():
            with skipping_damage("presentations of a display"):
                for record in held:
                    with skipping_damage("presentation"):
                        stored = StoredPresentation.from_dict(record)
                        name = stored.document
                        if name not in documents:
                            documents[name] = self._read_document(name)
                        entries.setdefault(entry_id, []).append((stored, documents[name]))
        return entries

    def _read_document(self, name: str) -> Document:
        content: dict[str, Any] = load_json_object(self._folder / Path(name).name)
        if content["version"] != _DOCUMENT_VERSION:
            raise NotImplementedError
        rules = ValidationRules(CATALOG, time_zone=dt_util.get_default_time_zone())
        return restore(content["written"], name, rules)

    async def _async_migrate(self, _version: int, data: Any) -> dict[str, Any]:
        return await self._hass.async_add_executor_job(self._migrate, data)

    def _migrate(self, data: Any) -> dict[str, Any]:
        """Version 1 held the documents too, and knew less of each presentation."""
        for name, parts in data["documents"].items():
            with skipping_damage("document"):
                self._write_document(name, [written_part(part) for part in parts])
        displays = {}
        for entry_id, held in data["displays"].items():
            with skipping_damage("presentations of a display"):
                displays[entry_id] = [_from_version_1(one) for one in held if isinstance(one, dict)]
        return {"displays": displays}


def _from_version_1(record: dict[str, Any]) -> dict[str, Any]:
    remaining_s = record.get("duration_s")
    return record | {"takes_turns": False, "wakes": False, "shown_s": 0, "remaining_s": remaining_s}


def _documents_in(entries: Entries) -> dict[str, Document]:
    return {document.name: document for held in entries.values() for _, document in held}
