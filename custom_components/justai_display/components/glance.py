"""What is read in passing: a clock, the weather and badges, with no tiles around them."""

from typing import TypedDict

from ..document.kinds import CHILDREN
from ..document.record import Record
from ..protocol.capabilities import DASHBOARD
from ..protocol.values import Nodes
from .component import Component


class GlanceNode(TypedDict):
    children: Nodes


COMPONENT = Component(
    type="glance",
    purpose="A side column",
    capability=DASHBOARD,
    fields=Record({"children": CHILDREN}),
    sends=GlanceNode,
    is_blank=lambda _: True,
    example={
        "children": [
            {"type": "clock", "date": True},
            {"type": "weather", "entity_id": "weather.home"},
            {"type": "badge", "entity_id": "sensor.power"},
        ]
    },
)
