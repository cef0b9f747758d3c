"""The running time."""

from dataclasses import replace
from typing import NotRequired, TypedDict

from ..document.kinds import FLAG, TIME_ZONE
from ..document.record import Record
from ..protocol.capabilities import TEXTUAL
from .component import Component, Traits

_ALARMS = replace(FLAG, words="`true` shows the next alarm, and opens the alarms at a tap")


class ClockNode(TypedDict):
    time_zone: NotRequired[str]
    date: NotRequired[bool]
    seconds: NotRequired[bool]
    alarms: NotRequired[bool]


COMPONENT = Component(
    type="clock",
    purpose="The running time",
    capability=TEXTUAL,
    fields=Record({"time_zone?": TIME_ZONE, "date?": FLAG, "seconds?": FLAG, "alarms?": _ALARMS}),
    sends=ClockNode,
    traits=Traits(tile=True, lettering="figure"),
    is_quick=lambda written: "time_zone" not in written,
    example={"date": True},
)
