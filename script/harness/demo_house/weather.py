"""Weather with a daily forecast."""

from datetime import timedelta

from homeassistant.components.weather import Forecast, WeatherEntity
from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import UnitOfTemperature
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddEntitiesCallback
from homeassistant.util import dt as dt_util

from .sensor import TEMPERATURE_NOW

_DAYS = (
    ("partlycloudy", 19, 9),
    ("sunny", 23, 11),
    ("lightning-rainy", 20, 13),
    ("rainy", 15, 10),
    ("cloudy", 17, 8),
)


async def async_setup_platform(
    hass: HomeAssistant, config: object, add_entities: AddEntitiesCallback, discovery_info: object
) -> None:
    add_entities([HomeWeather()])


class HomeWeather(WeatherEntity):
    _attr_name = "Home"
    _attr_unique_id = "home"
    _attr_should_poll = False
    _attr_condition = "partlycloudy"
    _attr_native_temperature = TEMPERATURE_NOW
    _attr_native_temperature_unit = UnitOfTemperature.CELSIUS
    _attr_supported_features = WeatherEntityFeature.FORECAST_DAILY

    async def async_forecast_daily(self) -> list[Forecast]:
        noon = dt_util.start_of_local_day() + timedelta(hours=12)
        return [
            Forecast(
                datetime=(noon + timedelta(days=day)).isoformat(),
                condition=condition,
                native_temperature=high,
                native_templow=low,
            )
            for day, (condition, high, low) in enumerate(_DAYS)
        ]
