"""Plain text."""

from typing import Literal, NotRequired, TypedDict

from ..document.blankness import has_blank_text
from ..document.kinds import TEXT, one_of
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Value
from .component import Component, Traits


class TextNode(TypedDict):
    text: Value
    size: NotRequired[Literal["small", "medium", "large"]]
    align: NotRequired[Literal["left", "center", "right"]]


COMPONENT = Component(
    type="text",
    purpose="Plain text",
    capability=TEXTUAL,
    fields=Record(
        {
            "text": TEXT,
            "size?": one_of("small", "medium", "large"),
            "align?": one_of("left", "center", "right"),
        }
    ),
    sends=TextNode,
    traits=Traits(unframed=True, lettering="text"),
    is_blank=has_blank_text,
    spoken=("text",),
    example={"text": "Dinner is ready"},
)
