"""A title."""

from typing import NotRequired, TypedDict

from ..document.blankness import is_blank
from ..document.kinds import ICON, LABEL, whole_number
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import IconPath, Value
from .component import Component, Traits


class HeadingNode(TypedDict):
    text: Value
    level: NotRequired[int]
    icon: NotRequired[IconPath]


COMPONENT = Component(
    type="heading",
    purpose="A title",
    capability=TEXTUAL,
    fields=Record({"text": LABEL, "level?": whole_number(1, 6), "icon?": ICON}),
    sends=HeadingNode,
    traits=Traits(unframed=True, lettering="title"),
    is_blank=lambda fields: is_blank(fields["text"]) and "icon" not in fields,
    spoken=("text",),
    example={"text": "Good morning", "icon": "mdi:weather-sunset-up"},
)
