"""The running time."""

from typing import NotRequired, TypedDict

from ..document.kinds import FLAG, TIME_ZONE
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from .component import Component, Traits


class ClockNode(TypedDict):
    time_zone: NotRequired[str]
    date: NotRequired[bool]
    seconds: NotRequired[bool]


COMPONENT = Component(
    type="clock",
    purpose="The running time",
    capability=TEXTUAL,
    fields=Record({"time_zone?": TIME_ZONE, "date?": FLAG, "seconds?": FLAG}),
    sends=ClockNode,
    traits=Traits(tile=True, lettering="figure"),
    is_quick=lambda written: "time_zone" not in written,
    example={"date": True},
)
