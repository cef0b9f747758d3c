"""Components side by side."""

from typing import TypedDict

from ..document.kinds import CHILDREN
from ..document.record import Record
from ..protocol.values import Nodes
from .component import Component, Traits


class RowNode(TypedDict):
    children: Nodes


COMPONENT = Component(
    type="row",
    purpose="Side by side",
    capability=None,
    fields=Record({"children": CHILDREN}),
    sends=RowNode,
    traits=Traits(boxless=True),
    is_blank=lambda _: True,
    example={
        "children": [
            {"type": "stat", "label": "Inside", "value": 21.5, "unit": "°C"},
            {"type": "stat", "label": "Outside", "value": -3, "unit": "°C"},
        ]
    },
)
