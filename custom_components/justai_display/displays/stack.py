"""The order of a display's presentations."""

from collections.abc import Iterator

from ..protocol.values import Layout
from .presentation import Presentation

MAX_PRESENTATIONS = 20
MAX_NOTIFICATIONS = 20


def _height(presentation: Presentation) -> tuple[int, int]:
    return presentation.options.priority.rank, presentation.position


class Stack:
    """A newcomer only hides what it replaces until it has settled.

    So if it fails, taking it out is all that is needed to have the previous content back.
    """

    def __init__(self) -> None:
        self._entries: list[Presentation] = []

    def __iter__(self) -> Iterator[Presentation]:
        return iter(self._entries.copy())

    def __contains__(self, presentation: Presentation) -> bool:
        return presentation in self._entries

    def add(self, presentation: Presentation) -> None:
        previous = self.find(presentation.id)
        presentation.position = previous.position if previous else presentation.options.number
        self._entries.append(presentation)

    def remove(self, presentation: Presentation) -> None:
        self._entries.remove(presentation)

    def find(self, presentation_id: str) -> Presentation | None:
        return next((one for one in reversed(self._entries) if one.id == presentation_id), None)

    def current(self) -> list[Presentation]:
        """Return what is not being replaced, top first."""
        newest = {one.id: one for one in self._entries}
        by_slot = {one.options.slot: one for one in self._entries if newest[one.id] is one}
        ordered = sorted(by_slot.values(), key=_height, reverse=True)
        # Notifications share their places among themselves, and the oldest gets the highest.
        line = [one for one in ordered if one.options.takes_turns]
        return [line.pop() if one.options.takes_turns else one for one in ordered]

    def notifications(self) -> set[str]:
        """Return the ids of those in line, the one whose turn it is included."""
        return {one.id for one in self._entries if one.options.takes_turns}

    def on_top(self, *, only_waking: bool = False) -> dict[Layout, Presentation]:
        awake = (one for one in reversed(self.current()) if one.lifetime.wakes or not only_waking)
        on_top = {one.options.layout: one for one in awake}
        full, corner = on_top.get(Layout.FULL), on_top.get(Layout.CORNER)
        if full and corner and full.options.priority.rank > corner.options.priority.rank:
            del on_top[Layout.CORNER]  # It would hide a part of that.
        return on_top

    def replaced_by(self, presentation: Presentation) -> list[Presentation]:
        earlier = self._entries[: self._entries.index(presentation)]
        return [one for one in earlier if presentation.options.replaces(one.options)]

    def overflow(self) -> list[Presentation]:
        """Return the oldest of the lowest priority, if the stack holds too many."""
        settled = [one for one in self._entries if one.settled and not one.options.takes_turns]
        return sorted(settled, key=_height)[:-MAX_PRESENTATIONS]
