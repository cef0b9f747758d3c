"""A shopping list."""

from datetime import timedelta
from uuid import uuid4

from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.components.todo.entity import TodoItem, TodoListEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType
from homeassistant.util import dt as dt_util


async def async_setup_platform(
    hass: HomeAssistant,
    config: ConfigType,
    async_add_entities: AddEntitiesCallback,
    discovery_info: DiscoveryInfoType | None = None,
) -> None:
    async_add_entities([ShoppingList()])


class ShoppingList(TodoListEntity):
    _attr_name = "Shopping list"
    _attr_unique_id = "shopping_list"
    _attr_should_poll = False
    _attr_supported_features = (
        TodoListEntityFeature.CREATE_TODO_ITEM
        | TodoListEntityFeature.UPDATE_TODO_ITEM
        | TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
    )

    def __init__(self) -> None:
        self._attr_todo_items = [
            TodoItem(name, name.lower(), TodoItemStatus.NEEDS_ACTION)
            for name in ("Milk", "Bread", "Apples", "Coffee")
        ]
        self._attr_todo_items[-1].due = dt_util.now().date() + timedelta(days=1)

    async def async_create_todo_item(self, item: TodoItem) -> None:
        item.uid = uuid4().hex
        self._attr_todo_items = [*(self.todo_items or ()), item]
        self.async_write_ha_state()

    async def async_update_todo_item(self, item: TodoItem) -> None:
        items = self.todo_items or ()
        self._attr_todo_items = [item if one.uid == item.uid else one for one in items]
        self.async_write_ha_state()
