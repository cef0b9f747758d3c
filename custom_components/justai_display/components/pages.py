"""Pages, of which each display has one open."""

from typing import TypedDict

from ..document.kinds import CHILDREN
from ..document.record import Record
from ..protocol.capabilities import INTERACTIVE
from ..protocol.values import Nodes
from .component import Component, Traits


class PagesNode(TypedDict):
    children: Nodes


COMPONENT = Component(
    type="pages",
    purpose="Pages with tabs",
    capability=INTERACTIVE,
    fields=Record({"children": CHILDREN}),
    most=1,
    holds="page",
    shows_one_child=True,
    sends=PagesNode,
    traits=Traits(boxless=True),
    is_blank=lambda _: True,
    example={
        "children": [
            {
                "type": "page",
                "title": "Kitchen",
                "icon": "mdi:home",
                "children": [
                    {"type": "control", "entity_id": "light.ceiling"},
                    {"type": "control", "entity_id": "cover.blinds"},
                ],
            },
            {
                "type": "page",
                "title": "Shopping",
                "icon": "mdi:cart",
                "children": [{"type": "todo", "entity_id": "todo.shopping_list"}],
            },
        ]
    },
)
