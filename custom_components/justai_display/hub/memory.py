"""Open presentations, kept over a reload or a restart."""

import asyncio
from typing import Any

from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers.storage import Store

from ..const import DOMAIN
from ..displays import records
from ..displays.display import Display
from ..displays.records import Record
from ..displays.routing import admits
from ..sources.live_document import LiveDocument
from ..sources.source import House
from .callers import async_still_allowed
from .rooms import Rooms
from .storage import skipping_damage

_VERSION = 1
_SAVE_SECONDS = 1

type _Entry = tuple[Record, list[Record]]
"""A presentation, and its document."""


class Memory:
    def __init__(self, hass: HomeAssistant, house: House, rooms: Rooms) -> None:
        self._hass = hass
        self._house = house
        self._rooms = rooms
        self._store = Store[dict[str, Any]](
            hass,
            _VERSION,
            f"{DOMAIN}.presentations",
            private=True,
            atomic_writes=True,
            serialize_in_event_loop=False,
        )
        self._followed: dict[str, Display] = {}
        self._resting: dict[str, list[_Entry]] = {}
        """Of displays that are not loaded. Both are by entry id."""
        self._saved: object = []
        self._timer: asyncio.TimerHandle | None = None

    async def async_load(self) -> None:
        with skipping_damage("presentations"):
            stored = await self._store.async_load() or {"displays": {}}
            for entry_id, held in stored["displays"].items():
                self._resting[entry_id] = _read_entries(held, stored["documents"])
        self._saved = None if self._resting else []

    async def async_restore(self, entry_id: str, display: Display) -> CALLBACK_TYPE:
        """Give a display what it had, and follow it. Return what puts it to rest again."""
        for entry in self._resting.get(entry_id, ()):
            with skipping_damage("presentation"):
                await self._async_resume(display, *entry)
        if self._resting.pop(entry_id, None):
            self._saved = None  # What was dropped here must leave the disk too.
        self._followed[entry_id] = display
        stop_listening = display.listen(self._save_soon)
        self._save_soon()

        def rest() -> None:
            stop_listening()
            self._resting[entry_id] = _entries(self._followed.pop(entry_id), {})

        return rest

    def forget(self, entry_id: str) -> None:
        if self._resting.pop(entry_id, None):
            self._saved = None
            self._save_soon()

    def save(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        fingerprint = [
            (one.serial, one.lifetime.deadline)
            for display in self._followed.values()
            for one in display.stage.stack
            if one.is_durable
        ]
        if fingerprint == self._saved:
            return
        self._saved = fingerprint
        shared: dict[int, list[Record]] = {}
        held = self._resting | {name: _entries(one, shared) for name, one in self._followed.items()}
        # Many displays often hold one document, which is written once.
        documents = {str(id(one)): one for entries in held.values() for _, one in entries}
        displays = {
            entry_id: [record | {"document": str(id(document))} for record, document in entries]
            for entry_id, entries in held.items()
            if entries
        }
        self._store.async_delay_save(lambda: {"displays": displays, "documents": documents})

    def _save_soon(self) -> None:
        self._timer = self._timer or self._hass.loop.call_later(_SAVE_SECONDS, self.save)

    async def _async_resume(self, display: Display, record: Record, parts: list[Record]) -> None:
        options, lifetime = records.read_presentation(record, self._rooms.get)
        document = records.read_document(parts)
        if lifetime.deadline is not None and lifetime.deadline <= self._hass.loop.time():
            return
        if await async_still_allowed(self._hass, options, display, document):
            content = await LiveDocument.async_create(self._house, document)
            content.rehearse()
            stack = display.stage.stack
            is_superseded = any(one.options.slot == options.slot for one in stack)
            if admits(options.audience, display.device_id, display.room) and not is_superseded:
                display.stage.resume(options, content, lifetime)


def _read_entries(held: list[Record], documents: dict[str, list[Record]]) -> list[_Entry]:
    entries = []
    with skipping_damage("presentations of a display"):
        for record in held:
            with skipping_damage("presentation"):
                entries.append((record, documents[record["document"]]))
    return entries


def _entries(display: Display, shared: dict[int, list[Record]]) -> list[_Entry]:
    entries = []
    for presentation in sorted(display.stage.stack, key=lambda one: one.position):
        if presentation.is_durable:
            document = presentation.content.document
            if id(document) not in shared:
                shared[id(document)] = records.document_record(document)
            entries.append((records.presentation_record(presentation), shared[id(document)]))
    return entries
