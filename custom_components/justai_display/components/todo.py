"""A to-do list that people can tick off."""

from collections.abc import Callable
from typing import Annotated, NotRequired, TypedDict

from homeassistant.components.todo.const import TodoItemStatus, TodoListEntityFeature
from homeassistant.components.todo.entity import TodoListEntity
import probatio

from ..document.blankness import is_blank
from ..document.kinds import entity
from ..document.limits import MAX_ITEMS, MAX_LABEL, shortened
from ..document.model import Fields, Part
from ..document.record import Record
from ..protocol.capabilities import INTERACTIVE
from ..protocol.values import Moment, Value
from .binding import BindingContext, Stop
from .component import Action, Command, Component, NotOffered, Traits, made_for
from .entity_binding import EntityBinding

_UNDO_SECONDS = 60


class TodoItem(TypedDict):
    uid: str
    summary: str
    done: bool
    due: NotRequired[Moment]


class TodoNode(TypedDict):
    label: Value
    items: list[TodoItem] | None
    editable: bool
    extendable: bool
    more: int


class SetDone(TypedDict):
    item: Annotated[str, probatio.Length(max=1000)]
    done: bool


class AddItem(TypedDict):
    summary: Annotated[str, probatio.Length(max=MAX_LABEL)]


class TodoBinding(EntityBinding[TodoListEntity]):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._seen_open: set[str | None] = set()

    def subscribe(self, entity: TodoListEntity, changed: Callable[[], None]) -> Stop:
        return entity.async_subscribe_updates(lambda _: changed())

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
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

    def fields(self) -> Fields:
        entity = self.entity()
        all_items = (entity.todo_items if entity else None) or []
        # What is ticked while it is on screen stays in its place, so that a slip can be undone.
        self._seen_open &= {item.uid for item in all_items}
        self._seen_open |= {one.uid for one in all_items if one.status != TodoItemStatus.COMPLETED}
        items = [
            {
                "uid": item.uid or item.summary,
                "summary": shortened(item.summary or ""),
                "done": item.status == TodoItemStatus.COMPLETED,
            }
            | ({"due": Moment(moment=item.due.isoformat())} if item.due else {})
            for item in all_items
            if item.uid in self._seen_open
        ]
        self.left_out = max(len(items) - MAX_ITEMS, 0)
        features = (entity.supported_features if entity else None) or 0
        return {
            "label": self.name_of(self.entity_ids[0]),
            "items": items[:MAX_ITEMS] if entity else None,
            "more": self.left_out,
            "editable": bool(features & TodoListEntityFeature.UPDATE_TODO_ITEM),
            "extendable": bool(features & TodoListEntityFeature.CREATE_TODO_ITEM),
        }


def _tick(binding: TodoBinding, arguments: SetDone) -> Action:
    status = TodoItemStatus.COMPLETED if arguments["done"] else TodoItemStatus.NEEDS_ACTION
    data = {"item": arguments["item"], "status": status.value}
    return Action(binding.entity_ids[0], "update_item", data)


def _add(binding: TodoBinding, arguments: AddItem) -> Action:
    summary = " ".join(arguments["summary"].split())
    if is_blank(summary):
        raise NotOffered
    return Action(binding.entity_ids[0], "add_item", {"item": summary})


COMPONENT = Component(
    type="todo",
    purpose="A to-do list to tick off and add to",
    capability=INTERACTIVE,
    fields=Record({"entity_id": entity("todo")}),
    sends=TodoNode,
    traits=Traits(wide=True, tile=True),
    binding=TodoBinding,
    suits=made_for("todo"),
    commands={"set_done": Command(SetDone, _tick), "add": Command(AddItem, _add)},
    example={"entity_id": "todo.shopping_list"},
)
