"""An entity's state as a value, in the form in which Home Assistant's own cards show it."""

from datetime import date, datetime, time
import math
import re
from typing import Literal, NotRequired, TypedDict

from homeassistant.components.sensor import async_rounded_state
from homeassistant.core import State
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..document.limits import MAX_TEXT, shortened
from ..document.model import Fields
from ..document.values import NO_VALUE, as_measurement, parse_moment
from ..house.attributes import shown_value, unit_of_attribute
from ..protocol.values import Moment, Value
from .binding import BindingContext

_NUMERIC_DOMAINS = frozenset({"sensor", "number", "input_number", "counter"})
_CHOSEN_TIME_DOMAINS = frozenset({"date", "time", "datetime", "input_datetime"})
_EVENT_DOMAINS = frozenset({"button", "input_button", "event", "scene"})
_DURATION_UNITS = ("d", "h", "min")
_MOST_DECIMALS = 2
_CURRENCY_CODE = re.compile(r"[A-Za-z]{3}")


class Measurement(TypedDict):
    value: Value
    unit: NotRequired[Value]
    precision: NotRequired[int]
    form: NotRequired[Literal["duration", "money", "relative"]]
    """How to word the value, if not as a plain number or date."""
    ends_at: NotRequired[float]
    """A timer is running until then, in seconds since 1970."""
    paused_s: NotRequired[float]
    """A timer is paused with so much left."""


def unit_of(state: State | None) -> Fields:
    unit = state and state.attributes.get("unit_of_measurement")
    return {"unit": str(unit)} if unit else {}


def measurement_of(context: BindingContext, state: State, written: Fields) -> Fields:
    """A document that gives its own `unit` or `precision` gets a plain number."""
    if state.state in NO_VALUE:
        return unit_of(state) | {"value": None}
    if moment := _moment_in(state):
        return moment
    if number := _number_in(context, state, written):
        return number
    return unit_of(state) | {"value": context.state_texts.of(state)} | _time_left(state)


def measurement_of_attribute(context: BindingContext, state: State, name: str) -> Fields:
    value = shown_value(state.domain, name, state.attributes.get(name))
    unit = unit_of_attribute(context.hass, state, name)
    if isinstance(value, list | tuple | set):
        value = ", ".join(map(str, value))
    if isinstance(value, date):
        return {"value": Moment(moment=value.isoformat())}
    if value is None or isinstance(value, bool):
        return {"value": value}
    text = shortened(str(value), MAX_TEXT)
    if moment := parse_moment(text):
        return {"value": Moment(moment=moment.isoformat())}
    number, decimals = as_measurement(text)
    if isinstance(value, float) and math.isfinite(value):
        number, decimals = round(value, _MOST_DECIMALS), None
    if not isinstance(number, int | float):
        words = context.state_texts.of_attribute(state, name, text)
        return {"value": None if text in NO_VALUE else words}
    precision = {} if decimals is None else {"precision": decimals}
    return {"value": number} | precision | ({"unit": unit} if unit else {})


def _moment_in(state: State) -> Fields | None:
    device_class = state.attributes.get("device_class")
    is_event = state.domain in _EVENT_DOMAINS or device_class in ("timestamp", "uptime")
    if not (is_event or state.domain in _CHOSEN_TIME_DOMAINS or device_class == "date"):
        return None
    if moment := parse_moment(state.state):
        is_relative = is_event and isinstance(moment, datetime) and moment.tzinfo
        value = Moment(moment=moment.isoformat())
        return {"value": value, "form": "relative"} if is_relative else {"value": value}
    if isinstance(time_of_day := dt_util.parse_time(state.state), time):
        return {"value": Moment(moment=f"1970-01-01T{time_of_day}", style="time")}
    return None


def _number_in(context: BindingContext, state: State, written: Fields) -> Fields | None:
    unit = unit_of(state)
    if state.domain not in _NUMERIC_DOMAINS and not unit:
        return None
    text = state.state
    if "precision" not in written:
        text = async_rounded_state(context.hass, state.entity_id, state)
    value, decimals = as_measurement(text)
    if not isinstance(value, int | float):
        return None
    number = unit | {"value": value}
    form = None if written.keys() & {"unit", "precision"} else _form_of(state, value)
    if form == "money" and not _has_chosen_precision(context, state):
        return number | {"form": form}
    has_whole_steps = state.attributes.get("step") == 1 and value.is_integer()
    if decimals is not None and not has_whole_steps:
        number["precision"] = decimals
    elif form == "money" or (_is_a_count(state) and isinstance(value, int)):
        number["precision"] = 0
    return number | {"form": form} if form else number


def _is_a_count(state: State) -> bool:
    """With a precision, a whole number with no unit is grouped. This one is no PIN or year."""
    return not unit_of(state) and (state.domain == "counter" or "state_class" in state.attributes)


def _form_of(state: State, value: float) -> str | None:
    device_class, unit = state.attributes.get("device_class"), unit_of(state).get("unit", "")
    if device_class == "duration" and unit in _DURATION_UNITS and 0 <= value < 2**32:
        return "duration"
    return "money" if device_class == "monetary" and _CURRENCY_CODE.fullmatch(unit) else None


def _has_chosen_precision(context: BindingContext, state: State) -> bool:
    entry = er.async_get(context.hass).async_get(state.entity_id)
    options = dict(entry.options.get("sensor", {})) if entry else {}
    names = ("display_precision", "suggested_display_precision")
    return any(options.get(name) is not None for name in names)


def _time_left(state: State) -> Fields:
    if state.domain != "timer":
        return {}
    end = dt_util.parse_datetime(str(state.attributes.get("finishes_at")))
    if state.state == "active" and end:
        return {"ends_at": end.timestamp()}
    left = dt_util.parse_duration(str(state.attributes.get("remaining")))
    return {"paused_s": left.total_seconds()} if state.state == "paused" and left else {}
