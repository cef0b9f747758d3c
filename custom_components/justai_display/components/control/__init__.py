"""One tile that fits an entity's domain and what it supports."""

from typing import Annotated, Literal, NotRequired, TypedDict

import probatio

from ...document.kinds import ICON, LABEL, entity
from ...document.model import Fields
from ...document.record import Record
from ...house.guarded import is_guarded
from ...protocol.capabilities import INTERACTIVE
from ...protocol.values import Colour, IconPath, Value
from ..binding import BindingContext
from ..component import Action, Command, Component, Traits, made_for
from ..measurement import Measurement
from .binding import ControlBinding
from .domains import DESCRIBERS, RUNNABLE
from .media_player import Playing
from .offers import AnyOfferNode, KeyNode, SliderNode, SwitchNode
from .security import own_code_of


class ControlNode(TypedDict):
    label: Value
    icon: IconPath
    shape: Literal["tile", "chip", "player"]
    available: bool
    state: list[Measurement]
    colour: Colour | None
    tap: SwitchNode | KeyNode | None
    drag: SliderNode | None
    keys: list[KeyNode]
    steppers: list[SliderNode]
    details: list[AnyOfferNode]
    playing: NotRequired[Playing]


class Operate(TypedDict):
    offer: Annotated[str, probatio.Length(max=40)]
    value: NotRequired[bool | int | float | str]


def _operate(binding: ControlBinding, arguments: Operate) -> Action:
    return binding.action_for(arguments["offer"], arguments.get("value"))


def _needs_pin(context: BindingContext, fields: Fields) -> bool:
    state = context.hass.states.get(fields["entity_id"])
    if context.is_from_a_model or state is None:
        return False
    return is_guarded(context.hass, state.entity_id) and own_code_of(state) is None


COMPONENT = Component(
    type="control",
    purpose="Operates a light, thermostat, cover, player, scene or other device",
    capability=INTERACTIVE,
    fields=Record({"entity_id": entity(*DESCRIBERS), "label?": LABEL, "icon?": ICON}),
    sends=ControlNode,
    traits=Traits(flows=True),
    binding=ControlBinding,
    commands={"operate": Command(Operate, _operate)},
    # "Show movie night" is more likely a wish to run it.
    suits=made_for(*(domain for domain in DESCRIBERS if domain not in RUNNABLE)),
    needs_pin=_needs_pin,
    example={"entity_id": "light.ceiling"},
)
