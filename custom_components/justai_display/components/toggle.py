"""A switch that people can flip."""

from typing import TypedDict

from ..document.kinds import LABEL, entity
from ..document.model import Fields
from ..document.record import Record
from ..protocol.capabilities import INTERACTIVE
from ..protocol.values import IconPath, Value
from .component import Action, Command, Component, Traits
from .state_binding import StateBinding


class ToggleNode(TypedDict):
    label: Value
    icon: IconPath
    on: bool | None
    available: bool
    """It can be switched, also while nobody knows whether it is on."""


class SetSwitch(TypedDict):
    on: bool


class ToggleBinding(StateBinding):
    def fields(self) -> Fields:
        state = self.state
        return {
            "label": self.name_of(self.entity_ids[0]),
            "icon": self.context.icons.name_of(state) if state else None,
            "on": {"on": True, "off": False}.get(state.state) if state else None,
            "available": state is not None and state.state != "unavailable",
        } | self.part.fields


def _switch(binding: ToggleBinding, arguments: SetSwitch) -> Action:
    return Action(binding.entity_ids[0], "turn_on" if arguments["on"] else "turn_off", {})


COMPONENT = Component(
    type="toggle",
    purpose="A switch that people can flip",
    capability=INTERACTIVE,
    fields=Record(
        {"entity_id": entity("light", "switch", "fan", "input_boolean"), "label?": LABEL}
    ),
    sends=ToggleNode,
    traits=Traits(flows=True),
    binding=ToggleBinding,
    commands={"set": Command(SetSwitch, _switch)},
    example={"entity_id": "light.kitchen"},
)
