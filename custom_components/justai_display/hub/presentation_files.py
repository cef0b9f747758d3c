"""Presentations on disk: one small index, and a file for each document that is written once."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.json import save_json
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.json import load_json_object

from ..const import DOMAIN
from ..displays import records
from ..displays.records import Record
from ..document.model import Document
from .storage import StoredFile, Write, skipping_damage

_VERSION = 2
_DOCUMENT_VERSION = 1
_BLOCK_BYTES = 4096
_RECORD_BYTES = 600

type Entry = tuple[Record, Document]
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

        async def take(index: Record) -> None:
            entries.update(await self._hass.async_add_executor_job(self._read, index))

        await self._index.async_load(take)
        self._written = frozenset(_documents_in(entries))
        return entries

    def bytes_to_write(self, entries: Entries) -> int:
        """Estimate what `writing` costs the disk."""
        new = [one for name, one in _documents_in(entries).items() if name not in self._written]
        content = sum(part.size for document in new for part in document.parts.values())
        index = _RECORD_BYTES * sum(map(len, entries.values()))
        return content + index + _BLOCK_BYTES * (len(new) + 2)

    def writing(self, entries: Entries) -> Write:
        return partial(self._write, entries)

    def _write(self, entries: Entries) -> None:
        """In an order that leaves a whole state behind, wherever the power is cut."""
        documents = _documents_in(entries)
        for name in documents.keys() - self._written:
            self._write_document(name, records.document_record(documents[name]))
        displays = {
            entry_id: [record | {"document": document.name} for record, document in held]
            for entry_id, held in entries.items()
            if held
        }
        self._index.writing({"displays": displays})()
        self._written = frozenset(documents)
        for file in self._folder.glob("*"):
            if file.name not in documents:
                file.unlink()

    def _write_document(self, name: str, parts: object) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        content = {"version": _DOCUMENT_VERSION, "parts": parts}
        save_json(str(self._folder / Path(name).name), content, private=True, atomic_writes=True)

    def _read(self, index: Record) -> dict[str, list[Entry]]:
        documents: dict[str, Document] = {}
        entries: dict[str, list[Entry]] = {}
        for entry_id, held in index["displays"].items():
            with skipping_damage("presentations of a display"):
                for record in held:
                    with skipping_damage("presentation"):
                        name = record["document"]
                        if name not in documents:
                            documents[name] = self._read_document(name)
                        entries.setdefault(entry_id, []).append((record, documents[name]))
        return entries

    def _read_document(self, name: str) -> Document:
        content: Record = load_json_object(self._folder / Path(name).name)
        if content["version"] != _DOCUMENT_VERSION:
            raise NotImplementedError
        return records.read_document(content["parts"], name)

    async def _async_migrate(self, _version: int, data: Any) -> Record:
        """Version 1 held the documents too, and knew less of each presentation."""
        for name, parts in data["documents"].items():
            await self._hass.async_add_executor_job(self._write_document, name, parts)
        displays: dict[str, list[Record]] = {}
        for entry_id, held in data["displays"].items():
            with skipping_damage("presentations of a display"):
                displays[entry_id] = [_from_version_1(one) for one in held if isinstance(one, dict)]
        return {"displays": displays}


def _from_version_1(record: Record) -> Record:
    remaining_s = record.get("duration_s")
    return record | {"takes_turns": False, "wakes": False, "shown_s": 0, "remaining_s": remaining_s}


def _documents_in(entries: Entries) -> dict[str, Document]:
    return {document.name: document for held in entries.values() for _, document in held}
