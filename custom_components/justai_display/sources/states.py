"""Entity states in `stat`, `kv` and `progress`."""

from homeassistant.components.sensor import async_rounded_state
from homeassistant.core import State

from ..document.model import Node
from ..document.values import NO_VALUE, Moment, as_measurement, parse_moment
from .source import House, Source

_NUMERIC_DOMAINS = frozenset({"sensor", "number", "input_number", "counter"})
_TIME_DOMAINS = frozenset({"date", "datetime", "input_datetime", "button", "event", "scene"})
_TIME_CLASSES = ("date", "timestamp", "uptime")


def unit_of(state: State | None) -> Node:
    unit = state and state.attributes.get("unit_of_measurement")
    return {"unit": str(unit)} if unit else {}


def _reading(house: House, state: State, *, rounded: bool) -> Node:
    if state.state in NO_VALUE:
        return {"value": None}
    is_time = state.domain in _TIME_DOMAINS or state.attributes.get("device_class") in _TIME_CLASSES
    if is_time and (moment := parse_moment(state.state)):
        return {"value": Moment(moment=moment.isoformat())}
    if state.domain in _NUMERIC_DOMAINS or unit_of(state):
        text = async_rounded_state(house.hass, state.entity_id, state) if rounded else state.state
        value, decimals = as_measurement(text)
        if isinstance(value, int | float):
            has_whole_steps = state.attributes.get("step") == 1 and value.is_integer()
            return {"value": value} | (
                {} if decimals is None or has_whole_steps else {"precision": decimals}
            )
    return {"value": house.vocabulary.words(state)}


def _with_state(source: Source, written: Node) -> Node:
    """Fill in an entity's name, value and unit. What the document says goes first."""
    if "entity_id" not in written:
        return written
    label = source.name_of(written["entity_id"])
    if (state := source.hass.states.get(written["entity_id"])) is None:
        return {"label": label, "value": None} | written
    reading = _reading(source.house, state, rounded="precision" not in written)
    return {"label": label} | unit_of(state) | reading | written


class StatSource(Source):
    def fields(self) -> Node:
        fields = _with_state(self, self.part.fields)
        if self.entity_ids and (state := self.hass.states.get(self.entity_ids[0])):
            return {"icon": self.house.vocabulary.icon_name(state)} | fields
        return fields


class PairsSource(Source):
    def fields(self) -> Node:
        pairs = [_with_state(self, pair) for pair in self.part.fields["items"]]
        return self.part.fields | {"items": pairs}


class ProgressSource(Source):
    def fields(self) -> Node:
        fields = _with_state(self, self.part.fields)
        if not isinstance(fields["value"], int | float):
            fields = fields | {"value": None}
        state = self.hass.states.get(self.entity_ids[0]) if self.entity_ids else None
        highest = state and state.attributes.get("max")
        if isinstance(highest, int | float) and highest > 0:
            return {"max": highest} | fields
        return fields


class ToggleSource(Source):
    def fields(self) -> Node:
        state = self.hass.states.get(self.entity_ids[0])
        return {
            "label": self.name_of(self.entity_ids[0]),
            "icon": self.house.vocabulary.icon_name(state) if state else None,
            "on": {"on": True, "off": False}.get(state.state) if state else None,
        } | self.part.fields
