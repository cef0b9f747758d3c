"""An entity's name and state, in one low line."""

from typing import Literal, NotRequired, TypedDict

from ..document.kinds import FLAG, ICON, LABEL, entity, one_of, one_or_list_of
from ..document.model import Fields
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import IconPath, Moment, Value
from .component import Component, Traits
from .measurement import Measurement, measurement_of
from .state_binding import StateBinding

_MAX_ENTITIES = 3


class BadgeNode(TypedDict):
    label: NotRequired[Value]
    icon: IconPath
    values: list[Measurement]
    level: NotRequired[Literal["warning", "error"]]


class BadgeBinding(StateBinding):
    def fields(self) -> Fields:
        written, first = self.part.fields, self.state
        values = [
            measurement_of(self.context, state, {}) if state else {"value": None}
            for state in map(self.hass.states.get, self.entity_ids)
        ]
        if first and "level" in written:
            since = Moment(moment=first.last_changed.isoformat())
            values.append({"value": since, "form": "relative"})
        icon = self.context.icons.name_of(first) if first else None
        name = {"label": self.name_of(self.entity_ids[0])} if written.get("named", True) else {}
        return {"icon": icon, "values": values} | name | written


COMPONENT = Component(
    type="badge",
    purpose="A small state",
    capability=TEXTUAL,
    fields=Record(
        {
            "entity_id": one_or_list_of(entity(), _MAX_ENTITIES),
            "label?": LABEL,
            "named?": FLAG,
            "icon?": ICON,
            "level?": one_of("warning", "error"),
        }
    ),
    sends=BadgeNode,
    traits=Traits(unframed=True),
    binding=BadgeBinding,
    example={"entity_id": "binary_sensor.front_door"},
)
