"""One button."""

from typing import NotRequired, TypedDict

from ..document.blankness import is_blank
from ..document.kinds import ACTION, ANSWER, ICON, LABEL
from ..document.record import Record
from ..protocol.capabilities import INTERACTIVE
from ..protocol.values import Answer, IconPath, Value
from .component import Component, Traits


class ButtonNode(TypedDict):
    label: Value
    action: str
    value: NotRequired[Answer]
    icon: NotRequired[IconPath]


COMPONENT = Component(
    type="button",
    purpose="One button",
    capability=INTERACTIVE,
    fields=Record({"label": LABEL, "action": ACTION, "value?": ANSWER, "icon?": ICON}),
    sends=ButtonNode,
    traits=Traits(unframed=True),
    is_blank=lambda fields: is_blank(fields["label"]) and "icon" not in fields,
    offers=lambda fields: [(fields["action"], fields.get("value"))],
    example={"label": "Open the door", "action": "open_door", "icon": "mdi:door-open"},
)
