"""The clock of the idle screen, with its children under it."""

from typing import TypedDict

from ..document.kinds import CHILDREN
from ..document.record import Record
from ..protocol.values import Nodes
from .component import Component, Traits


class IdleClockNode(TypedDict):
    children: Nodes


COMPONENT = Component(
    type="idle-clock",
    purpose="The time and date, on a screen at rest",
    capability=None,
    fields=Record({"children": CHILDREN}),
    sends=IdleClockNode,
    traits=Traits(owns_screen=True),
    is_public=False,
    example={"children": []},
)
