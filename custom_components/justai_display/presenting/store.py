"""Open presentations, kept over a reload or a restart."""

import asyncio
from collections.abc import Callable

from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback

from ..displays.call_order import CallOrder
from ..displays.display import Display
from ..displays.presentation import Presentation
from ..displays.routing import Room, admits
from ..document.model import Document
from ..storage.damage import skipping_damage
from ..storage.saver import Saver
from ..storage.stored_file import Write
from .callers import async_still_allowed
from .files import Entries, Entry, PresentationFiles
from .loader import Loader
from .stored_form import StoredPresentation

_CHECK_SECONDS = 1
# What opens or closes is saved at once. Changes to what stays open have a budget: 10 MB a day.
_CHANGE_BYTES_PER_SECOND = 115
_SAVED_UP_SECONDS = 900


class PresentationStore:
    def __init__(
        self,
        hass: HomeAssistant,
        loader: Loader,
        room_of: Callable[[str | None], Room],
        call_order: CallOrder,
    ) -> None:
        self._hass = hass
        self._loader = loader
        self._room_of = room_of
        self._call_order = call_order
        self._files = PresentationFiles(hass)
        self._saver = Saver(hass, self._prepare_writing)
        self._followed: dict[str, Display] = {}
        self._resting: dict[str, list[Entry]] = {}
        """Of displays that are not loaded. Both are by entry id."""
        self._slots: set[tuple[str, object]] = set()
        self._details: list[object] = []
        """These two are what the last check found."""
        self._is_urgent = False
        self._budget_spent_until = hass.loop.time() - _SAVED_UP_SECONDS
        self._timer: asyncio.TimerHandle | None = None

    async def async_load(self) -> None:
        self._resting = await self._files.async_load()

    async def async_restore(self, entry_id: str, display: Display) -> CALLBACK_TYPE:
        """Give a display what it had, and follow it. Return what puts it to rest again."""
        # Side by side, so that several slow sources do not add up.
        stored = self._resting.get(entry_id, ())
        await asyncio.gather(*(self._async_resume(display, *entry) for entry in stored))
        self._followed[entry_id] = display
        self.forget(entry_id)  # What was dropped here must leave the disk too.
        stop_listening = display.listen(self._check_soon)

        def rest() -> None:
            stop_listening()
            self._resting[entry_id] = _entries(self._followed.pop(entry_id))

        return rest

    def forget(self, entry_id: str) -> None:
        if self._resting.pop(entry_id, None):
            self._save_at_once(_CHECK_SECONDS)

    @callback
    def save(self) -> None:
        """For a shutdown or a change of the clock, after which the stored times would be wrong."""
        self._check()
        if self._slots:
            self._save_at_once()

    def _save_at_once(self, within: float = 0) -> None:
        self._is_urgent = True
        self._saver.save_within(within)

    def _check_soon(self) -> None:
        self._timer = self._timer or self._hass.loop.call_later(_CHECK_SECONDS, self._check)

    def _check(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        held = [
            (name, one) for name, display in self._followed.items() for one in _durable(display)
        ]
        slots = {(name, one.options.slot) for name, one in held}
        details: list[object] = [
            (one.serial, one.lifetime.deadline, one.lifetime.wakes) for _, one in held
        ]
        if slots != self._slots:
            self._save_at_once()
        elif details != self._details:
            self._saver.save_within(self._budget_spent_until - self._hass.loop.time())
        self._slots, self._details = slots, details

    def _prepare_writing(self) -> Write:
        followed = {name: _entries(display) for name, display in self._followed.items()}
        entries: Entries = self._resting | followed
        if not self._is_urgent:
            earliest = self._hass.loop.time() - _SAVED_UP_SECONDS
            cost = self._files.bytes_to_write(entries) / _CHANGE_BYTES_PER_SECOND
            self._budget_spent_until = max(self._budget_spent_until, earliest) + cost
        self._is_urgent = False
        return self._files.writing(entries)

    async def _async_resume(
        self, display: Display, stored: StoredPresentation, document: Document
    ) -> None:
        with skipping_damage("presentation"):
            options, lifetime = stored.options(self._room_of), stored.lifetime()
            if lifetime.deadline is not None and lifetime.deadline <= self._hass.loop.time():
                return
            if not await async_still_allowed(self._hass, options, display, document):
                return
            with self._call_order.pending(options, [display]) as call:
                content = await self._loader.async_bind(document, options.author)
            is_superseded = bool(call.overtaken_on) or any(
                one.options.slot == options.slot for one in display.presentations.stack
            )
            if admits(options.audience, display.device_id, display.room) and not is_superseded:
                display.presentations.resume(options, content, lifetime)


def _durable(display: Display) -> list[Presentation]:
    return [one for one in display.presentations.stack if one.is_durable]


def _entries(display: Display) -> list[Entry]:
    ordered = sorted(_durable(display), key=lambda one: one.position)
    return [(StoredPresentation.of(one), one.content.document) for one in ordered]
