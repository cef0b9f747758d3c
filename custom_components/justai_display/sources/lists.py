"""Calendars and to-do lists."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
import logging
from typing import Any

from homeassistant.components.calendar import CalendarEntity, CalendarEvent
from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.components.todo.entity import TodoListEntity
from homeassistant.core import CALLBACK_TYPE
from homeassistant.util import dt as dt_util

from ..document.agenda import agenda, midnight
from ..document.limits import MAX_ITEMS, MAX_LABEL
from ..document.model import Node, Part
from .source import House, Source

_LOGGER = logging.getLogger(__name__)

_FIRST_FRAME_SECONDS = 3
_FETCH_SECONDS = 60
_REFETCH_SECONDS = 300
_UNDO_SECONDS = 60


class _ListSource(Source):
    """The state of these entities is only a summary, so the entity itself is followed."""

    def entity(self) -> Any:
        entity_id = self.entity_ids[0]
        component = self.hass.data.get(entity_id.partition(".")[0])
        entity = component.get_entity(entity_id) if component else None
        return entity if entity and entity.available else None

    def subscribe(self, entity: Any, changed: Callable[..., None]) -> CALLBACK_TYPE:
        raise NotImplementedError

    def follow(self, changed: Callable[[], None]) -> list[CALLBACK_TYPE]:
        stops: list[CALLBACK_TYPE] = []

        def stop() -> None:
            while stops:
                stops.pop()()

        def subscribe_anew() -> None:
            """A reload of its integration makes a new entity."""
            stop()
            if entity := self.entity():
                stops.append(self.subscribe(entity, lambda _: changed()))

        subscribe_anew()
        return [*super().follow(subscribe_anew), *super().follow(changed), stop]


class TodoSource(_ListSource):
    def __init__(self, house: House, part: Part) -> None:
        super().__init__(house, part)
        self._seen_open: set[str | None] = set()

    def subscribe(self, entity: TodoListEntity, changed: Callable[..., None]) -> CALLBACK_TYPE:
        return entity.async_subscribe_updates(changed)

    def follow(self, changed: Callable[[], None]) -> list[CALLBACK_TYPE]:
        """Ticked items leave once the list has been left alone, or a wall would fill with them."""

        def tidy() -> None:
            self._seen_open.clear()
            changed()

        timer = self.hass.loop.call_later(_UNDO_SECONDS, tidy)

        def on_change() -> None:
            nonlocal timer
            timer.cancel()
            timer = self.hass.loop.call_later(_UNDO_SECONDS, tidy)
            changed()

        def stop() -> None:
            timer.cancel()

        return [*super().follow(on_change), stop]

    def fields(self) -> Node:
        entity: TodoListEntity | None = self.entity()
        all_items = (entity.todo_items if entity else None) or []
        # What is ticked while it is on screen stays in its place, so that a slip can be undone.
        self._seen_open &= {item.uid for item in all_items}
        self._seen_open |= {one.uid for one in all_items if one.status != TodoItemStatus.COMPLETED}
        items = [
            {
                "uid": item.uid or item.summary,
                "summary": (item.summary or "")[:MAX_LABEL],
                "done": item.status == TodoItemStatus.COMPLETED,
            }
            for item in all_items
            if item.uid in self._seen_open
        ]
        features = (entity.supported_features if entity else None) or 0
        return self.part.fields | {
            "label": self.name_of(self.entity_ids[0]),
            "items": items[:MAX_ITEMS] if entity else None,
            "editable": bool(features & TodoListEntityFeature.UPDATE_TODO_ITEM),
        }


class CalendarSource(_ListSource):
    def __init__(self, house: House, part: Part) -> None:
        super().__init__(house, part)
        self._days: int = part.fields.get("days", 7)
        self._events: list[CalendarEvent] | None = None

    async def async_load(self) -> None:
        await self._async_fetch(_FIRST_FRAME_SECONDS)
        if self._events is None:
            self.warning = "the calendar did not answer"

    def subscribe(self, entity: CalendarEntity, changed: Callable[..., None]) -> CALLBACK_TYPE:
        now = dt_util.now()
        return entity.async_subscribe_events(now, now + timedelta(days=1), changed)

    def fields(self) -> Node:
        days = None if self._events is None else agenda(self._events, dt_util.now(), self._days)
        return self.part.fields | {"label": self.name_of(self.entity_ids[0]), "agenda": days}

    def follow(self, changed: Callable[[], None]) -> list[CALLBACK_TYPE]:
        is_stale = asyncio.Event()
        if self._events is None:
            is_stale.set()

        async def keep_fetching() -> None:
            while True:
                now = dt_util.now()
                tomorrow = midnight(now.date() + timedelta(days=1), now)
                with suppress(TimeoutError):
                    left = tomorrow.timestamp() - now.timestamp()
                    async with asyncio.timeout(min(_REFETCH_SECONDS, left)):
                        await is_stale.wait()
                is_stale.clear()
                await self._async_fetch(_FETCH_SECONDS)
                changed()
                await asyncio.sleep(1)  # Some calendars write their state whenever they are asked.

        task = self.hass.async_create_background_task(keep_fetching(), "display calendar")
        return [*super().follow(is_stale.set), task.cancel]  # type: ignore[list-item]

    async def _async_fetch(self, patience: float) -> None:
        entity: CalendarEntity | None = self.entity()
        if entity is None:
            self._events = None
            return
        now = dt_util.now()
        start, end = (midnight(now.date() + timedelta(days=n), now) for n in (0, self._days))
        try:
            async with asyncio.timeout(patience):
                self._events = await entity.async_get_events(self.hass, start, end)
        except Exception:  # Another integration's fault must cost only this node.
            _LOGGER.debug("No events from %s", entity.entity_id, exc_info=True)
