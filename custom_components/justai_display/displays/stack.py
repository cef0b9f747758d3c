"""The order of a display's presentations."""

from collections.abc import Iterator
from itertools import count

from .presentation import Layout, Presentation, Priority

MAX_PRESENTATIONS = 20

_RANK = {priority: rank for rank, priority in enumerate(Priority)}


def _height(presentation: Presentation) -> tuple[int, int]:
    return _RANK[presentation.options.priority], presentation.position


def _replaces(new: Presentation, old: Presentation) -> bool:
    return new.id == old.id or new.options.slot == old.options.slot


class Stack:
    """A newcomer only hides what it replaces until it has settled.

    So if it fails, taking it out is all that is needed to have the previous content back.
    """

    def __init__(self) -> None:
        self._entries: list[Presentation] = []
        self._positions = count()

    def __iter__(self) -> Iterator[Presentation]:
        return iter(self._entries.copy())

    def __contains__(self, presentation: Presentation) -> bool:
        return presentation in self._entries

    def add(self, presentation: Presentation) -> None:
        previous = self.find(presentation.id)
        presentation.position = previous.position if previous else next(self._positions)
        self._entries.append(presentation)

    def remove(self, presentation: Presentation) -> None:
        self._entries.remove(presentation)

    def find(self, presentation_id: str) -> Presentation | None:
        return next((one for one in reversed(self._entries) if one.id == presentation_id), None)

    def current(self) -> list[Presentation]:
        """Return what is not being replaced, top first."""
        newest = {one.id: one for one in self._entries}
        by_slot = {one.options.slot: one for one in self._entries if newest[one.id] is one}
        return sorted(by_slot.values(), key=_height, reverse=True)

    def on_top(self, *, only_waking: bool = False) -> dict[Layout, Presentation]:
        awake = (one for one in reversed(self.current()) if one.lifetime.wakes or not only_waking)
        return {one.options.layout: one for one in awake}

    def replaced_by(self, presentation: Presentation) -> list[Presentation]:
        earlier = self._entries[: self._entries.index(presentation)]
        return [one for one in earlier if _replaces(presentation, one)]

    def overflow(self) -> list[Presentation]:
        """Return the oldest of the lowest priority, if the stack holds too many."""
        settled = [one for one in self._entries if one.settled]
        return sorted(settled, key=_height)[:-MAX_PRESENTATIONS]
