"""Tiles in columns."""

from typing import NotRequired, TypedDict

from ..document.kinds import CHILDREN, whole_number
from ..document.limits import MAX_COLUMNS
from ..document.record import Record
from ..protocol.capabilities import DASHBOARD
from ..protocol.values import Nodes
from .component import Component, Traits


class GridNode(TypedDict):
    children: Nodes
    columns: NotRequired[int]


COMPONENT = Component(
    type="grid",
    purpose="Tiles in columns",
    capability=DASHBOARD,
    fields=Record({"children": CHILDREN, "columns?": whole_number(1, MAX_COLUMNS)}),
    sends=GridNode,
    traits=Traits(boxless=True),
    is_blank=lambda _: True,
    example={
        "children": [
            {"type": "stat", "label": "Solar", "value": 3240, "unit": "W"},
            {"type": "stat", "label": "House", "value": 870, "unit": "W"},
            {"type": "stat", "label": "Battery", "value": 82, "unit": "%"},
            {"type": "stat", "label": "Car", "value": 310, "unit": "km"},
        ]
    },
)
