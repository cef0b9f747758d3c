"""A bar that fills."""

from typing import NotRequired, TypedDict

from ..document.context import ValidationContext
from ..document.kinds import ATTRIBUTE, LABEL, NUMBER, entity
from ..document.model import Fields
from ..document.problems import Problem
from ..document.record import Record
from ..document.values import as_number
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Value
from .component import Component, Traits
from .state_binding import StateBinding


class ProgressNode(TypedDict):
    value: float | None
    max: NotRequired[float]
    label: NotRequired[Value]
    unit: NotRequired[Value]


def _check_max(fields: Fields, path: str, _: ValidationContext) -> None:
    if "max" in fields and (fields["max"] is None or fields["max"] <= 0):
        raise Problem("expected_positive", f"{path}.max")


class ProgressBinding(StateBinding):
    def fields(self) -> Fields:
        fields = self.with_state(self.part.fields)
        fields = fields | {"value": as_number(fields["value"])}
        shows_state = "attribute" not in self.part.fields
        attributes: Fields = self.state.attributes if self.state and shows_state else {}
        # A counter has the second.
        highest = as_number(attributes.get("max", attributes.get("maximum")))
        if highest is not None and highest > 0:
            return {"max": highest} | fields
        return fields


COMPONENT = Component(
    type="progress",
    purpose="A bar from 0 to max (100)",
    capability=TEXTUAL,
    fields=Record(
        {
            "value?": NUMBER,
            "entity_id?": entity(),
            "attribute?": ATTRIBUTE,
            "max?": NUMBER,
            "label?": LABEL,
        },
        literal=("value",),
        finish=_check_max,
    ),
    sends=ProgressNode,
    traits=Traits(tile=True),
    binding=ProgressBinding,
    example={"label": "Dishwasher", "value": 65},
)
