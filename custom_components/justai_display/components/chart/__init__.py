"""Lines or bars."""

from typing import Literal, NotRequired, TypedDict

from ...document.context import ValidationContext
from ...document.kinds import ATTRIBUTE, LABEL, POINTS, entity, list_of, one_of
from ...document.limits import MAX_POINTS
from ...document.problems import Problem
from ...document.record import Kind, Record
from ...document.values import read_number
from ...protocol.capabilities import DASHBOARD
from ...protocol.values import Value
from ..component import Component, Traits
from .recorded import ChartBinding
from .written import finish_chart

_MAX_SERIES = 8
_MAX_HOURS = 24 * 366


class Series(TypedDict):
    label: NotRequired[Value]
    values: list[float | None]
    unit: NotRequired[Value]
    states: NotRequired[list[Value]]
    """The words for 0 and 1, if it has only those."""


class ChartNode(TypedDict):
    kind: Literal["line", "bar"]
    series: list[Series]
    unit: NotRequired[Value]
    axis: Literal["category", "number", "time"]
    positions: list[float]
    categories: NotRequired[list[Value]]
    stepped: NotRequired[bool]
    incomplete: NotRequired[bool]
    """The recorder has yet to answer."""


def _read_hours(raw: object, path: str, _: ValidationContext) -> float:
    hours = read_number(raw, path)
    if hours is None or hours <= 0:
        raise Problem("expected_positive", path)
    if hours > _MAX_HOURS:
        raise Problem("out_of_range", path, lowest=1, highest=_MAX_HOURS)
    return hours


_SERIES = Record(
    {"label?": LABEL, "values?": POINTS, "entity_id?": entity(), "attribute?": ATTRIBUTE},
    literal=("values",),
)

COMPONENT = Component(
    type="chart",
    purpose="Lines or bars, from values or an entity's history",
    capability=DASHBOARD,
    fields=Record(
        {
            "kind?": one_of("line", "bar"),
            "x?": list_of(LABEL, MAX_POINTS),
            "series": list_of(_SERIES.as_kind(), _MAX_SERIES, at_least_one=True),
            "hours?": Kind(_read_hours, f"hours of history, up to {_MAX_HOURS:,} (default 24)"),
            "unit?": LABEL,
        },
        finish=finish_chart,
    ),
    sends=ChartNode,
    traits=Traits(grows=True, wide=True, tile=True),
    binding=ChartBinding,
    example={
        "kind": "bar",
        "x": ["Mon", "Tue", "Wed", "Thu", "Fri"],
        "series": [
            {"label": "Solar", "values": [12.4, 9.1, 14.8, 6.3, 11]},
            {"label": "Used", "values": [8.2, 8.9, 7.5, 10.1, 9.4]},
        ],
        "unit": "kWh",
    },
)
