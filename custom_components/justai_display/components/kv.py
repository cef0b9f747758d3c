"""Labelled values."""

from collections.abc import Mapping
from typing import TypedDict

from ..document.context import ValidationContext
from ..document.kinds import ATTRIBUTE, LABEL, TEXT, entity, list_of
from ..document.limits import MAX_ITEMS
from ..document.model import Fields
from ..document.record import Kind, Record
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import Value
from .component import Component, Traits
from .measurement import Measurement
from .state_binding import StateBinding, finish_measurement


class Pair(Measurement):
    label: Value


class KvNode(TypedDict):
    items: list[Pair]


def _finish_pair(fields: Fields, path: str, context: ValidationContext) -> None:
    # Without a unit, "1.10" may be a version.
    if "unit" in fields:
        finish_measurement(fields, path, context)


_PAIR = Record(
    {
        "label?": LABEL,
        "value?": TEXT,
        "unit?": LABEL,
        "entity_id?": entity(),
        "attribute?": ATTRIBUTE,
    },
    literal=("label", "value"),
    finish=_finish_pair,
)
_PAIRS = list_of(_PAIR.as_kind(), MAX_ITEMS)


def _read_items(raw: object, path: str, context: ValidationContext) -> object:
    """Let `{Door: open}` stand for `[{label: Door, value: open}]`."""
    if isinstance(raw, Mapping):
        raw = [{"label": label, "value": value} for label, value in raw.items()]
    return _PAIRS.read(raw, path, context)


_ITEMS = Kind(_read_items, f"{_PAIRS.words}, or a mapping of label to value", _PAIRS.shape)


class KvBinding(StateBinding):
    def fields(self) -> Fields:
        return {"items": [self.with_state(pair) for pair in self.part.fields["items"]]}


COMPONENT = Component(
    type="kv",
    purpose="Labelled values",
    capability=TEXTUAL,
    fields=Record({"items": _ITEMS}),
    sends=KvNode,
    traits=Traits(wide=True, tile=True),
    binding=KvBinding,
    example={
        "items": [
            {"label": "Door code", "value": 4711},
            {"label": "Solar today", "value": 12.4, "unit": "kWh"},
            {"label": "Bin day", "value": "Tuesday"},
        ]
    },
)
