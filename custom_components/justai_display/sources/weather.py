"""Weather, from the document or from an entity and its forecast."""

import asyncio
from collections.abc import Callable
import logging
from typing import Any, Literal

from homeassistant.components.weather import WeatherEntity
from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.core import State
from homeassistant.util import dt as dt_util

from ..document.model import Node, Part
from ..document.values import NO_VALUE
from .entity_source import EntitySource
from .source import House, Stop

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


class WeatherSource(EntitySource[WeatherEntity]):
    def __init__(self, house: House, part: Part) -> None:
        super().__init__(house, part)
        self._forecast: list[Node] = []
        self._forecast_of: WeatherEntity | None = None

    async def async_load(self) -> None:
        await self.house.vocabulary.async_learn_domain("weather")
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

    def fields(self) -> Node:
        fields = self.part.fields
        if self.entity_ids:
            state = self.hass.states.get(self.entity_ids[0])
            attributes: Any = state.attributes if state else {}
            fields = {
                "condition": state and state.state,
                "temperature": _number(attributes.get("temperature")),
                "unit": attributes.get("temperature_unit", ""),
                "forecast": self._forecast if self._forecast_of is self.entity() else [],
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

    def is_usable(self, entity: WeatherEntity) -> bool:
        """Also while it is unavailable: the last forecast outlasts a provider's outage."""
        return _forecast_type(entity) is not None and "forecast" not in self.part.fields

    def subscribe(self, entity: WeatherEntity, changed: Callable[[], None]) -> Stop:
        stop = self._listen(entity, changed)
        if self._forecast_of is not entity:
            self.hass.async_create_background_task(self._async_request(entity), "forecast")
        return stop

    def _as_state(self, condition: object) -> State | None:
        is_known = isinstance(condition, str) and condition not in NO_VALUE
        return State("weather.any", str(condition)) if is_known else None

    def _icon(self, condition: object) -> str | None:
        state = self._as_state(condition)
        return self.house.vocabulary.icon_name(state) if state else None

    def _listen(self, entity: WeatherEntity, changed: Callable[[], None]) -> Stop:
        kind = _forecast_type(entity)
        assert kind is not None

        def store(forecasts: list[Any] | None) -> None:
            by_day = (
                one
                for one in forecasts or ()
                if kind == "hourly" or one.get("is_daytime") is not False
            )
            self._forecast = [_entry(one, kind) for one in by_day][:_FORECASTS_SHOWN]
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
