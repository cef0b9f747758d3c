"""A bulleted or numbered list."""

from typing import NotRequired, TypedDict

from ..document.blankness import is_blank
from ..document.kinds import FLAG, TEXT, list_of
from ..document.limits import MAX_ITEMS
from ..document.model import Fields
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Value
from .component import Component, Traits


class ListNode(TypedDict):
    items: list[Value]
    ordered: NotRequired[bool]


def _has_blank_items(fields: Fields) -> bool:
    """A list with no items says so."""
    return bool(fields["items"]) and all(map(is_blank, fields["items"]))


COMPONENT = Component(
    type="list",
    purpose="A bulleted or numbered list",
    capability=TEXTUAL,
    fields=Record({"items": list_of(TEXT, MAX_ITEMS), "ordered?": FLAG}),
    sends=ListNode,
    traits=Traits(tile=True),
    is_blank=_has_blank_items,
    example={"items": ["Milk", "Bread", "Apples", "Coffee"]},
)
