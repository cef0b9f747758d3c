"""One large value."""

from typing import Literal, NotRequired

from ..document.context import ValidationContext
from ..document.kinds import ATTRIBUTE, ICON, LABEL, entity, one_of, whole_number
from ..document.model import Fields
from ..document.problems import Problem
from ..document.record import Kind, Record
from ..document.values import read_number
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import IconPath, Value
from .component import Component, Fit, Traits
from .measurement import Measurement
from .state_binding import StateBinding, finish_measurement

# Nobody who asks to see one of these means its state.
_NOT_A_VALUE = {"button", "calendar", "input_button", "scene", "script", "todo"}
_DIRECTION = one_of("up", "down", "flat")


class StatNode(Measurement):
    label: NotRequired[Value]
    icon: NotRequired[IconPath]
    trend: NotRequired[Literal["up", "down", "flat"]]


def _read_trend(raw: object, path: str, context: ValidationContext) -> object:
    """Let a change such as -0.4 stand for its direction."""
    try:
        change = read_number(raw, path)
    except Problem:
        return _DIRECTION.read(raw, path, context)
    if not change:
        return "flat"
    return "up" if change > 0 else "down"


_TREND = Kind(_read_trend, f"{_DIRECTION.words}, or a signed number", _DIRECTION.shape)


class StatBinding(StateBinding):
    def fields(self) -> Fields:
        fields = self.with_state(self.part.fields)
        if (state := self.state) and "attribute" not in self.part.fields:
            return {"icon": self.context.icons.name_of(state)} | fields
        return fields


COMPONENT = Component(
    type="stat",
    purpose="One large value",
    capability=TEXTUAL,
    fields=Record(
        {
            "value?": LABEL,
            "entity_id?": entity(),
            "attribute?": ATTRIBUTE,
            "label?": LABEL,
            "unit?": LABEL,
            "precision?": whole_number(0, 10),
            "icon?": ICON,
            "trend?": _TREND,
        },
        literal=("value",),
        finish=finish_measurement,
    ),
    sends=StatNode,
    traits=Traits(tile=True, lettering="figure"),
    binding=StatBinding,
    suits=lambda domain: Fit.NONE if domain in _NOT_A_VALUE else Fit.PLAIN,
    example={
        "label": "Solar power",
        "value": 3240,
        "unit": "W",
        "icon": "mdi:solar-power",
        "trend": "up",
    },
)
