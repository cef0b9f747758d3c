"""A question with one button for each answer."""

from typing import NotRequired, TypedDict

from ..document.context import ValidationContext
from ..document.kinds import ACTION, ANSWER, LABEL, TEXT, list_of
from ..document.limits import MAX_ITEMS
from ..document.model import Fields
from ..document.record import Record
from ..protocol.capabilities import INTERACTIVE
from ..protocol.values import Answer, Value
from .component import Component


class ChoiceOption(TypedDict):
    label: Value
    value: Answer


class ChoiceNode(TypedDict):
    action: str
    options: list[ChoiceOption]
    text: NotRequired[Value]


def _answer_with_label(fields: Fields, _path: str, _context: ValidationContext) -> None:
    label = fields["label"]
    fields.setdefault("value", label["moment"] if isinstance(label, dict) else label)


_OPTION = Record({"label": LABEL, "value?": ANSWER}, finish=_answer_with_label).as_kind(
    shorthand=lambda label: {"label": label, "value": label}
)


COMPONENT = Component(
    type="choice",
    purpose="A question with one button for each answer",
    capability=INTERACTIVE,
    fields=Record(
        {"action": ACTION, "options": list_of(_OPTION, MAX_ITEMS, at_least_one=True), "text?": TEXT}
    ),
    sends=ChoiceNode,
    offers=lambda fields: [(fields["action"], option["value"]) for option in fields["options"]],
    example={
        "text": "What's for dinner?",
        "action": "dinner",
        "options": ["Pasta", "Curry", "Soup"],
    },
)
