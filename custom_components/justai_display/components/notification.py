"""A message with a level."""

from typing import Literal, NotRequired, TypedDict

from ..document.blankness import has_blank_text
from ..document.context import ValidationContext
from ..document.kinds import ICON, LABEL, TEXT, one_of
from ..document.model import Fields
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import IconPath, Value
from .component import Component

_ICONS = {
    "info": "information-outline",
    "success": "check-circle-outline",
    "warning": "alert-outline",
    "error": "alert-octagon-outline",
}


class NotificationNode(TypedDict):
    text: Value
    title: NotRequired[Value]
    level: Literal["info", "success", "warning", "error"]
    icon: IconPath


def _add_icon(fields: Fields, path: str, context: ValidationContext) -> None:
    level = fields.setdefault("level", "info")
    if "icon" not in fields:
        fields["icon"] = context.refer(path, "icon", _ICONS[level])


COMPONENT = Component(
    type="notification",
    purpose="A message with a level",
    capability=TEXTUAL,
    fields=Record(
        {"text": TEXT, "title?": LABEL, "level?": one_of(*_ICONS), "icon?": ICON}, finish=_add_icon
    ),
    sends=NotificationNode,
    is_blank=has_blank_text,
    spoken=("title", "text"),
    example={"title": "Washing machine", "text": "The laundry is done.", "level": "success"},
)
