"""A screen at rest: the clock, by itself or in front of photos."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..components import badge, calendar, idle_clock, next_event, photo_frame, weather_line
from ..document.model import Document, Fields, Part
from ..settings.display import DisplaySettings

_MOST_BADGES = 24


def resting_screen(
    chosen: DisplaySettings, weather: str | None, home: Document | None = None
) -> Fields:
    """It keeps the next event and the warnings of the home screen, and reveals nothing more."""
    children = [weather_line.COMPONENT.written(entity_id=weather)] if weather else []
    parts = list(_with_conditions(home.roots, ())) if home else []
    calendars = dict.fromkeys(
        str(entity_id)
        for part, conditions in parts
        if part.type == calendar.COMPONENT.type and not conditions
        for entity_id in part.fields["entity_id"]
    )
    if calendars:
        entity_ids = list(calendars)[: calendar.MAX_CALENDARS]
        children.append(next_event.COMPONENT.written(entity_id=entity_ids))
    children += [
        part.as_written() | {"visibility": conditions}
        for part, conditions in parts
        if part.type == badge.COMPONENT.type and "level" in part.fields
    ][:_MOST_BADGES]
    clock = idle_clock.COMPONENT.written(children=children)
    if not chosen.has_photos:
        return clock
    return photo_frame.COMPONENT.written(
        folder=chosen.photo_folder, seconds=chosen.photo_seconds, children=[clock]
    )


def _with_conditions(
    parts: Iterable[Part], inherited: Iterable[Any]
) -> Iterator[tuple[Part, list[Any]]]:
    """Each part that needs no template, with its own conditions and those of what holds it."""
    for part in parts:
        conditions = [*inherited, *part.visibility]
        if part.templated is None:
            yield part, conditions
        yield from _with_conditions(part.children or (), conditions)
