"""Calls end up as if they had run in the order in which they were made, however long each takes."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from .display import Display
from .presentation import Options


@dataclass(eq=False)
class PendingCall:
    """A `show` or `update` whose content is still being read and loaded."""

    options: Options
    displays: set[Display]
    """Those that it may reach."""
    is_update: bool
    overtaken_on: set[Display] = field(default_factory=set)
    """Where a later call has already replaced or closed it."""
    is_over: asyncio.Event = field(default_factory=asyncio.Event)


class CallOrder:
    """A show or close never waits. It marks the earlier calls that it has made pointless."""

    def __init__(self) -> None:
        self._pending: list[PendingCall] = []

    @contextmanager
    def pending(
        self, options: Options, displays: Iterable[Display], *, is_update: bool = False
    ) -> Iterator[PendingCall]:
        call = PendingCall(options, set(displays), is_update)
        self._pending.append(call)
        try:
            yield call
        finally:
            self._pending.remove(call)
            call.is_over.set()

    def on_their_way_to(self, display: Display) -> list[Options]:
        return [
            call.options
            for call in self._pending
            if not call.is_update and display in call.displays and display not in call.overtaken_on
        ]

    def close(self, display: Display, is_meant: Callable[[Options], bool]) -> None:
        for call in self._pending:
            if display in call.displays and is_meant(call.options):
                call.overtaken_on.add(display)

    def replace(self, display: Display, shown: Options) -> None:
        self.close(display, lambda other: other.number < shown.number and shown.replaces(other))

    async def wait_for_earlier(self, update: PendingCall) -> None:
        """An update builds on what the calls before it made of its presentation."""
        for call in self._pending[: self._pending.index(update)]:
            is_same = call.options.presentation_id == update.options.presentation_id
            if is_same and (call.displays - call.overtaken_on) & update.displays:
                await call.is_over.wait()
