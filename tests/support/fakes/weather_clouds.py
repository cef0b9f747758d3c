"""The servers of two weather providers, as far as Home Assistant's integrations ask."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from .house import act
from .server import StandInServer, entity_of_entry


class OpenMeteo(StandInServer):
    def __init__(self, days):
        super().__init__()
        now = {"time": "2027-01-04T12:00"}
        place = ("elevation", "generationtime_ms", "latitude", "longitude", "utc_offset_seconds")
        self.answer(
            "/v1/forecast",
            dict.fromkeys(place, 0)
            | {"timezone": "UTC", "timezone_abbreviation": "UTC"}
            | {
                # Its library asks for the first until 0.3, and then for the second.
                "current_weather": now
                | {"temperature": 25, "windspeed": 1, "winddirection": 1, "weathercode": 0},
                "current": now | {"interval": 900, "temperature_2m": 25, "weather_code": 0},
                "daily": {
                    "time": days,
                    "temperature_2m_max": [30] * len(days),
                    "temperature_2m_min": [20] * len(days),
                },
            },
        )

    async def add_to(self, api):
        await act(api, "stand_in_for", host="api.open-meteo.com", url=self.url)
        step = await (await api.config_flow("open_meteo")).submit(zone="zone.home")
        return await entity_of_entry(api, step["result"]["entry_id"], "weather")


class NationalWeatherService(StandInServer):
    """It has days and nights of twelve hours each, and starts with tonight."""

    def __init__(self, fahrenheit):
        super().__init__()
        evening = datetime.now(ZoneInfo("America/Chicago")).replace(hour=18, minute=0, second=0)
        periods = [
            {
                "startTime": (evening + timedelta(hours=12 * index)).isoformat(),
                "endTime": (evening + timedelta(hours=12 * index + 12)).isoformat(),
                "isDaytime": index % 2 == 1,
                "temperature": temperature,
                "temperatureUnit": "F",
                "icon": "https://api.weather.gov/icons/land/day/skc",
            }
            for index, temperature in enumerate(fahrenheit)
        ]
        zones = dict.fromkeys(("forecastZone", "county", "fireWeatherZone"), "zones/1")
        seen = {"timestamp": evening.isoformat(), "icon": periods[0]["icon"]}
        seen["temperature"] = {"value": 5, "unitCode": "wmoUnit:degC"}
        self.answer("/points/{place}", {"properties": {"cwa": "A", "gridX": 1, "gridY": 1} | zones})
        self.answer("/stations/A/observations/", {"features": [{"properties": seen}]})
        self.answer("/gridpoints/A/1,1/forecast{kind:.*}", {"properties": {"periods": periods}})

    async def add_to(self, api):
        await act(api, "stand_in_for", host="api.weather.gov", url=self.url)
        flow = await api.config_flow("nws")
        await flow.submit(next_step_id="location")
        place = {"latitude": 41, "longitude": -87}
        # Home Assistant 2026.12 has one field for both.
        if any(field["name"] == "location" for field in flow.step["data_schema"]):
            place = {"location": place}
        step = await flow.submit(api_key="key", station="A", **place)
        return await entity_of_entry(api, step["result"]["entry_id"], "weather")
