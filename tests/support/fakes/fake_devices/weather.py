"""weather.station, whose forecast fake_devices.set_forecast chooses."""

import asyncio

from homeassistant.components.weather import WeatherEntity, WeatherEntityFeature
from homeassistant.core import SupportsResponse
from homeassistant.util import dt as dt_util


async def async_setup_platform(hass, config, add_entities, discovery_info):
    station = Station()
    add_entities([station])
    register = hass.services.async_register
    register("fake_devices", "set_forecast", station.async_set)
    register("fake_devices", "forecast", station.async_describe, None, SupportsResponse.ONLY)


class Station(WeatherEntity):
    _attr_name = "Station"
    _attr_should_poll = False
    _attr_condition = "rainy"
    _attr_native_temperature = 7
    _attr_native_temperature_unit = "°C"
    _attr_supported_features = WeatherEntityFeature.FORECAST_DAILY
    _high = None
    _is_followed = False

    async def async_set(self, call):
        """`high` is a number, None for no forecast, "error" or "silence"."""
        self._high = call.data["high"]
        if not isinstance(self._high, str):
            await self.async_update_listeners(None)

    async def async_describe(self, call):
        return {"is_followed": self._is_followed}

    async def async_forecast_daily(self):
        if self._high == "error":
            raise RuntimeError("The cloud is down")
        if self._high == "silence":
            await asyncio.Event().wait()
        today = {"datetime": dt_util.now().isoformat(), "native_temperature": self._high}
        return None if self._high is None else [today]

    def _async_subscription_started(self, forecast_type):
        self._is_followed = True

    def _async_subscription_ended(self, forecast_type):
        self._is_followed = False
