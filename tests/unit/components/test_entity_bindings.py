"""Lists that stay on a wall for days, and calendars that are slow."""

import asyncio
from datetime import timedelta
from unittest.mock import Mock

from homeassistant.components.calendar import CalendarEvent
from homeassistant.components.todo.const import TodoItemStatus
from homeassistant.components.todo.entity import TodoItem
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.justai_display.components.calendar import CalendarBinding
from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.components.todo import TodoBinding
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate


def binding_for(hass, kind, domain, entity):
    hass.data[domain] = Mock(get_entity=lambda _: entity)
    part = validate(
        {"type": domain, "entity_id": f"{domain}.ours"}, ValidationRules(CATALOG)
    ).roots[0]
    return kind(Mock(hass=hass), part)


async def pass_time(hass, freezer, seconds):
    await asyncio.sleep(0)
    freezer.tick(seconds)
    async_fire_time_changed(hass)
    for _ in range(5):
        await asyncio.sleep(0)


async def test_a_ticked_item_leaves_a_minute_later(hass, freezer):
    milk, bread = [TodoItem(name, name, TodoItemStatus.NEEDS_ACTION) for name in ("Milk", "Bread")]
    entity = Mock(todo_items=[milk, bread], supported_features=4)
    binding = binding_for(hass, TodoBinding, "todo", entity)
    drawn = [binding.fields()]
    stops = binding.follow(lambda: drawn.append(binding.fields()))

    milk.status = TodoItemStatus.COMPLETED
    entity.async_subscribe_updates.call_args.args[0]([])
    await pass_time(hass, freezer, 50)
    assert [one["done"] for one in drawn[-1]["items"]] == [True, False]
    await pass_time(hass, freezer, 15)

    assert [one["summary"] for one in drawn[-1]["items"]] == ["Bread"]
    for stop in stops:
        stop()


async def test_a_slow_calendar_misses_the_first_frame_and_then_fills_in(hass, freezer):
    async def get_events(*_):
        await asyncio.sleep(10)
        today = dt_util.now().date()
        return [CalendarEvent(today, today + timedelta(days=2), "Fair")]

    binding = binding_for(hass, CalendarBinding, "calendar", Mock(async_get_events=get_events))
    loading = asyncio.create_task(binding.async_load())
    await asyncio.sleep(0)
    await pass_time(hass, freezer, 4)
    await loading
    assert binding.warning

    stops = binding.follow(lambda: None)
    for _ in range(6):
        await pass_time(hass, freezer, 2)

    assert binding.fields()["agenda"][0]["events"] == [{"summary": "Fair", "calendar": 0}]
    for stop in stops:
        stop()


async def test_a_list_that_is_cut_counts_the_rest(hass):
    items = [
        TodoItem(str(number), str(number), TodoItemStatus.NEEDS_ACTION) for number in range(205)
    ]
    binding = binding_for(hass, TodoBinding, "todo", Mock(todo_items=items, supported_features=4))

    fields = binding.fields()

    assert (len(fields["items"]), fields["more"]) == (200, 5)
