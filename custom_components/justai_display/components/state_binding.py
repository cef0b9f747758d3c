"""What components share that show an entity's state as a value."""

from homeassistant.components.sensor import async_rounded_state
from homeassistant.core import State

from ..document.context import ValidationContext
from ..document.model import Fields
from ..document.values import NO_VALUE, as_measurement, parse_moment
from ..house.state_places import sections_of
from ..protocol.values import Moment
from .binding import Binding

_NUMERIC_DOMAINS = frozenset({"sensor", "number", "input_number", "counter"})
_TIME_DOMAINS = frozenset({"date", "datetime", "input_datetime", "button", "event", "scene"})
_TIME_CLASSES = ("date", "timestamp", "uptime")


def unit_of(state: State | None) -> Fields:
    unit = state and state.attributes.get("unit_of_measurement")
    return {"unit": str(unit)} if unit else {}


def finish_measurement(fields: Fields, _path: str, _context: ValidationContext) -> None:
    """Turn a written value into a number, with as many decimals as it was written with."""
    if "value" in fields:
        fields["value"], decimals = as_measurement(fields["value"])
        if decimals is not None:
            fields.setdefault("precision", decimals)


class StateBinding(Binding):
    """For a component that shows states, with their words and icons."""

    async def async_load(self) -> None:
        await self.async_load_words_and_icons(sections_of(self.hass, self.entity_ids))

    @property
    def state(self) -> State | None:
        """That of its first entity."""
        return self.hass.states.get(self.entity_ids[0]) if self.entity_ids else None

    def with_state(self, written: Fields) -> Fields:
        """Put an entity's name, value and unit in its place. What the document says goes first."""
        if "entity_id" not in written:
            return written
        own = dict(written)
        entity_id = own.pop("entity_id")
        label = self.name_of(entity_id)
        if (state := self.hass.states.get(entity_id)) is None:
            return {"label": label, "value": None} | own
        value = self._value_of(state, rounded="precision" not in own)
        return {"label": label} | unit_of(state) | value | own

    def _value_of(self, state: State, *, rounded: bool) -> Fields:
        if state.state in NO_VALUE:
            return {"value": None}
        device_class = state.attributes.get("device_class")
        is_time = state.domain in _TIME_DOMAINS or device_class in _TIME_CLASSES
        if is_time and (moment := parse_moment(state.state)):
            return {"value": Moment(moment=moment.isoformat())}
        if state.domain in _NUMERIC_DOMAINS or unit_of(state):
            text = (
                async_rounded_state(self.hass, state.entity_id, state) if rounded else state.state
            )
            value, decimals = as_measurement(text)
            if isinstance(value, int | float):
                has_whole_steps = state.attributes.get("step") == 1 and value.is_integer()
                if decimals is None or has_whole_steps:
                    return {"value": value}
                return {"value": value, "precision": decimals}
        return {"value": self.context.state_texts.of(state)}
