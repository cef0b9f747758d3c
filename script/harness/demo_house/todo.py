"""A shopping list."""

from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.components.todo.entity import TodoItem, TodoListEntity
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.helpers.typing import ConfigType, DiscoveryInfoType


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
    _attr_supported_features = TodoListEntityFeature.UPDATE_TODO_ITEM

    def __init__(self) -> None:
        self._attr_todo_items = [
            TodoItem(name, name.lower(), TodoItemStatus.NEEDS_ACTION)
            for name in ("Milk", "Bread", "Apples", "Coffee")
        ]

    async def async_update_todo_item(self, item: TodoItem) -> None:
        items = self.todo_items or ()
        self._attr_todo_items = [item if one.uid == item.uid else one for one in items]
        self.async_write_ha_state()
