"""Weather, from the document or from an entity and its forecast."""

import asyncio
from collections.abc import Callable
import logging
from typing import Any, Literal

from homeassistant.components.weather import WeatherEntity
from homeassistant.components.weather.const import DATA_COMPONENT, WeatherEntityFeature
from homeassistant.core import CALLBACK_TYPE, State, callback
from homeassistant.helpers.event import async_track_state_change_event
from homeassistant.util import dt as dt_util

from ..document.model import Node, Part
from ..document.values import NO_VALUE
from .source import House, Source

type ForecastType = Literal["daily", "twice_daily", "hourly"]

_LOGGER = logging.getLogger(__name__)

_FORECAST_TYPES: dict[WeatherEntityFeature, ForecastType] = {
    WeatherEntityFeature.FORECAST_DAILY: "daily",
    WeatherEntityFeature.FORECAST_TWICE_DAILY: "twice_daily",
    WeatherEntityFeature.FORECAST_HOURLY: "hourly",
}
_FORECASTS_SHOWN = 5
_FORECAST_SECONDS = 1


def _number(value: object) -> float | None:
    return value if isinstance(value, int | float) else None


def _entry(forecast: dict[str, Any], kind: ForecastType) -> Node:
    when = dt_util.parse_datetime(str(forecast.get("datetime")))
    style = "time" if kind == "hourly" else "weekday"
    return {
        "label": when and {"moment": when.isoformat(), "style": style},
        "condition": forecast.get("condition"),
        "temperature": _number(forecast.get("temperature")),
    } | ({"low": low} if (low := _number(forecast.get("templow"))) is not None else {})


class WeatherSource(Source):
    def __init__(self, house: House, part: Part) -> None:
        super().__init__(house, part)
        self._forecast: list[Node] | None = None

    async def async_load(self) -> None:
        await self.house.vocabulary.async_learn_domain("weather")
        if not (entity := self._entity()):
            return
        stop = self._subscribe(entity, lambda: None)
        # A slow provider must not hold up the frame: `follow` asks again.
        try:
            async with asyncio.timeout(_FORECAST_SECONDS):
                await self._async_request(entity)
        except TimeoutError:
            _LOGGER.debug("The forecast of %s is late", entity.entity_id)
        finally:
            stop()
        if not self._forecast:
            self.warning = "no forecast is available"

    def fields(self) -> Node:
        fields = self.part.fields
        if self.entity_ids:
            state = self.hass.states.get(self.entity_ids[0])
            attributes: Any = state.attributes if state else {}
            fields = {
                "condition": state and state.state,
                "temperature": _number(attributes.get("temperature")),
                "unit": attributes.get("temperature_unit", ""),
                "forecast": self._forecast or [],
            } | fields
        vocabulary = self.house.vocabulary
        now = self._as_state(fields["condition"])
        forecast = [
            entry | {"icon": vocabulary.icon_path(self._icon(entry.get("condition")))}
            for entry in fields.get("forecast", ())
        ]
        return fields | {
            "summary": now and vocabulary.words(now),
            "icon": self._icon(fields["condition"]),
            "forecast": forecast,
        }

    def follow(self, changed: Callable[[], None]) -> list[CALLBACK_TYPE]:
        if not self.entity_ids:
            return []
        followed: WeatherEntity | None = None
        stop_forecast: CALLBACK_TYPE = lambda: None  # noqa: E731

        @callback
        def on_state(_: object = None) -> None:
            """Follow the forecast anew when its integration was reloaded."""
            nonlocal followed, stop_forecast
            changed()
            if (entity := self._entity()) is followed:
                return
            stop_forecast()
            is_stale = followed is not None or self._forecast is None
            followed, stop_forecast = entity, lambda: None
            if entity is None:
                self._forecast = None
                return
            stop_forecast = self._subscribe(entity, changed)
            if is_stale:
                self.hass.async_create_background_task(self._async_request(entity), "forecast")

        on_state()
        stop_states = async_track_state_change_event(self.hass, self.entity_ids, on_state)
        return [stop_states, lambda: stop_forecast()]  # noqa: PLW0108

    def _as_state(self, condition: object) -> State | None:
        is_known = isinstance(condition, str) and condition not in NO_VALUE
        return State("weather.any", str(condition)) if is_known else None

    def _icon(self, condition: object) -> str | None:
        state = self._as_state(condition)
        return self.house.vocabulary.icon_name(state) if state else None

    def _entity(self) -> WeatherEntity | None:
        component = self.hass.data.get(DATA_COMPONENT)
        if not self.entity_ids or component is None or "forecast" in self.part.fields:
            return None
        entity = component.get_entity(self.entity_ids[0])
        return entity if entity and _forecast_type(entity) else None

    def _subscribe(self, entity: WeatherEntity, changed: Callable[[], None]) -> CALLBACK_TYPE:
        kind = _forecast_type(entity)
        assert kind is not None

        def store(forecasts: list[Any] | None) -> None:
            by_day = (
                one
                for one in forecasts or ()
                if kind == "hourly" or one.get("is_daytime") is not False
            )
            self._forecast = [_entry(one, kind) for one in by_day][:_FORECASTS_SHOWN]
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
