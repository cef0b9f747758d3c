"""A framed group."""

from typing import NotRequired, TypedDict

from ..document.blankness import has_blank_text
from ..document.kinds import CHILDREN, LABEL
from ..document.record import Record
from ..protocol.values import Nodes, Value
from .component import Component


class CardNode(TypedDict):
    children: Nodes
    title: NotRequired[Value]


COMPONENT = Component(
    type="card",
    purpose="A framed group",
    capability=None,
    fields=Record({"children": CHILDREN, "title?": LABEL}),
    sends=CardNode,
    is_blank=has_blank_text,
    example={
        "title": "Living room",
        "children": [
            {"type": "stat", "value": 21.5, "unit": "°C"},
            {"type": "text", "text": "Heating until 22:00"},
        ],
    },
)
