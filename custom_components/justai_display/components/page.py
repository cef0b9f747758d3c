"""One of the pages."""

from typing import NotRequired, TypedDict

from ..document.kinds import CHILDREN, ICON, LABEL
from ..document.record import Record
from ..protocol.capabilities import INTERACTIVE
from ..protocol.values import IconPath, Nodes, Value
from .component import Component, Traits

MAX_PAGES = 12


class PageNode(TypedDict):
    title: Value
    icon: NotRequired[IconPath]
    open: NotRequired[bool]
    children: Nodes
    """None, unless it is open."""


COMPONENT = Component(
    type="page",
    purpose="A child of pages",
    capability=INTERACTIVE,
    fields=Record({"title": LABEL, "icon?": ICON, "children": CHILDREN}),
    most=MAX_PAGES,
    only_in="pages",
    sends=PageNode,
    traits=Traits(boxless=True),
    example={"title": "Notes", "children": [{"type": "text", "text": "Back at six"}]},
)
