"""Weather now and ahead."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
import logging
from typing import Any, NotRequired, TypedDict

from homeassistant.components.weather import WeatherEntity
from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.core import State

from ..document.context import ValidationContext
from ..document.kinds import LABEL, NUMBER, entity, list_of, one_of
from ..document.model import Fields, Part
from ..document.record import Record
from ..document.values import NO_VALUE, as_number, parse_moment
from ..house.forecasts import ForecastType, entries_of
from ..house.state_places import Section
from ..protocol.capabilities import TEXTUAL
from ..protocol.values import IconPath, Moment, Value
from .binding import BindingContext, Stop
from .component import Component, Traits, made_for
from .entity_binding import EntityBinding

_LOGGER = logging.getLogger(__name__)

_FORECAST_TYPES: dict[WeatherEntityFeature, ForecastType] = {
    WeatherEntityFeature.FORECAST_DAILY: "daily",
    WeatherEntityFeature.FORECAST_TWICE_DAILY: "twice_daily",
    WeatherEntityFeature.FORECAST_HOURLY: "hourly",
}
_FORECASTS_SHOWN = 5
_FORECAST_SECONDS = 1
_MAX_FORECASTS = 14
_CONDITION = one_of(
    *("sunny", "clear-night", "partlycloudy", "cloudy", "fog", "rainy", "pouring", "lightning"),
    *("lightning-rainy", "hail", "snowy", "snowy-rainy", "windy", "windy-variant", "exceptional"),
    *("unknown", "unavailable"),
)


class Forecast(TypedDict):
    label: Value
    condition: NotRequired[str | None]
    temperature: float | None
    low: NotRequired[float | None]
    tonight: NotRequired[bool]
    """It is the night that has begun, and has no day before it."""
    icon: IconPath


class WeatherNode(TypedDict):
    condition: str | None
    temperature: float | None
    unit: NotRequired[Value]
    forecast: list[Forecast]
    icon: IconPath
    summary: Value


def describe_condition(context: BindingContext, condition: object) -> Fields:
    if not isinstance(condition, str) or condition in NO_VALUE:
        return {"summary": None, "icon": None}
    state = State("weather.any", condition)
    return {"summary": context.state_texts.of(state), "icon": context.icons.name_of(state)}


class WeatherBinding(EntityBinding[WeatherEntity]):
    def __init__(self, context: BindingContext, part: Part) -> None:
        super().__init__(context, part)
        self._forecast: list[Fields] = []
        self._forecast_of: WeatherEntity | None = None

    async def async_load(self) -> None:
        await self.async_load_words_and_icons({Section.of_domain("weather")})
        if not (entity := self.entity()):
            return
        stop = self._listen(entity, lambda: None)
        # A slow provider must not hold up the frame: `subscribe` asks again.
        try:
            async with asyncio.timeout(_FORECAST_SECONDS):
                await self._async_request(entity)
        except TimeoutError:
            _LOGGER.debug("The forecast of %s is late", entity.entity_id)
        finally:
            stop()
        if not self._forecast:
            self.warning = "no forecast is available"

    def fields(self) -> Fields:
        fields = self.part.fields
        if self.entity_ids:
            state = self.hass.states.get(self.entity_ids[0])
            attributes: Any = state.attributes if state else {}
            fields = {
                "condition": state and state.state,
                "temperature": as_number(attributes.get("temperature")),
                "unit": attributes.get("temperature_unit", ""),
                "forecast": self._forecast if self._forecast_of is self.entity() else [],
            } | fields
        icons = self.context.icons
        forecast = [
            entry
            | {"icon": icons.path(describe_condition(self.context, entry.get("condition"))["icon"])}
            for entry in fields.get("forecast", ())
        ]
        return (
            fields | describe_condition(self.context, fields["condition"]) | {"forecast": forecast}
        )

    def is_usable(self, entity: WeatherEntity) -> bool:
        """Also while it is unavailable: the last forecast outlasts a provider's outage."""
        return _forecast_type(entity) is not None and "forecast" not in self.part.fields

    def subscribe(self, entity: WeatherEntity, changed: Callable[[], None]) -> Stop:
        stop = self._listen(entity, changed)
        if self._forecast_of is not entity:
            self.hass.async_create_background_task(self._async_request(entity), "forecast")
        return stop

    def _listen(self, entity: WeatherEntity, changed: Callable[[], None]) -> Stop:
        kind = _forecast_type(entity)
        assert kind is not None

        def store(forecasts: list[Any] | None) -> None:
            self._forecast = entries_of(forecasts or (), kind)[:_FORECASTS_SHOWN]
            self._forecast_of = entity
            changed()

        return entity.async_subscribe_forecast(kind, store)

    async def _async_request(self, entity: WeatherEntity) -> None:
        kind = _forecast_type(entity)
        try:
            await entity.async_update_listeners(kind and [kind])
        except Exception:
            _LOGGER.debug("No forecast from %s", entity.entity_id, exc_info=True)


def _forecast_type(entity: WeatherEntity) -> ForecastType | None:
    features = entity.supported_features or 0
    return next((kind for feature, kind in _FORECAST_TYPES.items() if feature & features), None)


def _finish_forecast(fields: Fields, _path: str, _context: ValidationContext) -> None:
    if moment := parse_moment(fields["label"]):
        fields["label"] = Moment(moment=moment.isoformat())


_FORECAST = Record(
    {
        "label": LABEL,
        "condition?": replace(_CONDITION, shape=""),
        "temperature": NUMBER,
        "low?": NUMBER,
    },
    finish=_finish_forecast,
)


COMPONENT = Component(
    type="weather",
    purpose="Weather now and ahead",
    capability=TEXTUAL,
    fields=Record(
        {
            "entity_id?": entity("weather"),
            "condition?": _CONDITION,
            "temperature?": NUMBER,
            "unit?": LABEL,
            "forecast?": list_of(_FORECAST.as_kind(), _MAX_FORECASTS),
        },
        literal=("condition", "temperature"),
    ),
    sends=WeatherNode,
    traits=Traits(wide=True, tile=True),
    binding=WeatherBinding,
    suits=made_for("weather"),
    example={
        "condition": "partlycloudy",
        "temperature": 21,
        "unit": "°C",
        "forecast": [
            {"label": "Mon", "condition": "sunny", "temperature": 24, "low": 13},
            {"label": "Tue", "condition": "rainy", "temperature": 18, "low": 12},
            {"label": "Wed", "condition": "cloudy", "temperature": 19, "low": 11},
        ],
    },
)
